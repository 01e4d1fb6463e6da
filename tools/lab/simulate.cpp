#include "tools/lab/simulate.hpp"

#include <fmt/core.h>

#include <set>

#include "server/session/game.hpp"
#include "server/sim/state_hash.hpp"
#include "server/sim/views.hpp"
#include "tools/bots/scripted_player.hpp"
#include "tools/lab/output_file.hpp"
#include "tools/lab/trace.hpp"

namespace nightshift {
namespace {

constexpr Seat seat{0};

class Batch {
 public:
  explicit Batch(const GameOptions& options)
      : options_(options), setup_(load_setup(options.mode, options.content)) {
    if (options.inputs.empty()) {
      plan_.emplace(briefing_of(setup_->rules));
    } else {
      inputs_ = parse_inputs(read_text_file(options.inputs, max_inputs_file_bytes));
    }
  }

  Outcome run(std::uint64_t seed) {
    const std::unique_ptr<Bot> bot =
        plan_ ? make_bot(options_.bot, *plan_, seed) : std::make_unique<ScriptedPlayer>(inputs_);
    std::optional<OutputFile> trace;
    std::optional<OutputFile> replay;
    ReplaySink sink;
    if (!options_.trace.empty()) trace.emplace(options_.trace, seed);
    if (!options_.record.empty()) {
      replay.emplace(options_.record, seed);
      sink = [&](const ReplayPiece& piece) { replay->write(piece()); };
    }

    Game game(setup_, seed, {&seat, 1}, sink);
    const State& state = game.state();
    const Ticks limit(options_.max_ticks.value_or(default_max_ticks));
    Events events;
    while (true) {
      if (trace) trace->write(trace_line(state));
      if (has_ended(state.phase) || state.tick >= limit) break;
      fill_view(game.rules(), state, seat, view_);
      game.apply(command::Steer{seat, bot->play(view_, events)});
      events.clear();
      game.advance(events);
    }
    game.stop_recording();
    if (trace) trace->close();
    if (replay) replay->close();
    for (const std::string& error : game.script_errors()) report(error, seed);
    return {state.phase, state.tick, state_hash(state), game.script_errors().size()};
  }

 private:
  void report(const std::string& error, std::uint64_t seed) {
    const std::string without_tick = error.substr(0, error.rfind(" (tick "));
    if (reported_.insert(without_tick).second)
      fmt::print(stderr, "{}, with seed {}\n", error, seed);
  }

  const GameOptions& options_;
  std::shared_ptr<const Setup> setup_;
  std::optional<FloorPlan> plan_;
  std::vector<InputChange> inputs_;
  View view_;
  std::set<std::string> reported_;
};

}  // namespace

std::vector<Outcome> simulate(const GameOptions& options) {
  Batch batch(options);
  std::vector<Outcome> outcomes(options.runs);
  for (std::size_t run = 0; run < outcomes.size(); ++run) {
    outcomes[run] = batch.run(options.seed.value_or(0) + run);
  }
  return outcomes;
}

}  // namespace nightshift
