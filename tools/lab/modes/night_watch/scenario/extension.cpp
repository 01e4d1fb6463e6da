#include "tools/lab/modes/night_watch/scenario/extension.hpp"

#include <fmt/core.h>

#include "server/modes/night_watch/rules/sandbox.hpp"
#include "shared/text/plain_text.hpp"
#include "tools/lab/modes/night_watch/scenario/guide.hpp"
#include "tools/lab/modes/night_watch/scenario/vocabulary.hpp"
#include "tools/lab/scenario/scenario.hpp"

namespace nightshift::lab::scenarios {
namespace {

using Type = TomlTable::Type;

constexpr auto scene_keys = std::to_array<std::string_view>({"night", "campaign", "safe_room"});
constexpr auto input_keys = std::to_array<std::string_view>({"sandbox", "choose"});

void read_night(TomlTable& table, const Scope& /*scope*/, SceneDraft& scene) {
  if (scene.grinny)
    table.fail("grinny", "in Night Watch the rules bring Grinny out; use sandbox = \"fire chase\"");
  if (int first = 1; table.get("night", first, 1, static_cast<int>(night_watch::night_count)))
    scene.choices.night = static_cast<std::uint32_t>(first);
  table.get("campaign", scene.choices.campaign);
  table.get("safe_room", scene.choices.safe_room);
}

void read_deed(TomlTable& table, const Scenario& /*scenario*/, Cue& cue) {
  if (table.type_of("sandbox") == Type::text) {
    table.get("sandbox", cue.operations.emplace_back());
  } else {
    table.get("sandbox", cue.operations);
  }
  if (cue.operations.size() > max_scenario_parts)
    table.fail("sandbox", fmt::format("the limit is {} operations", max_scenario_parts));
  table.use_text("choose", [&](const std::string& choice) {
    const std::string kind = choice.substr(0, choice.find(' '));
    if (std::ranges::count(interaction_kinds(), kind) == 0)
      throw BadInput(unknown_word("interaction", kind, interaction_kinds()));
    cue.choice = choice;
  });

  // Each action needs a separate [[input]], because their order within one tick would be ambiguous.
  int deeds = 0;
  for (const char* key : {"sandbox", "choose", "walk_to", "press"}) {
    if (table.type_of(key) == Type::absent) continue;
    if (++deeds > 1) table.fail(key, fmt::format("'{}' needs an [[input]] of its own", key));
    cue.line = table.line(key);
  }
}

// Checks each cue's operations against the building.
void check_names(const Scenario& scenario) {
  const Scene& scene = scenario.scenes.front();
  const session::Game game(scene.setup, 0, std::span(sim::all_seats).first(1), {}, scene.commands);
  const night_watch::ConstContext facts(game.rules(), game.state());
  const Words operations = night_watch::sandbox_operations(facts);
  for (const Cue& cue : scenario.cues.front()) {
    for (const std::string& operation : cue.operations) {
      if (std::ranges::count(operations, operation) == 0)
        throw BadInput(scenario.file, cue.line, unknown_word("operation", operation, operations));
    }
  }
}

std::string state_of_the_night(const Moment& now) {
  const View& view = now.players_view();
  const std::vector<Room>& rooms = now.level().rooms;
  const int clock = reading_of(view, gauge_kind::clock);
  std::string text = fmt::format("{} at {:02}:{:02}:{:02}, the player in '{}'", view.stage,
                                 clock / 3600, clock / 60 % 60, clock % 60,
                                 rooms[room_at(rooms, now.body(view.self->entity).position)].name);
  if (!view.screen.empty()) text += ", screen " + view.screen;
  if (!view.self->prompt.empty()) text += ", prompt '" + view.self->prompt + "'";
  return plain_text(text);
}

}  // namespace

constexpr Extension night_watch_extension{.event_kinds = night_event_kinds,
                                          .bodies = night_bodies,
                                          .add_words = add_night_words,
                                          .scene_keys = scene_keys,
                                          .input_keys = input_keys,
                                          .read_scene = read_night,
                                          .read_input = read_deed,
                                          .check_scenario = check_names,
                                          .destinations = destinations_in_building,
                                          .make_guide = make_building_guide,
                                          .describe = state_of_the_night,
                                          .subject = "night"};

}  // namespace nightshift::lab::scenarios
