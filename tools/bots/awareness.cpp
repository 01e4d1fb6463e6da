#include "tools/bots/awareness.hpp"

#include <cmath>

namespace nightshift {
namespace {

constexpr Ticks glance_period{4};

// Half of the default field of view, across and up; and half of the beam's width.
constexpr float screen_across = from_degrees(40);
constexpr float screen_up = from_degrees(32);
constexpr float beam_across = from_degrees(30);
constexpr float unlit_range = 3;

constexpr float footstep_range = 8;
constexpr float bearing_error = from_degrees(20);
constexpr float distance_error = 0.3F;

bool holds(const std::vector<glm::vec3>& points, glm::vec3 point) {
  return std::ranges::find(points, point) != points.end();
}

bool on_screen(const Entity& self, glm::vec3 eye, glm::vec3 point, float across) {
  return std::abs(wrap_angle(bearing(eye, point) - self.yaw)) <= across &&
         std::abs(arctangent(point.y - eye.y, flat_distance(eye, point)) - self.pitch) <= screen_up;
}

}  // namespace

Awareness::Awareness(const FloorPlan& plan, Random random)
    : plan_(plan),
      random_(random),
      reaction_(random_.between(quickest_reaction, slowest_reaction)) {}

void Awareness::observe(const View& view, const Entity& self, std::span<const Event> events) {
  if (view.tick >= next_glance_) {
    next_glance_ = view.tick + glance_period;
    look(view, self);
  }
  listen(view, self, events);
  for (; !dawning_.empty() && dawning_.front().sighting.tick + reaction_ <= view.tick;
       dawning_.pop_front()) {
    realise(dawning_.front());
  }
}

bool Awareness::can_make_out(const View& view, const Entity& self, glm::vec3 point,
                             float range) const {
  const glm::vec3 eye = self.position + glm::vec3(0, plan_.physique.eye_height, 0);
  const float distance = flat_distance(eye, point);
  const bool near = distance <= unlit_range;
  return (near || (self.beam && distance <= range)) &&
         on_screen(self, eye, point, near ? screen_across : beam_across) &&
         !plan_.solids.blocks_sight(eye, point, view.open_doors);
}

void Awareness::look(const View& view, const Entity& self) {
  if (view.hunted && !hunted_) dawning_.push_back({Subject::hunt, {view.tick}});
  const glm::vec3 eye = self.position + glm::vec3(0, plan_.physique.eye_height, 0);
  for (const Entity& entity : view.entities) {
    const glm::vec3 at = entity.position;
    const auto notice = [&](Subject subject) {
      noticed_.push_back(at);
      dawning_.push_back({subject, {view.tick, at}});
    };
    if (entity.kind == entity_kind::grinny) {
      if (can_make_out(view, self, at + glm::vec3(0, plan_.physique.eye_height, 0), grinny_range)) {
        dawning_.push_back({Subject::grinny, {view.tick, at}});
      } else if (entity.state == entity_state::stalking &&
                 flat_distance(eye, at) < footstep_range) {
        hear(view.tick, self.position, at);
      }
    } else if (holds(noticed_, at)) {
      continue;
    } else if (entity.kind == entity_kind::tape) {
      if (can_make_out(view, self, at + glm::vec3(0, 0.4F, 0), tape_range)) notice(Subject::tape);
    } else if (entity.kind == entity_kind::exit) {
      // It glows, so it needs no beam.
      if (on_screen(self, eye, at, screen_across) &&
          !plan_.solids.blocks_sight(eye, at, view.open_doors)) {
        notice(Subject::exit);
      }
    }
  }
}

void Awareness::listen(const View& view, const Entity& self, std::span<const Event> events) {
  for (const Event& event : events) {
    if (event.kind == event_kind::whisper) hear(view.tick, self.position, event.position);
    if (event.kind != event_kind::tape_collected) continue;
    collected_.push_back(event.position);
    std::erase(tapes_, event.position);
  }
}

void Awareness::hear(Ticks tick, glm::vec3 from, glm::vec3 sound) {
  const float yaw = bearing(from, sound) + random_.between(-bearing_error, bearing_error);
  const float distance =
      flat_distance(from, sound) * (1 + random_.between(-distance_error, distance_error));
  const glm::vec2 offset = heading(yaw) * distance;
  dawning_.push_back({Subject::grinny, {tick, from + glm::vec3(offset.x, 0, offset.y)}});
}

void Awareness::realise(const Impression& impression) {
  const glm::vec3 at = impression.sighting.position;
  switch (impression.subject) {
    case Subject::tape:
      if (!holds(collected_, at)) tapes_.push_back(at);
      break;
    case Subject::exit:
      exit_ = at;
      break;
    case Subject::grinny:
      grinny_ = impression.sighting;
      break;
    case Subject::hunt:
      hunted_ = true;
      break;
  }
}

}  // namespace nightshift
