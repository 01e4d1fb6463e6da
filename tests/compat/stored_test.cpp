// Tests that the replays and saves which each release wrote still open undamaged.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "server/modes/night_watch/rules/context.hpp"
#include "server/modes/rule_files.hpp"
#include "server/session/profiles.hpp"
#include "shared/net/wire/views.hpp"
#include "tests/compat/releases.hpp"
#include "tests/compat/udp_channel_sample.hpp"
#include "tests/support/mailbox.hpp"
#include "tests/support/night_saves.hpp"
#include "tests/support/scratch_folder.hpp"

namespace nightshift::THIS_FILE {
namespace {

using Json = nlohmann::json;

replay::Replay replay_of(const std::string& release, const char* mode) {
  return replay::Replay::from_file(release + "/" + mode + ".nstape");
}

TEST(ReleasedReplays, ShowEveryTick) {
  for (const std::string& release : releases()) {
    for (const char* mode : released_modes) {
      replay::Replay replay = replay_of(release, mode);
      View view;
      for (Ticks tick{0}; tick <= replay.length(); ++tick) {
        net::from_proto(replay.frame(tick).snapshot(), view);
        ASSERT_NE(find_kind(view.entities, entity_kind::player), nullptr) << replay.name();
      }
      EXPECT_FALSE(replay.events().empty()) << replay.name();
      EXPECT_EQ(replay.damage(), "") << replay.name();
    }
  }
}

// They are the release's built-in files, of which users' own are copies.
TEST(ReleasedReplays, HoldLevelsAndTuningThatStillLoad) {
  for (const std::string& release : releases()) {
    for (const char* mode : released_modes) {
      const replay::Replay replay = replay_of(release, mode);
      modes::RuleFiles files = modes::built_in_rule_files(mode);
      files.level = {replay.header().level().name(), replay.header().level().text()};
      for (const pb::TextFile& tuning : replay.header().tuning())
        files.tuning.push_back({tuning.name(), tuning.text()});
      EXPECT_NO_THROW(modes::parse_rules(files)) << replay.name();
    }
  }
}

TEST(ReleasedUdpChannel, IsStillWrittenByteForByte) {
  for (const std::string& release : releases())
    EXPECT_TRUE(udp_channel_sample(release) == read_file(release + "/lane.bin", 1U << 20U))
        << release;
}

// The reader passes over a field that it does not know, so a renamed one would be lost in silence.
void expect_whole(const std::string& save) {
  const Json again = Json::parse(night_watch::write_save(night_watch::read_save(save)));
  for (const Json& change : Json::diff(Json::parse(save).at("state"), again.at("state")))
    EXPECT_EQ(change.at("op"), "add") << change;
}

TEST(ReleasedSaves, KeepEveryFieldAndPlayOn) {
  const sim::Rules& rules = night_setup()->rules;
  for (const std::string& release : releases()) {
    const std::string save = read_text_file(release + "/save.json").text;
    expect_whole(save);
    const sim::State state = begun(rules, 3, {{.sandbox = true}, save});
    const night_watch::ConstContext facts(rules, state);
    EXPECT_EQ(facts.mode_state.clock.night, 3);
    EXPECT_TRUE(facts.mode_state.choices.campaign);
    EXPECT_FALSE(facts.mode_state.mystery.clues.empty());
    EXPECT_TRUE(std::ranges::any_of(facts.mode_state.mail, [](const night_watch::Letter& letter) {
      return letter.facts.topic == topic_kind::excuse && !letter.facts.person.empty();
    }));
    tour(rules, state);
  }
}

TEST(ReleasedSaves, AreFoundByTheirNameOrByTheirNameAndPassword) {
  for (const std::string& release : releases()) {
    for (const bool keyed : {false, true}) {
      const ScratchFolder folder;
      std::filesystem::copy(release + "/saves.sqlite", folder.path());
      Mailbox mailbox;
      session::Profiles profiles({.file = folder.path("saves.sqlite"), .keyed = keyed},
                                 mailbox.post());
      bool answered = false;
      const auto work = std::make_shared<session::PendingLoad>(
          session::PendingLoad{.wake = [&] { answered = true; }});
      profiles.open("Sam", "open sesame", session::Profiles::Purpose::read, work);
      mailbox.run_until([&] { return answered; });
      const session::OpenedProfile& found = work->profile.value();
      ASSERT_EQ(found.summary.status(), pb::SaveSummary::READY) << release << ", keyed: " << keyed;
      EXPECT_EQ(found.summary.notice(), "");
      expect_whole(found.saved->game.latest);
      expect_whole(found.saved->game.first_hour);
    }
  }
}

template <typename Kind>
constexpr bool count_from_zero(std::initializer_list<Kind> kinds) {
  int number = 0;
  return std::ranges::all_of(kinds, [&](Kind kind) { return static_cast<int>(kind) == number++; });
}

// Saves hold kinds as numbers, so a new one goes at the end of its enum, and of its list here.
TEST(ReleasedSaves, MeanTheSameByEachNumber) {
  using namespace night_watch;
#define EXPECT_ORDER(Kind, ...)                                 \
  {                                                             \
    using enum Kind;                                            \
    EXPECT_TRUE(count_from_zero<Kind>({__VA_ARGS__})) << #Kind; \
  }
  EXPECT_ORDER(Stage, office, round, rage, report, ending)
  EXPECT_ORDER(ItemKind, feed, fuse, winding_key, battery, uv_lamp, archive_key, tonic, clue_tape)
  EXPECT_ORDER(TaskKind, feed, wind, lead, repair, chore)
  EXPECT_ORDER(ClueSource, tape, mark, cctv, record)
  EXPECT_ORDER(night_watch::Deed, mail, page, feed, wind, wander, power_cut, chore, chase, ambush,
               clue, item, visitor, exit, excuse)
  EXPECT_ORDER(Encounter, none, chase, ambush, infiltration)
  EXPECT_ORDER(Ending, morning, right_name, wrong_name, no_name, dismissed, broken)
  EXPECT_ORDER(Leg, none, ways, last)
  EXPECT_ORDER(Habit, home, astray, following, returning, husk)
  EXPECT_ORDER(Status, unfound, open, done)
  EXPECT_ORDER(Lesson, memory, seam, grip, unlisted, twice)
  EXPECT_ORDER(Flaw, photo, name, number, department, expiry, unlisted, twice, memory, seam, grip)
  EXPECT_ORDER(Guise, crew, papers, memory, uv, again)
  EXPECT_ORDER(Presence, unlisted, due, inside, left)
  EXPECT_ORDER(Loss, none, tonight, mourned)
  EXPECT_ORDER(Purpose, coming, waiting, called, working, held, going, sealed)
  EXPECT_ORDER(Verdict, admit, refuse, lock_down, none)
#undef EXPECT_ORDER
}

}  // namespace
}  // namespace nightshift::THIS_FILE
