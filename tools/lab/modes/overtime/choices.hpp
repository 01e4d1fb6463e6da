// Overtime's site, difficulty and lesson, as flags and as a scenario's keys.
#pragma once

#include "tools/lab/modes/mode.hpp"

namespace nightshift::lab {

inline constexpr std::array site_flags{
    ChoiceFlag{"--site", "NAME", "Of Overtime: hall, building or showroom [hall]"},
    ChoiceFlag{"--difficulty", "NAME", "Of Overtime: easy, normal or hard [normal]"},
    ChoiceFlag{"--lesson", "", "Overtime begins with the lesson of a first game"}};
std::optional<sim::Choices> read_site_flags(const FlagValues& values, bool from_save);
ChoiceWords describe_site(const sim::Choices& choices);

inline constexpr auto site_keys = std::to_array<std::string_view>({"site", "difficulty", "lesson"});
void read_site_keys(TomlTable& top, scenarios::Scope& scope, sim::Choices& choices);

}  // namespace nightshift::lab
