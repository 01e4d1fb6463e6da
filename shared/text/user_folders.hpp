// Where a user's files go, by the XDG base directory rules.
#pragma once

#include <string>

namespace nightshift {

// These name a folder without creating it. They throw BadInput if neither the XDG variable nor a
// home folder is known.
std::string config_folder();  // ~/.config/nightshift
std::string data_folder();    // ~/.local/share/nightshift

}  // namespace nightshift
