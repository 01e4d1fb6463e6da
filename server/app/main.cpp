// nightshift-server: runs games for players, spectators and bots.
#include <fmt/core.h>

#include <future>

#include "server/app/config.hpp"
#include "server/app/script_reload.hpp"
#include "server/app/setups.hpp"
#include "server/ops/metrics/endpoint.hpp"
#include "shared/process/command_line.hpp"
#include "shared/process/program.hpp"
#include "shared/text/log.hpp"

namespace nightshift::server {
namespace {

void add_flags(CLI::App& app, ServerFlags& flags) {
  app.add_option("--listen", flags.listen, "Where to listen; port 0 picks one [127.0.0.1:19970]")
      ->type_name("HOST:PORT")
      ->envname("NIGHTSHIFT_LISTEN");
  app.add_flag("--discoverable", flags.discoverable,
               "Lets players on the local network find the server with no address")
      ->each([&flags](const std::string& /*value*/) { flags.discoverable_given = true; })
      ->envname("NIGHTSHIFT_DISCOVERABLE");
  app.add_option("--tls", flags.tls, "off-loopback, required or optional [off-loopback]")
      ->type_name("RULE")
      ->envname("NIGHTSHIFT_TLS");
  process::add_path(app, "--certificate", "FILE.pem", flags.certificate,
                    "For TLS; with none, the server makes its own")
      ->envname("NIGHTSHIFT_CERTIFICATE");
  process::add_path(app, "--key", "FILE.pem", flags.key,
                    "The certificate's key, unless it is in the same file")
      ->envname("NIGHTSHIFT_KEY");
  process::add_path(app, "--config", "FILE", flags.config,
                    "A TOML file of settings, which flags override")
      ->envname("NIGHTSHIFT_CONFIG");
  process::add_path(app, "--tuning", "FILE.toml", flags.content.tuning,
                    "Overrides some of the rules' numbers; may be repeated")
      ->allow_extra_args(false);
  process::add_path(app, "--level", "FILE.toml", flags.content.level, "Replaces the level")
      ->envname("NIGHTSHIFT_LEVEL");
  process::add_path(app, "--script", "FILE.lua", flags.content.script,
                    "Replaces Grinny's script; reloaded when saved")
      ->envname("NIGHTSHIFT_SCRIPT");
  process::add_param_flag(app, flags.content.params, ai::set_param);
  process::add_path(app, "--replays", "FOLDER", flags.replays,
                    "Keeps the replay of every game in this folder")
      ->envname("NIGHTSHIFT_REPLAYS");
  process::add_path(app, "--saves", "FILE.sqlite", flags.saves,
                    "Keeps campaigns' saves there [on loopback, in the user's data folder]")
      ->envname("NIGHTSHIFT_SAVES");
  app.add_flag("--sandbox", flags.sandbox,
               "Gives a campaign its developer's panel; nothing is saved")
      ->envname("NIGHTSHIFT_SANDBOX");
  app.add_option("--log-level", flags.log_level, "debug, info, warn, error or off [info]")
      ->type_name("LEVEL")
      ->envname("NIGHTSHIFT_LOG_LEVEL");
  app.add_option("--log-format", flags.log_format, "text or json [text]")
      ->type_name("FORMAT")
      ->envname("NIGHTSHIFT_LOG_FORMAT");
  app.add_option("--metrics", flags.metrics, "Serves /metrics and /healthz there, over HTTP")
      ->type_name("HOST:PORT")
      ->envname("NIGHTSHIFT_METRICS");
  process::add_number(app, "--drain-seconds", flags.drain_seconds, 0, max_setting_seconds,
                      "After SIGTERM or SIGHUP, running games have this long to finish [0]")
      ->envname("NIGHTSHIFT_DRAIN_SECONDS");
  app.add_flag("--agones", flags.agones,
               "Reports to the Agones sidecar, at the port in AGONES_SDK_HTTP_PORT")
      ->each([&flags](const std::string& /*value*/) { flags.agones_given = true; })
      ->envname("NIGHTSHIFT_AGONES");
  CLI::Option* is_private =
      app.add_flag("--private", flags.is_private,
                   "Serves only clients that show the key in NIGHTSHIFT_OWNER_KEY");
  app.add_flag("--guests", flags.guests, "With --private, others may join the owner's sessions")
      ->needs(is_private);
  app.add_flag("--check", flags.check,
               "Reads the settings and the files that they name, and exits");
}

int serve(int argc, char** argv) {
  CLI::App app("Runs NIGHT SHIFT games for players, spectators and bots.", "nightshift-server");
  ServerFlags flags;
  add_flags(app, flags);
  if (!process::parse_command_line(app, argc, argv)) return process::exit_done;

  const ServerConfig config = configure(flags);
  const BackgroundLog log(config.log_level, config.log_format);
  // A user's files are checked before the server says that it is ready. The default mode loads
  // meanwhile, and each of the others when a client first asks for it.
  Setups setups(config.content);
  if (flags.check) return process::exit_done;
  const std::shared_future head_start =
      std::async(std::launch::async, [&] { setups.load(setups.modes().front()); });
  process::raise_file_limit();
  Server server(config.settings);
  const auto reloading = reload_when_saved(setups.script(), setups.script_slot(), server);
  const ops::AskForReading ask = [&server](auto answer) {
    server.post([&server, reply = std::move(answer)] { reply(server.reading()); });
  };
  std::optional<ops::MetricsEndpoint> metrics;
  if (config.metrics) metrics.emplace(*config.metrics, ask);
  std::optional<ops::agones::Reporter> reporter;
  if (config.use_agones) reporter.emplace(config.agones, ask);
  fmt::print("listening on {}\n", to_string(server.address()));
  if (metrics) fmt::print("metrics on {}\n", to_string(metrics->address()));
  if (const auto join = server.join_address()) fmt::print("join at {}\n", to_string(*join));
  std::fflush(stdout);
  server.run(setups.modes(), [&](const std::string& mode, const modes::Variant& variant) {
    head_start.wait();
    return setups.load(mode, variant);
  });
  return process::exit_done;
}

}  // namespace
}  // namespace nightshift::server

int main(int argc, char** argv) {
  return nightshift::process::run_program("nightshift-server",
                                          [&] { return nightshift::server::serve(argc, argv); });
}
