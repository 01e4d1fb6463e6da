#include "tools/lab/scenario/scene.hpp"

#include <fmt/core.h>

#include "server/sim/step.hpp"
#include "shared/text/bad_input.hpp"

namespace nightshift::lab::scenarios {
namespace {

using Pose = SceneDraft::Pose;

// Places everyone in a view of the game's first tick, so that they can then face each other.
class Stagehand {
 public:
  Stagehand(const std::shared_ptr<const session::Setup>& setup, const Scope& scope,
            std::span<const sim::Command> opening, const std::string& file)
      : rules_(setup->rules), file_(file) {
    session::Game(setup, 0, scope.seats(), {}, opening).spectate(view_);
  }

  void place(EntityId id, const Pose& pose, const Physique& physique) {
    if (!pose.at) return;
    const glm::vec3 at = *pose.at;
    const std::optional<glm::vec3> feet = sim::standing_room(rules_, physique, at);
    if (!feet) {
      const bool blocked = rules_.solids.overlaps(at, physique, {});
      throw BadInput(file_, pose.line,
                     fmt::format("nobody can stand at [{}, {}, {}]: {}", at.x, at.y, at.z,
                                 blocked ? "a block is in the way" : "there is no floor there"));
    }
    std::ranges::find(view_.entities, id, &Entity::id)->position = *feet;
  }

  void keep_clear_of_grinny(sim::Seat seat, std::size_t line) const {
    const sim::Tuning& tuning = rules_.tuning;
    const float gap =
        glm::distance(position(sim::player_entity(seat)), position(sim::grinny_entity));
    if (gap < tuning.player.radius + tuning.grinny.physique.radius)
      throw BadInput(file_, line, player_name(seat) + " and grinny stand in the same place");
  }

  glm::vec3 position(EntityId id) const { return position_of(id, view_); }

  float yaw(EntityId id, const Pose& pose) const {
    return pose.facing ? yaw_of(*pose.facing, id, view_) : find_entity(view_, id)->yaw;
  }

 private:
  const sim::Rules& rules_;
  const std::string& file_;
  View view_;
};

void check_preset(const SceneDraft::Preset& preset, const sim::Rules& rules, std::size_t tapes_done,
                  const std::string& file) {
  using enum sim::command::Preset::Part;
  const sim::command::Preset& command = preset.command;
  if (command.part == battery || command.part == pressure) return;
  if (tapes_done == rules.places.tapes_needed)
    throw BadInput(file, preset.line, "all the tapes are done, so there is no tape in play");
  const glm::vec3 at = command.position;
  if (command.part == hidden_tape &&
      at.y - rules.solids.ground(at, rules.tuning.player, {}) >= rules.tuning.player.height) {
    throw BadInput(file, preset.line,
                   fmt::format("there is no floor under [{}, {}, {}]", at.x, at.y, at.z));
  }
}

}  // namespace

float yaw_of(const Facing& facing, EntityId who, const View& view) {
  if (const float* yaw = std::get_if<float>(&facing)) return *yaw;
  return bearing(position_of(who, view), position_of(std::get<Place>(facing), view));
}

Scene set_scene(const SceneDraft& draft, const std::shared_ptr<const session::Setup>& setup,
                const Scope& scope, const std::string& file) {
  scope.extension().check_scene(draft, scope, file);
  const bool random_starts = scope.extension().random_starts;
  const sim::Rules& rules = setup->rules;
  const TextFile no_grace{"awake", "grinny.grace = 0\n"};
  Scene scene{draft.line, draft.awake ? session::retuned(*setup, {&no_grace, 1}) : setup};

  if (setup->mode().needs_begin(draft.choices))
    scene.commands.emplace_back(sim::command::Begin{draft.choices});

  const auto tapes = static_cast<std::size_t>(draft.tapes);
  if (tapes > rules.places.tapes_needed) {
    throw BadInput(file, draft.tapes_line,
                   fmt::format("this game has only {} tapes", rules.places.tapes_needed));
  }
  if (tapes > 0) scene.commands.emplace_back(sim::command::GrantTapes{tapes});

  Stagehand hand(setup, scope, std::span(scene.commands).first(random_starts ? 1 : 0), file);
  const auto seats = std::span(sim::all_seats).first(scope.players);
  if (draft.grinny) hand.place(sim::grinny_entity, *draft.grinny, rules.tuning.grinny.physique);
  for (const sim::Seat seat : seats) {
    const std::optional<Pose>& pose = draft.players[sim::index_of(seat)];
    if (pose) hand.place(sim::player_entity(seat), *pose, rules.tuning.player);
    if (random_starts ? pose && draft.grinny : pose || draft.grinny)
      hand.keep_clear_of_grinny(seat, pose ? pose->line : draft.grinny->line);
  }

  if (draft.grinny) {
    scene.commands.emplace_back(sim::command::PlaceGrinny{
        hand.position(sim::grinny_entity), hand.yaw(sim::grinny_entity, *draft.grinny)});
  }
  for (const sim::Seat seat : seats) {
    const std::optional<Pose>& pose = draft.players[sim::index_of(seat)];
    const EntityId id = sim::player_entity(seat);
    if (pose)
      scene.commands.emplace_back(
          sim::command::PlacePlayer{seat, hand.position(id), hand.yaw(id, *pose)});
  }
  for (const SceneDraft::Preset& preset : draft.presets) {
    check_preset(preset, rules, tapes, file);
    scene.commands.emplace_back(preset.command);
  }
  return scene;
}

}  // namespace nightshift::lab::scenarios
