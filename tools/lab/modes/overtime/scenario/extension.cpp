#include "tools/lab/modes/overtime/scenario/extension.hpp"

#include "shared/world/furnishings.hpp"
#include "tools/lab/modes/overtime/choices.hpp"
#include "tools/lab/modes/overtime/scenario/vocabulary.hpp"
#include "tools/lab/scenario/input_table.hpp"

namespace nightshift::lab::scenarios {
namespace {

using Part = sim::command::Preset::Part;

constexpr auto scene_keys = std::to_array<std::string_view>({"tape", "pressure"});
constexpr auto player_keys = std::to_array<std::string_view>({"battery"});
constexpr auto input_keys = std::to_array<std::string_view>({"throw_ball", "hold_breath", "talk"});

sim::command::Preset read_tape(TomlTable& table, const Scope& scope) {
  sim::command::Preset tape{Part::hidden_tape};
  int places = 0;
  if (const std::optional<glm::vec3> at = read_point(table, "at")) {
    tape = {.part = Part::hidden_tape, .position = *at};
    ++places;
  }
  if (const std::optional<glm::vec3> near = read_point(table, "loaded")) {
    tape = {.part = Part::loaded_tape, .position = *near};
    ++places;
  }
  table.use_text("carrier", [&](const std::string& name) {
    const auto* seat =
        std::ranges::find(sim::all_seats, body_named(name, scope), sim::player_entity);
    if (seat == sim::all_seats.end()) throw BadInput("only a player can carry the tape");
    tape = {Part::carried_tape, *seat};
    ++places;
  });
  table.get("rewound", tape.share, 0, 1);
  table.check_keys();
  if (places != 1) table.fail("", "'tape' needs just one of 'at', 'carrier' and 'loaded'");
  return tape;
}

void read_hunt(TomlTable& table, const Scope& scope, SceneDraft& scene) {
  if (float share = 0; table.get("pressure", share, 0, 1))
    scene.presets.push_back({table.line("pressure"), {.part = Part::pressure, .share = share}});
  table.table("tape", [&](TomlTable& tape) {
    scene.presets.push_back({tape.line(), read_tape(tape, scope)});
  });
}

void read_battery(TomlTable& table, sim::Seat seat, SceneDraft& scene) {
  if (float share = 0; table.get("battery", share, 0, 1))
    scene.presets.push_back({table.line("battery"), {Part::battery, seat, share}});
}

void read_buttons(TomlTable& table, const Scenario& /*scenario*/, Cue& cue) {
  table.get("throw_ball", cue.throw_ball);
  table.get("hold_breath", cue.input.hold_breath);
  table.get("talk", cue.talk);
}

Words destinations(const sim::Rules& rules) {
  Words names = hunt_destinations(rules);
  names.emplace_back(entity_kind::tape_player);
  for (const Hideout& hideout : hideouts_in(rules.level, rules.solids)) {
    if (std::ranges::count(names, hideout.kind) == 0) names.emplace_back(hideout.kind);
  }
  return names;
}

}  // namespace

constexpr Extension overtime_extension{.event_kinds = overtime_event_kinds,
                                       .add_words = add_overtime_words,
                                       .top_keys = site_keys,
                                       .scene_keys = scene_keys,
                                       .player_keys = player_keys,
                                       .input_keys = input_keys,
                                       .read_top = read_site_keys,
                                       .read_scene = read_hunt,
                                       .read_player = read_battery,
                                       .read_input = read_buttons,
                                       .destinations = destinations};

}  // namespace nightshift::lab::scenarios
