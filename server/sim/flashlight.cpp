#include "server/sim/flashlight.hpp"

namespace nightshift::sim {

void schedule_flicker(const FlickerTuning& tuning, Flashlight& flashlight, Random& random,
                      Ticks now) {
  flashlight.fails = now + random.between(tuning.gap.min, tuning.gap.max) + tuning.warning;
  flashlight.recovers = flashlight.fails + random.between(tuning.dark.min, tuning.dark.max);
}

void run_flashlights(const FlickerTuning& tuning, Players& players, Random& random,
                     const EventSink& events) {
  for (const Seat seat : all_seats) {
    Player& player = players[index_of(seat)];
    if (player.fate != Fate::alive) continue;
    Flashlight& flashlight = player.flashlight;
    flashlight.on = player.input.light && !player.hidden;
    if (events.now >= flashlight.recovers) schedule_flicker(tuning, flashlight, random, events.now);
    if (events.now == flashlight.fails - tuning.warning) {
      // A light that is off cannot warn the player, so it skips this flicker.
      if (flashlight.on) {
        events.report(event_kind::flicker_warning, player_entity(seat), player.body.position);
      } else {
        schedule_flicker(tuning, flashlight, random, events.now);
      }
    }
    flashlight.shining = flashlight.on && events.now < flashlight.fails;
  }
}

void run_batteries(const BatteryTuning& tuning, Players& players, BySeat<Battery>& batteries,
                   const EventSink& events) {
  for (const Seat seat : all_seats) {
    Player& player = players[index_of(seat)];
    Battery& battery = batteries[index_of(seat)];
    if (player.fate == Fate::vacant) battery = {};
    if (player.fate != Fate::alive) continue;
    if (!player.flashlight.on) {
      if (events.now > battery.rests_until)
        battery.charge =
            std::min(battery.charge + tick_seconds / seconds_in(tuning.recharge_time), 1.0F);
      continue;
    }
    const float before = battery.charge;
    battery.charge = std::max(before - tick_seconds / seconds_in(tuning.life), 0.0F);
    battery.rests_until = events.now + tuning.rest;
    if (battery.charge == 0) player.flashlight.shining = false;
    const auto fell_to = [&](float level) { return before > level && battery.charge <= level; };
    if (fell_to(0) || fell_to(tuning.low)) {
      events.report(fell_to(0) ? event_kind::battery_dead : event_kind::battery_low,
                    player_entity(seat), player.body.position);
    }
  }
}

}  // namespace nightshift::sim
