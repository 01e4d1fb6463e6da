// All that Funhouse adds to the state. Each type lists its fields, for the hash.
#pragma once

#include "server/modes/funhouse/rules/tuning.hpp"
#include "server/sim/state.hpp"
#include "shared/modes/funhouse/kinds.hpp"

namespace nightshift::funhouse {

// Anyone who has a body in the maze. The first two values are also seat numbers.
enum class Party : std::uint8_t { first, second, grinny };
inline constexpr std::array duellists{Party::first, Party::second};
inline constexpr std::array parties{Party::first, Party::second, Party::grinny};

constexpr std::size_t index_of(Party party) { return static_cast<std::size_t>(party); }
constexpr sim::Seat seat_of(Party party) { return static_cast<sim::Seat>(party); }
constexpr Party rival_of(Party party) {
  return party == Party::first ? Party::second : Party::first;
}
constexpr EntityId entity_of(Party party) {
  return party == Party::grinny ? sim::grinny_entity : sim::player_entity(seat_of(party));
}

enum class Opponent : std::uint8_t { hunter, lurker, duellist };
enum class Stage : std::uint8_t { waiting, seeking, verdict };
enum class Cause : std::uint8_t { photographed, caught, shut_in, closing_time, walked_out };
enum class Motion : std::uint8_t { eased, shoved, closing };
enum class Sound : std::uint8_t {
  footfall,
  whine,
  panting,
  door_shoved,
  door_slapped,
  lamp_died,
  flash,
  tread,
  wheeze,
  lullaby,
  giggle,
  // In the order of Utterance.
  whisper,
  growl,
  laugh,
};

inline constexpr std::array stage_names{stage_kind::waiting, stage_kind::seeking,
                                        stage_kind::verdict};
inline constexpr std::array cause_names{verdict_cause::photographed, verdict_cause::caught,
                                        verdict_cause::shut_in, verdict_cause::closing_time,
                                        verdict_cause::walked_out};
inline constexpr std::array sound_names{
    event_kind::footfall,     event_kind::whine,     event_kind::panting, event_kind::door_shoved,
    event_kind::door_slapped, event_kind::lamp_died, event_kind::flash,   event_kind::tread,
    event_kind::wheeze,       event_kind::lullaby,   event_kind::giggle,  event_kind::whisper,
    event_kind::growl,        event_kind::laugh};

constexpr std::string_view name_of(Stage stage) { return stage_names.at(std::size_t(stage)); }
constexpr std::string_view name_of(Cause cause) { return cause_names.at(std::size_t(cause)); }
constexpr std::string_view name_of(Sound sound) { return sound_names.at(std::size_t(sound)); }

// A time so long before any game that nothing which began then still lasts.
inline constexpr Ticks long_ago{-1'000'000'000};

struct Pose {
  glm::vec3 position{0};
  float yaw = 0;
  float pitch = 0;

  static void fields(auto& self, auto& visit) {
    visit("position", self.position);
    visit("yaw", self.yaw);
    visit("pitch", self.pitch);
  }
};

// What there was to see on one tick.
struct Tableau {
  std::array<Pose, parties.size()> poses;
  hex_grid::Swings swings{};
  std::optional<Sound> braced_by;  // while Grinny hides its face

  static void fields(auto& self, auto& visit) {
    visit("poses", self.poses);
    visit("swings", self.swings);
    visit("braced_by", self.braced_by);
  }
};

struct Photograph {
  Ticks shown{0};
  Tableau scene;  // as on that tick, but with the photographer where they were when they fired
  std::optional<Party> subject;
  bool spoiled = false;  // Grinny was in the frame, but hid its face

  static void fields(auto& self, auto& visit) {
    visit("shown", self.shown);
    visit("scene", self.scene);
    visit("subject", self.subject);
    visit("spoiled", self.spoiled);
  }
};

struct Lamp {
  std::size_t cell = 0;
  std::uint32_t moves = 0;
  Ticks entered{0};
  Ticks catches{0};
  bool stutters = false;
  Ticks dies{0};
  float brightness = 0;

  static void fields(auto& self, auto& visit) {
    visit("cell", self.cell);
    visit("moves", self.moves);
    visit("entered", self.entered);
    visit("catches", self.catches);
    visit("stutters", self.stutters);
    visit("dies", self.dies);
    visit("brightness", self.brightness);
  }
};

// A cell that a player has lately left.
struct Visit {
  std::size_t cell = 0;
  Ticks left{0};
  Ticks spent{0};  // how much of the cell's lamp life was used
  float yaw = 0;   // the way that they went

  static void fields(auto& self, auto& visit) {
    visit("cell", self.cell);
    visit("left", self.left);
    visit("spent", self.spent);
    visit("yaw", self.yaw);
  }
};

// The last that Grinny heard of a player.
struct Trace {
  Sound sound{};
  std::size_t cell = 0;
  Ticks tick = long_ago;

  static void fields(auto& self, auto& visit) {
    visit("sound", self.sound);
    visit("cell", self.cell);
    visit("tick", self.tick);
  }
};

// A player's part in one round.
struct Seeker {
  Random random;  // one for each player, so that a rival's draws do not affect this lamp
  Lamp lamp;
  std::vector<Visit> trail;
  std::optional<std::size_t> hand;  // the door that they are easing
  bool bulb = true;
  Ticks flashed = long_ago;
  std::optional<Photograph> photograph;  // the player's last photograph
  std::array<bool, parties.size()> sees{};
  Ticks last_sighting = long_ago;
  Ticks warned = long_ago;  // when they began to hear Grinny
  Ticks last_warning = long_ago;
  float alarm = 0;  // from 0 to 1, by what they have heard and seen
  Trace trace;

  static void fields(auto& self, auto& visit) {
    visit("random", self.random.state);
    visit("lamp", self.lamp);
    visit("trail", self.trail);
    visit("hand", self.hand);
    visit("bulb", self.bulb);
    visit("flashed", self.flashed);
    visit("photograph", self.photograph);
    visit("sees", self.sees);
    visit("last_sighting", self.last_sighting);
    visit("warned", self.warned);
    visit("last_warning", self.last_warning);
    visit("alarm", self.alarm);
    visit("trace", self.trace);
  }
};

// Grinny has heard a noise, and hides its face.
struct Brace {
  Ticks until = long_ago;
  Sound cause{};  // the last such noise

  std::optional<Sound> cause_at(Ticks tick) const {
    return tick < until ? std::optional(cause) : std::nullopt;
  }

  static void fields(auto& self, auto& visit) {
    visit("until", self.until);
    visit("cause", self.cause);
  }
};

// A door that is not shut.
struct Swing {
  std::size_t door = 0;
  bool onwards = false;  // the door swings into the doorway's second cell
  float opening = 0;     // from 0 to 1
  Motion motion = Motion::eased;
  bool slaps = false;  // it was shoved, and will be heard to shut
  Ticks rests_until{0};

  static void fields(auto& self, auto& visit) {
    visit("door", self.door);
    visit("onwards", self.onwards);
    visit("opening", self.opening);
    visit("motion", self.motion);
    visit("slaps", self.slaps);
    visit("rests_until", self.rests_until);
  }
};

struct Landmark {
  std::size_t cell = 0;
  std::size_t corner = 0;

  static void fields(auto& self, auto& visit) {
    visit("cell", self.cell);
    visit("corner", self.corner);
  }
};

// A provisional result: somebody has lost, unless a flash from an earlier tick is still in transit.
struct Claim {
  Ticks tick{0};
  Party loser{};
  Cause cause{};

  static void fields(auto& self, auto& visit) {
    visit("tick", self.tick);
    visit("loser", self.loser);
    visit("cause", self.cause);
  }
};

struct Verdict {
  std::optional<Party> winner;  // none in a draw
  Cause cause{};
  Ticks announced{0};  // later than the verdict is reached, if there is a death to show first
  std::optional<Sound> braced_by;  // if Grinny won by hiding its face

  static void fields(auto& self, auto& visit) {
    visit("winner", self.winner);
    visit("cause", self.cause);
    visit("announced", self.announced);
    visit("braced_by", self.braced_by);
  }
};

// All that starts afresh with each round.
struct Round {
  Ticks began{0};
  DoorSet doors;  // the maze, less the rings that have closed
  std::size_t open_rings = 0;
  std::vector<Landmark> landmarks;  // in the order of landmark_names
  std::vector<Swing> moving;
  hex_grid::Swings swings{};  // the same, by door
  std::array<Seeker, duellists.size()> seekers;
  std::array<std::size_t, parties.size()> cells{};  // where each body is
  std::array<float, parties.size()> strides{};      // the metres since each one's last step
  std::array<bool, parties.size()> beside{};        // within one door of another body
  bool grinny_in = false;
  Ticks grinny_held{0};  // Grinny is held until this tick
  Brace brace;
  std::optional<Hint> hint;
  std::optional<std::size_t> spare_bulb;  // its cell
  bool spare_given = false;
  std::array<Tableau, longest_rewind.count() + 1> past;  // a ring buffer, indexed by tick
  std::optional<Ticks> met;  // when two bodies first shared a cell, or one saw another
  std::vector<Claim> claims;
  std::optional<Verdict> verdict;

  Tableau& tableau_at(Ticks tick) {
    return past[static_cast<std::size_t>(tick.count()) % past.size()];
  }

  static void fields(auto& self, auto& visit) {
    visit("began", self.began);
    visit("doors", self.doors);
    visit("open_rings", self.open_rings);
    visit("landmarks", self.landmarks);
    visit("moving", self.moving);
    visit("seekers", self.seekers);
    visit("cells", self.cells);
    visit("strides", self.strides);
    visit("beside", self.beside);
    visit("grinny_in", self.grinny_in);
    visit("grinny_held", self.grinny_held);
    visit("brace", self.brace);
    visit("hinted", self.hint ? self.hint->position : glm::vec3(0));
    visit("spare_bulb", self.spare_bulb);
    visit("spare_given", self.spare_given);
    visit("past", self.past);
    visit("met", self.met);
    visit("claims", self.claims);
    visit("verdict", self.verdict);
  }
};

struct MazeState {
  std::uint64_t seed = 0;
  Opponent opponent = Opponent::hunter;
  std::string house_bot;  // the bot's name, if a house bot has the second seat
  std::size_t size = 1;   // an index of maze_sizes
  Stage stage = Stage::waiting;
  std::uint32_t rounds = 0;  // the number of rounds that have begun
  std::array<std::uint32_t, parties.size()> scores{};
  // The buttons held on the previous tick, since a button acts only when it is first pressed.
  std::array<bool, duellists.size()> shove_held{};
  std::array<bool, duellists.size()> flash_held{};
  Round round;

  std::size_t rings() const { return std::array<std::size_t, 3>{2, 3, 5}.at(size); }

  static void fields(auto& self, auto& visit) {
    visit("seed", self.seed);
    visit("opponent", self.opponent);
    visit("house_bot", self.house_bot);
    visit("size", self.size);
    visit("stage", self.stage);
    visit("rounds", self.rounds);
    visit("scores", self.scores);
    visit("shove_held", self.shove_held);
    visit("flash_held", self.flash_held);
    visit("round", self.round);
  }
};

// Null in another mode.
inline const MazeState* maze_of(const sim::State& state) {
  return std::any_cast<MazeState>(&state.mode_state.value);
}

}  // namespace nightshift::funhouse
