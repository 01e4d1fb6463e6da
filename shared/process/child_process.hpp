// Runs another program, and makes sure that it does not outlive this one.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace nightshift::process {

struct ChildOptions {
  // NAME=VALUE sets a variable in the child's environment, and NAME alone removes one.
  std::vector<std::string> environment;
  // The file for the child's standard error. If empty, the child shares this program's.
  std::string error_file;
  // The child's standard input is what write() sends. Otherwise it shares this program's.
  bool takes_input = false;
};

// The child is sent SIGTERM when this object is destroyed, or when the thread that created it ends,
// even by a crash.
class ChildProcess {
 public:
  // `command` is a path, or a name on PATH, and then its arguments. Throws std::system_error if it
  // cannot be started.
  explicit ChildProcess(const std::vector<std::string>& command, const ChildOptions& options = {});
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  // The next line of the child's standard output; none at the end of the output, or after
  // `patience`.
  std::optional<std::string> read_line(std::chrono::milliseconds patience);

  // The child's exit status, or 128 + the signal that ended it; none if it is still running after
  // `patience`.
  std::optional<int> wait(std::chrono::milliseconds patience);

  // Waits until the child has taken the bytes. Returns false if it has stopped reading.
  bool write(std::string_view bytes) const;
  void close_input();

  void signal(int number) const;
  int id() const { return id_; }

 private:
  int id_ = -1;
  int input_ = -1;
  int output_ = -1;
  std::string unread_;
  std::optional<int> status_;
};

}  // namespace nightshift::process
