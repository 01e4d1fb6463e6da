// Writes a picture as a PNG file.
#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace nightshift::inline text {

// `rgb` has three bytes for each pixel, from the top left. Throws as write_whole_file() does.
void write_png(const std::string& path, int width, int height, std::span<const std::uint8_t> rgb);

}  // namespace nightshift::inline text
