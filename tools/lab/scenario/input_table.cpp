#include "tools/lab/scenario/input_table.hpp"

#include <fmt/core.h>

#include "shared/text/plain_text.hpp"
#include "tools/lab/scenario/expectation_table.hpp"
#include "tools/lab/scenario/glossary.hpp"

namespace nightshift::lab::scenarios {
namespace {

using Type = TomlTable::Type;

constexpr std::array<std::pair<std::string_view, float>, 4> compass{
    {{"north", 0}, {"west", pi / 2}, {"south", pi}, {"east", -pi / 2}}};

Facing facing_named(const std::string& name, EntityId who, const Scope& scope) {
  std::vector<std::string> names{"grinny"};
  for (const sim::Seat seat : sim::all_seats) names.push_back(player_name(seat));
  for (const auto& [body, id] : scope.extension().bodies()) names.push_back(body);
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

// A name is checked later, against the level.
std::optional<Destination> read_destination(TomlTable& table) {
  if (table.type_of("walk_to") == Type::list) {
    const glm::vec3 point = *read_point(table, "walk_to");
    return Destination{fmt::format("[{}, {}, {}]", point.x, point.y, point.z), point};
  }
  std::string name;
  if (!table.get("walk_to", name)) return std::nullopt;
  if (name.empty()) table.fail("walk_to", "'walk_to' takes a point, or the name of a thing");
  return Destination{name};
}

}  // namespace

void add_cue(TomlTable& table, Scenario& scenario) {
  int number = 1;
  table.get("player", number, 1, static_cast<int>(sim::max_players));
  const sim::Seat seat = sim::all_seats.at(static_cast<std::size_t>(number - 1));
  require_player(table, "player", seat, scenario.scope);
  if (sim::index_of(seat) >= scenario.scope.seats().size())
    table.fail("player", "a bot plays player2; set opponent = \"player\" to give it input");

  std::vector<Cue>& cues = scenario.cues[sim::index_of(seat)];
  const Ticks earliest = cues.empty() ? Ticks(0) : cues.back().time;
  Cue cue{.line = table.line(),
          .time = read_time(table, "time", scenario).value_or(earliest),
          .when = read_condition(table, "when", scenario),
          .wait = read_time(table, "wait", scenario).value_or(Ticks(0)),
          .input = cues.empty() ? Input() : cues.back().input,
          .talk = !cues.empty() && cues.back().talk,
          .facing = read_facing(table, sim::player_entity(seat), scenario.scope)};
  table.get("forward", cue.input.forward, -1, 1);
  table.get("strafe", cue.input.strafe, -1, 1);
  if (float degrees = 0; table.get("pitch", degrees, -90, 90)) cue.pitch = from_degrees(degrees);
  table.get("light", cue.input.light);
  table.get("use", cue.input.use);
  if (table.get("press", cue.press)) cue.line = table.line("press");
  cue.destination = read_destination(table);
  if (cue.destination) cue.line = table.line("walk_to");
  refuse_other_modes_keys(table, &Extension::input_keys, scenario.scope);
  scenario.scope.extension().read_input(table, scenario, cue);
  table.check_keys();
  if (cue.time < earliest) {
    table.fail("time", fmt::format("{:g} s comes after {:g} s; put a player's input in order",
                                   to_seconds(cue.time), to_seconds(earliest)));
  }
  cues.push_back(std::move(cue));
}

void prepare_walks(Scenario& scenario) {
  const Extension& extension = scenario.scope.extension();
  const sim::Rules& rules = scenario.scenes.front().setup->rules;
  for (const sim::Seat seat : scenario.scope.seats()) {
    Words names = extension.destinations(rules);
    names.emplace_back(entity_kind::grinny);
    for (const sim::Seat other : std::span(sim::all_seats).first(scenario.scope.players)) {
      if (other != seat) names.push_back(player_name(other));
    }
    for (const Cue& cue : scenario.cues[sim::index_of(seat)]) {
      if (!cue.destination) continue;
      if (!cue.destination->point && std::ranges::count(names, cue.destination->name) == 0) {
        throw BadInput(scenario.file, cue.line,
                       unknown_word("destination", cue.destination->name, names));
      }
      if (extension.make_guide != make_mesh_guide || scenario.walking_mesh.detour() != nullptr)
        continue;
      try {
        scenario.walking_mesh = {rules.level, rules.tuning.player,
                                 rules.mode.barred_doors != nullptr};
      } catch (const std::invalid_argument& error) {
        throw BadInput(scenario.file, cue.line, error.what());
      }
    }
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

void require_player(const TomlTable& table, std::string_view key, sim::Seat seat,
                    const Scope& scope) {
  try {
    body_named(player_name(seat), scope);
  } catch (const BadInput& error) {
    table.fail(key, error.what());
  }
}

}  // namespace nightshift::lab::scenarios
