#include "tools/lab/modes/funhouse/scenario/match_table.hpp"

#include <fmt/core.h>

#include "server/modes/funhouse/rules/match.hpp"
#include "shared/modes/funhouse/choices.hpp"
#include "shared/text/plain_text.hpp"
#include "tools/lab/scenario/glossary.hpp"

namespace nightshift::lab::scenarios {
namespace {

const std::optional<SceneDraft::Pose>& pose_of(const SceneDraft& scene, EntityId id) {
  const auto* seat = std::ranges::find(sim::all_seats, id, sim::player_entity);
  return seat == sim::all_seats.end() ? scene.grinny : scene.players[sim::index_of(*seat)];
}

void check_pose(const SceneDraft::Pose& pose, const SceneDraft& scene, const std::string& file) {
  if (!pose.at) throw BadInput(file, pose.line, "in Funhouse a body in a scene needs 'at'");
  if (hex_grid::cell_at(*pose.at) >= scene.choices.cells) {
    throw BadInput(file, pose.line,
                   fmt::format("[{}, {}] is outside a maze of {} cells", pose.at->x, pose.at->z,
                               scene.choices.cells));
  }
  const Place* place = pose.facing ? std::get_if<Place>(&*pose.facing) : nullptr;
  const EntityId* body = place != nullptr ? std::get_if<EntityId>(place) : nullptr;
  if (body != nullptr && !pose_of(scene, *body))
    throw BadInput(file, pose.line, "in Funhouse a scene must place the body that is faced");
}

}  // namespace

void read_match(TomlTable& top, Scope& scope, sim::Choices& choices) {
  choices = {.cells = usual_maze_size};
  top.use_text("opponent", [&](const std::string& name) {
    check_opponent(name);
    choices.opponent = name;
  });
  if (int cells = 0; top.get("cells", cells, 0, std::numeric_limits<int>::max())) {
    top.blame("cells", [&] { choices.cells = parse_maze_size(std::to_string(cells)); });
  }

  if (top.type_of("players") != TomlTable::Type::absent)
    top.fail("players", "in Funhouse the opponent decides this; set opponent = \"player\" for two");
  scope.house_bot = funhouse::is_house_bot(choices.opponent);
  scope.players = scope.house_bot || choices.opponent == opponent_kind::player ? 2 : 1;
}

void check_maze_scene(const SceneDraft& scene, const Scope& scope, const std::string& file) {
  if (scene.grinny && scope.players > 1)
    throw BadInput(file, scene.grinny->line, "Grinny comes into a duel only when both have missed");
  if (scene.grinny) check_pose(*scene.grinny, scene, file);
  for (const std::optional<SceneDraft::Pose>& pose : scene.players) {
    if (pose) check_pose(*pose, scene, file);
  }
}

}  // namespace nightshift::lab::scenarios
