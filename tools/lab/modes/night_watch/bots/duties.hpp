// Chooses one of the objectives on the HUD, allowing for having only two hands, and carries it out.
#pragma once

#include "tools/lab/modes/night_watch/bots/finding.hpp"

namespace nightshift::lab::patrol {

class Duties {
 public:
  explicit Duties(bots::Temper temper) : temper_(temper) {}

  void hear(std::span<const Event> events);

  // `shopping` sends the bot to the computer even when there is nothing to read there.
  // `suspect` is the member whose heart is worth a look.
  Wish attend(const Glance& glance, bool shopping, std::optional<std::size_t> suspect, Walk& walk);

  bool is_going_home(const Glance& glance) const;

  // Where the bot stands to end the round.
  static glm::vec3 home(const Map& map);

 private:
  const Objective* choose(const Glance& glance) const;
  std::optional<float> cost_of(const Glance& glance, const Fix& here, const Objective& duty) const;
  Wish carry_out(const Glance& glance, const Objective& duty, Walk& walk);

  Wish examine(const Glance& glance, std::size_t suspect, Walk& walk);

  bots::Temper temper_;
  std::optional<std::size_t> suspect_;
  std::vector<Objective> listed_;  // as the bot last read them
  std::optional<Ticks> changed_at_;
  std::optional<Objective> duty_;
  EntityId computer_ = EntityId::none;
  std::vector<EntityId> followers_;
  Ticks next_key_{0};
  Finder finder_;
  Comb fault_search_;
};

}  // namespace nightshift::lab::patrol
