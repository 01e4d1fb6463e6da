#include "tools/python/core/player_observer.hpp"

#include "server/bots/senses.hpp"

namespace nightshift::gym {
namespace {

constexpr Ticks sound_life = to_ticks(4);

}  // namespace

PlayerObserver::PlayerObserver(const GymMode& mode, const Scenery& scenery,
                               const Physique& physique)
    : mode_(mode),
      scenery_(scenery),
      physique_(physique),
      seen_(mode.sights.size()),
      heard_(mode.sounds.size()) {}

void PlayerObserver::observe(View& view, std::span<const Event> events, Features& out) {
  mode_.add_entities(view);
  fallen_ |= view.open_doors & scenery_.furniture();
  view.open_doors |= fallen_;
  const Entity& self = *find_entity(view, view.self->entity);
  const Pose pose(self.position, self.yaw);
  put_body(view, self, pose, out);
  out.group("hud");
  out.put("time", scaled(view.tick / 8));
  out.put("threat", self.threat);
  out.put_flag("hunted", view.hunted);
  out.put_flag("usable", view.self->usable != EntityId::none);
  mode_.read_hud(view, self, out);
  put_rays(view, self, pose, out);

  for (std::size_t index = 0; index < seen_.size(); ++index) {
    look(mode_.sights[index], view, events, self, seen_[index]);
    put_sight(mode_.sights[index], view.tick, pose, seen_[index], out);
  }
  for (std::size_t index = 0; index < heard_.size(); ++index) {
    const Sound& sound = mode_.sounds[index];
    std::optional<Trace>& latest = heard_[index];
    listen(sound, view.tick, events, self, latest);
    out.group(sound.name);
    out.put("heard",
            latest ? 1 - seconds_in(view.tick - latest->tick) / seconds_in(sound_life) : 0);
    out.put_place(pose, latest ? &latest->position : nullptr);
    if (!sound.detail.name.empty()) out.put(sound.detail.name, latest ? latest->detail : 0);
  }
  if (mode_.read_surroundings != nullptr) mode_.read_surroundings(view, scenery_, pose, out);
}

void PlayerObserver::put_body(const View& view, const Entity& self, const Pose& pose,
                              Features& out) const {
  const glm::vec2 pace =
      physique_.speed > 0 ? flat(view.self->velocity) / physique_.speed : glm::vec2(0);
  out.group("self");
  out.put_pose(pose, scenery_.bounds());
  out.put("pitch", self.pitch / max_pitch);
  out.put("speed_ahead", glm::dot(pace, pose.ahead));
  out.put("speed_left", glm::dot(pace, pose.left));
}

void PlayerObserver::put_rays(const View& view, const Entity& self, const Pose& pose,
                              Features& out) const {
  const float reach = self.beam ? bots::figure_range : bots::unlit_range;
  const Rays lengths = scenery_.cast(pose, knee_height(physique_), reach, view.open_doors);
  for (std::size_t ray = 0; ray < ray_count; ++ray) {
    const bool in_beam = std::abs(ray_angle(ray)) <= bots::beam_across;
    out.group("ray", ray);
    out.put("", lengths[ray] < (in_beam ? reach : bots::unlit_range) ? scaled(lengths[ray]) : 1);
  }
}

// A thing that has been taken leaves a trace for a moment, since a late glance may still show it.
void PlayerObserver::look(const Sight& sight, const View& view, std::span<const Event> events,
                          const Entity& self, std::vector<Trace>& traces) {
  for (const Entity& entity : view.entities) {
    if (entity.kind != sight.kind || &entity == &self) continue;
    const auto known = std::ranges::find(traces, entity.id, &Trace::id);
    if ((!sight.unless.empty() && entity.state == sight.unless) ||
        (!sight.only.empty() && entity.state != sight.only)) {
      if (known != traces.end()) traces.erase(known);
      continue;
    }
    const auto was_here = [&](const Trace& trace) {
      return trace.taken && trace.position == entity.position;
    };
    if (std::ranges::any_of(traces, was_here)) continue;
    const float detail = sight.detail.of != nullptr ? sight.detail.of(entity, self) : 0;
    (known != traces.end() ? *known : traces.emplace_back()) = {entity.id, entity.position,
                                                                view.tick, detail};
  }
  for (const Event& event : events) {
    if (event.kind != sight.taken_by) continue;
    std::erase_if(traces, [&](const Trace& trace) { return trace.position == event.position; });
    traces.push_back({EntityId::none, event.position, view.tick, 0, true});
  }
  std::erase_if(traces, [&](const Trace& trace) {
    return view.tick - trace.tick > (trace.taken ? bots::glance_period : sight.memory);
  });
}

void PlayerObserver::put_sight(const Sight& sight, Ticks now, const Pose& pose,
                               std::vector<Trace>& traces, Features& out) {
  const auto rank = [&](const Trace& trace) {
    const glm::vec3 offset = trace.position - pose.position;
    return trace.taken ? bots::any_distance : glm::dot(offset, offset);
  };
  for (std::size_t slot = 0; slot < sight.slots; ++slot) {
    const Trace* trace = nullptr;
    if (slot < traces.size()) {
      const std::span rest = std::span(traces).subspan(slot);
      std::swap(rest.front(), *std::ranges::min_element(rest, {}, rank));
      if (!rest.front().taken) trace = &rest.front();
    }
    out.group(sight.name, sight.slots > 1 ? std::optional(slot) : std::nullopt);
    out.put_flag("known", trace != nullptr);
    if (sight.memory > Ticks(0)) out.put("age", trace != nullptr ? scaled(now - trace->tick) : 0);
    out.put_place(pose, trace != nullptr ? &trace->position : nullptr);
    if (!sight.detail.name.empty())
      out.put(sight.detail.name, trace != nullptr ? trace->detail : 0);
  }
}

void PlayerObserver::listen(const Sound& sound, Ticks now, std::span<const Event> events,
                            const Entity& self, std::optional<Trace>& latest) {
  for (const Event& event : events) {
    if (std::ranges::count(sound.kinds, event.kind) == 0) continue;
    if (sound.only_others && event.entity == self.id) continue;
    const float detail = sound.detail.of != nullptr ? sound.detail.of(event, self) : 0;
    latest = {event.entity, event.position, now, detail};
  }
  if (latest && now - latest->tick >= sound_life) latest.reset();
}

}  // namespace nightshift::gym
