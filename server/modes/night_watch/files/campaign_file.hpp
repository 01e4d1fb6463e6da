// Reads Night Watch's nights, with their schedules, and its endings.
#pragma once

#include <span>

#include "server/modes/night_watch/rules/tuning.hpp"
#include "shared/text/toml_reader.hpp"

namespace nightshift {

inline constexpr std::size_t max_label_bytes = 120;

// The items that can be sold or delivered: all but a tape, which comes only with its clue.
inline constexpr auto goods =
    std::span(night_watch::item_names).first<static_cast<std::size_t>(night_watch::ItemKind::clue_tape)>();

void read_campaign(TomlTable& watch, night_watch::NightTuning& tuning);

}  // namespace nightshift
