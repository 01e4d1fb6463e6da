// Fuzzes loading Night Watch saves, and playing on from them.
#include "server/modes/rule_files.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/support/night_saves.hpp"

namespace nightshift {
namespace {

const sim::Rules& night_rules() {
  static const sim::Rules rules = modes::parse_rules(modes::built_in_rule_files(night_watch_name));
  return rules;
}

}  // namespace

void fuzz(std::string_view input) {
  try {
    tour(night_rules(), begun(night_rules(), 0, {{.sandbox = true}, std::string(input)}));
  } catch (const modes::BadSave&) {  // NOLINT(bugprone-empty-catch): a clear refusal is right
  }
}

std::vector<std::string> seed_inputs() {
  std::vector<std::string> seeds;
  for (const char* operation : {"start hand_over", "start capture", "hour 9", "night 5"}) {
    sim::State state = begun(night_rules(), 1, {{.night = 3, .campaign = true, .sandbox = true}});
    admit_a_stand_in(night_rules(), state);
    adjust_game(night_rules(), state, {"give tonic", operation});
    seeds.push_back(save_of(state));
  }
  return seeds;
}

}  // namespace nightshift
