// A bot's perception, limited to what a person would notice in a player's view: only what is lit
// and on the screen, and only after a reaction time.
#pragma once

#include <deque>
#include <span>

#include "server/bots/senses.hpp"
#include "shared/modes/funhouse/kinds.hpp"

namespace nightshift::funhouse::duel {

inline constexpr Ticks fresh_sound{100};  // a little more than the gap between two breaths

struct Heard {
  Ticks tick{0};  // when the bot noticed the sound
  std::string kind;
  Loudness loudness{};
  glm::vec3 from{0};
  std::size_t cell = 0;  // the listener's
};

class Perception {
 public:
  void take_in(const View& view, const Entity& self, std::span<const Event> events, Random& random);

  std::size_t cell() const { return cell_; }
  // The enemy's position as an eye would track it, lagging a little.
  std::optional<glm::vec3> enemy() const;
  // Whether Grinny is seen to hide its face, or is out of sight and giggling.
  bool is_face_hidden() const;
  // Whether Grinny has whispered, as the hunter does when it means to lie in wait.
  bool expects_ambush() const { return expects_ambush_; }
  // The enemy's last sound that was heard from this cell, if it is no older than `within`.
  const Heard* sound(Ticks within) const;
  // The side of this cell that a sound came through.
  std::optional<hex_grid::Side> side_of(const Heard& heard) const;

  bool knows_cell() const { return surveyed_[cell_]; }
  bool is_door(const hex_grid::Side& side) const;
  Ticks last_in(std::size_t cell) const { return last_in_.at(cell); }

 private:
  struct Glimpse {
    Ticks tick;
    glm::vec3 position;
    bool face_hidden;
  };

  void look(const View& view, const Entity& self, Random& random);
  void listen(std::span<const Event> events, Random& random);

  Ticks now_{0};
  std::size_t cell_ = 0;
  std::size_t open_rings_ = 0;
  DoorSet doors_;
  std::bitset<hex_grid::cell_count> surveyed_;
  std::array<Ticks, hex_grid::cell_count> last_in_{};  // 0 for never
  std::deque<Glimpse> glimpses_;
  Ticks notices_{0};
  bots::ReactionQueue<Heard> sounds_;
  std::optional<Heard> heard_;
  Ticks giggling_until_{0};
  bool expects_ambush_ = false;
};

}  // namespace nightshift::funhouse::duel
