#include "shared/process/program.hpp"

#include <fmt/core.h>
#include <sys/resource.h>

#include <csignal>
#include <cstdio>

#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift {

int run_program(std::string_view name, const std::function<int()>& body) {
  // A closed pipe, or a file past the user's size limit, is an error to report and not a death.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    const int status = body();
    if (std::fflush(stdout) != 0) throw std::runtime_error("cannot write to standard output");
    return status;
  } catch (const std::exception& error) {
    std::fputs(fmt::format("{}: {}\n", name, plain_text(error.what())).c_str(), stderr);
    return dynamic_cast<const BadInput*>(&error) != nullptr ? exit_bad_input : exit_failed;
  }
}

void raise_file_limit() {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace nightshift
