// Makes videos and photographs while the game goes on, by running this program again with no
// window.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "client/app/tape_keeper.hpp"
#include "client/app/work_folder.hpp"
#include "client/ui/settings.hpp"
#include "shared/process/child_process.hpp"

namespace nightshift::client {

// No method throws: each result is told to the player.
class Exporter {
 public:
  // `program` is the path of nightshift.
  Exporter(std::string program, std::string folder, Tell tell)
      : program_(std::move(program)), folder_(std::move(folder)), tell_(std::move(tell)) {}
  Exporter(const Exporter&) = delete;
  Exporter& operator=(const Exporter&) = delete;
  // Finishes every export first, unless the program is interrupted.
  ~Exporter();

  // Later exports have the player's choice of flashes and captions.
  void follow(const ui::Settings& settings);

  void export_footage(const std::string& name);
  void export_replay(const std::string& path);
  // These take a replay's bytes, and use its end.
  void save_clip(std::string replay);
  void save_photograph(std::string replay);

  // Call once a frame.
  void update();

 private:
  struct Job {
    std::string name;                // of the file to make, after the time
    std::vector<std::string> flags;  // the file's path follows the last of them
    std::string replay;              // its bytes, if there is one
  };

  void add(const std::function<Job()>& make_job);
  void start(const Job& job);
  void report(std::optional<int> status);

  std::string program_;
  std::string folder_;
  Tell tell_;
  bool no_flash_ = false;
  bool captions_ = false;
  std::deque<Job> waiting_;
  std::optional<WorkFolder> work_;
  std::string output_;
  std::string last_line_;  // that the running export has printed
  std::optional<process::ChildProcess> running_;
};

}  // namespace nightshift::client
