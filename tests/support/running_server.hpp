// Starts the real programs for a test.
#pragma once

#include <stdexcept>

#include "shared/process/child_process.hpp"
#include "shared/text/address.hpp"
#include "tests/support/scratch_folder.hpp"

namespace nightshift {

// Only a fault makes a test wait this long.
inline constexpr std::chrono::seconds test_patience{120};

inline std::vector<std::string> command_of(const std::string& program,
                                           std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), NIGHTSHIFT_BIN "/" + program);
  return arguments;
}

// A server on a loopback port of its own.
class RunningServer {
 public:
  explicit RunningServer(const std::vector<std::string>& flags = {},
                         std::vector<std::string> environment = {})
      : process(command_of("nightshift-server", flags), options_with(std::move(environment))) {
    const std::string line = process.read_line(test_patience).value_or("");
    constexpr std::string_view ready = "listening on ";
    if (!line.starts_with(ready)) throw std::runtime_error("the server did not start: " + log());
    address = parse_address(line.substr(ready.size()));
  }

  std::string log() const { return folder.read("log"); }

  ScratchFolder folder;
  process::ChildProcess process;
  Address address;

 private:
  process::ChildOptions options_with(std::vector<std::string> environment) const {
    environment.emplace_back("NIGHTSHIFT_LISTEN=127.0.0.1:0");
    return {.environment = std::move(environment), .error_file = folder.path("log")};
  }
};

struct Finished {
  int status = -1;
  std::string output;
  std::string errors;
};

inline Finished run_to_end(const std::vector<std::string>& command) {
  const ScratchFolder folder;
  process::ChildProcess process(command, {.error_file = folder.path("errors")});
  Finished finished;
  while (const auto line = process.read_line(test_patience)) finished.output += *line + "\n";
  finished.status = process.wait(test_patience).value_or(-1);
  finished.errors = folder.read("errors");
  return finished;
}

inline Finished run_to_end(const std::string& program, const std::vector<std::string>& arguments) {
  return run_to_end(command_of(program, arguments));
}

}  // namespace nightshift
