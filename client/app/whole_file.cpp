#include "client/app/whole_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <stdexcept>

#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift {
namespace {

namespace fs = std::filesystem;

std::string cannot_write(const std::string& path, std::string_view cause) {
  return fmt::format("{}: cannot be written: {}", plain_text(path), cause);
}

fs::path resolved(const std::string& path) {
  std::error_code error;
  const fs::path target = fs::weakly_canonical(fs::absolute(path, error), error);
  return error ? fs::path(path) : target;
}

// A rename would replace a device or a pipe.
bool is_special(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored) && !fs::is_regular_file(path, ignored);
}

// Returns 0, or the errno of the step that failed.
int write_to_disk(const std::string& path, std::string_view bytes) {
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  if (file < 0) return errno;
  int error = 0;
  while (!bytes.empty() && error == 0) {
    const ssize_t count = write(file, bytes.data(), bytes.size());
    if (count >= 0) bytes.remove_prefix(static_cast<std::size_t>(count));
    if (count < 0 && errno != EINTR) error = errno;
  }
  if (error == 0 && fsync(file) != 0) error = errno;
  if (close(file) != 0 && error == 0) error = errno;
  return error;
}

}  // namespace

void write_whole_file(const std::string& path, std::string_view bytes) {
  const fs::path target = resolved(path);
  if (is_special(target)) throw std::runtime_error(cannot_write(path, "it is not a plain file"));
  const std::string draft = fmt::format("{}.{}.part", target.string(), getpid());
  int error = write_to_disk(draft, bytes);
  if (error == 0 && rename(draft.c_str(), target.c_str()) != 0) error = errno;
  if (error != 0) {
    unlink(draft.c_str());
    throw std::runtime_error(cannot_write(path, std::strerror(error)));
  }
}

void check_writable(const std::string& path) {
  const fs::path target = resolved(path);
  if (is_special(target)) throw BadInput(cannot_write(path, "it is not a plain file"));
  if (access(target.parent_path().c_str(), W_OK) != 0) {
    throw BadInput(cannot_write(path, std::strerror(errno)));
  }
}

std::string unused_path(const std::string& stem, std::string_view extension) {
  std::string path = stem + std::string(extension);
  std::error_code ignored;
  for (int number = 2; fs::exists(path, ignored); ++number) {
    path = fmt::format("{}-{}{}", stem, number, extension);
  }
  return path;
}

}  // namespace nightshift
