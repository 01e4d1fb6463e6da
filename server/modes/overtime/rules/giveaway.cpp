#include "server/modes/overtime/rules/giveaway.hpp"

#include "server/sim/senses.hpp"

namespace nightshift::overtime {
namespace {

constexpr Ticks cold_trail{5 * 60};  // after this, whatever Grinny notices starts a new pursuit
constexpr Ticks long_stare{5 * 60};

struct Explanation {
  std::string_view topic;
  std::string_view line;
};

constexpr auto explanations = std::to_array<Explanation>({
    {giveaway_cause::too_near, "You let it come near enough to see you in the dark."},
    {giveaway_cause::light, "It saw your light."},
    {giveaway_cause::steps, "It heard you running."},
    {giveaway_cause::ball_pit, "It heard you wading in the ball pit."},
    {giveaway_cause::rewind, "It heard the tape rewinding."},
    {giveaway_cause::door, "It heard the door slam."},
    {giveaway_cause::wreckage, "It heard you cross the wreckage."},
    {giveaway_cause::thrown_balls, "It had learnt where the balls were coming from."},
    {giveaway_cause::circling, "You circled until it pulled the furniture down."},
    {giveaway_cause::staring, "You stared for so long that it stopped minding."},
    {giveaway_cause::flat_battery, "Your battery was flat. It recharges while the light is off."},
    {giveaway_cause::seen_hiding, "It saw you hide."},
    {giveaway_cause::breath, "It heard you breathing."},
    {giveaway_cause::same_hideout, "It remembered the kind of place that you hid in last."},
    {giveaway_cause::lingering, "You hid so often that it looked everywhere."},
    {giveaway_cause::voice, "It heard you talking."},
});

const Explanation& explanation_of(Cause cause) {
  return explanations.at(static_cast<std::size_t>(cause));
}

Cause cause_of(sim::Sound sound) {
  using enum Cause;
  constexpr std::array causes{too_near, steps, light,    ball_pit, rewind,
                              breath,   door,  wreckage, voice};
  return causes.at(static_cast<std::size_t>(sound));
}

bool was_lately(std::optional<Ticks> then, Ticks span, Ticks now) {
  return then && now <= *then + span;
}

// What went wrong at the end counts for more than what began the pursuit.
Cause final_cause(const ConstContext& context, sim::Seat seat, Ticks now) {
  const Watchman& watchman = context.watchman(seat);
  if (watchman.cause >= Cause::seen_hiding) return watchman.cause;
  if (was_lately(context.mode_state.toppled_at, cold_trail, now)) return Cause::circling;
  if (context.mode_state.batteries[sim::index_of(seat)].charge == 0) return Cause::flat_battery;
  if (context.grinny.seen && context.mode_state.stared_at >= long_stare) return Cause::staring;
  const bool threw_again = watchman.ball && watchman.throws > 1;
  return threw_again && watchman.cause == Cause::too_near ? Cause::thrown_balls : watchman.cause;
}

}  // namespace

void note_giveaway(const Context& context, sim::Seat seat, bool is_seen) {
  const Ticks now = context.events.now;
  const sim::Player& player = context.player(seat);
  const sim::Overheard& heard = context.mode_state.overheard[sim::index_of(seat)];
  Watchman& watchman = context.watchman(seat);
  const bool is_heard = heard.sound != sim::Sound::none && heard.tick == now;
  if (player.hidden) {
    // Whatever brought Grinny to the hideout is the cause, not the breath that it then hears there.
    if (is_heard && watchman.cause != Cause::seen_hiding && watchman.cause != Cause::voice)
      watchman.cause = heard.sound == sim::Sound::voice ? Cause::voice : Cause::breath;
    // The trail stays warm, so that being pulled out does not count as a new pursuit.
    if (context.mode_state.chore) watchman.noticed_at = now;
    return;
  }
  if (!is_heard && !is_seen) return;
  if (!was_lately(watchman.noticed_at, cold_trail, now)) {
    const Cause sight = player.flashlight.shining ? Cause::light : Cause::too_near;
    watchman.cause = is_heard ? cause_of(heard.sound) : sight;
  }
  watchman.noticed_at = now;
}

void note_hiding(const Context& context, sim::Seat seat, const Hideout& place) {
  Watchman& watchman = context.watchman(seat);
  const Ticks now = context.events.now;
  // One who vanishes in the middle of a chase has as good as been seen to hide.
  const bool is_chased = now < context.mode_state.chase_ends &&
                         was_lately(watchman.noticed_at, context.tuning.prowl.chase_time, now);
  if (is_chased || sim::grinny_sees(context.rules, context.grinny, context.player(seat),
                                    context.state.open_doors)) {
    watchman.cause = Cause::seen_hiding;
  } else if (watchman.hid_at) {
    const bool is_habit = context.site.hideouts[watchman.hideout].kind == place.kind;
    watchman.cause = is_habit ? Cause::same_hideout : Cause::lingering;
  }
}

void explain_catch(const Context& context, sim::Seat seat, Event& caught) {
  Cause& cause = context.watchman(seat).cause;
  cause = final_cause(context, seat, context.events.now);
  caught.facts.topic = explanation_of(cause).topic;
  context.watchman(seat).caught = true;
}

void show_giveaway(const ConstContext& context, sim::Seat seat, View& view) {
  const Watchman& watchman = context.watchman(seat);
  if (!watchman.caught) return;
  const auto& [topic, line] = explanation_of(watchman.cause);
  view.panels.push_back({.kind = std::string(panel_kind::giveaway),
                         .title = std::string(line),
                         .subject = sim::player_entity(seat),
                         .facts = {.topic = std::string(topic)}});
}

}  // namespace nightshift::overtime
