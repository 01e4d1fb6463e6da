// What one viewer is told of a game: a briefing once, then views and events.
//
// Kinds and states are strings, so that a new mode needs only new strings and no new messages. A
// reader ignores the kinds and states that it does not know.
//
// A label, title, text or prompt is only for showing to people. Programs read the facts beside it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/world/body.hpp"
#include "shared/world/campaign_kinds.hpp"
#include "shared/world/facts.hpp"
#include "shared/world/kinds.hpp"
#include "shared/world/level.hpp"
#include "shared/world/match_kinds.hpp"
#include "shared/world/mind.hpp"
#include "shared/world/rewind_kinds.hpp"

namespace nightshift::inline world {

enum class Phase : std::uint8_t { playing, caught, won, lost };

constexpr bool has_ended(Phase phase) { return phase == Phase::won || phase == Phase::lost; }

struct Entity {
  EntityId id = EntityId::none;
  std::string kind;
  std::string state;
  Ticks since{0};  // when the state began
  Ticks until{0};  // when it will end, if that is no secret; else 0
  glm::vec3 position{0};
  float yaw = 0;
  float pitch = 0;
  float radius = 0;              // above 0 if players bump into it
  std::uint32_t teleports = 0;   // when this changes, do not interpolate
  bool light = false;            // a player's switch is on
  bool beam = false;             // a player's flashlight is shining: on, and not flickering
  float threat = 0;              // how close a player is to danger, from 0 to 1
  std::optional<float> battery;  // a player's, from 0 to 1, in a mode where it drains
  bool carrying = false;         // a player holds a tape
  float progress = 0;            // how far a tape player has rewound its tape, from 0 to 1
  // The session, not the rules, sets these for a player.
  std::string name;
  bool host = false;
  bool away = false;  // the connection has dropped, and the seat is being kept
  bool ready = false;
  bool bot = false;  // the server plays the seat

  std::uint32_t look = 0;    // its appearance: which member of the cast it is, or a packed Face
  std::uint32_t traces = 0;  // packed Traces, while ultraviolet light shows them
  bool ultraviolet = false;  // a player's UV lamp is on
  std::uint32_t score = 0;   // the rounds that a contestant has won
  std::string pose;          // how a figure holds itself, where its state does not say

  bool operator==(const Entity&) const = default;
};

struct Objective {
  std::string kind;
  std::uint32_t done = 0;
  std::uint32_t total = 0;
  std::string label;                 // text to show, if the kind is not enough
  EntityId target = EntityId::none;  // what it concerns
  std::string room;                  // the name of the room to go to, if that is known
  Facts facts;

  bool operator==(const Objective&) const = default;
};

// Something that the viewer may ask for now.
struct Interaction {
  std::string kind;
  EntityId target = EntityId::none;
  std::string option;  // distinguishes interactions of the same kind
  std::string label;   // the button's text; a request need not repeat it
  Facts facts;

  bool asks_for(const Interaction& offer) const {
    return kind == offer.kind && target == offer.target && option == offer.option;
  }
  bool operator==(const Interaction&) const = default;
};

// A number to show, such as the time that is left.
struct Gauge {
  std::string kind;
  std::int32_t value = 0;

  bool operator==(const Gauge&) const = default;
};

inline constexpr std::size_t max_prose_bytes = 2048;  // of a line's or an event's text

struct Line {
  std::string kind;
  std::string label;
  std::string text;
  std::int64_t value = 0;  // its meaning depends on the kind
  Facts facts;
  bool chosen = false;  // it is the open or picked entry of its list

  bool operator==(const Line&) const = default;
};

// Something to read: a part of the screen or of the HUD.
struct Panel {
  std::string kind;
  std::string title;
  EntityId subject = EntityId::none;
  std::vector<Line> lines;
  Facts facts;

  bool operator==(const Panel&) const = default;
};

// What a player needs, besides their entity, to predict their movement.
struct Self {
  EntityId entity = EntityId::none;
  glm::vec3 velocity{0};
  std::uint32_t last_input = 0;      // the number of the newest input that has been used
  std::uint32_t queued_inputs = 0;   // inputs waiting on the server
  EntityId usable = EntityId::none;  // what holding `use` would work on now
  std::string prompt;                // the text for `usable`; with nothing usable, the reason why
  float effort = 0;                  // how far a job that takes time has got, from 0 to 1
  bool hold = false;                 // the job takes time, so a press is not enough
  Facts facts;                       // of the prompt

  bool operator==(const Self&) const = default;
};

// The game on one tick. Each view replaces the last.
struct View {
  std::uint32_t take = 0;  // counts retries; the tick starts again with each
  Ticks tick{0};
  Phase phase = Phase::playing;
  bool hunted = false;       // something is stalking the players
  std::string screen;        // what covers the game; empty in play
  std::optional<Self> self;  // none for spectators
  std::vector<Entity> entities;
  std::vector<Objective> objectives;
  std::vector<Interaction> interactions;
  DoorSet open_doors;
  std::optional<Mind> mind;  // none for players; Grinny's seat gets only senses and thought
  std::string stage;         // the part of the game, in a mode that has several
  std::vector<Gauge> gauges;
  std::vector<Panel> panels;
  DoorSet maze_doors;  // in a maze, the walls that the viewer knows to be doors

  bool operator==(const View&) const = default;
};

// How well a sound is heard, in a mode whose rules judge that.
enum class Loudness : std::uint8_t {
  here,       // it is in the listener's cell
  clear,      // only open doors lie between, and no more than two
  next_door,  // it is behind one shut door
  far,
};

// A bit mask of who receives an event. The mask is 0 in an event for everyone, and in every event
// that a player is sent. A spectator is sent every event, and filters them by the player whose view
// they are following.
namespace hearers {
constexpr std::uint32_t player(EntityId id) { return 1U << (static_cast<std::uint32_t>(id) & 7U); }
inline constexpr std::uint32_t onlookers = 1;  // spectators who follow no player
}  // namespace hearers

// Something that happened once. Events are never dropped.
struct Event {
  Ticks tick{0};
  std::string kind;
  EntityId entity = EntityId::none;  // who did it, or whom it happened to
  glm::vec3 position{0};
  std::uint32_t count = 0;
  std::string text;  // what is said or written
  std::uint32_t hearers = 0;
  Facts facts;

  // Whether the event is for this player's entity. With EntityId::none, whether it is for an
  // onlooker.
  bool is_for(EntityId viewer) const {
    return hearers == 0 || (hearers & hearers::player(viewer)) != 0;
  }
  bool operator==(const Event&) const = default;
};

// What stays the same through a game.
struct Briefing {
  std::string mode;
  Level level;
  Physique player;
  std::uint32_t movement_version = 0;
  Gaze player_gaze;                 // the cone in which Grinny counts as seen
  std::optional<Gaze> grinny_gaze;  // none if it always knows where the players are
  // The session, not the rules, sets these. Each is empty in a mode that gives no such choice.
  std::string site;
  std::string difficulty;

  bool operator==(const Briefing&) const = default;
};

// The first item of this kind in the list, or null.
template <typename Item>
const Item* find_kind(const std::vector<Item>& items, std::string_view kind) {
  const auto found =
      std::find_if(items.begin(), items.end(), [&](const Item& item) { return item.kind == kind; });
  return found == items.end() ? nullptr : &*found;
}

inline std::int32_t reading_of(const View& view, std::string_view gauge, std::int32_t absent = 0) {
  const Gauge* found = find_kind(view.gauges, gauge);
  return found == nullptr ? absent : found->value;
}

inline const Entity* find_entity(const View& view, EntityId id) {
  const auto found = std::find_if(view.entities.begin(), view.entities.end(),
                                  [&](const Entity& entity) { return entity.id == id; });
  return found == view.entities.end() ? nullptr : &*found;
}

}  // namespace nightshift::inline world
