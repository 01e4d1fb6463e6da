#include "tools/lab/modes/overtime/bots/rewinder.hpp"

#include "tools/lab/bots/evasion.hpp"

namespace nightshift::lab {
namespace {

constexpr Ticks memory_of_grinny{90};
// A careful bot drops what it is doing when Grinny seems this near.
constexpr float alarm_range = 10;

constexpr float working_distance = 0.7F;  // from a tape player's front
constexpr float search_radius = 11;       // round the tape player that calls
// How much farther away a lookout seems for each metre between it and that tape player.
constexpr float pull_of_hum = 1.5F;

}  // namespace

Input Rewinder::act(const View& view, const Entity& self) {
  Input input;
  if (!threat_) {
    input = work(view, self);
  } else {
    input = walker.walk(view.tick, self, way_clear_, bearing(self.position, *threat_));
  }
  input.light = light_;
  return input;
}

Input Rewinder::work(const View& view, const Entity& self) {
  const std::optional<glm::vec3> next = walker.next(self.position);
  const bool at_machine =
      job_.facing && flat_distance(self.position, *job_.goal) < working_distance;
  const float ahead = next ? bearing(self.position, *next) : self.yaw + 1;
  const float look = at_machine ? *job_.facing : ahead + (light_ ? sweep(view.tick) : 0);
  const glm::vec2 direction = next ? direction_to(self.position, *next) : glm::vec2(0);
  Input input = walker.walk(view.tick, self, direction, look);
  input.use = at_machine;
  return input;
}

void Rewinder::decide(const View& view, const Entity& self) {
  job_ = choose_job(view, self);
  if (threat_) walker.stray();
  walker.head_for(view.tick, self.position, job_.goal);

  threat_.reset();
  const std::optional<Sighting> grinny = perception.recent_grinny(view.tick, memory_of_grinny);
  if (grinny && temper == Temper::careful && !grinny->leaving &&
      flat_distance(self.position, grinny->position) < alarm_range) {
    threat_ = grinny->position;
    way_clear_ = give_ground(plan, view.open_doors, self.position, *threat_);
  }
  light_ = wants_light(self);
}

bool Rewinder::wants_light(const Entity& self) {
  const float charge = self.battery.value_or(1);
  const bool saving = battery_.saves_at(charge);
  if (temper != Temper::careful) return !saving;
  return threat_ ? charge > 0 : job_.needs_light && !saving;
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
  if (temper == Temper::rusher && tape != nullptr) return {tape->position};
  if (!perception.tapes().empty()) return {perception.tapes().back()};
  const std::optional<glm::vec3>& hum = perception.tape_player();
  if (!hum) return {};
  const auto cost_of = [&](glm::vec3 point) {
    return glm::distance(self.position, point) + pull_of_hum * glm::distance(*hum, point);
  };
  return {.goal = search.next(view, self, cost_of),
          .needs_light = glm::distance(self.position, *hum) < search_radius};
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
