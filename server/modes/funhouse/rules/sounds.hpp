// Sound in the maze. It travels through doorways, never through walls, and a listener learns which
// way it came from.
#pragma once

#include "server/modes/funhouse/rules/context.hpp"

namespace nightshift::funhouse {

// Reports a sound to its maker and to spectators, and with a rough position to each player whom it
// reaches.
void make_sound(const Context& context, Sound sound, Party maker, glm::vec3 position);
void make_slap(const Context& context, const Swing& swing);

// Where a voice seems to come from, if it reaches. That tells as much as another sound would: the
// way that it came, and by its distance one of the four degrees of loudness.
std::optional<glm::vec3> carry_voice(const ConstContext& context, Party speaker, Party listener);

// Makes the footsteps of anyone who hurries, and the sounds that every body makes involuntarily.
void sound_bodies(const Context& context);

}  // namespace nightshift::funhouse
