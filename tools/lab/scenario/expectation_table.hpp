// Reads one [[expect]] of a scenario's file.
#pragma once

#include "shared/text/toml_reader.hpp"
#include "tools/lab/scenario/scenario.hpp"

namespace nightshift::lab::scenarios {

// The scenario's scope and duration must have been read. Throws BadInput.
Expectation read_expectation(TomlTable& table, const Scenario& scenario);

// Throws BadInput.
std::optional<Condition> read_condition(TomlTable& table, std::string_view key,
                                        const Scenario& scenario);

// A time in seconds, which must lie within the scenario's duration. Throws BadInput.
std::optional<Ticks> read_time(TomlTable& table, std::string_view key, const Scenario& scenario);

}  // namespace nightshift::lab::scenarios
