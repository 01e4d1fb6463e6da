#include "server/modes/overtime/rules/hiding.hpp"

#include "server/modes/overtime/rules/giveaway.hpp"
#include "server/sim/perception.hpp"
#include "server/sim/senses.hpp"

namespace nightshift::overtime {
namespace {

constexpr float hideout_angle = from_degrees(70);  // off facing its middle
// A table is open on every side, so the reach counts from about its edge.
constexpr float table_radius = 0.7F;
constexpr float second_wind = 0.5F;  // the breath that must come back after a gasp

}  // namespace

std::optional<std::size_t> usable_hideout(const ConstContext& context, sim::Seat seat) {
  const sim::Player& player = context.player(seat);
  const glm::vec3 feet = player.body.position;
  std::optional<std::size_t> nearest;
  float least = context.tuning.hideouts.reach;
  for (std::size_t index = 0; index < context.site.hideouts.size(); ++index) {
    const Hideout& hideout = context.site.hideouts[index];
    const bool is_table = hideout.kind == hideout_kind::table;
    const glm::vec3 way_in = is_table ? hideout.middle : hideout.front;
    const float gap = flat_distance(feet, way_in) - (is_table ? table_radius : 0);
    if (gap > least || context.state.tick < context.mode_state.spoilt_until[index]) continue;
    const bool faces_it =
        hideout.kind == hideout_kind::ball_pit ||
        std::abs(wrap_angle(bearing(feet, hideout.middle) - player.body.yaw)) <= hideout_angle;
    if (!faces_it || occupant_of(context, index) ||
        !sim::reaches(context.rules, player, way_in, max_level_extent, context.state.open_doors)) {
      continue;
    }
    nearest = index;
    least = gap;
  }
  return nearest;
}

std::optional<sim::Seat> occupant_of(const ConstContext& context, std::size_t hideout) {
  for (const sim::Seat seat : sim::all_seats) {
    if (context.player(seat).hidden && context.watchman(seat).hideout == hideout) return seat;
  }
  return std::nullopt;
}

void hide(const Context& context, sim::Seat seat, std::size_t hideout) {
  const Hideout& place = context.site.hideouts[hideout];
  note_hiding(context, seat, place);
  sim::Player& player = context.player(seat);
  player.hidden = true;
  player.body.position = place.front;
  player.body.velocity = {};
  context.watchman(seat).hideout = hideout;
  context.watchman(seat).hid_at = context.events.now;
  context.watchman(seat).practises = context.mode_state.lesson.step != LessonStep::done;
  context.events.say(event_kind::hideout_entered, sim::player_entity(seat), place.front, "", 0,
                     {.topic = std::string(place.kind)});
}

void come_out(const Context& context, sim::Seat seat) {
  Watchman& watchman = context.watchman(seat);
  if (context.events.now < watchman.hid_at.value_or(Ticks(0)) + context.tuning.hideouts.least_stay)
    return;
  context.player(seat).hidden = false;
  if (watchman.practises) watchman.hid_at.reset();
  const Hideout& place = context.site.hideouts[watchman.hideout];
  context.events.list.push_back({.tick = context.events.now,
                                 .kind = std::string(event_kind::hideout_left),
                                 .entity = sim::player_entity(seat),
                                 .position = place.front,
                                 .hearers = watchman.practises ? 0 : sim::grinny_and_everyone,
                                 .facts = {.topic = std::string(place.kind)}});
}

void breathe(const Context& context, sim::Seat seat) {
  const BreathTuning& tuning = context.tuning.breath;
  const sim::Player& player = context.player(seat);
  Watchman& watchman = context.watchman(seat);
  if (!player.hidden || !player.input.hold_breath || watchman.winded) {
    watchman.breath = std::min(watchman.breath + tick_seconds / seconds_in(tuning.recovery), 1.0F);
    watchman.winded = watchman.winded && watchman.breath < second_wind;
    if (player.hidden) context.make_noise(seat, sim::Sound::breath, tuning.range);
    return;
  }
  watchman.breath = std::max(watchman.breath - tick_seconds / seconds_in(tuning.hold), 0.0F);
  if (watchman.breath > 0) return;
  watchman.winded = true;
  context.report(event_kind::gasp, seat);
  context.make_noise(seat, sim::Sound::breath, tuning.gasp_range);
}

}  // namespace nightshift::overtime
