#include "server/modes/registry.hpp"

#include <array>

#include "server/modes/classic/mode.hpp"
#include "server/modes/funhouse/mode.hpp"
#include "server/modes/night_watch/mode.hpp"
#include "server/modes/overtime/mode.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::modes {

std::span<const Mode* const> all_modes() {
  static constexpr std::array modes{&classic::mode, &overtime::mode, &night_watch::mode,
                                    &funhouse::mode};
  return modes;
}

const Mode& find_mode(std::string_view name) {
  std::vector<std::string> names;
  for (const Mode* mode : all_modes()) {
    if (mode->rules.name == name) return *mode;
    names.emplace_back(mode->rules.name);
  }
  throw BadInput(unknown_word("mode", name, names));
}

const Mode& campaign_mode() {
  return **std::ranges::find_if(all_modes(), [](const Mode* mode) { return mode->campaign; });
}

}  // namespace nightshift::modes
