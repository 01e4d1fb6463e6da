// Tests Night Watch through the protocol: choices, saves, the sandbox and secrecy.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "proto/replay.pb.h"
#include "server/modes/night_watch/saves/save.hpp"
#include "server/session/resimulate.hpp"
#include "server/sim/state_hash.hpp"
#include "tests/server/session/sessions.hpp"
#include "tests/support/mailbox.hpp"
#include "tests/support/night_saves.hpp"
#include "tests/support/scratch_folder.hpp"

namespace nightshift::THIS_FILE {
namespace {

using Json = nlohmann::json;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

class Campaigns : public Sessions {
 protected:
  void TearDown() override { registry.reset(); }

  Client& client() {
    if (!registry) {
      mode_cache.emplace(
          std::vector<std::string>{"night-watch"},
          [](const std::string&, const modes::Variant&) { return night_setup(); }, mailbox.post());
      registry.emplace(policy, *mode_cache, tapes, &profiles.emplace(settings, mailbox.post()));
    }
    return connect();
  }

  pb::ServerMessage answer_to(Client& asker) {
    mailbox.run_until([&] { return asker.answer().id() != 0; });
    return asker.answer();
  }

  Client& play(const pb::Join& join) {
    Client& player = client();
    player.join(join);
    answer_to(player);
    return player;
  }

  pb::Refusal refusal_of(const pb::Join& join) { return play(join).answer().refusal(); }

  pb::SaveSummary summary(const std::string& password = "") {
    Client& asker = client();
    asker.ask([&](pb::ClientMessage& request) {
      request.mutable_describe_save()->set_profile(profile);
      request.mutable_describe_save()->set_password(password);
    });
    return answer_to(asker).save_summary();
  }

  std::string replay_of(Client& player) {
    player.leave();
    player.download();
    return answer_to(player).replay_part().data();
  }

  pb::Join campaign(bool from_save = false) const {
    pb::Join join;
    join.set_lockstep(true);
    join.set_profile(profile);
    join.set_from_save(from_save);
    join.mutable_choices()->set_campaign(true);
    return join;
  }

  void plant(const std::string& latest, const std::string& first_hour) const {
    store::SaveFile file(settings.file, 9);
    file.write(*file.claim(profile), {latest, first_hour});
  }

  std::string stored() const {
    return store::SaveFile(settings.file, 9).read(profile).value().latest;
  }

  static std::string at_report(int night, int standing) {
    Json save = Json::parse(sample_save());
    save["state"].update({{"stage", night_watch::Stage::report}, {"standing", standing}});
    save["state"]["checkpoint"]["hidden"] = 12345;
    save["state"]["clock"] = {{"night", night - 1}, {"hour", 9}};
    save["state"]["mystery"]["named"] = save["state"]["mystery"]["order"][0];
    return save.dump();
  }

  static int gauge(const Client& viewer, std::string_view kind) {
    return std::ranges::find(viewer.snapshot.gauges(), kind, &pb::Gauge::kind)->value();
  }

  static pb::ServerMessage adjust(Client& player, const std::string& operation) {
    return player.ask([&](pb::ClientMessage& request) {
      request.mutable_interact()->set_kind("adjust");
      request.mutable_interact()->set_option(operation);
    });
  }

  std::string profile = "../Zoë'); DROP TABLE saves";
  ScratchFolder folder;
  session::ProfileSettings settings{folder.path("deep/saves.sqlite")};
  Mailbox mailbox;
  session::Archive tapes{{}, mailbox.post()};
  std::optional<session::Profiles> profiles;
};

TEST_F(Campaigns, RequestsWaitInOrderBehindAJoinThatLoadsItsMode) {
  pb::Join join = seeded("a", 5);
  join.set_max_ticks(30);
  Client& player = client();
  EXPECT_FALSE(player.join(join).has_joined());
  player.step(30);
  EXPECT_EQ(answer_to(player).snapshot().tick(), 30);

  const sim::Seat seat{0};
  session::Game with_no_begin(night_setup(), 5, {&seat, 1});
  for (sim::Events events; with_no_begin.state().tick < Ticks(30);) with_no_begin.advance(events);
  EXPECT_EQ(player.results.at(0).hash(), sim::state_hash(with_no_begin.state()));
  EXPECT_FALSE(std::filesystem::exists(folder.path("deep")));
  EXPECT_THAT(refusal_of(join).reason(), HasSubstr("a game for one"));
}

TEST_F(Campaigns, ANewGameIsSavedAndOnlyOneSessionWritesIt) {
  EXPECT_EQ(summary().status(), pb::SaveSummary::NONE);
  EXPECT_EQ(refusal_of(campaign(true)).reason(), "That profile has no save.");
  pb::Join join = campaign();
  join.mutable_choices()->set_night(6);
  EXPECT_EQ(refusal_of(join).code(), pb::Refusal::BAD_VALUE);
  join.mutable_choices()->set_night(2);
  join.mutable_choices()->set_safe_room(true);
  Client& first = play(join);
  const pb::SaveSummary saved = summary();
  EXPECT_THAT(first.events, Contains("saved"));
  EXPECT_EQ(saved.choices().SerializeAsString(), join.choices().SerializeAsString());
  EXPECT_EQ(saved.hour() * 3600, gauge(first, "clock"));

  EXPECT_EQ(refusal_of(campaign(true)).reason(), "Another game is using that profile.");
  first.leave();
  EXPECT_EQ(gauge(play(campaign(true)), "night"), 2);
}

TEST_F(Campaigns, ALostNightStartsAgainFromItsFirstHour) {
  const std::string first_hour =
      save_of(begun(night_setup()->rules, 3, {{.night = 4, .campaign = true}}));
  plant(at_report(4, 0), first_hour);
  Client& player = play(campaign(true));
  player.interact("proceed");
  player.step(1);
  EXPECT_EQ(player.results.at(0).phase(), pb::PHASE_LOST);
  EXPECT_TRUE(player.results[0].sealed());
  const pb::SaveSummary saved = summary();
  const Json changes = Json::diff(Json::parse(first_hour), Json::parse(stored()));
  ASSERT_EQ(changes.size(), 1);
  EXPECT_EQ(changes[0]["path"], "/state/checkpoint/hidden");
  player.interact("retry");
  EXPECT_EQ(gauge(player, "night"), 4);
  EXPECT_EQ(gauge(player, "clock"), saved.hour() * 3600);
}

TEST_F(Campaigns, AnEndingFinishesTheSave) {
  plant(at_report(5, 50), sample_save());
  Client& player = play(campaign(true));
  player.interact("proceed");
  EXPECT_NE(summary().status(), pb::SaveSummary::FINISHED) << "the van is waiting";
  for (int step = 0; step <= 60 && player.results.empty(); ++step) {
    player.step(600);
    answer_to(player);
  }
  EXPECT_EQ(summary().status(), pb::SaveSummary::FINISHED);
  EXPECT_FALSE(player.results.at(0).sealed());
  player.leave();
  EXPECT_THAT(refusal_of(campaign(true)).reason(), HasSubstr("reached its ending"));
}

TEST_F(Campaigns, ANewerSaveIsLeftAloneAndADamagedOneCanBeReplaced) {
  const std::string newer = R"({"version": 99})";
  plant(newer, newer);
  EXPECT_THAT(summary().problem(), HasSubstr("newer version"));
  EXPECT_THAT(refusal_of(campaign()).reason(), HasSubstr("newer version"));
  EXPECT_EQ(stored(), newer);
  plant("{", "{");
  EXPECT_THAT(refusal_of(campaign(true)).reason(), HasSubstr("damaged"));
  pb::Join anew = campaign();
  anew.set_replace(true);
  play(anew);
  EXPECT_EQ(summary().status(), pb::SaveSummary::READY);
}

TEST_F(Campaigns, AFileWithANewerSchemaIsLeftAlone) {
  plant(sample_save(), sample_save());
  std::string bytes = folder.read("deep/saves.sqlite");
  bytes.at(63) = store::save_schema_version + 1;  // the last byte of SQLite's user_version
  folder.write("deep/saves.sqlite", bytes);
  EXPECT_THAT(refusal_of(campaign()).reason(), HasSubstr("newer version"));
  EXPECT_EQ(folder.read("deep/saves.sqlite"), bytes);
}

TEST_F(Campaigns, AmongStrangersAProfileIsItsNameAndItsPassword) {
  settings.keyed = true;
  settings.max_profiles = 1;
  pb::Join join = campaign();
  EXPECT_EQ(refusal_of(join).code(), pb::Refusal::WRONG_PASSWORD);
  join.set_password("open sesame");
  play(join).leave();
  EXPECT_EQ(summary("open sesame").status(), pb::SaveSummary::READY);
  EXPECT_EQ(summary("open barley").status(), pb::SaveSummary::NONE);
  EXPECT_THAT(folder.read("deep/saves.sqlite"), Not(HasSubstr("sesame")));
  join.set_password("open barley");
  EXPECT_EQ(refusal_of(join).code(), pb::Refusal::FULL);
}

TEST_F(Campaigns, AmongStrangersAnAccentMayBeTypedEitherWay) {
  settings.keyed = true;
  profile = "Zoe\u0308";
  pb::Join join = campaign();
  join.set_password("caf\u00E9 noir");
  play(join).leave();
  profile = "Zo\u00EB";
  EXPECT_EQ(summary("cafe\u0301 noir").status(), pb::SaveSummary::READY);
}

TEST_F(Campaigns, AmongStrangersAProfileThatWasStoredDecomposedIsFound) {
  // Release 0.1.0's key for "Zoe\u0308" and "cafe\u0301 noir".
  profile = "4d50d48908c36cc58a632b57c4571af82959130bfa80f8898bb594548678ac5e";
  plant(sample_save(), sample_save());
  settings.keyed = true;
  profile = "Zo\u00EB";
  EXPECT_EQ(summary("caf\u00E9 noir").status(), pb::SaveSummary::READY);
}

TEST_F(Campaigns, AdjustingNeedsTheSandbox) {
  EXPECT_EQ(adjust(play(campaign()), "money 100").refusal().code(), pb::Refusal::NOT_ALLOWED);
}

TEST_F(Campaigns, ASandboxedGameReadsASaveButKeepsItsOwnInMemory) {
  policy.sandbox = true;
  plant(sample_save(), sample_save());
  Client& player = play(campaign(true));
  EXPECT_THAT(adjust(player, "give fuze").refusal().reason(), HasSubstr("nearest is 'give fuse'"));
  for (const char* operation : {"night 2", "start hand_over", "sanity 0"})
    adjust(player, operation);
  player.step(1);
  EXPECT_EQ(adjust(player, "money 100").refusal().code(), pb::Refusal::WRONG_STATE);
  player.interact("retry");
  EXPECT_EQ(gauge(player, "night"), 2);
  EXPECT_EQ(summary().choices().night(), 4);
  EXPECT_EQ(stored(), sample_save());
}

class Secrets : public Campaigns {
 protected:
  // All that anyone is sent of a game that goes on from a save.
  std::string bytes_from(const Json& save) {
    plant(save.dump(), save.dump());
    pb::Join join = campaign(true);
    join.set_session("s");
    join.set_seed(1);
    join.set_max_ticks(300);
    Client& player = play(join);
    const Client& spectator = play(watching("s"));
    player.step(299);
    pb::Join as_grinny = playing("s", true);
    as_grinny.set_grinny(true);
    Client& grinny = play(as_grinny);
    grinny.step(1);
    player.step(1);
    EXPECT_EQ(grinny.results.size(), 1);
    replay = replay_of(player);
    return player.bytes() + spectator.bytes() + grinny.bytes();
  }

  bool tells_a_secret() {
    Json save = Json::parse(sample_save(3, "start capture"));
    const std::string one = bytes_from(save);
    std::swap(save["state"]["mystery"]["order"][4], save["state"]["mystery"]["order"][5]);
    save["state"]["seed"] = 77;
    Json& secret = save["state"]["checkpoint"]["visitors"].at(0).at("secret");
    EXPECT_EQ(secret["stand_in"], true);
    secret["stand_in"] = false;
    return bytes_from(save) != one;
  }

  std::string replay;
};

TEST_F(Secrets, NoByteDependsOnWhoIsPossessedOrAStandIn) {
  EXPECT_FALSE(tells_a_secret());
  replay::Replay sealed("r", replay);
  EXPECT_TRUE(sealed.header().sealed());
  EXPECT_EQ(sealed.length(), Ticks(300));
  EXPECT_EQ(sealed.frame(Ticks(300)).snapshot().stage(), "round");
}

TEST_F(Secrets, UnlessTheOperatorAllowsIt) {
  policy.candid = true;
  EXPECT_TRUE(tells_a_secret());
  replay::Replay whole("r", replay);
  EXPECT_EQ(session::resimulate(whole, [](const sim::Rules&, const sim::State&) {}), std::nullopt);
}

TEST_F(Secrets, APlayerWhoChoseTheSeedGetsTheHashAndSpectatorsDoNot) {
  pb::Join join = campaign();
  join.set_seed(9);
  join.set_max_ticks(1);
  Client& player = play(join);
  const Client& spectator = play(watching(""));
  player.step(1);
  EXPECT_NE(player.results.at(0).hash(), 0);
  EXPECT_TRUE(spectator.results.at(0).sealed());
  EXPECT_EQ(spectator.results[0].seed() + spectator.results[0].hash(), 0);
}

TEST_F(Campaigns, OnlyTheirPlayersMayRestForEver) {
  pb::Join join = campaign();
  join.set_lockstep(false);
  EXPECT_TRUE(play(join).handler.may_rest());
  EXPECT_FALSE(play(watching("")).handler.may_rest());
}

}  // namespace
}  // namespace nightshift::THIS_FILE
