// Takes a bot through a door.
#pragma once

#include "shared/modes/funhouse/kinds.hpp"

namespace nightshift::funhouse::duel {

inline constexpr float creep = 0.55F;  // a pace that is silent

// What a bot means to do on one tick.
struct Move {
  glm::vec2 walk{0};  // on the floor plan; its length is the pace
  float look = 0;
  bool use = false;
  bool shove = false;
  bool flash = false;
};

// The walk towards `place`, slowing in time to stop there.
glm::vec2 walk_to(const View& view, const Entity& self, glm::vec3 place, float pace);

enum class Manner : std::uint8_t {
  barge,  // at a run, with a shove
  ease,
  peek,  // the bot eases the door open a crack and looks, before going on
};

class Crossing {
 public:
  Crossing(std::size_t from, hex_grid::Side side, Manner manner, Ticks now);

  // Returns none once the bot is through the door, or has been trying for too long.
  std::optional<Move> next(const View& view, const Entity& self);

  Manner manner() const { return manner_; }
  bool leads_to(glm::vec3 point) const {
    return flat_distance(sill_, point) < hex_grid::leaf_width;
  }

 private:
  std::size_t door_;
  glm::vec3 sill_;
  glm::vec3 onwards_;  // one metre in the direction through the door
  Manner manner_;
  Ticks gives_up_;
  std::optional<Ticks> peek_ends_;
};

}  // namespace nightshift::funhouse::duel
