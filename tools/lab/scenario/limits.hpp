// The limits on a scenario, as docs/formats.md states them.
#pragma once

#include <cstddef>
#include <cstdint>

namespace nightshift::lab::scenarios {

inline constexpr float longest_scenario_seconds = 3600;
inline constexpr std::int64_t max_scenario_seeds = 10'000;
inline constexpr std::size_t max_scenario_name_bytes = 256;
inline constexpr std::size_t max_scenario_parts = 1024;  // of scenes, of inputs, of expectations
inline constexpr std::size_t max_scenario_tuning_files = 16;
inline constexpr std::size_t max_condition_bytes = 512;

}  // namespace nightshift::lab::scenarios
