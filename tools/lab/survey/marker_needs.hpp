// What a mode needs of a level's markers, for `check` to test.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "shared/world/level.hpp"

namespace nightshift::lab::survey {

class Survey;

// A marker that the player cannot reach is an error. For anyone else, it is a warning.
inline constexpr std::string_view the_player = "the player";

// Names who needs to get to a marker and cannot; empty if nobody.
std::string_view cut_off_in_a_hunt(const Survey& survey, const Marker& marker);

inline constexpr std::array<std::string_view, 1> haunts{"haunt"};

struct MarkerNeeds {
  std::span<const std::string_view> entrances = haunts;  // the kinds at which Grinny can appear
  std::string_view (*cut_off)(const Survey&, const Marker&) = cut_off_in_a_hunt;
};

}  // namespace nightshift::lab::survey
