#include "shared/process/program.hpp"

#include <fmt/core.h>
#include <sys/resource.h>

#include <csignal>
#include <cstdio>

#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::process {

int run_program(std::string_view name, const std::function<int()>& body) {
  // A closed pipe, or a file past the user's size limit, should give an error, not kill the
  // process.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    const int status = body();
    if (std::fflush(stdout) != 0) throw std::runtime_error("cannot write to standard output");
    return status;
  } catch (const std::exception& error) {
    print_notice(fmt::format("{}: {}", name, error.what()));
    return dynamic_cast<const BadInput*>(&error) != nullptr ? exit_bad_input : exit_failed;
  }
}

void print_notice(std::string_view line) { std::fputs((plain_text(line) + "\n").c_str(), stderr); }

void raise_file_limit() {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace nightshift::process
