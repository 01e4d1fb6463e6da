// Checks the server's and the game's settings files, by asking the program that reads each.
#pragma once

#include <string>
#include <vector>

namespace nightshift::lab {

// The top-level keys of each settings file, by which `check` tells a file's kind.
std::vector<std::string> server_settings_keys();
std::vector<std::string> game_settings_keys();

// These throw BadInput, with what the program said.
void check_server_settings(const std::string& path);
void check_game_file(const std::string& path);

}  // namespace nightshift::lab
