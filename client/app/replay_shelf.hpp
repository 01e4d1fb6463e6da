// The replays in the player's data folder: those that they asked for, and their last games.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "client/ui/context.hpp"

namespace nightshift::client {

inline constexpr std::size_t recent_games = 20;

// The newest is first.
std::vector<ui::KeptReplay> list_replays(const std::string& data_folder);

// These name the file by the time and `title`, and return its path. They throw std::runtime_error.
std::string keep_replay(const std::string& data_folder, std::string_view title,
                        std::string_view bytes);
// Also deletes the oldest of the recent games. It deletes no file that it did not name itself.
std::string keep_recent_replay(const std::string& data_folder, std::string_view title,
                               std::string_view bytes);

}  // namespace nightshift::client
