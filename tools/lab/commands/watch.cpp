// The lab's `watch` command.
#include <fmt/core.h>

#include <limits>

#include "shared/process/program.hpp"
#include "tools/lab/commands/commands.hpp"
#include "tools/lab/commands/credentials.hpp"
#include "tools/lab/spectate/terminal/monitor.hpp"
#include "tools/lab/spectate/web/web_server.hpp"

namespace nightshift::lab {
namespace {

struct WatchRequest {
  std::string path;
  std::string server;
  std::string session;
  std::optional<std::uint64_t> tick;
  bool web = false;
  std::uint16_t port = 0;
};

std::unique_ptr<spectate::Source> open_replay(const WatchRequest& request) {
  std::unique_ptr<spectate::Source> source = spectate::open_replay(request.path);
  const Ticks last = source->receive("").footage->last;
  if (request.tick && Ticks(*request.tick) > last) {
    throw BadInput(fmt::format("--tick {} is past the end: the last tick of {} is {}",
                               *request.tick, request.path, last.count()));
  }
  return source;
}

std::unique_ptr<spectate::Source> open_source(const WatchRequest& request) {
  if (!request.path.empty()) return open_replay(request);
  // The variable is read here, because CLI11 would treat it as the flag and refuse a FILE while it
  // is set.
  const char* variable = std::getenv("NIGHTSHIFT_CONNECT");
  const std::string server =
      request.server.empty() && variable != nullptr ? variable : request.server;
  if (server.empty()) throw BadInput("give a replay, or --connect HOST:PORT; see --help");
  spectate::check_session_name(request.session);
  return spectate::connect_to(parse_address(server), session_password());
}

}  // namespace

void add_watch_command(CLI::App& app, LabAction& action) {
  const auto request = std::make_shared<WatchRequest>();
  CLI::App& command =
      *app.add_subcommand("watch", "Shows a live game or a replay as a map, with Grinny's mind");
  CLI::Option* file = process::add_path(command, "FILE", "", request->path, "A replay");
  process::add_number(command, "--tick", request->tick, 0,
                      std::numeric_limits<std::uint32_t>::max(),
                      "Opens the replay paused at this tick")
      ->needs(file);
  command.add_option("--connect", request->server, "A server, in place of a replay")
      ->type_name("HOST:PORT")
      ->excludes(file);
  command.add_option("--session", request->session, "The session [the first that there is]")
      ->type_name("NAME")
      ->excludes(file);
  CLI::Option* web =
      command.add_flag("--web", request->web, "Serves a page on loopback, and prints its address");
  process::add_number(command, "--port", request->port, 0,
                      std::numeric_limits<std::uint16_t>::max(),
                      "The page's port [any that is free]")
      ->needs(web);
  command.footer(std::string(password_help));

  when_chosen(command, action, [request] {
    const std::unique_ptr<spectate::Source> source = open_source(*request);
    spectate::Opening opening{.session = request->session};
    if (request->tick) opening.tick = Ticks(*request->tick);
    if (request->web) {
      spectate::watch_on_web(*source, opening, request->port);
    } else {
      spectate::watch_in_terminal(*source, opening);
    }
    return process::exit_done;
  });
}

}  // namespace nightshift::lab
