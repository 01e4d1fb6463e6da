#include "client/app/local_server.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <stdexcept>

#include "client/app/interruption.hpp"
#include "shared/process/program.hpp"
#include "shared/text/bad_input.hpp"

namespace nightshift {
namespace {

using namespace std::chrono_literals;

constexpr const char* program_name = "nightshift-server";
constexpr std::string_view ready_line = "listening on ";

// The one that was built or installed with this program, or else one on PATH.
std::string find_program() {
  std::error_code error;
  const auto beside =
      std::filesystem::read_symlink("/proc/self/exe", error).replace_filename(program_name);
  return !error && std::filesystem::exists(beside, error) ? beside.string() : program_name;
}

}  // namespace

const Address& LocalServer::address() {
  if (process_ && !process_->wait(0ms)) return address_;

  std::vector<std::string> command{find_program(), "--listen", "127.0.0.1:0", "--log-level",
                                   "warn"};
  command.insert(command.end(), flags_.begin(), flags_.end());
  {
    const ChildrenShielded shielded;
    process_.emplace(command);
  }
  while (const std::optional<std::string> line = process_->read_line(20s)) {
    if (!line->starts_with(ready_line)) continue;
    address_ = parse_address(line->substr(ready_line.size()));
    return address_;
  }

  // It has told standard error why.
  const std::optional<int> status = process_->wait(2s);
  process_.reset();
  if (status == exit_bad_input) throw BadInput("the local server refused its files or settings");
  throw std::runtime_error(status ? fmt::format("the local server ended with status {}", *status)
                                  : "the local server did not start in time");
}

}  // namespace nightshift
