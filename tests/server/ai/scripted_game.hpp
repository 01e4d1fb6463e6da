// A game in which a test's script is Grinny's mind.
#pragma once

#include <set>

#include "server/ai/brain.hpp"
#include "server/session/setup.hpp"
#include "tests/server/ai/thoughts.hpp"
#include "tests/support/classic_game.hpp"

namespace nightshift {

// The built-in script takes over if this one fails.
struct ScriptedGame : ClassicGame {
  explicit ScriptedGame(const TextFile& script, ClassicGame game = hunt())
      : ClassicGame(std::move(game)),
        kit{session::mesh_for(rules, "the level"),
            {ai::compile_script(script)},
            session::built_in_scripts(modes::find_mode(rules.mode.name), {})} {}

  // Returns the reasons that Grinny gave.
  std::set<std::string> play(int ticks) {
    std::set<std::string> reasons;
    for (; ticks > 0 && state.phase == Phase::playing; --ticks) {
      command(sim::command::Drive{brain.decide(rules, state)});
      const std::size_t told = events.size();
      run(1);
      brain.hear(std::span(events).subspan(told));
      brain.tell(thought);
      reasons.insert(thought.why);
    }
    return reasons;
  }

  // What the script has printed since the last call, without places and ticks; then its errors.
  std::vector<std::string> said() {
    std::vector<std::string> lines = brain.take_printed();
    for (std::string& line : lines)
      line = line.substr(0, line.rfind(" (tick")).substr(line.find(": ") + 2);
    std::ranges::copy(errors(), std::back_inserter(lines));
    return lines;
  }

  std::vector<std::string> errors() const {
    std::vector<std::string> lines;
    for (const ai::ScriptFailure& failure : brain.errors()) lines.push_back(failure.text());
    return lines;
  }

  void save(const TextFile& script) const {
    kit.edits->latest = std::make_shared<ai::CompiledScript>(ai::compile_script(script));
  }

  ai::BrainKit kit;
  ai::Brain brain{kit, 0};
  Thought thought;
};

inline ClassicGame in_mode(std::string_view mode, const std::string& tuning = "") {
  return ClassicGame(rules_of(mode, tuning));
}

}  // namespace nightshift
