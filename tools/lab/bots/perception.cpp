#include "tools/lab/bots/perception.hpp"

#include <array>
#include <cmath>

namespace nightshift::lab {
namespace {

using bots::screen_across;

constexpr float beam_across = from_degrees(30);  // half of its width
constexpr float unlit_range = 3;

constexpr Ticks hum_period{90};  // the time that it takes to place a steady sound
constexpr float footstep_range = 8;
constexpr float bearing_error = from_degrees(20);
constexpr float distance_error = 0.3F;

bool holds(const std::vector<glm::vec3>& points, glm::vec3 point) {
  return std::ranges::any_of(points, is_at(point));
}

bool on_screen(const Entity& self, glm::vec3 eye, glm::vec3 point, float across) {
  return bots::is_ahead(self, point, across) &&
         std::abs(arctangent(point.y - eye.y, flat_distance(eye, point)) - self.pitch) <=
             bots::screen_up;
}

}  // namespace

bool can_make_out(const FloorPlan& plan, const View& view, const Entity& self, glm::vec3 point,
                  float range) {
  const glm::vec3 eye = self.position + glm::vec3(0, plan.physique.eye_height, 0);
  const float distance = flat_distance(eye, point);
  const bool near = distance <= unlit_range;
  return (near || (self.beam && distance <= range)) &&
         on_screen(self, eye, point, near ? screen_across : beam_across) &&
         !plan.solids.blocks_sight(eye, point, view.open_doors);
}

glm::vec3 guess_source(Random& random, glm::vec3 from, glm::vec3 sound) {
  const float yaw = bearing(from, sound) + random.between(-bearing_error, bearing_error);
  const float distance =
      flat_distance(from, sound) * (1 + random.between(-distance_error, distance_error));
  return along(from, heading(yaw), distance);
}

Perception::Perception(const FloorPlan& plan, Random random)
    : plan_(plan), random_(random), reaction_(bots::draw_reaction_time(random_)) {}

void Perception::observe(const View& view, const Entity& self, std::span<const Event> events) {
  if (view.tick >= next_glance_) {
    next_glance_ = view.tick + glance_period;
    look(view, self);
  }
  listen(view, self, events);
  while (const auto impression = impressions_.pop(view.tick)) realise(*impression);
}

void Perception::look(const View& view, const Entity& self) {
  read_hud(view);
  const glm::vec3 eye = self.position + glm::vec3(0, plan_.physique.eye_height, 0);
  for (const Entity& entity : view.entities) {
    const glm::vec3 at = entity.position;
    const auto notice = [&](Subject subject) {
      noticed_.push_back(at);
      sense({subject, {view.tick, at}});
    };
    if (entity.kind == entity_kind::grinny) {
      if (can_make_out(plan_, view, self, at + glm::vec3(0, plan_.physique.eye_height, 0),
                       grinny_range)) {
        sense({Subject::grinny, {view.tick, at, true, is_leaving(entity)}});
      } else if (flat_distance(eye, at) < footstep_range &&
                 (entity.state == entity_state::stalking ||
                  entity.state == entity_state::retreating)) {
        sense({Subject::grinny, {view.tick, guess_source(random_, self.position, at)}});
      }
    } else if (entity.kind == entity_kind::tape_player) {
      if (entity.state != entity_state::idle) find_tape_player(view, self, entity);
    } else if (holds(noticed_, at)) {
      continue;
    } else if (entity.kind == entity_kind::tape) {
      if (can_make_out(plan_, view, self, at + glm::vec3(0, 0.4F, 0), tape_range))
        notice(Subject::tape);
    } else if (entity.kind == entity_kind::exit) {
      // The exit glows, so it can be seen without the beam.
      if (on_screen(self, eye, at, screen_across) &&
          !plan_.solids.blocks_sight(eye, at, view.open_doors)) {
        notice(Subject::exit);
      }
    }
  }
}

void Perception::read_hud(const View& view) {
  if (view.hunted != hunted_) sense({view.hunted ? Subject::hunt : Subject::lull, {view.tick}});
  constexpr std::array tasks{objective_kind::find_tape, objective_kind::carry_tape,
                             objective_kind::rewind_tape};
  std::string_view shown;
  for (const Objective& objective : view.objectives) {
    if (const auto* task = std::ranges::find(tasks, objective.kind); task != tasks.end())
      shown = *task;
  }
  if (shown != task_) sense({Subject::task, {view.tick}, shown});
}

// A tape player's display can be seen without the beam. If the active tape player is off screen,
// the bot picks the one nearest to where the hum seems to come from.
void Perception::find_tape_player(const View& view, const Entity& self, const Entity& active) {
  if (tape_player_ == active.position) return;
  const glm::vec3 eye = self.position + glm::vec3(0, plan_.physique.eye_height, 0);
  const glm::vec3 display = active.position + glm::vec3(0, 1, 0);
  glm::vec3 place = active.position;
  if (!on_screen(self, eye, display, screen_across) ||
      plan_.solids.blocks_sight(eye, display, view.open_doors)) {
    if (view.tick < next_hum_) return;
    next_hum_ = view.tick + hum_period;
    const glm::vec3 source = guess_source(random_, self.position, active.position);
    for (const Entity& entity : view.entities) {
      if (entity.kind == entity_kind::tape_player &&
          flat_distance(entity.position, source) < flat_distance(place, source)) {
        place = entity.position;
      }
    }
  }
  sense({Subject::tape_player, {view.tick, place}});
}

void Perception::listen(const View& view, const Entity& self, std::span<const Event> events) {
  for (const Event& event : events) {
    if (event.kind == event_kind::whisper || event.kind == event_kind::growl ||
        event.kind == event_kind::vent_rattle) {
      sense({Subject::grinny, {view.tick, guess_source(random_, self.position, event.position)}});
    } else if (event.kind == event_kind::tape_appeared && event.entity == EntityId::none) {
      // The tape player is not listed, so this one sound is the only hint.
      sense({Subject::tape_player,
             {view.tick, guess_source(random_, self.position, event.position)}});
    } else if (event.kind == event_kind::tape_collected || event.kind == event_kind::tape_taken) {
      collected_.push_back(event.position);
      std::erase_if(tapes_, is_at(event.position));
    }
  }
}

void Perception::realise(const Impression& impression) {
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
    case Subject::lull:
      hunted_ = impression.subject == Subject::hunt;
      break;
    case Subject::tape_player:
      tape_player_ = at;
      break;
    case Subject::task:
      task_ = impression.task;
      if (task_.empty() || task_ == objective_kind::carry_tape) tape_player_.reset();
      break;
  }
}

}  // namespace nightshift::lab
