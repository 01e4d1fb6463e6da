// The shaders and fonts that the build embeds in the renderer.
#pragma once

#include <string_view>

namespace nightshift::render {

// Throws std::out_of_range if there is no file of that name.
std::string_view built_in(std::string_view name);

}  // namespace nightshift::render
