#include "shared/text/output_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <optional>

#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::inline text {
namespace {

namespace fs = std::filesystem;

constexpr int new_file = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC;

std::string cannot_write(const std::string& path, int error = errno) {
  return fmt::format("{}: cannot be written: {}", plain_text(path), std::strerror(error));
}

std::optional<struct stat> status_of(const std::string& path) {
  struct stat status{};
  return stat(path.c_str(), &status) == 0 ? std::optional(status) : std::nullopt;
}

// The descriptor of standard output or error, if either is this file. Renaming over such a file
// would lose whatever is printed later.
std::optional<int> stream_for(const struct stat& file) {
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    struct stat status{};
    if (fstat(stream, &status) == 0 && status.st_dev == file.st_dev && status.st_ino == file.st_ino)
      return stream;
  }
  return std::nullopt;
}

// Creates `path` or, if that exists, the first free numbered variant, and sets `path` to the name
// used. Returns the descriptor, or -1.
int create_numbered(std::string& path, mode_t mode = 0666) {
  const std::string stem = fs::path(path).replace_extension();
  const std::string extension = fs::path(path).extension();
  for (int number = 1;; ++number) {
    const int descriptor = open(path.c_str(), new_file, mode);
    if (descriptor >= 0 || errno != EEXIST) return descriptor;
    path = fmt::format("{}-{}{}", stem, number, extension);
  }
}

}  // namespace

OutputFile::OutputFile(std::string path, Readers readers)
    : path_(std::move(path)), target_(final_target(path_)) {
  check_writable(path_);
  const std::optional<struct stat> old = status_of(path_);
  int descriptor = -1;
  if (const std::optional<int> stream = old ? stream_for(*old) : std::nullopt) {
    descriptor = fcntl(*stream, F_DUPFD_CLOEXEC, 0);
  } else if (old && !S_ISREG(old->st_mode)) {
    descriptor = open(path_.c_str(), O_WRONLY | O_CLOEXEC);
  } else {
    const fs::path folder = fs::path(target_).parent_path();
    std::error_code reported_by_open;
    fs::create_directories(folder, reported_by_open);
    std::string draft = folder / fmt::format(".nightshift-{}.part", gettid());
    descriptor = create_numbered(draft, old || readers == Readers::owner ? 0600 : 0666);
    if (descriptor >= 0) draft_ = draft;
    if (descriptor >= 0 && old) fchmod(descriptor, old->st_mode & ACCESSPERMS);
  }
  if (descriptor >= 0) file_.reset(fdopen(descriptor, "w"));
  if (!file_) throw BadInput(cannot_write(path_));
}

OutputFile::~OutputFile() {
  if (!draft_.empty()) unlink(draft_.c_str());
}

void OutputFile::write(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) fail();
}

// Syncing to disk would slow a batch, so it is done only when a power cut could lose an existing
// file's content.
void OutputFile::commit() {
  close_draft(has_old_content());
  if (!draft_.empty()) rename_draft(target_);
}

void OutputFile::commit_to_disk() {
  close_draft(true);
  if (draft_.empty()) return;
  rename_draft(target_);
  const int folder =
      open(std::filesystem::absolute(target_).parent_path().c_str(), O_RDONLY | O_CLOEXEC);
  if (folder < 0) fail();
  fsync(folder);
  close(folder);
}

std::string OutputFile::commit_and_keep_old() {
  close_draft(true);
  std::string old = has_old_content() ? move_aside(target_, target_) : "";
  if (!draft_.empty()) rename_draft(target_);
  return old;
}

std::string OutputFile::commit_beside_old() {
  if (!has_old_content()) {
    commit();
    return path_;
  }
  close_draft(false);
  std::string beside = move_aside(draft_, path_);
  draft_.clear();
  return beside;
}

void OutputFile::commit_unless_there() {
  close_draft(true);
  if (!draft_.empty() && link(draft_.c_str(), target_.c_str()) != 0 && errno != EEXIST) fail();
}

void OutputFile::close_draft(bool to_disk) {
  if (std::fflush(file_.get()) != 0) fail();
  if (to_disk && !draft_.empty() && fsync(fileno(file_.get())) != 0) fail();
  if (std::fclose(file_.release()) != 0) fail();
}

void OutputFile::rename_draft(const std::string& path) {
  if (rename(draft_.c_str(), path.c_str()) != 0) fail();
  draft_.clear();
}

bool OutputFile::has_old_content() const {
  const std::optional<struct stat> old = status_of(target_);
  return !draft_.empty() && old && old->st_size > 0;
}

void OutputFile::fail() const { throw std::runtime_error(cannot_write(path_)); }

void write_whole_file(const std::string& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.commit();
}

// An empty file reserves the new name first, so that two programs cannot choose the same name.
std::string move_aside(const std::string& path, const std::string& new_path) {
  std::string taken = new_path;
  const int descriptor = create_numbered(taken);
  if (descriptor < 0) throw std::runtime_error(cannot_write(taken));
  close(descriptor);
  if (rename(path.c_str(), taken.c_str()) == 0) return taken;
  const int error = errno;
  unlink(taken.c_str());
  throw std::runtime_error(cannot_write(taken, error));
}

std::string final_target(const std::string& path) {
  constexpr int most_links = 40;
  std::error_code error;
  fs::path target = fs::absolute(path, error);
  // weakly_canonical() alone would stop at a link whose file is yet to be made.
  for (int links = 0; links < most_links && fs::is_symlink(target, error); ++links)
    target = target.parent_path() / fs::read_symlink(target, error);
  const fs::path canonical = fs::weakly_canonical(target, error);
  return error ? target : canonical;
}

void check_writable(const std::string& path) {
  if (const std::optional<struct stat> old = status_of(path)) {
    if (S_ISDIR(old->st_mode)) throw BadInput(cannot_write(path, EISDIR));
    if (stream_for(*old)) return;
    if (access(path.c_str(), W_OK) != 0) throw BadInput(cannot_write(path));
    if (!S_ISREG(old->st_mode)) return;
  } else if (errno != ENOENT || path.ends_with('/')) {
    throw BadInput(cannot_write(path, errno == ENOENT ? EISDIR : errno));
  }
  fs::path folder = fs::path(final_target(path)).parent_path();
  while (access(folder.c_str(), W_OK | X_OK) != 0) {
    if (errno != ENOENT || !folder.has_relative_path()) throw BadInput(cannot_write(path));
    folder = folder.parent_path();
  }
}

}  // namespace nightshift::inline text
