#include "server/sim/senses.hpp"

#include "server/sim/perception.hpp"
#include "server/sim/stalking.hpp"
#include "server/sim/views.hpp"

namespace nightshift::sim {
namespace {

Prey prey_in(const Players& players, Seat seat) {
  const Player& player = players[index_of(seat)];
  return {player_entity(seat), player.body.position, player.body.yaw, player.flashlight.shining};
}

Sound loudest_within(const Rules& rules, const Player& player, bool rewinding, float distance) {
  const HearingTuning& hearing = rules.tuning.hearing;
  const float speed = glm::length(flat(player.body.velocity));
  const float full_speed = rules.tuning.player.speed;
  if (rewinding && distance <= hearing.rewind) return Sound::rewind;
  if (speed > 0 && distance <= hearing.ball_pit && in_ball_pit(rules, player.body))
    return Sound::ball_pit;
  if (speed > hearing.quiet_share * full_speed && distance * full_speed <= hearing.steps * speed)
    return Sound::steps;
  return player.flashlight.shining && distance <= hearing.beam ? Sound::beam : Sound::none;
}

}  // namespace

bool grinny_sees(const Rules& rules, const Grinny& grinny, const Player& player,
                 const DoorSet& open) {
  const Gaze& sight = rules.tuning.sight;
  const Body& body = grinny.body;
  const glm::vec3 feet = player.body.position;
  const bool lit = player.flashlight.shining;
  const float distance = flat_distance(body.position, feet);
  if (player.hidden || distance > std::max(sight.dark_range, lit ? sight.lit_range : 0))
    return false;
  const bool touching = distance <= rules.tuning.grinny.catch_distance;
  if (!touching && std::abs(wrap_angle(bearing(body.position, feet) - body.yaw)) > sight.angle)
    return false;
  const float height = rules.tuning.player.eye_height;
  const glm::vec3 from = above(body.position, height);
  const glm::vec3 to = above(feet, height);
  return !(lit ? rules.solids.blocks_sight(from, to, open)
               : rules.solids.blocks_reach(from, to, open));
}

void fill_senses(const Rules& rules, const State& state, Senses& senses) {
  senses.tick = state.tick;
  senses.tapes = static_cast<std::uint32_t>(state.progress.collected.count());
  senses.position = state.grinny.body.position;
  senses.yaw = state.grinny.body.yaw;
  senses.seen = state.grinny.seen;
  senses.players.clear();
  senses.noises.clear();
  senses.haunts.clear();
  senses.hint.reset();
  senses.cells.clear();
  senses.mode.clear();
  senses.state.clear();
  senses.top_speed = 0;
  senses.pressure = 0;
  senses.machines.clear();
  senses.vents.clear();
  senses.events.clear();
  senses.furniture.clear();
  rules.mode.fill_senses(rules, state, senses);
}

void complete_senses(const Rules& rules, const State& state, Senses& senses) {
  senses.mode = rules.mode.name;
  senses.state = name_of(state.grinny.state);
  senses.top_speed = state.grinny.top_speed;
  for (Prey& prey : senses.players) {
    for (const Seat seat : all_seats) {
      if (player_entity(seat) == prey.id)
        prey.velocity = state.players[index_of(seat)].body.velocity;
    }
  }
  for (const Marker& vent : rules.places.vents) senses.vents.push_back(vent.at);
  if (rules.mode.complete_senses != nullptr) rules.mode.complete_senses(rules, state, senses);
}

bool reaches_grinny(const Event& event) {
  constexpr std::array known{
      event_kind::grinny_woke,    event_kind::whisper,      event_kind::growl,
      event_kind::teleport,       event_kind::vent_entered, event_kind::vent_rattle,
      event_kind::caught,         event_kind::escaped,      event_kind::exit_opened,
      event_kind::tape_collected, event_kind::tape_loaded,  event_kind::tape_appeared,
      event_kind::tape_rewound,   event_kind::laugh};
  return event.hearers == grinny_and_everyone ||
         std::ranges::find(known, event.kind) != known.end();
}

void overhear(const Rules& rules, BySeat<Overheard>& overheard, const Players& players,
              const Grinny& grinny, std::optional<Seat> rewinder, Ticks now) {
  if (grinny.state != GrinnyState::stalking) return;
  for (const Seat seat : all_seats) {
    const Player& player = players[index_of(seat)];
    if (player.fate != Fate::alive) continue;
    const float distance = glm::distance(grinny.body.position, player.body.position);
    const Sound sound = loudest_within(rules, player, rewinder == seat, distance);
    if (sound != Sound::none) overheard[index_of(seat)] = {sound, player.body.position, now};
  }
}

void sense_every_player(const Players& players, Senses& senses) {
  for (const Seat seat : all_seats) {
    if (players[index_of(seat)].fate == Fate::alive)
      senses.players.push_back(prey_in(players, seat));
  }
}

void sense_haunts(const Rules& rules, const State& state, Senses& senses) {
  for (const glm::vec3 haunt : rules.places.haunts) {
    const auto id = static_cast<HauntId>(senses.haunts.size());
    senses.haunts.push_back(
        {haunt, may_teleport(rules, state.grinny, state.players, id, state.tick)});
  }
}

void sense_visible_players(const Rules& rules, const State& state, Senses& senses) {
  if (state.grinny.state != GrinnyState::stalking) return;
  for (const Seat seat : all_seats) {
    const Player& player = state.players[index_of(seat)];
    if (player.fate == Fate::alive && grinny_sees(rules, state.grinny, player, state.open_doors))
      senses.players.push_back(prey_in(state.players, seat));
  }
}

void sense_noises(const HearingTuning& tuning, const BySeat<Overheard>& overheard, Senses& senses) {
  constexpr std::array names{std::string_view(),   noise_kind::steps,    noise_kind::beam,
                             noise_kind::ball_pit, noise_kind::rewind,   noise_kind::breath,
                             noise_kind::door,     noise_kind::wreckage, noise_kind::voice};
  for (const Overheard& heard : overheard) {
    if (heard.sound == Sound::none || senses.tick > heard.tick + tuning.memory) continue;
    const std::string_view kind = names.at(static_cast<std::size_t>(heard.sound));
    senses.noises.push_back({std::string(kind), heard.position, heard.tick});
  }
}

}  // namespace nightshift::sim
