// nightshift: the game's window, or one screenshot.
#include "client/app/frame_loop.hpp"
#include "client/app/launch.hpp"
#include "client/app/screenshot.hpp"
#include "shared/process/program.hpp"
#include "shared/text/log.hpp"

namespace nightshift {
namespace {

int play(int argc, char** argv) {
  const std::optional<Launch> launch = parse_launch(argc, argv);
  if (!launch) return exit_done;
  const BackgroundLog log("info");
  if (launch->screenshot.empty()) {
    run_window(*launch);
  } else {
    take_screenshot(*launch);
  }
  return exit_done;
}

}  // namespace
}  // namespace nightshift

int main(int argc, char** argv) {
  return nightshift::run_program("nightshift", [&] { return nightshift::play(argc, argv); });
}
