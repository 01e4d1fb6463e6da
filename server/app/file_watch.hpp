// Notices when any of some files is saved, on a thread that sleeps until then.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <thread>
#include <vector>

namespace nightshift::server {

// Watches each file's folder, since many editors save by replacing the file. The watch follows a
// symbolic link, and survives if the folder is removed and created again.
class FileWatch {
 public:
  using Paths = std::vector<std::string>;

  // `saved` is called on the watch's thread, and must not throw. It returns the files to watch from
  // then on. Throws std::system_error.
  FileWatch(Paths paths, std::function<Paths()> saved);
  FileWatch(const FileWatch&) = delete;
  FileWatch& operator=(const FileWatch&) = delete;
  ~FileWatch();

 private:
  struct Descriptor {
    explicit Descriptor(int opened);
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor();
    int number;
  };

  // A name in a folder that is being watched.
  struct Entry {
    int watch;
    std::string name;
  };

  bool watch_folders();
  bool watch_folder_of(const std::filesystem::path& file);
  bool read_events() const;
  void run();

  Paths paths_;
  std::function<Paths()> saved_;
  Descriptor events_;
  Descriptor stop_;
  std::vector<Entry> entries_;
  std::thread thread_;
};

}  // namespace nightshift::server
