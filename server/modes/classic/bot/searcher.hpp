// Classic's bots that do not know where the tapes are, and search for them with the flashlight.
#pragma once

#include "server/bots/skills/tape_hunter.hpp"

namespace nightshift::classic {

class Searcher final : public bots::TapeHunter {
 public:
  using TapeHunter::TapeHunter;

 private:
  void decide(const View& view, const Entity& self) override;
  Input act(const View& view, const Entity& self) override;

  std::optional<glm::vec3> danger_;  // where it believes Grinny to be
  std::optional<glm::vec2> dodge_;
};

}  // namespace nightshift::classic
