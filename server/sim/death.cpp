#include "server/sim/death.hpp"

#include "server/sim/perception.hpp"

namespace nightshift::sim {
namespace {

void lose(Player& player, Ticks now) {
  player.fate = Fate::lost;
  player.since = now;
  player.body.velocity = {};
  player.flashlight.on = player.flashlight.shining = false;
}

}  // namespace

void catch_player(const Rules& rules, Players& players, Grinny& grinny, const DoorSet& open,
                  Seats fair_game, const EventSink& events) {
  if (grinny.state != GrinnyState::stalking) return;
  const GrinnyTuning& tuning = rules.tuning.grinny;
  const float waist = rules.tuning.player.height / 2;
  for (const Seat seat : all_seats) {
    Player& player = players[index_of(seat)];
    const glm::vec3 position = player.body.position;
    if (player.fate != Fate::alive || player.hidden || !fair_game[index_of(seat)] ||
        !within_reach(grinny.body, tuning.physique, position, tuning.catch_distance) ||
        rules.solids.blocks_reach(above(grinny.body.position, waist), above(position, waist),
                                  open)) {
      continue;
    }
    player.fate = Fate::caught;
    player.since = events.now;
    player.body.velocity = {};
    player.flashlight.on = player.flashlight.shining = true;
    grinny.become(GrinnyState::attacking, events.now);
    grinny.body.velocity = {};
    grinny.has_caught = true;
    events.report(event_kind::caught, player_entity(seat), position);
    return;
  }
}

void finish_deaths(const GrinnyTuning& tuning, Players& players, Grinny& grinny, Ticks now) {
  if (grinny.state != GrinnyState::attacking || now < grinny.since + tuning.death_time) return;
  for (Player& player : players) {
    if (player.fate == Fate::caught) lose(player, now);
  }
  if (phase_of(players) == Phase::playing) grinny.become(GrinnyState::stalking, now);
}

void lose_fallen(const Rules& rules, Players& players, Grinny& grinny, const EventSink& events) {
  for (const Seat seat : all_seats) {
    Player& player = players[index_of(seat)];
    if (player.fate != Fate::alive || player.body.position.y > rules.bottom) continue;
    lose(player, events.now);
    grinny.has_caught = true;  // so that leaving and joining again cannot undo the fall
    events.report(event_kind::fell, player_entity(seat), player.body.position);
  }
}

bool is_left_to_bots(const Players& players) {
  return std::ranges::any_of(players, &Player::bot) &&
         std::ranges::all_of(players, [](const Player& player) {
           return player.bot || player.fate == Fate::vacant || player.fate == Fate::lost;
         });
}

bool can_give_up(const Players& players) {
  return is_left_to_bots(players) && phase_of(players) == Phase::playing;
}

void give_up(Players& players, Ticks now) {
  if (!can_give_up(players)) return;
  for (Player& player : players) {
    if (player.fate == Fate::alive) lose(player, now);
  }
}

Phase phase_of(const Players& players) {
  const auto anyone = [&](Fate fate) {
    return std::ranges::find(players, fate, &Player::fate) != players.end();
  };
  if (anyone(Fate::escaped)) return Phase::won;
  if (anyone(Fate::alive)) return Phase::playing;
  return anyone(Fate::caught) ? Phase::caught : Phase::lost;
}

}  // namespace nightshift::sim
