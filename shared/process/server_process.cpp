#include "shared/process/server_process.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "shared/process/program.hpp"
#include "shared/text/bad_input.hpp"

namespace nightshift::process {

std::string sibling_program(const std::string& name) {
  std::error_code error;
  const auto beside = std::filesystem::read_symlink("/proc/self/exe", error).replace_filename(name);
  return !error && std::filesystem::exists(beside, error) ? beside.string() : name;
}

std::vector<std::string> local_server_command(const std::vector<std::string>& flags,
                                              const Address& listen) {
  std::vector<std::string> command{sibling_program("nightshift-server"), "--listen",
                                   to_string(listen), "--log-level", "warn"};
  command.insert(command.end(), flags.begin(), flags.end());
  return command;
}

Address await_listening(ChildProcess& server) {
  using namespace std::chrono_literals;
  constexpr std::string_view ready = "listening on ";
  while (const std::optional<std::string> line = server.read_line(20s)) {
    if (line->starts_with(ready)) return parse_address(line->substr(ready.size()));
  }

  // The server has already printed the reason on standard error.
  const std::optional<int> status = server.wait(2s);
  if (status == exit_bad_input) throw BadInput("the local server refused its files or settings");
  throw std::runtime_error(status ? fmt::format("the local server ended with status {}", *status)
                                  : "the local server did not start in time");
}

}  // namespace nightshift::process
