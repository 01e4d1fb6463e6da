// nightshift-lab: plays and examines games with no window.
#include <fmt/core.h>

#include <ctime>
#include <limits>

#include "shared/process/command_line.hpp"
#include "shared/process/program.hpp"
#include "shared/text/plain_text.hpp"
#include "tools/bots/bot.hpp"
#include "tools/lab/output_file.hpp"
#include "tools/lab/remote_play.hpp"
#include "tools/lab/replay_report.hpp"
#include "tools/lab/simulate.hpp"

namespace nightshift {
namespace {

constexpr std::uint64_t max_runs = 10'000'000;
constexpr std::uint64_t max_bots = 2000;

struct Request {
  GameOptions game;
  RemoteOptions remote;
  std::string server;
  std::string replay;
  bool json = false;
};

void add_game_options(CLI::App& command, Request& request) {
  GameOptions& game = request.game;
  command.add_option("--mode", game.mode, "The mode [classic]")->type_name("NAME");
  command
      .add_option("--tuning", game.content.tuning,
                  "Overrides some of the rules' numbers; may be repeated")
      ->type_name("FILE.toml")
      ->allow_extra_args(false);
  add_number(command, "--seed", game.seed, 0, std::numeric_limits<std::uint64_t>::max(),
             "The first game's seed; game i uses N + i");
  command.add_option("--bot", game.bot, "idle, careless, careful or rusher [careful]")
      ->type_name("NAME");
  add_number(command, "--max-ticks", game.max_ticks, 1, std::numeric_limits<std::int32_t>::max(),
             fmt::format("Stops a game here, as timed out [{}]", default_max_ticks));
  command.add_option("--trace", game.trace, "Writes each tick as JSON; {seed} is replaced")
      ->type_name("FILE");
  command.add_option("--record", game.record, "Writes a replay; {seed} is replaced")
      ->type_name("FILE");
  command.add_flag("--json", request.json, "Prints the summary as JSON");
}

CLI::App* add_sim(CLI::App& app, Request& request) {
  CLI::App* sim = app.add_subcommand("sim", "Plays games in this process, as fast as it can");
  GameOptions& game = request.game;
  add_game_options(*sim, request);
  add_number(*sim, "--runs", game.runs, 1, max_runs, "How many games [1]");
  sim->add_option("--inputs", game.inputs, "Scripted input, in place of a bot")
      ->type_name("FILE")
      ->excludes("--bot");
  sim->add_option("--script", game.content.script, "Replaces Grinny's script")
      ->type_name("FILE.lua");
  sim->add_option("--level", game.content.level, "Replaces the level")->type_name("FILE.toml");
  return sim;
}

CLI::App* add_bot(CLI::App& app, Request& request) {
  CLI::App* bot = app.add_subcommand("bot", "Plays games on a server");
  bot->add_option("--connect", request.server, "The server")
      ->type_name("HOST:PORT")
      ->envname("NIGHTSHIFT_CONNECT")
      ->required();
  add_game_options(*bot, request);
  bot->add_flag("--lockstep", request.remote.lockstep, "The game moves as fast as the bot asks");
  add_number(*bot, "--count", request.game.runs, 1, max_bots, "How many bots play at once [1]");
  bot->add_option("--session", request.remote.session, "Joins this session, and not a new one each")
      ->type_name("NAME");
  return bot;
}

CLI::App* add_replay_command(CLI::App& replay, const char* name, const char* help,
                             Request& request) {
  CLI::App* command = replay.add_subcommand(name, help);
  command->add_option("FILE", request.replay, "The replay")->type_name("")->required();
  command->add_flag("--json", request.json, "Prints JSON");
  return command;
}

void check(const GameOptions& game) {
  const std::vector<std::string> bots = bot_names();
  if (std::ranges::find(bots, game.bot) == bots.end())
    throw BadInput(unknown_word("bot", game.bot, bots));
  for (const std::string& path : {game.trace, game.record}) {
    if (game.runs > 1 && !path.empty() && path.find(seed_placeholder) == std::string::npos) {
      throw BadInput(
          fmt::format("with several games, '{}' must contain {}", path, seed_placeholder));
    }
  }
  if (!game.trace.empty() && game.trace == game.record)
    throw BadInput("--trace and --record name the same file");
}

int run_lab(int argc, char** argv) {
  CLI::App app("Plays and examines NIGHT SHIFT games, with no window.", "nightshift-lab");
  app.require_subcommand(0, 1);
  Request request;
  const CLI::App* sim = add_sim(app, request);
  const CLI::App* bot = add_bot(app, request);
  CLI::App* replay = app.add_subcommand("replay", "Examines a replay")->require_subcommand(1);
  const CLI::App* info = add_replay_command(*replay, "info", "Describes it", request);
  add_replay_command(*replay, "verify", "Simulates it again, and compares every tick", request);
  if (!parse_command_line(app, argc, argv)) return exit_done;

  if (replay->parsed()) {
    Replay file = Replay::from_file(request.replay);
    const Report report =
        info->parsed() ? describe(file, request.json) : verify(file, request.json);
    fmt::print("{}", report.text);
    return report.passed ? exit_done : exit_failed;
  }
  if (!sim->parsed() && !bot->parsed())
    throw BadInput("give a command: sim, bot or replay; see --help");

  check(request.game);
  if (bot->parsed()) {
    request.remote.server = parse_address(request.server);
    raise_file_limit();
  }
  const Summary summary = summarise(sim->parsed() ? simulate(request.game)
                                                  : play_remotely(request.game, request.remote));
  const double cpu_seconds = static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
  fmt::print("{}", request.json ? as_json(summary, cpu_seconds) : as_text(summary, cpu_seconds));
  return summary.script_errors == 0 ? exit_done : exit_failed;
}

}  // namespace
}  // namespace nightshift

int main(int argc, char** argv) {
  return nightshift::run_program("nightshift-lab", [&] { return nightshift::run_lab(argc, argv); });
}
