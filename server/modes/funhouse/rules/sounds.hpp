// Sound goes through doorways, and never through walls. A listener learns which way it came from.
#pragma once

#include "server/modes/funhouse/rules/context.hpp"

namespace nightshift::funhouse {

// Reports it to its maker, to spectators, and roughly to each player whom it reaches.
void make_sound(const Context& context, Sound sound, Party maker, glm::vec3 position);
void make_slap(const Context& context, const Swing& swing);

// The steps of those who hurry, and the sounds that no body can help making.
void sound_bodies(const Context& context);

}  // namespace nightshift::funhouse
