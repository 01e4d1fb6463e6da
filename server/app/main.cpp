// nightshift-server: runs games for players, spectators and bots.
#include <fmt/core.h>

#include "server/app/config.hpp"
#include "server/app/script_reload.hpp"
#include "server/modes/modes.hpp"
#include "shared/process/command_line.hpp"
#include "shared/process/program.hpp"
#include "shared/text/log.hpp"

namespace nightshift {
namespace {

void add_flags(CLI::App& app, ServerFlags& flags) {
  app.add_option("--listen", flags.listen, "Where to listen; port 0 picks one [127.0.0.1:19970]")
      ->type_name("HOST:PORT")
      ->envname("NIGHTSHIFT_LISTEN");
  app.add_option("--config", flags.config, "A TOML file of settings, which flags override")
      ->type_name("FILE")
      ->envname("NIGHTSHIFT_CONFIG");
  app.add_option("--tuning", flags.content.tuning,
                 "Overrides some of the rules' numbers; may be repeated")
      ->type_name("FILE.toml")
      ->allow_extra_args(false);
  app.add_option("--level", flags.content.level, "Replaces the level")
      ->type_name("FILE.toml")
      ->envname("NIGHTSHIFT_LEVEL");
  app.add_option("--script", flags.content.script, "Replaces Grinny's script; reloaded when saved")
      ->type_name("FILE.lua")
      ->envname("NIGHTSHIFT_SCRIPT");
  app.add_option("--replays", flags.replays, "Keeps the replay of every game in this folder")
      ->type_name("FOLDER")
      ->envname("NIGHTSHIFT_REPLAYS");
  app.add_option("--log-level", flags.log_level, "debug, info, warn, error or off [info]")
      ->type_name("LEVEL")
      ->envname("NIGHTSHIFT_LOG_LEVEL");
}

// A user's level may have the markers for only some of the modes.
std::vector<std::shared_ptr<const Setup>> load_setups(const ContentPaths& content) {
  std::vector<std::shared_ptr<const Setup>> setups;
  std::vector<std::pair<std::string_view, std::string>> refusals;
  for (const Mode* mode : all_modes) {
    try {
      setups.push_back(load_setup(mode->name, content));
    } catch (const BadInput& error) {
      refusals.emplace_back(mode->name, error.what());
    }
  }
  if (setups.empty()) throw BadInput(refusals.front().second);
  for (const auto& [mode, cause] : refusals)
    log_warning(fmt::format("{} is not on offer: {}", mode, cause));
  return setups;
}

int serve(int argc, char** argv) {
  CLI::App app("Runs NIGHT SHIFT games for players, spectators and bots.", "nightshift-server");
  ServerFlags flags;
  add_flags(app, flags);
  if (!parse_command_line(app, argc, argv)) return exit_done;

  const ServerConfig config = configure(flags);
  const BackgroundLog log(config.log_level);
  const std::vector<std::shared_ptr<const Setup>> setups = load_setups(config.content);
  raise_file_limit();
  Server server(config.settings, setups);
  const auto reloading = reload_when_saved(config.content.script, setups, server);
  fmt::print("listening on {}\n", to_string(server.address()));
  std::fflush(stdout);
  server.run();
  return exit_done;
}

}  // namespace
}  // namespace nightshift

int main(int argc, char** argv) {
  return nightshift::run_program("nightshift-server",
                                 [&] { return nightshift::serve(argc, argv); });
}
