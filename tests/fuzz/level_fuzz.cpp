// Fuzzes TOML as a level and as tuning. Whatever is accepted is then played briefly.
#include "server/modes/built_in.hpp"
#include "server/modes/rule_files.hpp"
#include "server/sim/step.hpp"
#include "server/sim/views.hpp"
#include "shared/text/bad_input.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/fuzz/yard.hpp"
#include "tests/support/manual.hpp"

namespace nightshift {
namespace {

void play(const modes::RuleFiles& files) {
  try {
    const sim::Rules rules = modes::parse_rules(files);
    sim::State state = sim::start(rules, 0);
    const std::array<sim::Command, 3> commands{
        sim::command::Join{sim::Seat{0}},
        sim::command::Steer{sim::Seat{0}, {.forward = 1, .use = true}},
        sim::command::Drive{{3, 1, sim::HauntId{0}}}};
    View view;
    sim::Events events;
    for (int tick = 0; tick < 30; ++tick) {
      sim::step(rules, state, commands, events);
      sim::fill_view(rules, state, sim::Seat{0}, view);
    }
  } catch (const BadInput&) {  // NOLINT(bugprone-empty-catch): a clear refusal is a right result
  }
}

}  // namespace

// The first byte chooses the mode, and what the rest is.
void fuzz(std::string_view input) {
  if (input.empty()) return;
  modes::RuleFiles files = modes::built_in_rule_files(input[0] % 2 == 0 ? "classic" : "overtime");
  files.level.text = yard;
  files.tuning.push_back({"quick", "grinny.grace = 0\ntapes = {count = 1, delay = 0}"});
  TextFile& file = input[0] / 2 % 2 == 0 ? files.level : files.tuning.emplace_back();
  file.text = input.substr(1);
  play(files);
}

std::vector<std::string> seed_inputs() {
  return {
      "0" + manual_example("levels.md", "toml", 2), "0" + std::string(yard),
      "1" + std::string(yard), "2" + modes::built_in_file("classic.toml").text,
      "3[battery]\nlife = 0.2\n[pace]\ncreep = 0\n[director]\npeak_time = 0.1\n[ducts]\nspeed = 9"};
}

}  // namespace nightshift
