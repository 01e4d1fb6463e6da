#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <cmath>
#include <csignal>

#include "client/net/directory.hpp"
#include "client/net/live_game.hpp"
#include "client/net/playback.hpp"
#include "proto/protocol.pb.h"
#include "proto/replay.pb.h"
#include "shared/net/link.hpp"
#include "shared/replay/replay.hpp"
#include "tests/support/recorded_game.hpp"
#include "tests/support/running_server.hpp"

namespace nightshift::THIS_FILE {
namespace {

using Status = client::LiveGame::Status;

// Runs frames until `done`. The deadline only turns a fault into a failure.
template <typename Done>
bool play_until(const std::vector<client::LiveGame*>& games, const Input& controls, Done done) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = Clock::now();
  for (Clock::time_point last = start; last - start < test_patience;) {
    usleep(2000);
    const Clock::time_point now = Clock::now();
    for (client::LiveGame* game : games)
      game->update(std::chrono::duration<double>(now - last).count(), controls);
    last = now;
    if (done()) return true;
  }
  return false;
}

TEST(LiveGame, PlaysPausesLosesDownloadsAndRetriesWhileASpectatorWatches) {
  const ScratchFolder folder;
  const RunningServer server(
      {"--tuning",
       folder.write("t", "[grinny]\ngrace = 2\nspeed = 12\nturn_rate = 900\ndeath_time = 0.2")});
  client::LiveGame spectator({.server = server.address, .spectate = true});
  ASSERT_TRUE(play_until({&spectator}, {}, [&] { return spectator.status() == Status::waiting; }));

  std::optional<client::LiveGame> player(client::Invitation{.server = server.address});
  const std::vector both{&*player, &spectator};
  const View& view = player->frame_state().view;
  const View& watched = spectator.frame_state().view;
  ASSERT_TRUE(play_until(both, {.strafe = 1}, [&] {
    return spectator.status() == Status::running && watched.entities[0].position.x > 0.2;
  }));
  EXPECT_EQ(player->briefing().level.zones.at(0).kind, "ball_pit");

  player->interact(interaction_kind::pause);
  ASSERT_TRUE(play_until(both, {}, [&] { return !player->awaits_answer(); }));
  ASSERT_EQ(view.screen, "paused");
  player->interact(interaction_kind::resume);
  ASSERT_TRUE(play_until(
      both, {}, [&] { return view.screen == "signal_lost" && watched.screen == view.screen; }));

  player->request_tape();
  std::optional<client::Tape> tape;
  ASSERT_TRUE(play_until(both, {}, [&] { return (tape = player->take_tape()).has_value(); }));
  client::Playback playback = client::Playback::from_bytes(tape->bytes);
  EXPECT_EQ(playback.length(), view.tick);
  const EntityId watchman = find_kind(view.entities, entity_kind::player)->id;
  playback.give_names({{watchman, "Ann"}});
  playback.seek(Ticks(1));
  EXPECT_EQ(find_entity(playback.frame_state().view, watchman)->name, "Ann");

  player->interact(interaction_kind::retry);
  ASSERT_TRUE(play_until(both, {}, [&] { return view.take == 1; }));
  EXPECT_TRUE(player->frame_state().cut);
  EXPECT_EQ(view.entities[0].position, glm::vec3(0, 0, 8));

  player.reset();
  EXPECT_TRUE(play_until({&spectator}, {}, [&] { return spectator.status() == Status::waiting; }));
}

TEST(LiveGame, StartsTheMazeThatWasChosenAndAFlashNamesTheTickThatWasOnTheScreen) {
  const RunningServer server;
  client::LiveGame player({.server = server.address, .mode = "funhouse", .match = {"idle", 91}});
  const View& view = player.frame_state().view;
  ASSERT_TRUE(play_until({&player}, {}, [&] { return view.tick > Ticks(40); }));
  EXPECT_EQ(reading_of(view, "rings"), 5);
  EXPECT_EQ(reading_of(view, "rounds_to_win"), 3);

  const double drawn = player.frame_state().seconds * ticks_per_second;
  const Ticks snapshot = view.tick;
  player.update(0.001, {.flash = true, .shown = 7});
  ASSERT_TRUE(play_until({&player}, {.shown = 7},
                         [&] { return !find_entity(view, view.self->entity)->carrying; }));
  player.leave_with_tape();
  std::optional<client::Tape> tape;
  ASSERT_TRUE(play_until({&player}, {}, [&] { return (tape = player.take_tape()).has_value(); }));

  replay::Replay replay("the tape", tape->bytes);
  int flashes = 0;
  for (Ticks tick{0}; tick <= replay.length(); ++tick) {
    for (const pb::Command& command : replay.frame(tick).commands()) {
      const pb::Input& input = command.steer();
      if (command.seat() != 0) continue;
      flashes += input.flash() ? 1 : 0;
      EXPECT_GE(input.shown(), input.flash() ? snapshot.count() : 0);
      EXPECT_LE(input.shown(), input.flash() ? std::round(drawn) : 0);
    }
  }
  EXPECT_GT(flashes, 0);
}

TEST(LiveGame, ASpectatorIsShownTheEndingOfAGameWhosePlayerLeavesAtOnce) {
  const ScratchFolder folder;
  const RunningServer server({"--tuning", folder.write("t", "reach = {tape = 99, exit = 7}")});
  std::optional<client::LiveGame> player(client::Invitation{.server = server.address});
  ASSERT_TRUE(play_until({&*player}, {}, [&] { return player->status() == Status::running; }));
  client::LiveGame spectator({.server = server.address, .spectate = true});
  ASSERT_TRUE(play_until({&spectator}, {}, [&] { return spectator.status() == Status::running; }));
  ASSERT_TRUE(play_until({&*player}, {.forward = -1},
                         [&] { return player->frame_state().view.phase == Phase::won; }));
  player.reset();

  int frames_of_ending = 0;
  ASSERT_TRUE(play_until({&spectator}, {}, [&] {
    spectator.update(0.1, {});
    if (spectator.frame_state().view.screen == "escaped") ++frames_of_ending;
    return spectator.status() == Status::waiting;
  }));
  EXPECT_GE(frames_of_ending, 10);
}

TEST(LiveGame, APlayerWhoLeavesMidGameIsGivenTheRecordingSoFar) {
  const RunningServer server;
  client::LiveGame game({.server = server.address});
  ASSERT_TRUE(play_until({&game}, {}, [&] { return game.frame_state().view.tick > Ticks(10); }));
  game.leave_with_tape();
  std::optional<client::Tape> tape;
  ASSERT_TRUE(play_until({&game}, {}, [&] { return (tape = game.take_tape()).has_value(); }));
  const client::Playback playback = client::Playback::from_bytes(tape->bytes);
  EXPECT_GE(playback.length(), game.frame_state().view.tick);
  EXPECT_EQ(playback.damage(), "");
  EXPECT_FALSE(tape->own_view);
}

TEST(LiveGame, SaysSoWhenTheServerDiesOrFallsSilent) {
  for (const auto& [signal, problem] :
       {std::pair{SIGKILL, "was lost"}, {SIGSTOP, "does not answer"}}) {
    const RunningServer server;
    client::LiveGame game({.server = server.address});
    ASSERT_TRUE(play_until({&game}, {}, [&] { return game.status() == Status::running; }));
    server.process.signal(signal);
    ASSERT_TRUE(play_until({&game}, {}, [&] {
      if (signal == SIGSTOP) game.update(0.25, {});
      return game.status() == Status::resuming;
    }));
    ASSERT_TRUE(play_until({&game}, {}, [&] {
      game.update(0.25, {});
      return game.status() == Status::failed;
    }));
    EXPECT_THAT(game.problem(), testing::HasSubstr(problem));
    server.process.signal(SIGKILL);
  }
}

TEST(LiveGame, KeepsItsLastMomentAndItsTapeWhenTheServerStops) {
  RunningServer server;
  client::LiveGame game({.server = server.address});
  ASSERT_TRUE(play_until({&game}, {}, [&] { return game.frame_state().view.tick > Ticks(10); }));
  server.process.signal(SIGTERM);
  ASSERT_TRUE(play_until({&game}, {}, [&] { return server.process.wait({}).has_value(); }));
  EXPECT_EQ(game.status(), Status::running);
  EXPECT_EQ(game.stop_reason(), "The server has shut down.");
  EXPECT_TRUE(game.frame_state().view.interactions.empty());
  const client::Tape tape = game.take_tape().value();
  EXPECT_FALSE(tape.own_view);
  EXPECT_GE(client::Playback::from_bytes(tape.bytes).length(), game.frame_state().view.tick);
}

TEST(LiveGame, SaysWhyADrainingServerWillNotRetry) {
  const ScratchFolder folder;
  const RunningServer server(
      {"--drain-seconds", "86400", "--tuning",
       folder.write("t", "[grinny]\ngrace = 0.5\nspeed = 12\nturn_rate = 900\ndeath_time = 0.2")});
  // A game that is still gathering keeps the server up.
  client::LiveGame keeper({.server = server.address, .gather = true});
  client::LiveGame game({.server = server.address});
  const std::vector both{&keeper, &game};
  ASSERT_TRUE(play_until(both, {}, [&] {
    return keeper.status() == Status::running && game.frame_state().view.screen == "signal_lost";
  }));
  server.process.signal(SIGTERM);
  ASSERT_TRUE(
      play_until(both, {}, [&] { return server.log().find("draining") != std::string::npos; }));

  game.interact(interaction_kind::retry);
  ASSERT_TRUE(play_until(both, {}, [&] { return !game.awaits_answer(); }));
  EXPECT_THAT(game.take_news(), testing::HasSubstr("shutting down"));
  EXPECT_EQ(game.take_news(), "");
  EXPECT_EQ(game.status(), Status::running);
}

// Breaks each of this process's own connections to the server.
void cut_connections_to(const Address& server) {
  constexpr int descriptors = 256;
  for (int socket = 0; socket < descriptors; ++socket) {
    sockaddr_in peer{};
    socklen_t size = sizeof peer;
    if (getpeername(socket, reinterpret_cast<sockaddr*>(&peer), &size) == 0 &&
        peer.sin_family == AF_INET && ntohs(peer.sin_port) == server.port) {
      shutdown(socket, SHUT_RDWR);
    }
  }
}

TEST(LiveGame, PlayersAndSpectatorsComeBackAfterADropAndALeaverIsNotWaitedFor) {
  const ScratchFolder folder;
  const RunningServer server({"--tuning", folder.write("t", "grinny.grace = 600")});
  client::LiveGame ann({.server = server.address, .session = "s", .name = "Ann", .password = "p"});
  ASSERT_TRUE(play_until({&ann}, {}, [&] { return ann.status() == Status::running; }));
  std::optional<client::LiveGame> ben(
      client::Invitation{.server = server.address, .session = "s", .name = "Ben", .password = "p"});
  client::LiveGame spectator({.server = server.address, .spectate = true, .password = "p"});
  const std::vector all{&ann, &*ben, &spectator};
  const auto all_are = [&](Status status) {
    return play_until(all, {}, [&] {
      return std::ranges::all_of(all,
                                 [&](client::LiveGame* game) { return game->status() == status; });
    });
  };
  ASSERT_TRUE(all_are(Status::running));
  const EntityId seat = ben->frame_state().view.self->entity;

  cut_connections_to(server.address);
  for (client::LiveGame* game : all) {
    ASSERT_TRUE(play_until({game}, {}, [&] { return game->status() == Status::resuming; }));
  }
  ASSERT_TRUE(all_are(Status::running));
  EXPECT_EQ(ben->frame_state().view.self->entity, seat);
  const View& watched = spectator.frame_state().view;
  const glm::vec3 start = find_entity(watched, seat)->position;
  ASSERT_TRUE(play_until(all, {.forward = 1}, [&] {
    const Entity& seen = *find_entity(watched, seat);
    return seen.name == "Ben" && !seen.away && flat_distance(seen.position, start) > 0.5F;
  }));

  ben.reset();
  bool was_away = false;
  ASSERT_TRUE(play_until({&ann, &spectator}, {}, [&] {
    const Entity* seen = find_entity(watched, seat);
    was_away = was_away || (seen != nullptr && seen->away);
    return seen == nullptr;
  }));
  EXPECT_FALSE(was_away);
}

TEST(LiveGame, ReportsARoundTripAndAnEncryptedLane) {
  RunningServer server({"--tls", "required"});
  const std::string join = server.process.read_line(test_patience).value();
  client::LiveGame game({.server = parse_address(join.substr(join.rfind(' ') + 1))});
  ASSERT_TRUE(play_until(
      {&game}, {}, [&] { return game.network().link.udp && game.network().link.round_trip > 0; }));
  EXPECT_TRUE(game.network().link.encrypted);
  EXPECT_GT(game.network().delay, 0);
}

TEST(Directory, ListsALobbyAsItFillsAndSaysWhenTheServerHasGone) {
  const RunningServer server;
  client::Directory directory(server.address);
  const client::Listing& listing = directory.listing();
  const auto lists = [&](const std::vector<client::LiveGame*>& games, const auto& done) {
    return play_until(games, {}, [&] {
      directory.update(0.02);
      return done();
    });
  };
  ASSERT_TRUE(lists({}, [&] { return listing.status == client::Listing::Status::listed; }));
  EXPECT_TRUE(listing.games.empty());

  const client::SpectatorLimits limits{.players_view = true, .delay = Ticks(60)};
  client::LiveGame host({.server = server.address,
                         .mode = "overtime",
                         .name = "Ann",
                         .password = "p",
                         .gather = true,
                         .limits = limits});
  ASSERT_TRUE(lists({&host}, [&] { return !listing.games.empty(); }));
  const client::ListedGame game = listing.games[0];
  EXPECT_EQ(std::tie(game.host, game.mode, game.players, game.limits),
            std::tuple("Ann", "overtime", 1U, limits));
  EXPECT_TRUE(game.gathering && game.locked);

  client::LiveGame spectator({.server = server.address, .spectate = true, .password = "p"});
  ASSERT_TRUE(lists({&host, &spectator}, [&] { return spectator.status() == Status::running; }));
  EXPECT_EQ(spectator.limits(), limits);
  client::LiveGame stranger({.server = server.address, .session = game.session, .mode = game.mode});
  ASSERT_TRUE(lists({&host, &stranger}, [&] { return stranger.status() == Status::failed; }));
  EXPECT_THAT(stranger.problem(), testing::HasSubstr("password"));

  server.process.signal(SIGKILL);
  ASSERT_TRUE(lists({}, [&] { return listing.status == client::Listing::Status::failed; }));
  EXPECT_THAT(listing.problem, testing::HasSubstr("was lost"));
}

TEST(LiveGame, FollowsTheHostToAnotherModeWhileAnOlderClientIsToldWhyItLeaves) {
  const ScratchFolder folder;
  const RunningServer server(
      {"--tuning",
       folder.write("t", "[grinny]\ngrace = 0\nspeed = 12\nturn_rate = 900\ndeath_time = 0.1")});
  client::Invitation invitation{
      .server = server.address, .session = "s", .gather = true, .wants_every_tape = true};
  client::LiveGame host(invitation);
  ASSERT_TRUE(play_until({&host}, {}, [&] { return host.status() == Status::running; }));
  client::LiveGame guest(invitation);
  client::LiveGame spectator({.server = server.address, .spectate = true});
  const std::vector all{&host, &guest, &spectator};
  const auto all_show = [&](std::string_view mode, std::string_view screen) {
    return play_until(all, {}, [&] {
      return std::ranges::all_of(all, [&](client::LiveGame* game) {
        return game->status() == Status::running && game->briefing().mode == mode &&
               game->frame_state().view.screen == screen;
      });
    });
  };
  ASSERT_TRUE(all_show("classic", "lobby"));
  host.interact("start");
  ASSERT_TRUE(all_show("classic", "signal_lost"));

  net::Link older(server.address);
  pb::ClientMessage join;
  join.mutable_join()->set_session("s");
  older.send(join);
  pb::ServerMessage told;
  while (older.receive(told, test_patience) && !told.has_joined()) continue;
  host.interact("lobby");
  host.interact({"mode", {}, "overtime"});
  ASSERT_TRUE(all_show("overtime", "lobby"));
  while (older.receive(told, test_patience) && !told.has_left()) EXPECT_FALSE(told.has_joined());
  EXPECT_THAT(told.left().reason(), testing::HasSubstr("The host has changed"));

  std::optional<client::Tape> tape;
  ASSERT_TRUE(play_until(all, {}, [&] { return (tape = guest.take_tape()).has_value(); }));
  EXPECT_EQ(std::tie(tape->mode, tape->own_view), std::tuple("classic", false));

  host.interact({"mode", {}, "funhouse"});
  ASSERT_TRUE(all_show("funhouse", "lobby"));
  host.interact("start");
  const View& view = guest.frame_state().view;
  ASSERT_TRUE(play_until(all, {}, [&] { return view.self->last_input > 10; }));
  EXPECT_EQ(view.stage, "seeking");

  host.interact({"kick", view.self->entity});
  ASSERT_TRUE(play_until(all, {}, [&] { return guest.status() == Status::failed; }));
  EXPECT_EQ(guest.problem(), "The host has kicked you from this shift.");
}

TEST(LiveGame, NamesBothVersionsWhenTheServerHasAnother) {
  const int listener = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  ASSERT_EQ(bind(listener, reinterpret_cast<sockaddr*>(&address), size), 0);
  ASSERT_EQ(getsockname(listener, reinterpret_cast<sockaddr*>(&address), &size), 0);
  ASSERT_EQ(listen(listener, 1), 0);

  client::LiveGame game({.server = {"127.0.0.1", ntohs(address.sin_port)}});
  int client = -1;
  ASSERT_TRUE(
      play_until({&game}, {}, [&] { return (client = accept(listener, nullptr, nullptr)) >= 0; }));
  ASSERT_EQ(write(client, "\x04\x12\x02\x08\x09", 5), 5) << "a welcome with version 9";
  ASSERT_TRUE(play_until({&game}, {}, [&] { return game.status() == Status::failed; }));
  EXPECT_EQ(game.problem(), "The server speaks protocol version 9, and this client version 1.");
  close(client);
  close(listener);
}

TEST(Playback, SeekingShowsWhatPlayingWouldHave) {
  const std::string bytes = record_a_loss();
  client::Playback played = client::Playback::from_bytes(bytes);
  std::vector<Event> heard;
  for (int frame = 0; frame < 950; ++frame) {
    played.advance(1.0 / 60);
    heard.insert(heard.end(), played.frame_state().fresh.begin(), played.frame_state().fresh.end());
  }
  EXPECT_EQ(std::ranges::count(heard, event_kind::grinny_woke, &Event::kind), 1);

  client::Playback sought = client::Playback::from_bytes(bytes);
  sought.seek(sought.length());
  sought.seek(Ticks(950));
  EXPECT_EQ(sought.frame_state().view, played.frame_state().view);
  EXPECT_EQ(sought.frame_state().recent, played.frame_state().recent);
  EXPECT_TRUE(sought.frame_state().cut && sought.frame_state().fresh.empty());
}

TEST(Playback, SlowMotionMovesBetweenTicksAndTheEndHolds) {
  client::Playback playback = client::Playback::from_bytes(record_a_loss());
  playback.seek(Ticks(30));
  const float before = playback.frame_state().view.entities[0].position.z;
  playback.advance(0.5 / 60);
  EXPECT_NEAR(playback.frame_state().view.entities[0].position.z, before - 4.5 / 120, 1e-4);
  playback.advance(1e9);
  EXPECT_EQ(playback.frame_state().view.tick, playback.length());
  EXPECT_EQ(playback.frame_state().view.phase, Phase::lost);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
