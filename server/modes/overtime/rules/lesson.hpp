// A first game's lesson. Grinny and the first tape wait until a player has tried the light, the
// creep, a hideout and holding their breath.
#pragma once

#include "server/modes/overtime/rules/context.hpp"

namespace nightshift::overtime {

void teach(const Context& context);

void show_lesson(const Lesson& lesson, View& view);

}  // namespace nightshift::overtime
