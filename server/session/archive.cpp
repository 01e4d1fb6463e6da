#include "server/session/archive.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstring>
#include <ctime>
#include <filesystem>

#include <fmt/chrono.h>
#include "shared/replay/replay_format.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/log.hpp"
#include "shared/text/output_file.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::session {
namespace {

// A piece holds two seconds of one game's commands, in about 10 KiB.
constexpr std::size_t max_queued_pieces = 4096;
constexpr std::size_t pieces_when_behind = 256;

constexpr const char* out_of_room = "replays have reached their limit on the disk";

std::string time_stamp() {
  return fmt::format("{:%Y%m%d-%H%M%S}", fmt::gmtime(std::time(nullptr)));
}

std::uint64_t free_bytes(std::FILE* file) {
  struct statvfs disk{};
  return fstatvfs(fileno(file), &disk) == 0 ? disk.f_bavail * disk.f_frsize : 0;
}

// The device of the nearest folder that exists, since the save file is created only when it is
// first written.
dev_t disk_of(const std::string& file) {
  std::filesystem::path path = final_target(file);
  struct stat status{};
  while (stat(path.c_str(), &status) != 0 && path.has_relative_path()) path = path.parent_path();
  return status.st_dev;
}

}  // namespace

struct Archive::Recording {
  // Only the sessions' thread uses this field.
  bool abandoned = false;
  // Only the archive's thread uses these fields.
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file{nullptr, std::fclose};
  std::string path;  // empty for a temporary file
  std::uint64_t size = 0;
  std::string problem;
  std::shared_ptr<DiskQuota::Share> share;
  bool on_disk_of_saves = false;
};

Archive::Archive(Settings settings, Post post)
    : settings_(std::move(settings)),
      post_(std::move(post)),
      quota_(settings_.folder, settings_.max_bytes) {
  const std::string& folder = settings_.folder;
  if (folder.empty()) return;
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error || access(folder.c_str(), W_OK) != 0) {
    const std::string cause = error ? error.message() : std::strerror(errno);
    throw BadInput(fmt::format("{}: cannot keep replays there: {}", plain_text(folder), cause));
  }
}

std::shared_ptr<Archive::Recording> Archive::begin() { return std::make_shared<Recording>(); }

void Archive::append(const std::shared_ptr<Recording>& recording, ReplayPiece piece) {
  if (recording->abandoned) return;
  if (queued_pieces_ >= max_queued_pieces) {
    recording->abandoned = true;
    worker_.add([this, recording] { cut(*recording, "writing has fallen too far behind"); });
    return;
  }
  ++queued_pieces_;
  worker_.add([this, recording, make = std::move(piece)] {
    try {
      if (recording->problem.empty() && !recording->file) open(*recording);
      if (recording->problem.empty()) write(*recording, make());
    } catch (const std::runtime_error& error) {
      cut(*recording, error.what());
    }
    --queued_pieces_;
  });
}

bool Archive::is_behind() const { return queued_pieces_ >= pieces_when_behind; }

void Archive::when_caught_up(std::function<void()> wake) {
  worker_.add([this, task = std::move(wake)] { post_(task); });
}

void Archive::read(std::shared_ptr<Recording> recording, std::uint64_t offset, std::size_t count,
                   std::function<void(Excerpt)> done) {
  worker_.add([this, kept = std::move(recording), offset, count, reply = std::move(done)] {
    Excerpt excerpt{.file_size = kept->size, .problem = kept->problem};
    if (excerpt.problem.empty() && offset < kept->size) {
      excerpt.bytes.resize(std::min<std::uint64_t>(count, kept->size - offset));
      const ssize_t got = pread(fileno(kept->file.get()), excerpt.bytes.data(),
                                excerpt.bytes.size(), static_cast<off_t>(offset));
      if (got != std::ssize(excerpt.bytes))
        excerpt.problem = "The server could not read the replay.";
    }
    post_([reply, answer = std::move(excerpt)] { reply(answer); });
  });
}

void Archive::release(std::shared_ptr<Recording> recording) {
  if (recording) worker_.add([last_owner = std::move(recording)] {});
}

// These two throw std::runtime_error, with the cause.

void Archive::open(Recording& recording) {
  recording.share = quota_.open();
  if (!recording.share) throw std::runtime_error(out_of_room);
  if (settings_.folder.empty()) {
    recording.file.reset(std::tmpfile());
  } else {
    // No user's text goes into a file name, and no file is ever overwritten. The file is written
    // under its final name, so that a crash leaves a replay that plays up to the crash.
    do {
      recording.path = fmt::format("{}/{}-{}{}", settings_.folder, time_stamp(), ++files_named_,
                                   replay::replay_extension);
      recording.file.reset(std::fopen(recording.path.c_str(), "w+xe"));
    } while (!recording.file && errno == EEXIST);
  }
  if (!recording.file) throw std::runtime_error(std::strerror(errno));
  struct stat status{};
  recording.on_disk_of_saves = !settings_.saves.empty() &&
                               fstat(fileno(recording.file.get()), &status) == 0 &&
                               status.st_dev == disk_of(settings_.saves);
}

void Archive::write(Recording& recording, const std::string& bytes) {
  std::FILE* file = recording.file.get();
  if (recording.size + bytes.size() > replay::max_replay_bytes)
    throw std::runtime_error("it has reached the limit for its size");
  if (recording.on_disk_of_saves && free_bytes(file) < bytes.size() + replay::room_for_saves)
    throw std::runtime_error("the disk's last room is kept for saves");
  if (!quota_.take(*recording.share, bytes.size())) throw std::runtime_error(out_of_room);
  if (std::fwrite(bytes.data(), 1, bytes.size(), file) != bytes.size() || std::fflush(file) != 0)
    throw std::runtime_error(std::strerror(errno));
  recording.size += bytes.size();
}

// Nobody can download a replay that has been cut short, so a temporary file's space is freed at
// once.
void Archive::cut(Recording& recording, std::string_view cause) {
  if (!recording.problem.empty()) return;
  recording.problem = fmt::format("The server could not write the replay: {}.", cause);
  ++replays_cut_;
  log_warning(recording.problem);
  if (recording.file && recording.size == 0) unlink(recording.path.c_str());
  recording.file.reset();
  recording.share.reset();
}

}  // namespace nightshift::session
