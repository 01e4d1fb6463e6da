// Night Watch's numbers, schedules and words. The values, and what each means, are in
// content/tuning.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/modes/night_watch/rules/checkpoint/tuning.hpp"
#include "server/modes/night_watch/rules/kinds.hpp"
#include "server/modes/night_watch/rules/scares/tuning.hpp"
#include "server/sim/tuning.hpp"

namespace nightshift::night_watch {

inline constexpr std::uint32_t last_hour = 9;  // a night ends when this hour strikes
inline constexpr std::uint32_t seconds_in_hour = 3600;
// Each night's clues clear one more member. On the last night the player tells the last two apart.
inline constexpr std::size_t night_count = cast_size - 1;

// A line of a night's schedule.
struct Occasion {
  Deed deed{};
  std::uint32_t second = 0;  // since midnight
  std::uint32_t within = 0;  // it may come up to this many seconds late
  float chance = 1;
  // The index of a member, chore, item, clue source, Guise or Flaw, which is drawn at random if
  // unset. For a letter, the Lesson.
  std::optional<std::uint32_t> which;
  std::string from;
  std::string subject;  // of a letter or a clue; or who visits
  std::string text;
  std::string footage;  // of a clue

  static void fields(auto& self, auto& visit) {
    visit("deed", self.deed);
    visit("second", self.second);
    visit("within", self.within);
    visit("chance", self.chance);
    visit("which", self.which);
    visit("from", self.from);
    visit("subject", self.subject);
    visit("text", self.text);
    visit("footage", self.footage);
  }
};

struct NightPlan {
  std::string title;
  std::uint32_t first_hour = 0;
  float haste = 0;            // m/s, added to Grinny's speed
  bool infiltration = false;  // Grinny comes in by doors that are left open
  bool replacements = false;  // each refusal brings another visitor
  std::uint32_t lull = 0;     // the most seconds for which the player is left idle; 0 for no limit
  std::string date;
  int looks = 0;                          // how many hearts the player can look into
  std::optional<int> lockdowns;           // the most that the airlock can do
  std::vector<std::string> unquestioned;  // departments that answer no personal questions
  std::vector<Occasion> schedule;
  std::string memo;  // at the foot of the report
};

struct Ware {
  ItemKind item{};
  int price = 0;
  std::string use;
};

struct Passage {
  std::string title;
  std::string text;
  std::string footage;
};

struct RoundTuning {
  Ticks length{0};
  Ticks warning{0};
  float reach = 0;
  Ticks crank_time{0};
};

struct TaskTuning {
  Ticks feed_time{0};
  Ticks wind_time{0};
  Ticks chore_time{0};
  Ticks fuse_time{0};
  Ticks repair_time{0};
  Ticks look_time{0};
  int most_of_a_kind = 0;
  int feeds_in_bucket = 0;
  float finding_range = 0;
};

struct CastTuning {
  std::vector<std::string> names;
  float speed = 0;
  float following_speed = 0;
  float leash = 0;
  float husk_speed = 0;
  Ticks husk_delay{0};
  float failure_odds = 0;
  float neglect_odds = 0;
  int fatal_neglect = 0;
};

struct SanityTuning {
  float calm = 0;
  float undone = 0;
  float rage = 0;
  float capture = 0;
  float staring = 0;
  float darkness = 0;
  float spotting = 0;
  float lockdown = 0;
  float frayed = 0;
  float tonic = 0;
  float sleep = 0;
  float rested = 0;
  float phantoms_below = 0;
  sim::TickRange phantom_gap;
};

struct StandingTuning {
  int start = 0;
  int done = 0;
  int undone = 0;
  int death = 0;
};

struct PayTuning {
  int start = 0;
  int wage = 0;
  int task = 0;
};

struct HuntTuning {
  Ticks chase_time{0};
  Ticks rest{0};
  Ticks lurk_time{0};
  float spring_range = 0;
  Ticks stare_time{0};
  Ticks ajar_time{0};
  float away = 0;
  Ticks force_time{0};
  float rage_haste = 0;
};

struct NightTuning {
  RoundTuning round;
  TaskTuning tasks;
  CastTuning cast;
  SanityTuning sanity;
  StandingTuning standing;
  PayTuning pay;
  HuntTuning hunt;
  CheckpointTuning checkpoint;
  ScareTuning scares;
  FinaleTuning finale;
  std::string opening;  // the footage that a campaign starts with
  std::vector<Ware> shop;
  std::vector<NightPlan> nights;
  std::array<Passage, ending_names.size()> endings;
  Passage naming_receipt;
};

}  // namespace nightshift::night_watch
