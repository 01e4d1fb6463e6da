// The entry point of nightshift: opens the game's window, takes a screenshot, or checks a settings
// file.
#include "client/app/frame_loop.hpp"
#include "client/app/launch.hpp"
#include "client/app/screenshot.hpp"
#include "client/app/settings_store.hpp"
#include "shared/process/program.hpp"
#include "shared/text/log.hpp"

namespace nightshift::client {
namespace {

int play(int argc, char** argv) {
  const std::optional<Launch> launch = parse_launch(argc, argv);
  if (!launch) return process::exit_done;
  const BackgroundLog log("info");
  if (!launch->settings_to_check.empty()) {
    check_settings_file(launch->settings_to_check);
  } else if (!launch->screenshot.empty()) {
    take_screenshot(*launch);
  } else {
    return run_window(*launch);
  }
  return process::exit_done;
}

}  // namespace
}  // namespace nightshift::client

int main(int argc, char** argv) {
  return nightshift::process::run_program("nightshift",
                                          [&] { return nightshift::client::play(argc, argv); });
}
