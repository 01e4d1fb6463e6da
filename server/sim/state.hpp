// The game state: everything that changes during a game, as plain data that can be copied and
// hashed.
#pragma once

#include <any>
#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <vector>

#include "shared/world/random.hpp"
#include "shared/world/view.hpp"

namespace nightshift::sim {

inline constexpr std::size_t max_players = 4;
inline constexpr std::size_t max_tapes = 64;
inline constexpr std::size_t max_haunts = 64;
inline constexpr std::size_t max_fixtures = 64;  // the limit for tape players, and for vents

enum class Seat : std::uint8_t {};
enum class HauntId : std::uint8_t {};
enum class VentId : std::uint8_t {};

constexpr std::size_t index_of(Seat seat) { return static_cast<std::size_t>(seat); }
constexpr std::size_t index_of(HauntId haunt) { return static_cast<std::size_t>(haunt); }
constexpr std::size_t index_of(VentId vent) { return static_cast<std::size_t>(vent); }

inline constexpr std::array<Seat, max_players> all_seats{Seat{0}, Seat{1}, Seat{2}, Seat{3}};

// Entity ids follow from the state, and are the same in every game.
constexpr EntityId player_entity(Seat seat) { return EntityId(1 + index_of(seat)); }
inline constexpr EntityId grinny_entity{5};
inline constexpr EntityId exit_entity{6};
constexpr EntityId tape_entity(std::size_t tape) { return EntityId(7 + tape); }
// A player's name and score, in a mode that may hide the player.
constexpr EntityId contestant_entity(Seat seat) { return EntityId(200 + index_of(seat)); }
constexpr EntityId tape_player_entity(std::size_t index) { return EntityId(7 + max_tapes + index); }

enum class Fate : std::uint8_t { vacant, alive, caught, lost, escaped };

struct Flashlight {
  bool on = true;
  bool shining = true;
  Ticks fails{0};  // the next flicker, or the one in progress
  Ticks recovers{0};
};

struct Player {
  Fate fate = Fate::vacant;
  Ticks since{0};  // when the fate began
  Body body;
  Input input;
  bool waiting = false;  // for a late input; the body holds still until it comes
  Flashlight flashlight;
  bool bot = false;      // the server plays this seat
  bool hidden = false;   // in a hideout: still, dark, unseen and out of Grinny's reach
  Ticks talks_until{0};  // the last tick on which the player's voice makes a noise
};

template <typename Part>
using BySeat = std::array<Part, max_players>;
using Players = BySeat<Player>;
using Seats = std::bitset<max_players>;

// What Grinny's controller asks for. The rules grant as much as they allow.
struct Intent {
  float yaw = 0;       // the way to turn
  float throttle = 0;  // the share of its speed, from 0 to 1
  std::optional<HauntId> teleport;
  Utterance sound = Utterance::none;
  std::optional<VentId> vent;  // to come out of
  Deed deed = Deed::none;

  bool operator==(const Intent&) const = default;
};

enum class GrinnyState : std::uint8_t {
  dormant,
  stalking,
  attacking,
  retreating,
  vanishing,
  hiding,
  emerging,
};

struct Grinny {
  GrinnyState state = GrinnyState::dormant;
  Ticks since{0};  // when the state began
  Body body;
  Intent intent;
  float top_speed = 0;  // what full throttle gives now
  bool seen = false;
  Ticks unseen_for{0};
  Ticks rested_at{0};  // when the last teleport's cooldown ends
  Ticks next_whisper{0};
  Ticks next_utterance{0};  // when it may next choose to make a sound
  std::uint32_t teleports = 0;
  bool has_caught = false;

  void become(GrinnyState next, Ticks now) {
    state = next;
    since = now;
  }
};

struct Progress {
  std::bitset<max_tapes> collected;
  bool exit_open = false;
};

struct Battery {
  float charge = 1;
  Ticks rests_until{0};  // the battery recharges after this, while the switch is off
};

enum class Sound : std::uint8_t {
  none,
  steps,
  beam,
  ball_pit,
  rewind,
  breath,
  door,
  wreckage,
  voice
};

// The last that Grinny heard of one player.
struct Overheard {
  Sound sound = Sound::none;
  glm::vec3 position{0};
  Ticks tick{0};
};

// The run of growls that allows Grinny to catch one player.
struct Warning {
  Ticks began{0};
  Ticks lapses{0};
};

struct Director {
  float pressure = 0;  // at 1, the director calls Grinny off
  Ticks hunt_began{0};
  std::optional<Hint> hint;
  Ticks lull_ends{0};
  std::optional<std::size_t> way_out;  // the vent that Grinny is crawling to
};

struct State;
class FieldHasher;

// What a mode adds to the state, with the function that adds it to the state's hash.
struct ModeState {
  std::any value;
  void (*hash)(const State&, FieldHasher&) = nullptr;
};

using Events = std::vector<Event>;

// When a field is added here, add it to state_hash() too.
struct State {
  Ticks tick{0};
  Phase phase = Phase::playing;
  bool paused = false;
  Random random;
  Players players;
  Grinny grinny;
  Progress progress;
  DoorSet open_doors;
  ModeState mode_state;
  Events pending_events;  // caused by commands since the last tick; the next tick reports them
};

// Where a system reports what happens on this tick.
struct EventSink {
  Ticks now;
  Events& list;

  void report(std::string_view kind, EntityId entity, glm::vec3 position,
              std::uint32_t count = 0) const {
    list.push_back({now, std::string(kind), entity, position, count});
  }

  // Emits an event that only some players are told of. See `hearers` in view.hpp.
  void emit_to(std::uint32_t hearers, std::string_view kind, EntityId entity, glm::vec3 position,
               std::uint32_t count = 0) const {
    list.push_back({now, std::string(kind), entity, position, count, {}, hearers});
  }

  void say(std::string_view kind, EntityId entity, glm::vec3 position, std::string text,
           std::uint32_t count = 0, Facts facts = {}) const {
    list.push_back(
        {now, std::string(kind), entity, position, count, std::move(text), 0, std::move(facts)});
  }

  // Reports an event whose facts name an item or a topic. The protocol repeats that name as its
  // text.
  void name(std::string_view kind, EntityId entity, glm::vec3 position, const Facts& facts) const {
    say(kind, entity, position, facts.item_or_topic(), 0, facts);
  }
};

}  // namespace nightshift::sim
