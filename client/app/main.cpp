// The nightshift program: the game's window, or one screenshot.
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <csignal>
#include <exception>

#include "client/app/frame_loop.hpp"
#include "client/app/launch.hpp"
#include "client/app/screenshot.hpp"
#include "shared/text/bad_input.hpp"

int main(int argc, char** argv) {
  using namespace nightshift;
  // A server, or a reader of the log, that goes away must not take the game with it.
  std::signal(SIGPIPE, SIG_IGN);
  try {
    spdlog::set_default_logger(spdlog::stderr_logger_mt("nightshift"));
    spdlog::set_pattern("%n: %v");
    const std::optional<Launch> launch = parse_launch(argc, argv, NIGHTSHIFT_VERSION);
    if (!launch) return 0;
    if (launch->screenshot.empty()) {
      run_window(*launch);
    } else {
      take_screenshot(*launch);
    }
    return 0;
  } catch (const BadInput& error) {
    spdlog::error("{}", error.what());
    return 2;
  } catch (const std::exception& error) {
    spdlog::error("{}", error.what());
    return 1;
  }
}
