// Where a user's files go, by the XDG base directory rules.
#pragma once

#include <array>
#include <string>

namespace nightshift::inline text {

// These name a folder without creating it. They throw BadInput if neither the XDG variable nor a
// home folder is known.
std::string config_folder();  // ~/.config/nightshift
std::string data_folder();    // ~/.local/share/nightshift

// The files in those folders that no command may write its output over.
inline std::string settings_file_in(const std::string& folder) { return folder + "/settings.toml"; }
inline std::array<std::string, 2> progress_files_in(const std::string& folder) {
  return {folder + "/progress.toml", folder + "/progress-copy.toml"};
}
inline std::string default_saves_file() { return data_folder() + "/saves.sqlite"; }

// Expands a leading ~ or ~USER, as a shell does. This is needed because a shell does not expand a ~
// after an equals sign, and never sees a ~ in a file.
std::string expand_home(const std::string& path);

// Resolves a path that is written in `file`, relative to that file's folder.
std::string path_named_in(const std::string& file, const std::string& path);

}  // namespace nightshift::inline text
