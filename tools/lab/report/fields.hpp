// The values that the page's Mustache templates are filled with. The templates escape them all.
#pragma once

#include <kainjow/mustache.hpp>
#include <string>
#include <string_view>

#include "shared/world/geometry.hpp"
#include "shared/world/ticks.hpp"

namespace nightshift::lab {

using Fields = kainjow::mustache::object;
using FieldList = kainjow::mustache::list;

// The templates and the style sheet, which the build embeds.
std::string_view report_file(std::string_view name);

// "A" or "B".
std::string letter_of(std::size_t side);

// A whole number of a drawing's units.
std::string units(double length);

// A step of an SVG path, such as "L12 34".
std::string path_step(char verb, glm::vec2 point);

// Minutes and seconds, after any hours.
std::string clock_time(Ticks time);

}  // namespace nightshift::lab
