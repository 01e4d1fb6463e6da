// The lab's `sim` and `bot` commands.
#include <fmt/format.h>

#include <cerrno>
#include <ctime>
#include <limits>

#include "server/store/save_file.hpp"
#include "shared/process/interruption.hpp"
#include "shared/process/program.hpp"
#include "shared/text/plain_text.hpp"
#include "tools/lab/bots/bot_choice.hpp"
#include "tools/lab/commands/commands.hpp"
#include "tools/lab/commands/credentials.hpp"
#include "tools/lab/game_files.hpp"
#include "tools/lab/modes/registry.hpp"
#include "tools/lab/remote_play.hpp"
#include "tools/lab/simulate.hpp"

namespace nightshift::lab {
namespace {

constexpr std::uint64_t max_threads = 1024;
constexpr std::uint64_t max_bots = 2000;

struct PlayRequest {
  GameOptions game;
  StudyOptions study;
  std::optional<ShardNumber> shard;
  RemoteOptions remote;
  std::string server;
  FlagValues choices;
  bool json = false;
};

std::string help_on_modes() {
  std::vector<std::string_view> names;
  for (const LabMode* mode : lab_modes()) names.push_back(mode->name);
  return fmt::format("One of {} [{}]", fmt::join(names, ", "), names.front());
}

std::string help_on_bots() {
  const std::span<const std::string_view> usual = lab_modes().front()->bots.names;
  std::string help = fmt::format("A Lua script, or one of {}", fmt::join(usual, ", "));
  for (const LabMode* mode : lab_modes()) {
    if (!std::ranges::equal(mode->bots.names, usual))
      help += fmt::format("; in {}: {}", mode->name, fmt::join(mode->bots.names, ", "));
  }
  return help + " [careful]";
}

void add_choice_flag(CLI::App& command, const ChoiceFlag& flag, FlagValues& values) {
  const std::string name(flag.name);
  const std::string help(flag.help);
  if (flag.value.empty()) {
    command.add_flag_callback(name, [&values, name] { values[name]; }, help);
    return;
  }
  const auto keep = [&values, name](const std::string& text) { values[name] = text; };
  command.add_option_function<std::string>(name, keep, help)->type_name(std::string(flag.value));
}

void add_game_options(CLI::App& command, PlayRequest& request) {
  GameOptions& game = request.game;
  command.add_option("--mode", game.mode, help_on_modes())->type_name("NAME");
  for (const LabMode* mode : lab_modes()) {
    for (const ChoiceFlag& flag : mode->choices.flags)
      add_choice_flag(command, flag, request.choices);
  }
  process::add_path(command, "--tuning", "FILE.toml", game.content.tuning,
                    "Overrides some of the rules' numbers; may be repeated")
      ->allow_extra_args(false);
  process::add_number(command, "--seed", game.seed, 0, std::numeric_limits<std::uint64_t>::max(),
                      "The first game's seed; game i uses N + i");
  process::add_path(command, "--bot", "NAME|FILE.lua", game.bot, help_on_bots());
  process::add_param_flag(command, game.content.params, ai::set_param);
  process::add_number(
      command, "--max-ticks", game.max_ticks, 1, std::numeric_limits<std::int32_t>::max(),
      fmt::format("Stops a game here, as timed out [{}; more in a campaign's nights]",
                  tick_limit({})));
  process::add_path(command, "--trace", "FILE", game.trace,
                    "Writes each tick as JSON; {seed} is replaced");
  process::add_path(command, "--record", "FILE", game.record,
                    "Writes a replay; {seed} is replaced");
  command.add_flag("--json", request.json, "Prints the summary as JSON");
}

CLI::App* add_sim(CLI::App& app, PlayRequest& request) {
  CLI::App* sim = app.add_subcommand("sim", "Plays games in this process, as fast as it can");
  GameOptions& game = request.game;
  add_game_options(*sim, request);
  process::add_number(*sim, "--runs", game.runs, 1, max_runs, "How many games [1]");
  process::add_number(*sim, "--threads", game.threads, 1, max_threads,
                      "How many at once [one for each core]");
  process::add_path(*sim, "--inputs", "FILE", game.inputs, "Scripted input, in place of a bot")
      ->excludes("--bot");
  sim->add_flag("--tell", game.tell, "Tells a Lua bot exactly where Grinny is")
      ->excludes("--inputs");
  process::add_path(*sim, "--script", "FILE.lua", game.content.script, "Replaces Grinny's script");
  process::add_path(*sim, "--level", "FILE.toml", game.content.level, "Replaces the level");
  const auto choose_rival = [&request](const std::string& script) {
    request.study.against = script == built_in_script ? "" : expand_home(script);
  };
  sim->add_option_function<std::string>("--against", choose_rival,
                                        "Compares with this script, or built-in, on the same seeds")
      ->type_name("FILE.lua")
      ->excludes("--trace", "--record");
  process::add_path(*sim, "--report", "FILE.html", request.study.report,
                    "Writes a page of maps and charts");
  sim->add_option_function<std::string>(
         "--shard",
         [&request](const std::string& text) { request.shard = parse_shard_number(text); },
         "Plays only part I of N, from 0, and prints it for merge")
      ->type_name("I/N")
      ->excludes("--against", "--report");
  sim->add_option_function<std::string>(
         "--sweep",
         [&request](const std::string& text) { request.study.sweep = parse_sweep(text); },
         "Plays each value of a parameter or a tuning key, on the same seeds")
      ->type_name("NAME=A,B,C")
      ->excludes("--against", "--shard", "--trace", "--record");
  process::add_path(*sim, "--against-bot", "NAME|FILE.lua", request.study.against_bot,
                    "Compares with this bot, on the same seeds")
      ->excludes("--against", "--inputs", "--record", "--shard", "--sweep", "--trace");
  return sim;
}

CLI::App* add_bot(CLI::App& app, PlayRequest& request) {
  CLI::App* bot = app.add_subcommand("bot", "Plays games on a server");
  bot->add_option("--connect", request.server, "The server")
      ->type_name("HOST:PORT")
      ->envname("NIGHTSHIFT_CONNECT")
      ->required();
  add_game_options(*bot, request);
  bot->add_flag("--lockstep", request.remote.lockstep, "The game moves as fast as the bot asks");
  process::add_number(*bot, "--count", request.game.runs, 1, max_bots,
                      "How many bots play at once [1]");
  bot->add_option("--session", request.remote.session, "Joins this session, and not a new one each")
      ->type_name("NAME");
  bot->add_option("--name", request.remote.name, "What other players see it called")
      ->type_name("NAME");
  CLI::Option* profile = bot->add_option("--profile", request.remote.profile,
                                         "The server saves the campaign under this name")
                             ->type_name("NAME")
                             ->excludes("--count");
  CLI::Option* go_on =
      bot->add_flag("--continue", request.remote.from_save, "Goes on from that profile's save")
          ->needs(profile);
  CLI::Option* restore =
      process::add_number(*bot, "--restore", request.remote.restore, 1, store::max_kept_games + 1,
                          "Goes on from the profile's Nth latest replaced or finished campaign")
          ->needs(profile)
          ->excludes(go_on);
  // A save already holds the game's choices, so these flags conflict with loading one.
  for (const ChoiceFlag& flag : lab_mode(modes::campaign_mode().rules.name).choices.flags) {
    go_on->excludes(std::string(flag.name));
    restore->excludes(std::string(flag.name));
  }
  bot->add_flag("--replace", request.remote.replace,
                "Starts again, though the profile has an unfinished save")
      ->needs(profile)
      ->excludes("--continue", "--restore");
  bot->footer(std::string(password_help));
  return bot;
}

std::optional<sim::Choices> choices_in(const PlayRequest& request) {
  const LabMode& chosen = lab_mode(request.game.mode);
  for (const LabMode* mode : lab_modes()) {
    std::vector<std::string_view> names;
    for (const ChoiceFlag& flag : mode->choices.flags) names.push_back(flag.name);
    const auto is_given = [&](std::string_view name) { return request.choices.contains(name); };
    if (mode == &chosen || std::ranges::none_of(names, is_given)) continue;
    if (names.size() == 1) throw BadInput(fmt::format("{} needs --mode {}", names[0], mode->name));
    throw BadInput(fmt::format("{} and {} need --mode {}",
                               fmt::join(names.begin(), names.end() - 1, ", "), names.back(),
                               mode->name));
  }
  if (chosen.choices.read == nullptr) return std::nullopt;
  return chosen.choices.read(request.choices,
                             request.remote.from_save || request.remote.restore > 0);
}

void check(const GameOptions& game) {
  if (!is_script_path(game.bot)) check_bot_name(game.bot, game.mode);
  for (const std::string& path : {game.trace, game.record}) {
    if (game.runs > 1 && !path.empty() && path.find(seed_placeholder) == std::string::npos) {
      throw BadInput(
          fmt::format("with several games, '{}' must contain {}", path, seed_placeholder));
    }
  }
}

template <typename Results>
void print(const Results& results, bool json) {
  const double cpu_seconds = static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
  fmt::print("{}", json ? as_json(results, cpu_seconds) : as_text(results, cpu_seconds));
}

int run_shard(const GameOptions& batch, const ShardNumber& number) {
  const Summary summary = play_shard(batch, number, NIGHTSHIFT_VERSION);
  const std::size_t size = number.size(batch.runs);
  if (summary.runs < size)
    process::print_notice(
        fmt::format("interrupted after {} of the shard's {} runs", summary.runs, size));
  process::end_if_interrupted();
  // A container's first process survives the re-raised signal, and must not then report success.
  return summary.runs < size || summary.script_errors > 0 ? process::exit_failed
                                                          : process::exit_done;
}

int run_sim(PlayRequest& request) {
  request.game.choices = choices_in(request);
  check(request.game);
  if (const modes::MatchRules* matches = modes::find_mode(request.game.mode).matches;
      matches != nullptr && matches->settle(*request.game.choices).seats > 1)
    throw BadInput("--opponent player needs a server for the other to join: name a bot instead");
  request.study.program = program_invocation_name;
  process::catch_interruptions();
  if (request.shard) return run_shard(request.game, *request.shard);
  const auto [summary, comparison, sweep] = study(request.game, request.study);
  if (process::was_interrupted())
    process::print_notice(
        fmt::format("interrupted after {} of {} runs", summary.runs, request.game.runs));
  if (summary.runs == 0) process::end_if_interrupted();
  if (sweep) {
    print(*sweep, request.json);
  } else if (comparison) {
    print(*comparison, request.json);
  } else {
    print(summary, request.json);
  }
  process::end_if_interrupted();
  const bool rival_failed = comparison && comparison->summaries[1].script_errors > 0;
  if (sweep && sweep->has_script_errors()) return process::exit_failed;
  return summary.script_errors > 0 || rival_failed ? process::exit_failed : process::exit_done;
}

int run_bot(PlayRequest& request) {
  request.game.choices = choices_in(request);
  check(request.game);
  request.remote.server = parse_address(request.server);
  check_plain(request.remote.name, net::max_player_name_bytes, "--name");
  if (const std::string_view saved = modes::campaign_mode().rules.name;
      !request.remote.profile.empty() && request.game.mode != saved)
    throw BadInput(fmt::format("--profile needs --mode {}", saved));
  request.remote.password = session_password();
  process::raise_file_limit();
  process::catch_interruptions();
  const auto [summary, failure] = play_remotely(request.game, request.remote);
  if (summary.runs + summary.stopped > 0) print(summary, request.json);
  if (failure) std::rethrow_exception(failure);
  process::end_if_interrupted();
  return summary.script_errors > 0 || process::was_interrupted() ? process::exit_failed
                                                                 : process::exit_done;
}

}  // namespace

void add_play_commands(CLI::App& app, LabAction& action) {
  const auto request = std::make_shared<PlayRequest>();
  when_chosen(*add_sim(app, *request), action, [request] { return run_sim(*request); });
  when_chosen(*add_bot(app, *request), action, [request] { return run_bot(*request); });
}

}  // namespace nightshift::lab
