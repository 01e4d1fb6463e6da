#include "server/modes/night_watch/rules/sanity.hpp"

#include <algorithm>
#include <cmath>

#include "server/sim/perception.hpp"
#include "server/sim/step.hpp"

namespace nightshift::night {
namespace {

constexpr Ticks phantom_life = std::chrono::seconds(3);

// A figure stands ahead and to one side; sounds come from behind.
void raise_phantom(const Shift& shift) {
  Random& random = shift.own.random;
  const std::uint32_t guise = shift.draw(phantom_guises.size());
  const bool seen = phantom_guises.at(guise) == entity_state::figure;
  const float yaw = shift.player.body.yaw + (seen ? 0 : pi) + random.between(-0.7F, 0.7F);
  const glm::vec2 offset = heading(yaw) * random.between(4.0F, 10.0F);
  const glm::vec3 at = shift.feet() + glm::vec3(offset.x, 0, offset.y);
  if (seen && !(standing_room(shift.rules, shift.rules.tuning.grinny.physique, at) &&
                shift.has_line_to(above(at, 1.5F))))
    return;

  // They come at the longest gap as sanity first runs low, and at the shortest as it runs out.
  const SanityTuning& tuning = shift.tuning.sanity;
  const float share = shift.own.sanity / tuning.phantoms_below * random.between(0.5F, 1.0F);
  const Ticks gap = tuning.phantom_gap.min +
                    to_ticks(seconds_in(tuning.phantom_gap.max - tuning.phantom_gap.min) * share);
  const Ticks now = shift.tick.now;
  shift.own.phantom = {
      guise, at, bearing(at, shift.feet()), now, now + phantom_life, now + phantom_life + gap};
}

}  // namespace

void change_sanity(NightState& own, float change) {
  own.sanity = std::clamp(own.sanity + change, 0.0F, full_sanity);
}

int sanity_reading(const NightState& own) { return static_cast<int>(std::ceil(own.sanity)); }

void wear_nerves(const Shift& shift) {
  if (!shift.on_round() || shift.player.fate != Fate::alive || shift.in_office()) return;
  const SanityTuning& tuning = shift.tuning.sanity;
  const bool dark = !shift.own.power && !shift.player.flashlight.shining;
  const float rate = (shift.state.grinny.seen ? tuning.staring : 0) + (dark ? tuning.darkness : 0);
  change_sanity(shift.own, -rate * tick_seconds);
}

void hallucinate(const Shift& shift) {
  if (shift.on_round() && shift.player.fate == Fate::alive && shift.on_the_second() &&
      shift.own.sanity < shift.tuning.sanity.phantoms_below &&
      shift.tick.now >= shift.own.phantom.next) {
    raise_phantom(shift);
  }
}

}  // namespace nightshift::night
