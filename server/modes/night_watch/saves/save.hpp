// Night Watch's state as a save: JSON that names its fields. See docs/formats.md.
#pragma once

#include <string>
#include <string_view>

#include "server/modes/campaign_rules.hpp"
#include "server/modes/night_watch/rules/state.hpp"

namespace nightshift::night_watch {

// A new field needs no new version: a save that lacks it gets its default. Raise this when an older
// program would misread a save.
inline constexpr std::uint32_t save_version = 2;

// Only the state at a hand-over, or at the start of a night, can be read back.
std::string write_save(const NightState& mode_state);

// Throws BadSave. The returned state is internally valid, but has yet to be fitted to a building.
NightState read_save(std::string_view save);

}  // namespace nightshift::night_watch
