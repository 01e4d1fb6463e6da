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

// When its battery falls to the first level, a bot keeps its light off until the battery is back up
// to the second. A careful bot keeps a reserve for facing Grinny.
constexpr std::pair careless_charge{0.0F, 0.5F};
constexpr std::pair careful_charge{0.55F, 0.85F};

}  // namespace

Rewinder::Rewinder(const FloorPlan& plan, Temper temper, std::uint64_t seed)
    : plan_(plan),
      temper_(temper),
      awareness_(plan, random_stream(seed, bot_random_stream)),
      legs_(plan.mesh),
      search_(plan) {}

Input Rewinder::play(const View& view, std::span<const Event> events) {
  const Entity& self = *find_entity(view, view.self->entity);
  awareness_.observe(view, self, events);
  if (view.tick >= next_decision_) decide(view, self);

  Input input;
  if (!threat_) {
    input = work(view, self);
  } else if (temper_ == Temper::starer) {
    input = hands_.back_away(view.tick, self, *threat_);
  } else {
    input = hands_.act(view.tick, self, way_clear_, bearing(self.position, *threat_));
  }
  input.light = light_;
  return input;
}

Input Rewinder::work(const View& view, const Entity& self) {
  const std::optional<glm::vec3> next = legs_.next(self.position);
  const bool at_machine =
      job_.facing && flat_distance(self.position, *job_.goal) < working_distance;
  const float ahead = next ? bearing(self.position, *next) : self.yaw + 1;
  const float look = at_machine ? *job_.facing : ahead + (light_ ? sweep(view.tick) : 0);
  const glm::vec2 direction = next ? direction_to(self.position, *next) : glm::vec2(0);
  Input input = hands_.act(view.tick, self, direction, look);
  input.use = at_machine;
  return input;
}

void Rewinder::decide(const View& view, const Entity& self) {
  next_decision_ = view.tick + decision_period;
  job_ = choose_job(view, self);
  if (threat_) legs_.stray();
  legs_.head_for(view.tick, self.position, job_.goal);

  threat_.reset();
  const std::optional<Sighting> grinny = awareness_.recent_grinny(view.tick, memory_of_grinny);
  if (grinny && temper_ == Temper::starer) threat_ = grinny->position;
  if (grinny && temper_ == Temper::careful && !grinny->leaving &&
      flat_distance(self.position, grinny->position) < alarm_range) {
    threat_ = grinny->position;
    way_clear_ = give_ground(plan_, view.open_doors, self.position, *threat_);
  }
  light_ = wants_light(self);
}

bool Rewinder::wants_light(const Entity& self) {
  const bool careful = temper_ == Temper::careful;
  const auto [low, enough] = careful ? careful_charge : careless_charge;
  const float charge = self.battery.value_or(1);
  recharging_ = charge <= low || (recharging_ && charge < enough);
  if (!careful) return !recharging_;
  return threat_ ? charge > 0 : job_.needs_light && !recharging_;
}

Rewinder::Job Rewinder::choose_job(const View& view, const Entity& self) {
  const std::string_view task = awareness_.task();
  if (task == objective_kind::find_tape) return find_tape(view, self);
  if (!task.empty()) return work_machine(view, self);
  search_.restart();
  // The bot turns on the spot until the next tape hums, or the exit glows.
  const std::optional<glm::vec3>& exit = awareness_.exit();
  return {exit ? std::optional(plan_.floor_under(*exit)) : std::nullopt};
}

Rewinder::Job Rewinder::find_tape(const View& view, const Entity& self) {
  const Entity* tape = find_kind(view.entities, entity_kind::tape);
  if (temper_ == Temper::rusher && tape != nullptr) return {tape->position};
  if (!awareness_.tapes().empty()) return {awareness_.tapes().back()};
  const std::optional<glm::vec3>& hum = awareness_.tape_player();
  if (!hum) return {};
  const auto cost_of = [&](glm::vec3 point) {
    return glm::distance(self.position, point) + pull_of_hum * glm::distance(*hum, point);
  };
  return {.goal = search_.next(view, self, cost_of),
          .needs_light = glm::distance(self.position, *hum) < search_radius};
}

// Works the tape player that holds the tape or, if the bot is carrying the tape, the nearest tape
// player.
Rewinder::Job Rewinder::work_machine(const View& view, const Entity& self) const {
  const glm::vec3 near = awareness_.tape_player().value_or(self.position);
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
