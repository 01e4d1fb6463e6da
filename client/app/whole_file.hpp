// Saves a file so that a crash or a full disk leaves either the old one or the new one.
#pragma once

#include <string>
#include <string_view>

namespace nightshift {

// It writes through a symbolic link. Throws std::runtime_error, naming the file and the cause.
void write_whole_file(const std::string& path, std::string_view bytes);

// Throws BadInput if such a file could plainly not be written, so that nobody plays a whole game
// to learn it.
void check_writable(const std::string& path);

// STEM + EXTENSION; or, if that exists, STEM-2 + EXTENSION and so on.
std::string unused_path(const std::string& stem, std::string_view extension);

}  // namespace nightshift
