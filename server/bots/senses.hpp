// The limits of a person's eyes and reactions. The bots of every mode keep to these limits.
#pragma once

#include <cmath>
#include <deque>
#include <optional>
#include <utility>

#include "shared/world/random.hpp"
#include "shared/world/view.hpp"

namespace nightshift::bots {

// Half of the default field of view, across and up.
inline constexpr float screen_across = from_degrees(40);
inline constexpr float screen_up = from_degrees(32);

// Whether a point lies within `across` of the way that a body faces.
inline bool is_ahead(const Entity& self, glm::vec3 point, float across = screen_across) {
  return std::abs(wrap_angle(bearing(self.position, point) - self.yaw)) <= across;
}

inline Ticks draw_reaction_time(Random& random) {
  return random.between(Ticks(12), Ticks(21));  // 200 to 350 ms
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
