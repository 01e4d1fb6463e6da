#include "tools/lab/modes/registry.hpp"

#include <array>

#include "tools/lab/modes/classic/mode.hpp"
#include "tools/lab/modes/funhouse/mode.hpp"
#include "tools/lab/modes/night_watch/mode.hpp"
#include "tools/lab/modes/overtime/mode.hpp"

namespace nightshift::lab {

std::span<const LabMode* const> lab_modes() {
  static constexpr std::array modes{&classic_mode, &overtime_mode, &night_watch_mode,
                                    &funhouse_mode};
  return modes;
}

const LabMode& lab_mode(std::string_view name) {
  const auto found = std::ranges::find(lab_modes(), name, &LabMode::name);
  return found != lab_modes().end() ? **found : *lab_modes().front();
}

}  // namespace nightshift::lab
