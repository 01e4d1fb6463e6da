#include "shared/text/user_folders.hpp"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>

#include "shared/text/bad_input.hpp"

namespace nightshift {
namespace {

// The specification says to ignore a relative path.
bool is_absolute(const char* path) { return path != nullptr && path[0] == '/'; }

std::string user_folder(const char* variable, const char* under_home) {
  if (const char* base = std::getenv(variable); is_absolute(base)) {
    return std::string(base) + "/nightshift";
  }
  const char* home = std::getenv("HOME");
  if (const passwd* user = is_absolute(home) ? nullptr : getpwuid(getuid())) home = user->pw_dir;
  if (!is_absolute(home)) throw BadInput(std::string("no home folder; set HOME or ") + variable);
  return std::string(home) + under_home + "/nightshift";
}

}  // namespace

std::string config_folder() { return user_folder("XDG_CONFIG_HOME", "/.config"); }
std::string data_folder() { return user_folder("XDG_DATA_HOME", "/.local/share"); }

}  // namespace nightshift
