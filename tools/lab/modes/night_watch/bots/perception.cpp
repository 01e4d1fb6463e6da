#include "tools/lab/modes/night_watch/bots/perception.hpp"

#include <limits>

#include "server/modes/night_watch/noticing.hpp"

namespace nightshift::lab::patrol {
namespace {

// Estimates that a player would learn from a few games, rather than the tuning's exact values.
constexpr float grinny_pace = 4;
constexpr float closest_unnoticed = 4;

constexpr Ticks sight_memory{32};
constexpr Ticks lurker_memory = std::chrono::seconds(5);
constexpr Ticks reckoning_period{16};

// A sound gives only a rough place, which may be on the wrong side of a wall. Nearby places count
// as likelier if they are a short walk from the bot, and from where Grinny was thought to be.
Fix likely_source(const Glance& glance, glm::vec3 sound, const std::optional<Fix>& expected) {
  constexpr float surprise = 12;  // m; any farther from there is no less likely
  const float vagueness = 1 + 0.25F * glm::distance(glance.feet(), sound);
  if (expected && glm::distance(expected->at, sound) < 1.3F * vagueness) return *expected;
  const Ways& ways = glance.map.ways;
  const Waypoint here = ways.nearest(glance.feet());
  Waypoint best = here;
  float least = std::numeric_limits<float>::max();
  for (std::size_t index = 0; index < ways.size(); ++index) {
    const auto point = static_cast<Waypoint>(index);
    const glm::vec3 error = (ways.place(point) - sound) * glm::vec3(1, 3, 1) / vagueness;
    const float doubt =
        glm::dot(error, error) + 0.1F * ways.distance(point, here) +
        (expected ? 0.4F * std::min(ways.distance(point, expected->near), surprise) : 0);
    if (doubt >= least) continue;
    least = doubt;
    best = point;
  }
  return {ways.place(best), best};
}

}  // namespace

std::optional<Danger> Perception::observe(const Glance& glance, std::span<const Event> events) {
  const Ticks now = glance.now();
  look(glance);
  for (const Event& event : events) {
    using namespace event_kind;
    constexpr std::array sounds{growl, whisper, vent_rattle, breathing};
    if (std::ranges::find(sounds, event.kind) != sounds.end()) hear(glance, event.position);
  }
  if (std::exchange(music_, glance.view.hunted) != glance.view.hunted)
    sense(glance, {.tick = now, .hunted = music_});
  while (const auto impression = impressions_.pop(now)) realise(glance, *impression);

  if (!hunted_ && now > last_.tick + lurker_memory) place_.reset();
  if (!place_ || last_.leaving) return std::nullopt;
  const bool fresh = now < last_.tick + sight_memory + glance.reaction;
  const bool in_sight = fresh && last_.seen;
  if (hunted_ && !in_sight) reckon(glance);
  return Danger{*place_, hunted_, in_sight, fresh ? last_.place : std::nullopt};
}

// The bot cannot tell a phantom from the real Grinny.
void Perception::look(const Glance& glance) {
  for (const Entity& entity : glance.view.entities) {
    const bool grinny = entity.kind == entity_kind::grinny;
    if (!grinny && entity.kind != entity_kind::phantom) continue;
    if ((grinny || entity.state == entity_state::figure) &&
        glance.shows(raised(entity.position, 1.6F), bots::figure_range)) {
      sense(glance, {glance.now(), entity.position, true, bots::is_leaving(entity)});
    } else if ((entity.state == entity_state::stalking ||
                entity.state == entity_state::footsteps) &&
               glm::distance(entity.position, glance.feet()) < bots::footstep_range &&
               glance.now() >= next_footstep_) {
      next_footstep_ = glance.now() + night_watch::footstep_period;
      hear(glance, entity.position);
    }
  }
}

void Perception::hear(const Glance& glance, glm::vec3 sound) {
  if (glm::distance(sound, glance.feet()) > night_watch::range_of_sounds) return;
  glm::vec3 place = bots::guess_source(random_, glance.feet(), sound);
  place.y = sound.y;  // another floor sounds muffled, and above or below
  sense(glance, {glance.now(), place});
}

void Perception::realise(const Glance& glance, const Impression& impression) {
  if (!impression.place) {
    hunted_ = impression.hunted;
    if (!hunted_) place_.reset();
    return;
  }
  if (!impression.seen && last_.seen && impression.tick < last_.tick + sight_memory) return;
  last_ = impression;
  reckoned_at_ = impression.tick;
  place_ = impression.seen ? glance.map.fix(*impression.place)
                           : likely_source(glance, *impression.place, place_);
}

// While Grinny is unseen, the bot assumes that it is approaching by the shortest route.
void Perception::reckon(const Glance& glance) {
  if (!place_ || glance.now() < reckoned_at_ + reckoning_period) return;
  const Ways& ways = glance.map.ways;
  const Waypoint here = ways.nearest(glance.feet());
  Fix& place = *place_;
  float run = grinny_pace * seconds_in(glance.now() - std::exchange(reckoned_at_, glance.now()));
  run = std::min(run, glance.map.walk(place, here) - closest_unnoticed);
  while (run > 0 && ways.next(place.near, here) != place.near) {
    const Waypoint next = ways.next(place.near, here);
    const float length = glm::distance(place.at, ways.place(next));
    place.at += (ways.place(next) - place.at) * (run < length ? run / length : 1);
    if (run >= length) place.near = next;
    run -= length;
  }
}

}  // namespace nightshift::lab::patrol
