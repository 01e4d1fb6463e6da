#include "server/app/file_watch.hpp"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <climits>
#include <optional>
#include <system_error>
#include <utility>

namespace nightshift::server {
namespace {

// An editor can save a file in several steps. The save counts as finished after this long with no
// events.
constexpr int settling_ms = 30;

constexpr std::uint32_t folder_gone = IN_DELETE_SELF | IN_MOVE_SELF;

}  // namespace

FileWatch::Descriptor::Descriptor(int opened) : number(opened) {
  if (opened < 0) throw std::system_error(errno, std::generic_category());
}

FileWatch::Descriptor::~Descriptor() { close(number); }

FileWatch::FileWatch(Paths paths, std::function<Paths()> saved)
    : paths_(std::move(paths)),
      saved_(std::move(saved)),
      events_(inotify_init1(IN_CLOEXEC | IN_NONBLOCK)),
      stop_(eventfd(0, EFD_CLOEXEC)) {
  if (!watch_folders()) throw std::system_error(errno, std::generic_category());
  thread_ = std::thread([this] { run(); });
}

FileWatch::~FileWatch() {
  eventfd_write(stop_.number, 1);
  thread_.join();
}

bool FileWatch::watch_folders() {
  const std::vector<Entry> before = std::exchange(entries_, {});
  bool watching = true;
  for (const std::string& name : paths_) {
    std::error_code missing;
    const std::filesystem::path path = std::filesystem::absolute(name, missing);
    const std::filesystem::path target = std::filesystem::canonical(path, missing);
    watching = watch_folder_of(path) && (missing || watch_folder_of(target)) && watching;
  }
  for (const Entry& old : before) {
    if (std::ranges::count(entries_, old.watch, &Entry::watch) == 0)
      inotify_rm_watch(events_.number, old.watch);
  }
  return watching;
}

// If the folder is missing, watches its nearest existing ancestor until the folder is created.
bool FileWatch::watch_folder_of(const std::filesystem::path& file) {
  std::uint32_t mask = IN_CLOSE_WRITE | IN_MOVED_TO | IN_MASK_ADD | folder_gone;
  for (std::filesystem::path path = file; path.has_relative_path();
       path = path.parent_path(), mask |= IN_CREATE) {
    const int watch = inotify_add_watch(events_.number, path.parent_path().c_str(), mask);
    if (watch < 0) {
      if (errno == ENOENT) continue;
      return false;
    }
    entries_.push_back({watch, path.filename()});
    // The folder may have been created just before the watch began.
    std::error_code ignored;
    const bool missed = (mask & IN_CREATE) != 0 && std::filesystem::is_directory(path, ignored);
    return !missed || watch_folder_of(file);
  }
  return false;
}

// Reads the pending events, and returns whether any of them concerns one of the files.
bool FileWatch::read_events() const {
  alignas(inotify_event) std::array<char, 16 * (sizeof(inotify_event) + NAME_MAX + 1)> bytes{};
  const ssize_t size = read(events_.number, bytes.data(), bytes.size());
  bool concerned = false;
  for (const char* at = bytes.data(); at - bytes.data() < size;) {
    const auto& event = *reinterpret_cast<const inotify_event*>(at);
    const char* name = at + sizeof event;
    concerned = concerned || (event.mask & (folder_gone | IN_Q_OVERFLOW)) != 0 ||
                std::ranges::any_of(entries_, [&](const Entry& entry) {
                  return entry.watch == event.wd && event.len > 0 && entry.name == name;
                });
    at = name + event.len;
  }
  return concerned;
}

void FileWatch::run() {
  using Clock = std::chrono::steady_clock;
  std::optional<Clock::time_point> settled;
  while (true) {
    std::array<pollfd, 2> waits{{{stop_.number, POLLIN}, {events_.number, POLLIN}}};
    poll(waits.data(), waits.size(), settled ? settling_ms : -1);
    if (waits[0].revents != 0) return;
    if (waits[1].revents != 0 && read_events()) {
      settled = Clock::now() + std::chrono::milliseconds(settling_ms);
    } else if (settled && Clock::now() >= *settled) {
      settled.reset();
      watch_folders();
      if (Paths next = saved_(); next != paths_) {
        paths_ = std::move(next);
        watch_folders();
        settled = Clock::now();  // a new file may have been saved before its watch began
      }
    }
  }
}

}  // namespace nightshift::server
