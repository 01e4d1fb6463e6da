// Finds who plays a scare, and where they stand and walk, from where the player is now.
#pragma once

#include <optional>

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night_watch {

struct Staging {
  Walker body;  // for a scare that is only heard, where its sound comes from
  std::uint32_t look = 0;
};

// None if the scare cannot be played here and now.
std::optional<Staging> stage_scare(const ConstContext& context, const Scare& scare, Random random);

// Whether the player has a point near the middle of the picture, with nothing in the way.
bool is_looking_at(const ConstContext& context, glm::vec3 point);

}  // namespace nightshift::night_watch
