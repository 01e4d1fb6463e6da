// Game stats: what the report needs to know about one game, in bounded memory however long the game
// is.
#pragma once

#include <any>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "shared/world/view.hpp"
#include "tools/lab/report/report_style.hpp"

namespace nightshift::session {
class Game;
}

namespace nightshift::lab {

struct Glimpse {
  Ticks tick{0};
  glm::vec3 player{0};
  glm::vec3 grinny{0};
  float pressure = 0;
  std::uint32_t teleports = 0;
  bool afoot = false;  // Grinny is awake, and not in the ducts
  bool in_ducts = false;
  float sanity = 0;              // from 0 to 1, in a mode that has it
  std::uint32_t hand_overs = 0;  // changes when the player is put somewhere else
  glm::vec3 rival{0};            // in a duel
};

// A teleport, or a trip through the ducts.
struct Jump {
  std::optional<glm::vec3> from;  // none if Grinny has been in the ducts since the start
  glm::vec3 to{0};
};

// What Grinny did for one reason.
struct Effort {
  Ticks time{0};
  std::size_t catches = 0;
};

// Efforts by the script's `why`. Past a limit, new reasons share one entry.
class Efforts {
 public:
  Effort& at(const std::string& why);
  void add(const Efforts& others);
  const std::map<std::string, Effort>& all() const { return efforts_; }

 private:
  std::map<std::string, Effort> efforts_;
};

struct CloseCall {
  float distance = 0;
  Ticks tick{0};
};

struct Capture {
  Ticks tick{0};
  glm::vec3 place{0};
};

// What gave a caught player away.
struct Giveaway {
  std::string topic;
  std::string line;  // as the player is told it

  auto operator<=>(const Giveaway&) const = default;
};

// In a mode where a capture ends the game, the glimpses end at the capture.
struct GameStats {
  std::uint64_t seed = 0;
  Phase phase = Phase::playing;   // on the game's very last tick
  bool caught = false;            // caught for good, not temporarily
  bool fell = false;              // out of the level, where the glimpses end
  Ticks stride{6};                // between glimpses; it doubles whenever there are too many
  std::vector<Glimpse> glimpses;  // from tick 0, and one more for the end
  std::vector<Jump> jumps;        // the first thousand
  std::optional<CloseCall> closest;
  std::optional<Giveaway> giveaway;  // in a mode that tells
  Ticks death_sequence{0};           // from the last glimpse to the game's last tick
  Efforts efforts;
  Efforts fallback_efforts;  // after the author's script has failed
  std::string script_error;  // the first
  Ticks failed_at{0};
  const ReportStyle* style = &plain_report;
  std::vector<Capture> captures;  // the first thousand
  std::string ending;             // the title of its last screen, if that has one
  std::size_t misses = 0;         // in a mode with a camera
  std::any mode_stats;            // whatever else the mode's `observe` keeps

  Ticks end_of_play() const { return glimpses.back().tick; }
  // The same measure as a summary's.
  Ticks length() const { return end_of_play() + death_sequence; }
  // The glimpse from that tick, or just before.
  const Glimpse& at(Ticks tick) const;
  // The glimpses from `from` to `to`, inclusive.
  std::span<const Glimpse> during(Ticks from, Ticks to) const;
};

// One seed's game stats, with an entry for each script.
using GameStatsList = std::vector<std::shared_ptr<const GameStats>>;

class Narrator {
 public:
  // Call this with the game on every tick. It does not change the game.
  void watch(const session::Game& game);
  std::shared_ptr<const GameStats> finish();

 private:
  void read_mind(const session::Game& game);
  void keep(const Glimpse& glimpse);

  GameStats stats_;
  View view_;
  Glimpse latest_;
  std::optional<glm::vec3> last_footing_;  // where Grinny was, when last out of the ducts
  bool held_ = false;                      // Grinny held the player on the last tick
  std::string why_;
  Efforts* efforts_ = nullptr;  // the table in `stats_` for the script that gave that reason
  Effort* effort_ = nullptr;    // the entry there
};

}  // namespace nightshift::lab
