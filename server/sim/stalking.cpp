#include "server/sim/stalking.hpp"

#include <cmath>
#include <utility>

#include "server/sim/perception.hpp"
#include "shared/world/movement.hpp"

namespace nightshift::sim {
namespace {

constexpr Ticks utterance_gap{120};

void teleport(const Rules& rules, Grinny& grinny, const Players& players, glm::vec3 haunt,
              const EventSink& events) {
  events.report(event_kind::teleport, grinny_entity, grinny.body.position);
  grinny.body = {.position = haunt, .yaw = grinny.body.yaw};
  if (const Player* nearest = nearest_player(players, haunt))
    grinny.body.yaw = bearing(haunt, nearest->body.position);
  ++grinny.teleports;
  grinny.rested_at = events.now + rules.tuning.teleport.cooldown;
  grinny.next_whisper = events.now;
}

// A growl that Grinny chooses to make is a bluff: it is not the warning that a catch needs.
void utter(Grinny& grinny, const EventSink& events) {
  const Utterance sound = take_utterance(grinny, events.now);
  if (sound == Utterance::none) return;
  events.report(utterance_names.at(static_cast<std::size_t>(sound)), grinny_entity,
                grinny.body.position);
}

}  // namespace

Utterance take_utterance(Grinny& grinny, Ticks now) {
  const Utterance sound = std::exchange(grinny.intent.sound, Utterance::none);
  if (sound == Utterance::none || grinny.state != GrinnyState::stalking ||
      now < grinny.next_utterance) {
    return Utterance::none;
  }
  grinny.next_utterance = now + utterance_gap;
  return sound;
}

void wake_grinny(const GrinnyTuning& tuning, Ticks grace, Grinny& grinny, Random& random,
                 const EventSink& events) {
  if (grinny.state != GrinnyState::dormant) return;
  if (events.now == grace - Ticks(ticks_per_second))
    events.report(event_kind::grinny_stirred, grinny_entity, grinny.body.position);
  if (events.now < grace) return;
  grinny.become(GrinnyState::stalking, events.now);
  grinny.next_whisper = events.now + random.between(tuning.whisper_gap.min, tuning.whisper_gap.max);
  events.report(event_kind::grinny_woke, grinny_entity, grinny.body.position);
}

bool may_teleport(const Rules& rules, const Grinny& grinny, const Players& players, HauntId haunt,
                  Ticks now) {
  const TeleportTuning& limits = rules.tuning.teleport;
  if (grinny.state != GrinnyState::stalking || now < grinny.rested_at || grinny.seen ||
      grinny.unseen_for < limits.unseen_time || index_of(haunt) >= rules.places.haunts.size()) {
    return false;
  }
  const glm::vec3 landing = rules.places.haunts[index_of(haunt)];
  const auto objects = [&](const Player& player) {
    const Body& body = player.body;
    return player.fate == Fate::alive &&
           (flat_distance(body.position, landing) < limits.min_distance ||
            std::abs(wrap_angle(bearing(body.position, landing) - body.yaw)) < limits.min_angle);
  };
  return flat_distance(grinny.body.position, landing) >= limits.min_jump &&
         std::ranges::none_of(players, objects);
}

void move_grinny(const Rules& rules, Grinny& grinny, const Players& players, const DoorSet& open,
                 const EventSink& events) {
  const std::optional<HauntId> haunt = std::exchange(grinny.intent.teleport, std::nullopt);
  utter(grinny, events);
  if (grinny.state != GrinnyState::stalking && grinny.state != GrinnyState::retreating) return;
  if (haunt && may_teleport(rules, grinny, players, *haunt, events.now)) {
    teleport(rules, grinny, players, rules.places.haunts[index_of(*haunt)], events);
    return;
  }
  const GrinnyTuning& tuning = rules.tuning.grinny;
  Body& body = grinny.body;
  body.yaw = turn_towards(body.yaw, grinny.intent.yaw, tuning.turn_rate * tick_seconds);
  const glm::vec2 velocity = heading(body.yaw) * (grinny.top_speed * grinny.intent.throttle);
  move_body(body, velocity, tuning.physique, {rules.solids, open, {}});
  if (body.position.y > rules.bottom) return;
  // A fall must not rid the players of Grinny, so it starts again from its marker.
  body = {.position = rules.places.grinny.at, .yaw = wrap_angle(rules.places.grinny.yaw)};
  ++grinny.teleports;
}

void set_pace(const PaceTuning& pace, float speed, Grinny& grinny, Ticks& stared_at,
              const Progress& progress, Ticks now) {
  const bool stare_counts = grinny.seen && grinny.state == GrinnyState::stalking;
  if (stare_counts) {
    ++stared_at;
  } else if (stared_at > Ticks(0) && now.count() % pace.boldness_lasts == 0) {
    --stared_at;
  }
  const auto tapes = static_cast<float>(progress.collected.count());
  const float rush = std::min(speed + pace.speed_per_tape * tapes, max_speed);
  const float creep =
      pace.creep + pace.creep_per_tape * tapes + pace.boldness * seconds_in(stared_at);
  grinny.top_speed = grinny.seen ? std::min(creep, rush) : rush;
}

void whisper(const GrinnyTuning& tuning, Grinny& grinny, Random& random, const EventSink& events) {
  if (grinny.state != GrinnyState::stalking || events.now < grinny.next_whisper) return;
  grinny.next_whisper = events.now + random.between(tuning.whisper_gap.min, tuning.whisper_gap.max);
  events.report(event_kind::whisper, grinny_entity, grinny.body.position);
}

}  // namespace nightshift::sim
