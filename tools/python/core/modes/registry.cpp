#include "tools/python/core/modes/registry.hpp"

#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"
#include "tools/python/core/modes/classic/mode.hpp"
#include "tools/python/core/modes/funhouse/mode.hpp"
#include "tools/python/core/modes/overtime/mode.hpp"

namespace nightshift::gym {

const GymMode& gym_mode(std::string_view name) {
  std::vector<std::string> names;
  for (const GymMode* mode : {&classic_mode, &overtime_mode, &funhouse_mode}) {
    if (mode->name == name) return *mode;
    names.emplace_back(mode->name);
  }
  throw BadInput(unknown_word("mode", name, names));
}

}  // namespace nightshift::gym
