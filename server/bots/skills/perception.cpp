#include "server/bots/skills/perception.hpp"

#include <array>

namespace nightshift::bots {
namespace {

bool holds(const std::vector<glm::vec3>& points, glm::vec3 point) {
  return std::ranges::any_of(points, is_at(point));
}

}  // namespace

Perception::Perception(const FloorPlan& plan, Random random)
    : plan_(plan), random_(random), reaction_(draw_reaction_time(random_)) {}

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
  const Eyes eyes = eyes_of(plan_, view, self);
  for (const Entity& entity : view.entities) {
    const glm::vec3 at = entity.position;
    if (entity.kind == entity_kind::grinny) {
      if (eyes.sees(entity)) {
        sense({Subject::grinny, {view.tick, at, true, is_leaving(entity)}});
      } else if (const auto steps = sound_of(entity);
                 steps && flat_distance(self.position, at) < steps->range) {
        sense({Subject::grinny, {view.tick, guess_source(random_, self.position, at)}});
      }
    } else if (entity.kind == entity_kind::player) {
      if (entity.id != self.id && entity.state == entity_state::alive && eyes.sees(entity))
        sense({Subject::teammate, {view.tick, at, true}, {}, entity.id});
    } else if (entity.kind == entity_kind::tape_player) {
      if (sound_of(entity)) find_tape_player(view, eyes, entity);
    } else if (const bool is_tape = entity.kind == entity_kind::tape;
               (is_tape || entity.kind == entity_kind::exit) && !holds(noticed_, at) &&
               eyes.sees(entity)) {
      noticed_.push_back(at);
      sense({is_tape ? Subject::tape : Subject::exit, {view.tick, at}});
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
void Perception::find_tape_player(const View& view, const Eyes& eyes, const Entity& active) {
  if (tape_player_ == active.position) return;
  glm::vec3 place = active.position;
  if (!eyes.sees(active)) {
    if (view.tick < next_hum_) return;
    next_hum_ = view.tick + hum_period;
    const glm::vec3 source = guess_source(random_, eyes.self.position, active.position);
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
    case Subject::teammate:
      teammates_[impression.teammate] = impression.sighting;
      break;
    case Subject::task:
      task_ = impression.task;
      if (task_.empty() || task_ == objective_kind::carry_tape) tape_player_.reset();
      break;
  }
}

}  // namespace nightshift::bots
