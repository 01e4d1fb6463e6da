#include "tools/lab/batch/arena.hpp"

#include <fmt/core.h>
#include <xxhash.h>

#include "server/sim/state_hash.hpp"
#include "server/sim/views.hpp"
#include "shared/process/interruption.hpp"
#include "shared/replay/replay_format.hpp"
#include "shared/text/bad_input.hpp"
#include "tools/lab/game_files.hpp"
#include "tools/lab/trace.hpp"

namespace nightshift::lab {
namespace {

constexpr sim::Seat seat{0};
constexpr Ticks stop_check_period{64};

std::string digest_of(const TextFile& file) {
  return fmt::format("{:016x}", XXH3_64bits(file.text.data(), file.text.size()));
}

session::ReplaySink sink_into(OutputFile& file) {
  return [&file, size = std::size_t{0}](const session::ReplayPiece& piece) mutable {
    const std::string bytes = piece();
    size += bytes.size();
    if (size > replay::max_replay_bytes) {
      throw std::runtime_error(fmt::format("{}: the limit for a replay is {} MiB", file.path(),
                                           replay::max_replay_bytes >> 20U));
    }
    file.write(bytes);
  };
}

// A spectator's view has Grinny whenever it is in play.
bots::LuaBot::Informant informant_in(const session::Game& game) {
  return [&game, view = View()]() mutable {
    sim::fill_view(game.rules(), game.state(), std::nullopt, view);
    const Entity* grinny = find_kind(view.entities, entity_kind::grinny);
    return grinny != nullptr ? std::optional(*grinny) : std::nullopt;
  };
}

}  // namespace

Arena::Arena(GameOptions options)
    : options_(std::move(options)),
      setup_(session::load_setup(
          options_.mode,
          {options_.content.level, options_.content.tuning, "", options_.content.params},
          modes::variant_of(options_.choices))),
      bot_(options_.bot, options_.mode, options_.content.params) {
  if (!options_.content.script.empty()) use_script(options_.content.script);
  if (options_.inputs.empty()) {
    plan_.emplace(session::briefing_of(*setup_));
    check_bot();
  } else {
    const TextFile file = read_text_file(options_.inputs, max_inputs_file_bytes);
    inputs_ = parse_inputs(file);
    inputs_digest_ = digest_of(file);
  }
}

Arena Arena::with_script(const std::string& path) const {
  Arena arena = *this;
  arena.options_.content.script = path;
  arena.use_script(path);
  return arena;
}

Arena Arena::with_bot(const std::string& name) const {
  Arena arena = *this;
  arena.options_.bot = name;
  arena.bot_ = BotChoice(name, options_.mode, options_.content.params);
  arena.check_bot();
  return arena;
}

Arena Arena::with_param(const std::string& name, const std::string& value) const {
  Arena arena = *this;
  ai::Params& params = arena.options_.content.params;
  ai::set_param(params, name, value);
  session::Setup setup = *setup_;
  for (auto* scripts : {&setup.brain.scripts, &setup.brain.built_in}) {
    for (ai::CompiledScript& script : *scripts) {
      script.params = params;
      ai::try_script(script, setup.rules, setup.brain.mesh);
    }
  }
  arena.setup_ = std::make_shared<session::Setup>(std::move(setup));
  if (arena.bot_.script) arena.bot_.script->params = params;
  arena.check_bot();
  return arena;
}

Arena Arena::with_tuning(const TextFile& tuning) const {
  Arena arena = *this;
  modes::RuleFiles files = setup_->files;
  files.tuning.push_back(tuning);
  arena.setup_ = session::make_setup(std::move(files), setup_->brain.scripts,
                                     options_.content.params, {&setup_, 1});
  if (plan_) arena.plan_.emplace(session::briefing_of(*arena.setup_));
  arena.check_bot();
  return arena;
}

std::vector<ai::CompiledScript> Arena::scripts() const {
  std::vector<ai::CompiledScript> scripts = session::scripts_of(*setup_);
  if (bot_.script) scripts.push_back(*bot_.script);
  return scripts;
}

void Arena::check_bot() const {
  if (plan_) bot_.check(*plan_, setup_->rules.tuning.numbers);
  if (options_.tell && !bot_.script)
    throw BadInput(fmt::format("--tell needs a bot that is a Lua script, unlike '{}'", bot_.name));
}

void Arena::use_script(const std::string& path) {
  session::Setup setup = *setup_;
  setup.brain.scripts.clear();
  script_digest_.clear();
  if (!path.empty()) {
    const ai::CompiledScript& script = setup.brain.scripts.emplace_back(
        ai::compile_script(read_text_file(path), options_.content.params));
    ai::try_script(script, setup.rules, setup.brain.mesh);
    script_digest_ = digest_of({.text = ai::identity_of(script)});
  }
  setup_ = std::make_shared<session::Setup>(std::move(setup));
}

std::map<std::string, std::string> Arena::identity() const {
  TextFile tuning;
  for (const TextFile& file : setup_->files.tuning) tuning.text += digest_of(file);
  std::map<std::string, std::string> terms{{"rules", std::to_string(sim::rules_version)},
                                           {"mode", options_.mode},
                                           {"max_ticks", std::to_string(tick_limit(options_))},
                                           {"level", digest_of(setup_->files.level)},
                                           {"tuning", digest_of(tuning)},
                                           {"script", script_digest_},
                                           {"inputs", inputs_digest_},
                                           {"bot", plan_ ? options_.bot : ""}};
  if (bot_.script) terms["bot"] = digest_of({.text = ai::identity_of(*bot_.script)});
  const sim::Choices choices = options_.choices.value_or(sim::Choices{});
  if (setup_->mode().campaign != nullptr)
    terms["night"] = choices.campaign ? "all" : std::to_string(choices.night);
  if (choices.safe_room) terms["safe_room"] = "yes";
  if (choices.cells > 0) terms["cells"] = std::to_string(choices.cells);
  if (choices.shift > 1) terms["shift"] = std::to_string(choices.shift);
  terms["site"] = setup_->files.variant.site;
  terms["difficulty"] = setup_->files.variant.difficulty;
  if (choices.lesson) terms["lesson"] = "yes";
  for (const auto& [name, value] : options_.content.params) terms["params." + name] = '=' + value;
  if (options_.tell) terms["tell"] = "yes";
  terms["opponent"] = choices.opponent;
  std::erase_if(terms, [](const auto& term) { return term.second.empty(); });
  return terms;
}

Run Arena::play(std::uint64_t seed, const std::stop_token& stop, const Onlooker& onlooker) const {
  Run run;
  std::optional<OutputFile> trace;
  std::optional<OutputFile> replay;
  session::ReplaySink sink;
  if (!options_.trace.empty()) trace.emplace(path_for_seed(options_.trace, seed));
  if (!options_.record.empty()) {
    sink = sink_into(replay.emplace(path_for_seed(options_.record, seed)));
  }

  std::vector<sim::Command> scene;
  if (options_.choices && setup_->mode().needs_begin(*options_.choices))
    scene.emplace_back(sim::command::Begin{*options_.choices});
  session::Game game(setup_, seed, {&seat, 1}, sink, scene);
  const auto print = [&run](const std::string& line) { run.printed.push_back(line); };
  bots::Driver player(plan_ ? bot_.make(*plan_, setup_->rules.tuning.numbers, seed, print,
                                        options_.tell ? informant_in(game) : nullptr)
                            : std::make_unique<ScriptedPlayer>(inputs_),
                      seat);
  const sim::State& state = game.state();
  const Ticks limit(tick_limit(options_));
  const auto is_over = [&] { return has_ended(state.phase) || state.tick >= limit; };
  const auto must_stop = [&] {
    return state.tick % stop_check_period == Ticks(0) &&
           (stop.stop_requested() || process::was_interrupted());
  };
  sim::Events events;
  while (true) {
    if (trace) trace->write(trace_line(setup_->rules, state));
    if (onlooker) onlooker(game);
    if (is_over() || must_stop()) break;
    try {
      player.play(game);
    } catch (const bots::BotFailed& failure) {
      run.bot_error = failure.what();
      break;
    }
    events.clear();
    if (!has_ended(state.phase)) game.advance(events);
    player.hear(events);
  }
  game.stop_recording();
  if (trace) finish_file(*trace, is_over());
  if (replay) finish_file(*replay, is_over());
  if (!is_over() && run.bot_error.empty()) throw Abandoned();
  run.outcome = {state.phase, state.tick, sim::state_hash(state), game.script_errors().size()};
  run.script_errors = game.script_errors();
  const std::vector<std::string> grinnys = game.brain().take_printed();
  run.printed.insert(run.printed.begin(), grinnys.begin(), grinnys.end());
  return run;
}

}  // namespace nightshift::lab
