#include "server/sim/flashlight.hpp"

namespace nightshift {

void schedule_flicker(const FlickerTuning& tuning, Flashlight& flashlight, Random& random,
                      Ticks now) {
  flashlight.fails = now + random.between(tuning.gap.min, tuning.gap.max) + tuning.warning;
  flashlight.recovers = flashlight.fails + random.between(tuning.dark.min, tuning.dark.max);
}

void run_flashlights(const FlickerTuning& tuning, Players& players, Random& random,
                     const Happenings& tick) {
  for (const Seat seat : all_seats) {
    Player& player = players[index_of(seat)];
    if (player.fate != Fate::alive) continue;
    Flashlight& flashlight = player.flashlight;
    flashlight.on = player.input.light;
    if (tick.now >= flashlight.recovers) schedule_flicker(tuning, flashlight, random, tick.now);
    if (tick.now == flashlight.fails - tuning.warning) {
      // A light that is off cannot warn, so it is spared this flicker.
      if (flashlight.on) {
        tick.report(event_kind::flicker_warning, player_entity(seat), player.body.position);
      } else {
        schedule_flicker(tuning, flashlight, random, tick.now);
      }
    }
    flashlight.shining = flashlight.on && tick.now < flashlight.fails;
  }
}

}  // namespace nightshift
