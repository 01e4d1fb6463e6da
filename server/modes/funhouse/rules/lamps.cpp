#include "server/modes/funhouse/rules/lamps.hpp"

#include <cmath>
#include <utility>

#include "server/modes/funhouse/rules/sounds.hpp"

namespace nightshift::funhouse {
namespace {

// A player must be this far past a sill before the lamps change, so that standing on the sill does
// not make them strobe.
constexpr float threshold = 0.15F;
// A stutter is one weak blink. Counting the lamp's lighting, that stays under three flashes a
// second.
constexpr Ticks blink_start{5};
constexpr Ticks blink_end{11};
constexpr float blink_brightness = 0.55F;
constexpr float last_glow = 0.25F;
constexpr float brightness_steps = 32;

bool has_left(const Lamp& lamp, std::size_t cell, glm::vec3 feet) {
  return cell != lamp.cell && flat_distance(feet, centre_of(lamp.cell)) >
                                  flat_distance(feet, centre_of(cell)) + 2 * threshold;
}

void leave_cell(const LampTuning& tuning, Seeker& seeker, std::size_t next, Ticks now) {
  const Lamp& lamp = seeker.lamp;
  std::erase_if(seeker.trail, [&](const Visit& visit) {
    return visit.cell == lamp.cell || now >= visit.left + tuning.chalk_life;
  });
  const Ticks unspent = std::clamp(lamp.dies - now, Ticks(0), tuning.life);
  seeker.trail.push_back(
      {lamp.cell, now, tuning.life - unspent, bearing(centre_of(lamp.cell), centre_of(next))});
}

// A recently used lamp has less life left, so a player cannot camp by stepping out and back in.
Ticks life_in(const LampTuning& tuning, const Seeker& seeker, std::size_t cell, Ticks now) {
  const auto visit = std::ranges::find(seeker.trail, cell, &Visit::cell);
  if (visit == seeker.trail.end()) return tuning.life;
  const Ticks regained = to_ticks(seconds_in(now - visit->left) * tuning.recovery);
  return std::min(tuning.life - visit->spent + regained, tuning.life);
}

void enter_cell(const LampTuning& tuning, Seeker& seeker, std::size_t cell, Ticks now) {
  leave_cell(tuning, seeker, cell, now);
  const float lot = seeker.random.unit();
  const Ticks delay = seeker.random.between(tuning.delay.min, tuning.delay.max);
  const Ticks catches = now + (lot < tuning.stutter_share + tuning.late_share ? delay : Ticks(0));
  seeker.lamp = {.cell = cell,
                 .moves = seeker.lamp.moves + 1,
                 .entered = now,
                 .catches = catches,
                 .stutters = lot < tuning.stutter_share,
                 .dies = catches + life_in(tuning, seeker, cell, now)};
}

float brightness_of(const LampTuning& tuning, const Lamp& lamp, Ticks now) {
  if (now < lamp.catches) {
    const Ticks age = now - lamp.entered;
    return lamp.stutters && age >= blink_start && age < blink_end ? blink_brightness : 0;
  }
  if (now >= lamp.dies) return 0;
  if (now <= lamp.dies - tuning.dimming) return 1;
  const float left = seconds_in(lamp.dies - now) / seconds_in(tuning.dimming);
  return std::ceil((last_glow + (1 - last_glow) * left) * brightness_steps) / brightness_steps;
}

}  // namespace

void run_lamps(const Context& context) {
  const LampTuning& tuning = context.tuning.lamp;
  const Ticks now = context.events.now;
  for (const Party party : duellists) {
    if (!context.is_alive(party)) continue;
    Seeker& seeker = context.seeker(party);
    Lamp& lamp = seeker.lamp;
    if (has_left(lamp, context.cell(party), context.feet(party)))
      enter_cell(tuning, seeker, context.cell(party), now);
    const float before = std::exchange(lamp.brightness, brightness_of(tuning, lamp, now));
    if (before == 0 && lamp.brightness > 0)
      context.tell(party, event_kind::lamp_caught, centre_of(lamp.cell));
    if (now == lamp.dies) make_sound(context, Sound::lamp_died, party, centre_of(lamp.cell));
  }
}

std::string_view state_of(const LampTuning& tuning, const Lamp& lamp, Ticks now) {
  if (now < lamp.catches) return entity_state::catching;
  if (now >= lamp.dies) return entity_state::dead;
  return now > lamp.dies - tuning.dimming ? entity_state::dying : entity_state::burning;
}

}  // namespace nightshift::funhouse
