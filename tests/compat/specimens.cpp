// Adds to a release's folder the files that no program writes on request. freeze.py runs it.
#include <fmt/core.h>

#include <fstream>

#include "client/ui/options.hpp"
#include "client/ui/settings_text.hpp"
#include "shared/process/program.hpp"
#include "shared/text/bad_input.hpp"
#include "tests/compat/udp_channel_sample.hpp"
#include "tests/support/night_saves.hpp"

namespace nightshift {
namespace {

// Nothing is at its default, so a reader that passes over a key gives itself away.
ui::Settings unusual_settings() {
  ui::Settings settings{.name = "Zoë \"Z\"",
                        .server = "[::1]:19970",
                        .profile = "Sam",
                        .safe_room = true,
                        .match = {"lurker", 19}};
  for (const ui::Option& option : ui::all_options())
    ui::nudge(option, settings, option.field.get(settings) < option.range.high ? 1 : -1);
  for (std::size_t index = 0; index < ui::actions.size(); ++index) {
    settings.bindings.bind(ui::actions.at(index).action, 0,
                           ui::actions.at((index + 1) % ui::actions.size()).usual_keys[0]);
  }
  return settings;
}

// As for --set: each choice of each option, or both ends of its range. Then the names of the keys.
std::string allowed_values() {
  std::string lines;
  for (const ui::Option& option : ui::all_options()) {
    for (const std::string& choice : option.choices)
      lines += fmt::format("{}={}\n", option.name, choice);
    if (option.is_slider())
      lines += fmt::format("{0}={1}\n{0}={2}\n", option.name, option.range.low, option.range.high);
  }
  for (const std::string& name : platform::key_names()) lines += fmt::format("key={}\n", name);
  return lines;
}

int write_specimens(int argc, char** argv) {
  if (argc != 2) throw BadInput("give the release's folder");
  const std::string release = argv[1];
  const auto write = [&](const char* name, const std::string& bytes) {
    if (!(std::ofstream(release + "/" + name, std::ios::binary) << bytes << std::flush))
      throw std::runtime_error(fmt::format("cannot write {}/{}", release, name));
  };
  write("settings.toml", ui::format_settings(unusual_settings()));
  write("options.txt", allowed_values());
  write("save.json", sample_save() + '\n');
  write("lane.bin", udp_channel_sample(release));
  return process::exit_done;
}

}  // namespace
}  // namespace nightshift

int main(int argc, char** argv) {
  return nightshift::process::run_program("compat_specimens",
                                          [&] { return nightshift::write_specimens(argc, argv); });
}
