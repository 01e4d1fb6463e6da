#include "shared/text/user_folders.hpp"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>

#include "shared/text/bad_input.hpp"

namespace nightshift::inline text {
namespace {

// The specification says to ignore a relative path.
bool is_absolute(const char* path) { return path != nullptr && path[0] == '/'; }

const char* home_of(const passwd* user) { return user == nullptr ? nullptr : user->pw_dir; }

std::string home_folder() {
  const char* home = std::getenv("HOME");
  if (!is_absolute(home)) home = home_of(getpwuid(getuid()));
  if (!is_absolute(home)) throw BadInput("no home folder; set HOME");
  return home;
}

std::string user_folder(const char* variable, const char* under_home) {
  const char* base = std::getenv(variable);
  return (is_absolute(base) ? base : home_folder() + under_home) + "/nightshift";
}

}  // namespace

std::string config_folder() { return user_folder("XDG_CONFIG_HOME", "/.config"); }
std::string data_folder() { return user_folder("XDG_DATA_HOME", "/.local/share"); }

std::string expand_home(const std::string& path) {
  if (!path.starts_with('~')) return path;
  const std::string name = path.substr(0, path.find('/')).substr(1);
  const std::string rest = path.substr(1 + name.size());
  if (name.empty()) return home_folder() + rest;
  const char* home = home_of(getpwnam(name.c_str()));
  return home == nullptr ? path : home + rest;
}

std::string path_named_in(const std::string& file, const std::string& path) {
  return std::filesystem::path(file).parent_path() / expand_home(path);
}

}  // namespace nightshift::inline text
