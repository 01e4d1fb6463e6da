// Tests the real client, TLS, the UDP channel and a server process, over a bad network.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <deque>
#include <thread>

#include "client/net/live_game.hpp"
#include "tests/client/net/bot_player.hpp"
#include "tests/client/net/relay.hpp"
#include "tests/support/running_server.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

struct Viewer {
  explicit Viewer(const client::Invitation& invitation) : game(invitation) {}

  // False while there is no moment to show.
  bool run_frame(double dt, const Input& controls) {
    game.update(dt, controls);
    if (game.status() == client::LiveGame::Status::failed) throw std::runtime_error(game.problem());
    if (game.status() != client::LiveGame::Status::running) return false;
    std::ranges::copy(BotPlayer::news_in(game.frame_state()), std::back_inserter(heard));
    if (game.network().link.udp) on_udp = game.network().link;
    longest_delay = std::max(longest_delay, game.network().delay);
    return true;
  }

  const View& view() const { return game.frame_state().view; }

  client::LiveGame game;
  std::vector<Event> heard;
  std::optional<net::LinkQuality> on_udp;  // the latest
  double longest_delay = 0;
};

// Keeps the server's key and the clients' known hosts out of the user's own folder.
struct DataFolder : ScratchFolder {
  DataFolder() { setenv("XDG_DATA_HOME", path().c_str(), 1); }
};

class OverRealSockets : public testing::Test {
 protected:
  void add_player() {
    Relay& relay = relays.emplace_back(server.address.port, NetworkConditions(), seeds);
    const Address address{.port = relay.port(), .transport = Transport::tls};
    players.emplace_back(client::Invitation{.server = address, .session = "night", .gather = true});
  }

  // The deadline only turns a fault into a failure.
  template <typename Done>
  bool play_until(Done done) {
    const Clock::time_point start = Clock::now();
    for (Clock::time_point frame = start; frame - start < 3 * test_patience;) {
      std::this_thread::sleep_for(1ms);
      const Clock::time_point now = Clock::now();
      for (Relay& relay : relays) relay.run(now);
      if (now - frame < 16ms) continue;
      run_frame(std::chrono::duration<double>(now - std::exchange(frame, now)).count());
      if (done()) return true;
    }
    return false;
  }

  void run_frame(double dt) {
    witness.run_frame(dt, {});
    for (std::size_t seat = 0; seat < players.size(); ++seat) {
      const bool plays = seat < bots.size();
      if (players[seat].run_frame(dt, plays ? bots[seat].controls() : Input()) && plays)
        bots[seat].see(players[seat].game.frame_state());
    }
  }

  template <typename Test>
  bool everyone(Test test) const {
    return test(witness) && std::ranges::all_of(players, test);
  }

  DataFolder data;
  RunningServer server;
  Random seeds{1};
  std::deque<Relay> relays;
  std::deque<Viewer> players;
  std::vector<BotPlayer> bots;
  Viewer witness{{.server = server.address, .session = "night", .spectate = true}};  // not relayed
};

TEST_F(OverRealSockets, FourBotsFinishAGameAndHearEachEventOnce) {
  const auto all_in_lobby = [&] {
    return everyone([](const Viewer& one) { return one.view().screen == screen_kind::lobby; });
  };
  for (int count = 0; count < 4; ++count) {
    add_player();
    ASSERT_TRUE(play_until(all_in_lobby));
  }
  const lab::FloorPlan plan(witness.game.briefing());
  for (std::uint64_t seed = 0; seed < players.size(); ++seed) bots.emplace_back(plan, seed);
  players.front().game.interact(interaction_kind::start);
  ASSERT_TRUE(play_until(
      [&] { return everyone([](const Viewer& one) { return has_ended(one.view().phase); }); }));

  EXPECT_GT(witness.view().objectives.at(0).done, 0) << "the bots got somewhere";
  for (const Viewer& player : players) {
    EXPECT_EQ(player.view().tick, witness.view().tick);
    EXPECT_EQ(player.heard, witness.heard);
    ASSERT_TRUE(player.on_udp);
    const net::LinkQuality& link = *player.on_udp;
    EXPECT_TRUE(link.encrypted);
    EXPECT_GT(link.round_trip, 0.09) << "it went through the relay";
    EXPECT_GT(player.longest_delay, 0.05) << "it has grown from its least";
    fmt::print("{:.0f} s, {} events; round trip {:.0f} ms, loss {:.0f}%, delay up to {:.0f} ms\n",
               to_seconds(player.view().tick), player.heard.size(), 1000 * link.round_trip,
               100 * link.loss, 1000 * player.longest_delay);
  }
}

}  // namespace
}  // namespace nightshift::THIS_FILE
