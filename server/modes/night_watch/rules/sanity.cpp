#include "server/modes/night_watch/rules/sanity.hpp"

#include <algorithm>
#include <cmath>

#include "server/sim/perception.hpp"
#include "server/sim/step.hpp"

namespace nightshift::night_watch {
namespace {

constexpr Ticks phantom_life = std::chrono::seconds(3);

// A figure stands ahead and to one side; sounds come from behind.
void raise_phantom(const Context& context) {
  Random& random = context.mode_state.random;
  const std::uint32_t guise = context.draw(phantom_guises.size());
  const bool seen = phantom_guises.at(guise) == entity_state::figure;
  const float yaw = context.player.body.yaw + (seen ? 0 : pi) + random.between(-0.7F, 0.7F);
  const glm::vec2 offset = heading(yaw) * random.between(4.0F, 10.0F);
  const glm::vec3 at = context.feet() + glm::vec3(offset.x, 0, offset.y);
  if (seen && !(sim::standing_room(context.rules, context.rules.tuning.grinny.physique, at) &&
                context.has_line_to(sim::above(at, 1.5F))))
    return;

  // Phantoms come at the longest interval when sanity first runs low, and at the shortest as it
  // runs out.
  const SanityTuning& tuning = context.tuning.sanity;
  const float share =
      context.mode_state.sanity / tuning.phantoms_below * random.between(0.5F, 1.0F);
  const Ticks gap = tuning.phantom_gap.min +
                    to_ticks(seconds_in(tuning.phantom_gap.max - tuning.phantom_gap.min) * share);
  const Ticks now = context.events.now;
  context.mode_state.phantom = {
      guise, at, bearing(at, context.feet()), now, now + phantom_life, now + phantom_life + gap};
}

}  // namespace

void change_sanity(NightState& mode_state, float change) {
  mode_state.sanity = std::clamp(mode_state.sanity + change, 0.0F, full_sanity);
}

void fray_nerves(const Context& context, float cost) {
  float& sanity = context.mode_state.sanity;
  sanity = std::max(sanity - cost, std::min(sanity, context.tuning.sanity.frayed));
}

int sanity_reading(const NightState& mode_state) {
  return static_cast<int>(std::ceil(mode_state.sanity));
}

void wear_nerves(const Context& context) {
  if (!context.on_round() || context.player.fate != sim::Fate::alive || context.in_office() ||
      context.mode_state.stage == Stage::finale)
    return;
  const SanityTuning& tuning = context.tuning.sanity;
  const bool dark = !context.mode_state.power && !context.player.flashlight.shining;
  const float rate =
      (context.state.grinny.seen ? tuning.staring : 0) + (dark ? tuning.darkness : 0);
  change_sanity(context.mode_state, -rate * tick_seconds);
}

void hallucinate(const Context& context) {
  if (context.on_round() && context.player.fate == sim::Fate::alive && context.on_the_second() &&
      context.mode_state.sanity < context.tuning.sanity.phantoms_below &&
      context.events.now >= context.mode_state.phantom.next) {
    raise_phantom(context);
  }
}

}  // namespace nightshift::night_watch
