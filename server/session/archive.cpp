#include "server/session/archive.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstring>
#include <ctime>
#include <filesystem>

#include "shared/replay/replay_format.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/log.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift {
namespace {

// A job holds two seconds of one game's commands, in about 10 KiB.
constexpr std::size_t max_queued_jobs = 4096;

constexpr std::string_view out_of_room = "replays have reached their limit on the disk";

std::string time_stamp() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  std::array<char, 32> text{};
  return {text.data(),
          std::strftime(text.data(), text.size(), "%Y%m%d-%H%M%S", gmtime_r(&now, &parts))};
}

}  // namespace

struct Archive::Recording {
  // The sessions' thread has this.
  bool abandoned = false;
  // The archive's thread has these.
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file{nullptr, std::fclose};
  std::uint64_t size = 0;
  std::string problem;
  std::shared_ptr<DiskQuota::Share> share;

  void fail(std::string_view cause) {
    problem = fmt::format("The server could not write the replay: {}.", cause);
    log_warning(problem);
  }
};

Archive::Archive(std::string folder, Post post, std::uint64_t max_bytes)
    : folder_(std::move(folder)), post_(std::move(post)), quota_(folder_, max_bytes) {
  if (!folder_.empty()) {
    std::error_code error;
    std::filesystem::create_directories(folder_, error);
    if (error || access(folder_.c_str(), W_OK) != 0) {
      const std::string cause = error ? error.message() : std::strerror(errno);
      throw BadInput(fmt::format("{}: cannot keep replays there: {}", plain_text(folder_), cause));
    }
  }
}

std::shared_ptr<Archive::Recording> Archive::begin() { return std::make_shared<Recording>(); }

void Archive::append(const std::shared_ptr<Recording>& recording, ReplayPiece piece) {
  if (recording->abandoned) return;
  if (worker_.backlog() >= max_queued_jobs) {
    recording->abandoned = true;
    log_warning("a replay was cut short, because writing has fallen behind");
    return;
  }
  worker_.add([this, recording, make = std::move(piece)] {
    if (recording->problem.empty() && !recording->file) open(*recording);
    if (recording->problem.empty()) write(*recording, make());
  });
}

void Archive::read(std::shared_ptr<Recording> recording, std::uint64_t offset, std::size_t count,
                   std::function<void(Excerpt)> done) {
  worker_.add([this, kept = std::move(recording), offset, count, reply = std::move(done)] {
    Excerpt excerpt{.file_size = kept->size};
    if (kept->size == 0) {
      excerpt.problem =
          kept->problem.empty() ? "The server was too busy to record." : kept->problem;
    } else if (offset < kept->size) {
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

void Archive::open(Recording& recording) {
  recording.share = quota_.open();
  if (!recording.share) {
    recording.fail(out_of_room);
    return;
  }
  if (folder_.empty()) {
    recording.file.reset(std::tmpfile());
  } else {
    // No user's text goes into a name, and no file is ever overwritten.
    do {
      const std::string path =
          fmt::format("{}/{}-{}{}", folder_, time_stamp(), ++files_named_, replay_extension);
      recording.file.reset(std::fopen(path.c_str(), "w+xe"));
    } while (!recording.file && errno == EEXIST);
  }
  if (!recording.file) recording.fail(std::strerror(errno));
}

void Archive::write(Recording& recording, const std::string& bytes) {
  std::FILE* file = recording.file.get();
  if (recording.size + bytes.size() > max_replay_bytes) {
    recording.fail("it has reached the limit for its size");
  } else if (!quota_.take(*recording.share, bytes.size())) {
    recording.fail(out_of_room);
  } else if (std::fwrite(bytes.data(), 1, bytes.size(), file) != bytes.size() ||
             std::fflush(file) != 0) {
    recording.fail(std::strerror(errno));
  } else {
    recording.size += bytes.size();
  }
}

}  // namespace nightshift
