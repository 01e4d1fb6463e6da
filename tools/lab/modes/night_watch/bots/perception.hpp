// Where a watchman believes Grinny to be, from what it has seen and heard a moment ago.
#pragma once

#include "tools/lab/modes/night_watch/bots/glance.hpp"

namespace nightshift::lab::patrol {

struct Danger {
  Fix place;
  bool hunting = false;  // as the music tells; if not, Grinny lies in wait or is absent
  bool in_sight = false;
  std::optional<glm::vec3> noticed;  // where it has just been seen or heard
};

class Perception {
 public:
  explicit Perception(Random random) : random_(random) {}

  std::optional<Danger> observe(const Glance& glance, std::span<const Event> events);

 private:
  struct Impression {
    Ticks tick{0};
    std::optional<glm::vec3> place;  // none for a change in the music
    bool seen = false;
    bool leaving = false;
    bool hunted = false;
  };

  void look(const Glance& glance);
  void hear(const Glance& glance, glm::vec3 sound);
  void sense(const Glance& glance, const Impression& impression) {
    impressions_.push(impression.tick + glance.reaction, impression);
  }
  void realise(const Glance& glance, const Impression& impression);
  void reckon(const Glance& glance);

  Random random_;
  bots::ReactionQueue<Impression> impressions_;
  bool music_ = false;
  bool hunted_ = false;
  Ticks next_footstep_{0};
  std::optional<Fix> place_;
  Impression last_;
  Ticks reckoned_at_{0};
};

}  // namespace nightshift::lab::patrol
