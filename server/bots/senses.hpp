// The limits of a person's eyes, ears and reactions. Every bot keeps to these limits: the built-in
// bots call them as they look, and other programs are given their view through HumanLimits.
#pragma once

#include <cmath>
#include <deque>
#include <limits>
#include <optional>
#include <utility>

#include "shared/world/random.hpp"
#include "shared/world/solids.hpp"
#include "shared/world/view.hpp"

namespace nightshift::bots {

// Half of the default field of view, across and up, and half of the beam's width.
inline constexpr float screen_across = from_degrees(40);
inline constexpr float screen_up = from_degrees(32);
inline constexpr float beam_across = from_degrees(30);

// How far away things can be made out: in any light, and in the beam.
inline constexpr float unlit_range = 3;
inline constexpr float small_thing_range = 9;
inline constexpr float figure_range = 16;

inline constexpr Ticks glance_period{4};
inline constexpr std::uint64_t bot_random_stream = 2;

// Whether a point lies within `across` of the way that a body faces.
inline bool is_ahead(const Entity& self, glm::vec3 point, float across = screen_across) {
  return std::abs(wrap_angle(bearing(self.position, point) - self.yaw)) <= across;
}

// A player's eyes at one moment. They are cheap to make, and no question allocates.
struct Eyes {
  const Solids& solids;
  const DoorSet& open_doors;
  const Entity& self;
  float height;  // above the feet

  glm::vec3 position() const { return self.position + glm::vec3(0, height, 0); }

  bool has_on_screen(glm::vec3 point, float across = screen_across) const {
    const glm::vec3 eye = position();
    return is_ahead(self, point, across) &&
           std::abs(arctangent(point.y - eye.y, flat_distance(eye, point)) - self.pitch) <=
               screen_up;
  }

  bool has_line_to(glm::vec3 point) const {
    return !solids.blocks_sight(position(), point, open_doors);
  }

  // For a thing that gives its own light.
  bool sees_glow(glm::vec3 point) const { return has_on_screen(point) && has_line_to(point); }

  // Whether a thing at this point would be on screen, lit and in the open.
  bool makes_out(glm::vec3 point, float range) const {
    const float distance = flat_distance(self.position, point);
    const bool near = distance <= unlit_range;
    return (near || (self.beam && distance <= range)) &&
           has_on_screen(point, near ? screen_across : beam_across) && has_line_to(point);
  }

  bool makes_out_figure(glm::vec3 feet) const {
    return makes_out(feet + glm::vec3(0, height, 0), figure_range);
  }

  bool makes_out_small_thing(glm::vec3 base, float range = small_thing_range) const {
    return makes_out(base + glm::vec3(0, 0.4F, 0), range);
  }

  // Whether an entity of a kind that the modes share can be seen. Any other kind is a small thing.
  bool sees(const Entity& entity) const {
    const glm::vec3 at = entity.position;
    if (entity.kind == entity_kind::grinny) return makes_out_figure(at);
    if (entity.kind == entity_kind::exit) return sees_glow(at);
    if (entity.kind == entity_kind::tape_player) return sees_glow(at + glm::vec3(0, 1, 0));
    if (entity.kind == entity_kind::player)
      return entity.beam ? sees_glow(at + glm::vec3(0, height, 0)) : makes_out_figure(at);
    if (entity.kind == entity_kind::door) return makes_out_figure(at);
    return makes_out_small_thing(at);
  }
};

// The sounds that an entity keeps making. Only a player with human limits gets them as events.
namespace sound_kind {
inline constexpr std::string_view footsteps = "footsteps";
inline constexpr std::string_view hum = "hum";
}  // namespace sound_kind

inline constexpr float any_distance = std::numeric_limits<float>::max();
inline constexpr float footstep_range = 8;
inline constexpr Ticks hum_period{90};

struct SteadySound {
  std::string_view kind;
  float range;
  Ticks period;  // the time that it takes to place it
};

// For the kinds of entity that the modes share.
inline std::optional<SteadySound> sound_of(const Entity& entity) {
  if (entity.kind == entity_kind::grinny &&
      (entity.state == entity_state::stalking || entity.state == entity_state::retreating))
    return SteadySound{sound_kind::footsteps, footstep_range, glance_period};
  if (entity.kind == entity_kind::tape_player && entity.state != entity_state::idle)
    return SteadySound{sound_kind::hum, any_distance, hum_period};
  return std::nullopt;
}

// Where a sound seems to come from, at the listener's height.
inline glm::vec3 guess_source(Random& random, glm::vec3 from, glm::vec3 sound) {
  constexpr float bearing_error = from_degrees(20);
  constexpr float distance_error = 0.3F;
  const float yaw = bearing(from, sound) + random.between(-bearing_error, bearing_error);
  const float distance =
      flat_distance(from, sound) * (1 + random.between(-distance_error, distance_error));
  return along(from, heading(yaw), distance);
}

inline constexpr Ticks quickest_reaction{12};  // 200 ms
inline constexpr Ticks slowest_reaction{21};   // 350 ms

inline Ticks draw_reaction_time(Random& random) {
  return random.between(quickest_reaction, slowest_reaction);
}

// What a bot has seen or heard, but has not had time to react to.
template <typename Impression>
class ReactionQueue {
 public:
  void push(Ticks due, Impression impression) { waiting_.emplace_back(due, std::move(impression)); }

  // Returns the oldest impression, once it is due.
  std::optional<Impression> pop(Ticks now) {
    if (waiting_.empty() || waiting_.front().first > now) return std::nullopt;
    Impression oldest = std::move(waiting_.front().second);
    waiting_.pop_front();
    return oldest;
  }

 private:
  std::deque<std::pair<Ticks, Impression>> waiting_;
};

}  // namespace nightshift::bots
