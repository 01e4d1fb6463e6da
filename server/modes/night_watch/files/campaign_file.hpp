// Reads Night Watch's nights, with their schedules, and its endings.
#pragma once

#include <span>

#include "server/modes/night_watch/rules/tuning.hpp"
#include "shared/text/toml_reader.hpp"

namespace nightshift::night_watch {

inline constexpr std::size_t max_label_bytes = 120;

// The items that can be sold or delivered: all but a tape, which comes only with its clue.
inline constexpr auto goods =
    std::span(item_names).first<static_cast<std::size_t>(ItemKind::clue_tape)>();

void read_campaign(TomlTable& watch, NightTuning& tuning);

}  // namespace nightshift::night_watch
