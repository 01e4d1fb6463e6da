#include "tools/lab/modes/overtime/bots/rewinder.hpp"

namespace nightshift::lab {
namespace {

constexpr float working_distance = 0.7F;  // from a tape player's front
// How much farther away a lookout seems for each metre between it and that tape player.
constexpr float pull_of_hum = 1.5F;

}  // namespace

Input Rewinder::act(const View& view, const Entity& self) {
  const std::optional<glm::vec3> next = walker.next(self.position);
  const bool at_machine =
      job_.facing && flat_distance(self.position, *job_.goal) < working_distance;
  const float ahead = next ? bearing(self.position, *next) : self.yaw + 1;
  const float look = at_machine ? *job_.facing : ahead + (light_ ? bots::sweep(view.tick) : 0);
  const glm::vec2 direction = next ? direction_to(self.position, *next) : glm::vec2(0);
  Input input = walker.walk(view.tick, self, direction, look);
  input.use = at_machine;
  input.light = light_;
  return input;
}

void Rewinder::decide(const View& view, const Entity& self) {
  job_ = choose_job(view, self);
  walker.head_for(view.tick, self.position, job_.goal);
  light_ = !battery_.saves_at(self.battery.value_or(1));
}

Rewinder::Job Rewinder::choose_job(const View& view, const Entity& self) {
  const std::string_view task = perception.task();
  if (task == objective_kind::find_tape) return find_tape(view, self);
  if (!task.empty()) return work_machine(view, self);
  search.restart();
  // The bot turns on the spot until the next tape hums, or the exit glows.
  const std::optional<glm::vec3>& exit = perception.exit();
  return {exit ? std::optional(plan.floor_under(*exit)) : std::nullopt};
}

Rewinder::Job Rewinder::find_tape(const View& view, const Entity& self) {
  const Entity* tape = find_kind(view.entities, entity_kind::tape);
  if (temper == bots::Temper::rusher && tape != nullptr) return {tape->position};
  if (!perception.tapes().empty()) return {perception.tapes().back()};
  const std::optional<glm::vec3>& hum = perception.tape_player();
  if (!hum) return {};
  const auto cost_of = [&](glm::vec3 point) {
    return glm::distance(self.position, point) + pull_of_hum * glm::distance(*hum, point);
  };
  return {search.next(view, self, cost_of)};
}

// Works the tape player that holds the tape or, if the bot is carrying the tape, the nearest tape
// player.
Rewinder::Job Rewinder::work_machine(const View& view, const Entity& self) const {
  const glm::vec3 near = perception.tape_player().value_or(self.position);
  const Entity* machine = nullptr;
  for (const Entity& entity : view.entities) {
    if (entity.kind != entity_kind::tape_player) continue;
    if (machine == nullptr ||
        glm::distance(entity.position, near) < glm::distance(machine->position, near))
      machine = &entity;
  }
  if (machine == nullptr) return {};
  return {along(machine->position, heading(machine->yaw), working_distance), machine->yaw + pi};
}

}  // namespace nightshift::lab
