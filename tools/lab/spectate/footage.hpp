// Footage is one game, as far as it has been seen. A replay and a live game both become footage, so
// both can be paused and rewound.
#pragma once

#include <deque>
#include <ranges>
#include <span>
#include <string>

#include "tools/lab/spectate/level_map.hpp"
#include "tools/lab/spectate/reason_log.hpp"

namespace nightshift::lab::spectate {

inline constexpr Ticks sample_period{12};
inline constexpr Ticks trail_time = to_ticks(4);
inline constexpr std::size_t max_bodies = 8;  // the most bodies that get a trail and a cone

// The parts of a view that trails and the pressure graph need.
struct Sample {
  struct Footprint {
    EntityId entity;
    glm::vec3 position;
    std::uint32_t teleports;
  };

  explicit Sample(const View& view);

  Ticks tick;
  float pressure;
  std::vector<Footprint> footprints;
};

class Footage {
 public:
  Footage(std::string_view name, Briefing terms);
  Footage(const Footage&) = delete;
  Footage& operator=(const Footage&) = delete;
  virtual ~Footage() = default;

  // The first view at or after `tick`, since a server does not send every tick. `tick` is from
  // `first` to `last`.
  virtual View view_at(Ticks tick) = 0;

  // The tick of the view before view_at(tick), or else `first`.
  virtual Ticks tick_before(Ticks tick) const = 0;

  // Samples that cover at least the `trail_time` up to `tick`.
  virtual const std::deque<Sample>& trail_before(Ticks /*tick*/) { return samples; }

  const std::string title;  // a session's or a file's name, as plain text
  const Briefing briefing;
  const LevelMap map;

  Ticks first{0};
  Ticks last{0};
  bool growing = false;      // the game is still being played
  std::string note;          // why it stops short of an ending, as a sentence
  std::deque<Event> events;  // those for onlookers, and those of a news_kind
  ReasonLog reasons;
  std::deque<Sample> samples;  // of a long replay, only enough for the graph
};

// Those of a footage's events or samples that are later than `after`, and no later than `until`.
template <typename Item>
auto between(const std::deque<Item>& items, Ticks after, Ticks until) {
  return std::ranges::subrange(std::ranges::upper_bound(items, after, {}, &Item::tick),
                               std::ranges::upper_bound(items, until, {}, &Item::tick));
}

// Selects the events for onlookers, from the events of whole ticks. A spectator who has only the
// players' views is not told where Grinny's sounds are made, so in that case the events that the
// players heard are kept.
std::vector<Event> for_onlookers(std::span<const Event> events);

inline bool is_body(const Entity& entity) {
  return entity.kind == entity_kind::player || entity.kind == entity_kind::grinny;
}

}  // namespace nightshift::lab::spectate
