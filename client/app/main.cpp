// The entry point of nightshift: opens the game's window, renders with no window, or checks a file.
#include <fmt/core.h>

#include "client/app/frame_loop.hpp"
#include "client/app/launch.hpp"
#include "client/app/screenshot.hpp"
#include "client/app/video.hpp"
#include "client/footage/screening.hpp"
#include "client/ui/settings_text.hpp"
#include "shared/footage/catalogue.hpp"
#include "shared/footage/piece_file.hpp"
#include "shared/process/program.hpp"
#include "shared/text/log.hpp"

namespace nightshift::client {
namespace {

void check_file(const std::string& path) {
  const TextFile file = read_text_file(path);
  if (footage::is_footage(file)) {
    const footage::Screening checked(footage::read_piece(file));
  } else {
    ui::sound_settings(file);
  }
}

int play(int argc, char** argv) {
  const std::optional<Launch> launch = parse_launch(argc, argv);
  if (!launch) return process::exit_done;
  const BackgroundLog log("info");
  if (!launch->settings_to_check.empty()) {
    check_file(launch->settings_to_check);
  } else if (launch->footage == "list") {
    for (const std::string& name : footage::piece_names()) fmt::print("{}\n", name);
  } else if (!launch->video.empty()) {
    render_video(*launch);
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
