#include "tools/lab/scenario/input_table.hpp"

#include <fmt/core.h>

#include "server/modes/night_watch/rules/sandbox.hpp"
#include "shared/text/plain_text.hpp"
#include "tools/lab/scenario/expectation_table.hpp"
#include "tools/lab/scenario/glossary.hpp"
#include "tools/lab/modes/night_watch/scenario/guide.hpp"
#include "tools/lab/modes/funhouse/scenario/match_table.hpp"

namespace nightshift::scenarios {
namespace {

using Type = TomlTable::Type;

constexpr std::array<std::pair<std::string_view, float>, 4> compass{
    {{"north", 0}, {"west", pi / 2}, {"south", pi}, {"east", -pi / 2}}};

Facing facing_named(const std::string& name, EntityId who, const Scope& scope) {
  std::vector<std::string> names{"grinny"};
  for (const Seat seat : all_seats) names.push_back(player_name(seat));
  for (const auto& [body, id] : dialect_of(scope).bodies()) names.push_back(body);
  if (std::ranges::count(names, name) > 0) {
    const EntityId target = body_named(name, scope);
    if (target == who) throw BadInput(name + " cannot face itself");
    return Place(target);
  }
  for (const auto& [point, yaw] : compass) {
    if (name == point) return yaw;
    names.emplace_back(point);
  }
  throw BadInput(unknown_word("facing", name, names));
}

void read_deed(TomlTable& table, const Scope& scope, Cue& cue) {
  reserve_keys(night_dialect, table, {"sandbox", "choose", "walk_to"}, scope);
  table.get("press", cue.press);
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
  table.use_text("walk_to", [&](const std::string& name) {
    if (name.empty()) throw BadInput("'walk_to' takes the name of a thing or a room");
    cue.destination = name;
  });

  // Their order within one tick would be a guess.
  int deeds = 0;
  for (const char* key : {"sandbox", "choose", "walk_to", "press"}) {
    if (table.type_of(key) == Type::absent) continue;
    if (++deeds > 1) table.fail(key, fmt::format("'{}' needs an [[input]] of its own", key));
    cue.line = table.line(key);
  }
}

void read_buttons(TomlTable& table, const Scenario& scenario, Cue& cue) {
  reserve_keys(maze_dialect, table, {"shove", "flash", "shown"}, scenario.scope);
  table.get("shove", cue.shove);
  table.get("flash", cue.flash);
  const std::optional<Ticks> shown = read_time(table, "shown", scenario);
  if (!shown) return;
  if (!cue.flash) table.fail("shown", "'shown' goes with flash = true");
  // To the rules, tick 0 means the newest.
  cue.shown = std::max(*shown, Ticks(1));
}

}  // namespace

void add_cue(TomlTable& table, Scenario& scenario) {
  int number = 1;
  table.get("player", number, 1, static_cast<int>(max_players));
  const Seat seat = all_seats.at(static_cast<std::size_t>(number - 1));
  require_player(table, "player", seat, scenario.scope);
  if (index_of(seat) >= scenario.scope.seats().size())
    table.fail("player", "a bot plays player2; set opponent = \"player\" to give it input");

  std::vector<Cue>& cues = scenario.cues[index_of(seat)];
  const Ticks earliest = cues.empty() ? Ticks(0) : cues.back().time;
  Cue cue{.line = table.line(),
          .time = read_time(table, "time", scenario).value_or(earliest),
          .when = read_condition(table, "when", scenario),
          .wait = read_time(table, "wait", scenario).value_or(Ticks(0)),
          .input = cues.empty() ? Input() : cues.back().input,
          .facing = read_facing(table, player_entity(seat), scenario.scope)};
  table.get("forward", cue.input.forward, -1, 1);
  table.get("strafe", cue.input.strafe, -1, 1);
  if (float degrees = 0; table.get("pitch", degrees, -90, 90)) cue.pitch = from_degrees(degrees);
  table.get("light", cue.input.light);
  table.get("use", cue.input.use);
  read_deed(table, scenario.scope, cue);
  read_buttons(table, scenario, cue);
  table.check_keys();
  if (cue.time < earliest) {
    table.fail("time", fmt::format("{:g} s comes after {:g} s; put a player's input in order",
                                   to_seconds(cue.time), to_seconds(earliest)));
  }
  cues.push_back(std::move(cue));
}

void check_names(const Scenario& scenario) {
  const Scene& scene = scenario.scenes.front();
  const Game game(scene.setup, 0, std::span(all_seats).first(1), {}, scene.commands);
  const night_watch::ConstContext facts(game.rules(), game.state());
  const Words operations = night_watch::sandbox_operations(facts);
  const Words destinations = destinations_in(facts.building);
  for (const Cue& cue : scenario.cues.front()) {
    const auto check = [&](std::string_view what, const std::string& name, const Words& known) {
      if (std::ranges::count(known, name) == 0)
        throw BadInput(scenario.file, cue.line, unknown_word(what, name, known));
    };
    for (const std::string& operation : cue.operations) check("operation", operation, operations);
    if (!cue.destination.empty()) check("destination", cue.destination, destinations);
  }
}

std::optional<glm::vec3> read_point(TomlTable& table, std::string_view key) {
  std::vector<float> numbers;
  if (!table.get(key, numbers, -max_level_extent, max_level_extent)) return std::nullopt;
  try {
    return point_from(numbers);
  } catch (const BadInput& error) {
    table.fail(key, error.what());
  }
}

std::optional<Facing> read_facing(TomlTable& table, EntityId who, const Scope& scope) {
  std::optional<Facing> facing;
  if (table.type_of("facing") == Type::list) {
    facing = Place(*read_point(table, "facing"));
  } else if (table.type_of("facing") == Type::text) {
    table.use_text("facing",
                   [&](const std::string& name) { facing = facing_named(name, who, scope); });
  } else if (float degrees = 0; table.get("facing", degrees, -360, 360)) {
    facing = from_degrees(degrees);
  }
  return facing;
}

void require_player(const TomlTable& table, std::string_view key, Seat seat, const Scope& scope) {
  try {
    body_named(player_name(seat), scope);
  } catch (const BadInput& error) {
    table.fail(key, error.what());
  }
}

}  // namespace nightshift::scenarios
