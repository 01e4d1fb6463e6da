// The crew, and the checkpoint's numbers and words. The values, and what each means, are in
// content/tuning.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "server/sim/tuning.hpp"
#include "shared/modes/night_watch/face.hpp"
#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::night_watch {

// The kind of visitor that a line of the schedule asks for: honest crew, or a stand-in that the
// named evidence exposes. A file cannot ask for `again`, which is the replacement for a refused
// visitor.
enum class Guise : std::uint8_t { crew, papers, memory, uv, again, manner };
inline constexpr auto guise_names =
    std::to_array<std::string_view>({"crew", "papers", "memory", "uv", "manner"});

constexpr Guise guise_at(std::size_t name) {
  return guise_names.at(name) == "manner" ? Guise::manner : static_cast<Guise>(name);
}

// What a letter can teach. Catching a stand-in never depends on a lesson that has not been taught.
enum class Lesson : std::uint8_t { memory, seam, grip, unlisted, twice, manner };
inline constexpr auto lesson_names =
    std::to_array<std::string_view>({"memory", "seam", "grip", "unlisted", "twice", "manner"});

// What can be wrong with a visitor. The first five are fields of the pass, and can be excused.
enum class Flaw : std::uint8_t {
  photo,
  name,
  number,
  department,
  expiry,
  unlisted,
  twice,
  memory,
  seam,
  grip,
  manner
};
inline constexpr std::size_t pass_fields = 5;
inline constexpr auto flaw_names = std::to_array<std::string_view>(
    {topic_kind::photo, topic_kind::name, topic_kind::number, topic_kind::department,
     topic_kind::expiry, "unlisted", "twice", "memory", "seam", "grip", "manner"});

// Something that a person may tell about themselves.
struct Fact {
  std::string topic;                 // fits "What did you say about {topic}?"
  std::string tells;                 // with {it} for the detail
  std::vector<std::string> details;  // which is true differs from game to game
  std::string question;              // may be empty
  std::string adds;                  // to the answer to that question
};

enum class Attendance : std::uint8_t { by_lot, when_named, never_listed };

struct Person {
  std::string name;
  std::string number;
  std::string department;
  std::string expires;  // as in "2000-03-31"
  Face face;
  Attendance attendance = Attendance::by_lot;
  std::string greeting;
  std::string enough;     // when they have no more to tell
  std::string complaint;  // when pestered
  std::string plea;       // in a lockdown
  std::string missed;     // the letter that comes once they are gone
  std::vector<Fact> facts;
};

// The standing and pay that a decision earns.
struct Stakes {
  int standing = 0;
  int pay = 0;
};

struct CheckpointTuning {
  float speed = 0;
  Ticks patience{0};
  Ticks warning{0};
  Ticks lockdown_time{0};
  Ticks parting_time{0};
  sim::TickRange mischief_gap;
  float lamp_range = 0;
  float stand_in_share = 0;
  float memory_share = 0;
  float manner_share = 0;
  float stain_odds = 0;
  int off_duty = 0;
  int facts_in_meeting = 0;
  int askings_borne = 0;
  int missed = 0;
  int complaint = 0;
  // Indexed by Verdict, for the three verdicts that the player gives.
  std::array<Stakes, 3> crew_stakes;
  std::array<Stakes, 3> stand_in_stakes;

  std::vector<std::string> openers;
  std::vector<std::string> questions;  // with {topic}
  std::vector<std::string> thanks;
  std::vector<std::string> protests;   // at a refusal
  std::vector<std::string> enquiries;  // with {name}, after someone who has been locked down
  std::string declining;
  std::string personnel;                         // who sends the letters about the crew
  std::array<std::string, pass_fields> excuses;  // with {name}
  std::vector<Person> crew;
};

}  // namespace nightshift::night_watch
