// Tests what is chosen in a lobby and by its host: ready marks, kicks, voice and changes of game.
#include <gmock/gmock.h>

#include <future>

#include "tests/server/session/sessions.hpp"
#include "tests/support/mailbox.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace std::chrono_literals;
using pb::Refusal;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::vector<std::shared_ptr<const session::Setup>> every_mode() {
  static const std::vector setups{
      session::load_setup("classic", {}), session::load_setup("overtime", {}),
      session::load_setup("night-watch", {}), session::load_setup("funhouse", {})};
  return setups;
}

class Lobby : public Sessions {
 protected:
  static pb::Join called(const std::string& name) {
    pb::Join join = playing("a");
    join.set_name(name);
    join.set_gather(true);
    return join;
  }

  static pb::Join brief(pb::Join join, std::uint32_t ticks = 60) {
    join.set_max_ticks(ticks);
    return join;
  }

  // A client of today's, from the address `origin`.
  Client& arrive(std::size_t origin = 0, const std::vector<std::string>& says = follows,
                 const std::string& owner_key = "") {
    if (!registry) registry.emplace(policy, mode_cache.emplace(every_mode()), archive);
    Client& client = clients.emplace_back(*registry, now);
    client.usage() = {limits,
                      std::make_shared<ops::ServerStats>(),
                      std::make_shared<ops::Origin>(ops::Origin{.key = origin}),
                      {},
                      now};
    client.ask([&](pb::ClientMessage& request) {
      request.mutable_hello()->set_version(net::protocol_version);
      request.mutable_hello()->set_owner_key(owner_key);
      for (const std::string& word : says) request.mutable_hello()->add_capabilities(word);
    });
    return client;
  }

  static Client& seat(Client& client, const pb::Join& join) {
    EXPECT_EQ(client.join(join).refusal().reason(), "");
    return client;
  }
  Client& follower(const pb::Join& join, std::size_t origin = 0) {
    return seat(arrive(origin), join);
  }
  Client& old_client(const pb::Join& join) { return seat(arrive(0, {"resumes"}), join); }

  static pb::ServerMessage choose(Client& client, const std::string& kind,
                                  const std::string& option = "", std::uint32_t target = 0) {
    return client.ask([&](pb::ClientMessage& request) {
      request.mutable_interact()->set_kind(kind);
      request.mutable_interact()->set_option(option);
      request.mutable_interact()->set_target(target);
    });
  }
  static pb::ServerMessage kick(Client& host, const Client& player) {
    return choose(host, "kick", "", player.snapshot.you().entity());
  }

  static std::vector<std::string> options(const Client& client, const std::string& kind) {
    std::vector<std::string> found;
    for (const pb::Interaction& offer : client.snapshot.interactions()) {
      if (offer.kind() == kind) found.push_back(offer.option());
    }
    return found;
  }

  static std::vector<std::string> ready_marks(const Client& client) {
    std::vector<std::string> found;
    for (const pb::Entity& entity : client.snapshot.entities()) {
      if (entity.kind() == "player") found.push_back(entity.name() + (entity.ready() ? "+" : ""));
    }
    return found;
  }

  static pb::Joined last_joined(const Client& client) {
    return std::ranges::find_if(client.inbox.rbegin(), client.inbox.rend(),
                                &pb::ServerMessage::has_joined)
        ->joined();
  }

  static pb::Join resuming(const Client& client) {
    pb::Join join;
    join.set_resume_token(last_joined(client).resume_token());
    return join;
  }

  // Such as "Ann: caught 0:12, tape_collected 1".
  static std::vector<std::string> time_cards(const Client& client) {
    std::vector<std::string> cards;
    for (const pb::Panel& panel : client.snapshot.panels()) {
      if (panel.kind() != "time_card") continue;
      std::string card = panel.facts().person();
      for (const pb::Panel::Line& line : panel.lines())
        card += (card == panel.title() ? ": " : ", ") + line.kind() + " " + line.text();
      cards.push_back(card);
    }
    return cards;
  }

  static inline const std::vector<std::string> follows{"follows", "resumes"};
  ops::Limits limits;
};

TEST_F(Lobby, AGuestSaysWhenTheyAreReadyAndNobodyHoldsTheHostUp) {
  Client& host = follower(brief(called("Ann")));
  Client& guest = follower(called("Bo"));
  const Client& old = old_client(called("Cy"));
  choose(host, "add_bot");
  EXPECT_THAT(ready_marks(host), ElementsAre("Ann", "Bo", "Cy+", testing::EndsWith("+")));
  EXPECT_THAT(old.snapshot.interactions(), IsEmpty());
  choose(guest, "ready", "on");
  EXPECT_THAT(ready_marks(host), Contains("Bo+"));
  choose(guest, "ready", "off");
  EXPECT_THAT(ready_marks(host), Contains("Bo"));
  EXPECT_EQ(host.interact("start").snapshot().screen(), "");
}

TEST_F(Lobby, AReadyMarkLastsForOneGame) {
  Client& host = follower(brief(called("Ann")));
  Client& guest = follower(called("Bo"));
  choose(guest, "ready", "on");
  host.interact("start");
  EXPECT_TRUE(host.interact("lobby").has_refusal()) << "the game is still on";
  pass(2s);
  host.interact("lobby");
  EXPECT_EQ(guest.snapshot.screen(), "lobby");
  EXPECT_THAT(ready_marks(guest), ElementsAre("Ann", "Bo"));
}

TEST_F(Lobby, OnlyTheHostOfAGatheredSessionHasPowers) {
  Client& host = follower(called("Ann"));
  Client& guest = follower(called("Bo"));
  EXPECT_TRUE(kick(guest, host).has_refusal());
  EXPECT_TRUE(kick(host, host).has_refusal());
  EXPECT_TRUE(choose(guest, "mode", "overtime").has_refusal());
  EXPECT_TRUE(choose(guest, "voice", "off").has_refusal());

  Client& first = follower(brief(playing("b")));
  const Client& second = follower(playing("b"));
  EXPECT_TRUE(kick(first, second).has_refusal());
  pass(2s);
  ASSERT_EQ(first.snapshot.interactions_size(), 1);
  EXPECT_EQ(first.snapshot.interactions(0).kind(), "retry");
}

TEST_F(Lobby, AKickedPlayerIsToldWhyAndTheirAddressIsBarredForAWhile) {
  Client& host = follower(called("Ann"));
  const Client& pest = follower(called("Bo"), 7);
  host.interact("start");
  pass(1s);
  kick(host, pest);
  EXPECT_THAT(pest.inbox.back().left().reason(), HasSubstr("kicked"));
  EXPECT_THAT(ready_marks(host), ElementsAre("Ann"));
  EXPECT_EQ(arrive(7).join(resuming(pest)).refusal().code(), Refusal::NO_SUCH_SESSION);
  for (const pb::Join& join : {called("Bo"), called("Not Bo"), watching("a")})
    EXPECT_THAT(arrive(7).join(join).refusal().reason(), HasSubstr("Try again in 5 min."));
  follower(playing("elsewhere"), 7);
  follower(called("Bo"), 8);
  now += session::Bans::length;
  follower(called("Bo"), 7);
}

TEST_F(Lobby, AnAddressThatIsSharedIsBarredOnlyByASecondKick) {
  Client& host = follower(called("Ann"));
  Client& sister = follower(called("Bo"), 7);
  kick(host, follower(called("Cy"), 7));
  EXPECT_EQ(arrive(7).join(called(" CY")).refusal().code(), Refusal::NOT_ALLOWED);
  kick(host, follower(called("Di"), 7));
  EXPECT_EQ(arrive(7).join(called("Ed")).refusal().code(), Refusal::NOT_ALLOWED);

  sister.handler.end(now);
  follower(resuming(sister), 7);
}

TEST_F(Lobby, KickingAPlayerWhoIsAwayOrABotOnlyFreesTheSeat) {
  Client& host = follower(called("Ann"));
  Client& dropped = follower(called("Bo"), 7);
  choose(host, "add_bot");
  dropped.handler.end(now);
  kick(host, dropped);
  choose(host, "kick", "", 3);
  EXPECT_THAT(ready_marks(host), ElementsAre("Ann"));
  EXPECT_FALSE(registry->next_due());
  follower(called("Bo"), 7);
}

TEST_F(Lobby, APrivateServersOwnerCannotBeKickedOrBarred) {
  policy.guests = session::GuestAccess::owners_sessions;
  policy.owner_key = "key";
  Client& owner = seat(arrive(0, follows, "key"), called("Ann"));
  Client& guest = follower(called("Bo"));
  owner.leave();
  seat(owner, called("Ann"));
  EXPECT_TRUE(kick(guest, owner).has_refusal());
  owner.leave();
  kick(guest, follower(called("Ann")));
  seat(owner, called("Ann"));
}

TEST_F(Lobby, TheHostSwitchesVoiceIfTheOperatorAllowsIt) {
  Client& host = follower(called("Ann"));
  const Client& guest = follower(called("Bo"));
  choose(host, "voice", "off");
  choose(host, "mode", "overtime");
  host.interact("start");
  EXPECT_EQ(std::ranges::count(guest.snapshot.gauges(), "voice_off", &pb::Gauge::kind), 1);
  choose(host, "voice", "on");
  EXPECT_EQ(std::ranges::count(guest.snapshot.gauges(), "voice_off", &pb::Gauge::kind), 0);
}

TEST_F(Lobby, ThereIsNoVoiceToSwitchIfTheOperatorForbidsIt) {
  policy.voice = false;
  EXPECT_THAT(options(follower(called("Ann")), "voice"), IsEmpty());
}

TEST_F(Lobby, ThoseWhoFollowAreBriefedAgainAndTheOthersAreToldWhyTheyLeave) {
  Client& host = follower(called("Ann"));
  const Client& guest = follower(called("Bo"));
  Client& old = old_client(called("Cy"));
  const Client& spectator = follower(watching("a"));
  const Client& old_spectator = old_client(watching("a"));
  const pb::Joined before = last_joined(guest);
  EXPECT_EQ(std::ranges::find(host.snapshot.interactions(), "mode", &pb::Interaction::kind)
                ->facts()
                .count(),
            1);
  choose(host, "mode", "classic");
  choose(host, "shift", "3");
  EXPECT_TRUE(old.inbox.back().has_snapshot()) << "neither needs another briefing";

  EXPECT_TRUE(choose(host, "mode", "overtime").has_snapshot());
  for (const Client* client : std::vector<const Client*>{&host, &guest, &spectator}) {
    EXPECT_EQ(client->inbox.rbegin()[1].joined().briefing().mode(), "overtime");
    EXPECT_EQ(client->snapshot.take(), 2);
    EXPECT_THAT(ready_marks(*client), ElementsAre("Ann", "Bo"));
  }
  EXPECT_EQ(last_joined(guest).resume_token(), before.resume_token());
  EXPECT_EQ(last_joined(guest).session_id(), before.session_id());
  for (const Client* client : std::vector<const Client*>{&old, &old_spectator}) {
    EXPECT_THAT(client->inbox.back().left().reason(), HasSubstr("Join again"));
    EXPECT_EQ(last_joined(*client).briefing().mode(), "classic");
  }
  EXPECT_EQ(old.join(called("Cy")).joined().briefing().mode(), "overtime");
}

TEST_F(Lobby, AChangedSessionIsListedAndResumedAsItIsNow) {
  Client& host = follower(called("Ann"));
  Client& guest = follower(called("Bo"));
  guest.handler.end(now);
  EXPECT_TRUE(choose(host, "site", "showroom").has_refusal()) << "Classic has no sites";
  choose(host, "mode", "overtime");
  choose(host, "site", "showroom");
  choose(host, "difficulty", "hard");
  const pb::Sessions::Session entry = host.list().sessions(0);
  EXPECT_EQ(entry.mode() + " " + entry.site() + " " + entry.difficulty(), "overtime showroom hard");
  const pb::Briefing briefing = last_joined(follower(resuming(guest))).briefing();
  EXPECT_EQ(briefing.site() + " " + briefing.difficulty(), "showroom hard");
}

TEST_F(Lobby, AChangedSessionPlaysTheGameOfANewOneWithItsSeedAndTuning) {
  pb::Join join = brief(seeded("a", 5), 300);
  join.add_tuning()->set_text("grinny.grace = 1");
  join.set_gather(true);
  Client& changed = follower(join);
  choose(changed, "shift", "4");
  choose(changed, "mode", "overtime");
  changed.interact("start");
  join.set_session("b");
  join.set_mode("overtime");
  join.set_gather(false);
  EXPECT_EQ(finish(changed, 100), finish(follower(join), 100));
}

TEST_F(Lobby, AModeIsOfferedOnlyIfItSeatsEveryPersonAndADuelTakesTheFirstTwoSeats) {
  Client& host = follower(called("Ann"));
  Client& second = follower(called("Bo"));
  const Client& third = follower(called("Cy"));
  EXPECT_THAT(options(host, "mode"), ElementsAre("classic", "overtime"));
  EXPECT_TRUE(choose(host, "mode", "funhouse").has_refusal());
  second.leave();
  choose(host, "add_bot");
  choose(host, "mode", "funhouse");
  EXPECT_EQ(third.snapshot.you().entity(), 2);
  EXPECT_THAT(ready_marks(host), ElementsAre("Ann", "Cy"));
  EXPECT_EQ(host.list().sessions(0).seats(), 2);
  choose(host, "cells", "19");
  host.interact("start");
  EXPECT_EQ(third.snapshot.stage(), "seeking");
  EXPECT_EQ(std::ranges::find(third.snapshot.gauges(), "rings", &pb::Gauge::kind)->value(), 2);
}

TEST_F(Lobby, ACampaignStaysAsItIs) {
  pb::Join join = called("Ann");
  join.set_mode("night-watch");
  EXPECT_EQ(follower(join).snapshot.interactions_size(), 1);
}

TEST_F(Lobby, SpectatorsAreDelayedJustWhileTheGameIsADuel) {
  Client& host = follower(called("Ann"));
  const Client& spectator = follower(watching("a"));
  choose(host, "mode", "funhouse");
  EXPECT_EQ(last_joined(spectator).spectating().delay_ticks(), 600);
  choose(host, "mode", "classic");
  host.interact("start");
  pass(1s);
  EXPECT_EQ(last_joined(spectator).spectating().delay_ticks(), 0);
  EXPECT_EQ(spectator.snapshot.tick(), 60);
}

TEST_F(Lobby, ADelayedSpectatorSeesTheOldGameOutInItsOwnLevel) {
  pb::Join join = brief(called("Ann"), 120);
  join.mutable_spectating()->set_delay_ticks(300);
  Client& host = follower(join);
  const Client& spectator = follower(watching("a"));
  host.interact("start");
  pass(3s);
  host.interact("lobby");
  choose(host, "mode", "overtime");
  const Client& old_latecomer = old_client(watching("a"));
  EXPECT_EQ(last_joined(old_latecomer).briefing().mode(), "classic");
  pass(4500ms);
  EXPECT_EQ(spectator.results.size(), 1);
  EXPECT_EQ(old_latecomer.results.size(), 1);
  EXPECT_EQ(last_joined(spectator).briefing().mode(), "classic");
  pass(1s);
  EXPECT_EQ(last_joined(spectator).briefing().mode(), "overtime");
  EXPECT_EQ(spectator.snapshot.screen(), "lobby");
  EXPECT_TRUE(old_latecomer.inbox.back().has_left());
  EXPECT_FALSE(registry->next_due());
}

TEST_F(Lobby, TheLastGamesReplayOutlastsAChange) {
  Mailbox mailbox;
  session::Archive tapes({}, mailbox.post());
  registry.emplace(policy, mode_cache.emplace(every_mode()), tapes);
  pb::Join join = brief(called("Ann"));
  join.set_unrecorded(false);
  Client& host = follower(join);
  const auto replay = [&] {
    host.download();
    mailbox.run_until([&] { return host.answer().id() != 0; });
    return host.answer().replay_part().data();
  };
  host.interact("start");
  pass(2s);
  const std::string before = replay();
  host.interact("lobby");
  choose(host, "mode", "overtime");
  EXPECT_THAT(before, Not(IsEmpty()));
  EXPECT_EQ(replay(), before);
  host.leave();
  EXPECT_EQ(replay(), before);
  host.handler.end(now);
  clients.clear();
  registry.reset();
}

TEST_F(Lobby, TheServerGoesOnWhileASetupLoadsAndThenChecksTheSeatsAgain) {
  Mailbox mailbox;
  std::promise<void> gate;
  const auto load = [opened = gate.get_future().share()](const std::string& name,
                                                         const modes::Variant&) {
    if (name != "classic") opened.wait();
    return name == "classic" ? every_mode().front() : every_mode().back();
  };
  mode_cache.emplace(std::vector<std::string>{"classic", "funhouse"}, load, mailbox.post());
  registry.emplace(policy, *mode_cache, archive);
  Client& host = follower(called("Ann"));
  const auto answered = [&] { return host.answer().id() != 0; };
  mailbox.run_until(answered);
  choose(host, "mode", "funhouse");
  EXPECT_FALSE(answered());
  follower(called("Bo"));
  EXPECT_THAT(ready_marks(follower(called("Cy"))), ElementsAre("Ann", "Bo", "Cy"));
  gate.set_value();
  mailbox.run_until(answered);
  EXPECT_EQ(host.answer().refusal().code(), Refusal::WRONG_STATE);
  EXPECT_EQ(host.list().sessions(0).mode(), "classic");
}

TEST_F(Lobby, AChangeCostsAsMuchAsARetry) {
  limits.requests_per_second = 1;
  Client& host = follower(called("Ann"));
  for (const char* name : {"overtime", "classic", "overtime", "classic"})
    choose(host, "mode", name);
  EXPECT_THROW(choose(host, "mode", "overtime"), ops::Refused);
}

TEST_F(Lobby, ADrainingServerOpensNoLobbyAgain) {
  Client& host = follower(brief(called("Ann")));
  host.interact("start");
  pass(2s);
  registry->drain();
  EXPECT_EQ(host.interact("lobby").refusal().code(), Refusal::UNAVAILABLE);
}

TEST_F(Lobby, TheEndingHasATimeCardForEachWhoPlayed) {
  pb::Join join = called("Ann");
  join.set_seed(1);
  Client& host = follower(join);
  Client& quitter = follower(called("Bo"));
  host.interact("start");
  pass(2s);
  quitter.leave();
  EXPECT_THAT(time_cards(host), IsEmpty());
  while (host.results.empty()) pass(1s);
  const auto cards = ElementsAre(testing::MatchesRegex("Ann: caught 0:[0-9]+, tape_collected 0"),
                                 "Bo: walked_out 0:02, tape_collected 0");
  EXPECT_THAT(time_cards(host), cards);
  EXPECT_THAT(time_cards(follower(called("Too late"))), cards);

  clients.back().leave();
  host.interact("retry");
  while (host.results.size() < 2) pass(1s);
  EXPECT_THAT(time_cards(host), IsEmpty()) << "a game of one";
}

TEST(Tally, CountsEachEventForItsOwnPlayer) {
  session::Tally tally(modes::find_mode("overtime").tallies);
  tally.clock_in(sim::Seat{0}, "Ann");
  tally.clock_in(sim::Seat{2}, "Cy");
  tally.count(sim::Events{{Ticks(60), "tape_taken", EntityId{3}},
                          {Ticks(90), "tape_rewound", EntityId{1}},
                          {Ticks(99), "tape_rewound", EntityId{1}},
                          {Ticks(99), "tape_rewound", EntityId{2}},
                          {Ticks(4500), "escaped", EntityId{1}}});
  tally.clock_out(sim::Seat{0}, Ticks(5000));
  View view{.tick = Ticks(6000)};
  tally.add_cards(view);
  ASSERT_EQ(view.panels.size(), 2);
  const std::vector<Line>& ann = view.panels[0].lines;
  EXPECT_EQ(ann.at(0), (Line{"escaped", "Escaped", "1:15", 4500}));
  EXPECT_EQ(ann.at(1).facts.count, 0);
  EXPECT_EQ(ann.at(2), (Line{"tape_rewound", "Rewound", "2", 99, {.count = 2}}));
  EXPECT_EQ(view.panels[1].subject, EntityId{3});
  EXPECT_EQ(view.panels[1].lines.at(0).kind, "left_inside");
  EXPECT_EQ(view.panels[1].lines.at(1).facts.count, 1);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
