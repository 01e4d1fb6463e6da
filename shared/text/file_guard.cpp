#include "shared/text/file_guard.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

#include "shared/text/bad_input.hpp"
#include "shared/text/output_file.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/user_folders.hpp"

namespace nightshift::inline text {
namespace {

[[noreturn]] void refuse_to_overwrite(const std::string& path, std::string_view input,
                                      std::string_view output) {
  throw BadInput(fmt::format("{}: is to be read as {}, so {} will not write over it",
                             plain_text(path), input, output));
}

}  // namespace

FileGuard FileGuard::sparing_user_data() {
  FileGuard guard;
  try {
    guard.reads(settings_file_in(config_folder()), "the settings");
    guard.reads(default_saves_file(), "the saves");
    for (const std::string& path : progress_files_in(data_folder()))
      guard.reads(path, "the progress");
  } catch (const BadInput&) {
    return guard;  // an account with no home folder has neither file
  }
  return guard;
}

void FileGuard::reads(const std::string& path, std::string_view role) {
  const std::optional<Identity> identity = identity_of(path);
  if (!identity) return;
  if (const auto output = outputs_.find(*identity); output != outputs_.end())
    refuse_to_overwrite(path, role, output->second);
  inputs_.emplace(*identity, role);
}

void FileGuard::writes(const std::string& path, std::string_view role) {
  if (path.empty()) return;
  check_not_read(path, role);
  check_writable(path);
  const std::optional<Identity> identity = identity_of(path);
  if (!identity) return;
  if (const auto [other, is_first] = outputs_.emplace(*identity, role); !is_first) {
    throw BadInput(fmt::format("{}: {} and {} name the same file", plain_text(path), other->second,
                               other->second == role ? "another game's" : role));
  }
}

void FileGuard::check_not_read(const std::string& path, std::string_view role) const {
  const std::optional<Identity> identity = identity_of(path);
  const auto input = identity ? inputs_.find(*identity) : inputs_.end();
  if (input != inputs_.end()) refuse_to_overwrite(path, input->second, role);
}

std::optional<FileGuard::Identity> FileGuard::identity_of(const std::string& path) {
  if (path.empty()) return std::nullopt;
  const std::string target = final_target(path);
  struct stat status{};
  if (stat(path.c_str(), &status) != 0 && stat(target.c_str(), &status) != 0)
    return Identity(0, std::hash<std::string>()(target));
  if (!S_ISREG(status.st_mode)) return std::nullopt;
  return Identity(status.st_dev, status.st_ino);
}

}  // namespace nightshift::inline text
