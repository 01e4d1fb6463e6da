#include "server/modes/night_watch/rules/finale.hpp"

#include "server/modes/night_watch/rules/cast.hpp"
#include "server/modes/night_watch/rules/grinny.hpp"
#include "server/modes/night_watch/rules/hours.hpp"
#include "server/modes/night_watch/rules/messages.hpp"
#include "server/modes/night_watch/rules/scares/effects.hpp"
#include "server/modes/night_watch/rules/scares/staging.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"
#include "server/modes/night_watch/rules/walker.hpp"
#include "server/sim/perception.hpp"

namespace nightshift::night_watch {
namespace {

constexpr Ticks steering_period{15};
constexpr float handing_over_range = 2.8F;

std::uint32_t named_in(const NightState& mode_state) {
  return mode_state.mystery.named.value_or(0);
}

bool is_right(const NightState& mode_state) {
  return named_in(mode_state) == mode_state.mystery.possessed();
}

const std::vector<Beat>& beats_of(const ConstContext& context) {
  return is_right(context.mode_state) ? context.tuning.finale.right : context.tuning.finale.wrong;
}

// A beat is wasted round a corner.
bool is_at_heel(const ConstContext& context, const Member& member) {
  constexpr float near = 4.5F;
  return member.body.room == context.mode_state.room &&
         glm::distance(member.body.position, context.feet()) < near;
}

void play_beat(const Context& context, const Beat& beat, Member& member) {
  NightState& mode_state = context.mode_state;
  const EntityId entity = member_entity(named_in(mode_state));
  ++mode_state.finale.beats;
  mode_state.finale.waits_since.reset();
  mode_state.finale.halts_until = context.events.now + beat.halt;
  play_effects(context, beat.effects, member.body.position, beat.aloud ? entity : EntityId::none);
  if (beat.turn == Beat::Turn::chase) call_grinny(context, Encounter::chase);
  if (beat.turn == Beat::Turn::power_cut) {
    mode_state.power = false;
    context.events.report(event_kind::power_failed, EntityId::none, member.body.position);
  }
  if (beat.turn == Beat::Turn::unmask) {
    mode_state.finale.unmasked = true;
    context.events.report(event_kind::unmasked, entity, member.body.position);
  }
}

// Like Grinny, it only creeps while the player's light is on it.
void hunt(const Context& context, Walker& body) {
  if (context.events.now % steering_period == Ticks(0)) head_for_player(context, body);
  const sim::Grinny wearer{.body = {.position = body.position}};
  const bool seen =
      sim::sees_grinny(context.rules, context.player, wearer, context.state.open_doors);
  walk(context.building, body,
       seen ? context.rules.tuning.pace.creep : context.tuning.finale.hunting_speed);
}

}  // namespace

void begin_finale(const Context& context) {
  NightState& mode_state = context.mode_state;
  mode_state.stage = Stage::finale;
  mode_state.screen = {};
  mode_state.checkpoint.visitors.clear();
  context.report(event_kind::finale_began);
  restart_finale(context);
  page(context, joined({"The van is at the ", context.room_name(context.building.van.room),
                        ". It waits until ten past."}));
}

void restart_finale(const Context& context) {
  NightState& mode_state = context.mode_state;
  mode_state.finale = {};
  mode_state.power = true;
  mode_state.batteries = {};
  banish_grinny(context);
  mode_state.hunt = {};
  // Even a husk has enough left in its spring for this.
  Member& member = mode_state.cast[named_in(mode_state)];
  member.habit = Habit::astray;
  place(member.body, context.building.bays[named_in(mode_state)]);
  move_player_to(context, context.building.threshold);
}

void run_finale(const Context& context) {
  NightState& mode_state = context.mode_state;
  if (mode_state.stage != Stage::finale || context.player.fate != sim::Fate::alive) return;
  if (mode_state.clock.elapsed >= context.tuning.round.length)
    return end_game(context, Ending::no_name);
  const std::uint32_t index = named_in(mode_state);
  Member& member = mode_state.cast[index];
  if (member.habit != Habit::following) return;
  Finale& finale = mode_state.finale;
  const Ticks now = context.events.now;
  const std::vector<Beat>& beats = beats_of(context);
  if (finale.waits_since && (now >= *finale.waits_since + context.tuning.finale.patience ||
                             is_looking_at(context, sim::above(member.body.position, 1.5F))))
    play_beat(context, beats[finale.beats], member);
  if (finale.waits_since || now < finale.halts_until || is_left_behind(context)) {
    member.body.leg = Leg::none;
    return turn(member.body, bearing(member.body.position, context.feet()));
  }

  if (finale.unmasked) {
    hunt(context, member.body);
  } else {
    trail_player(context, index, context.tuning.finale.speed, context.tuning.finale.leash + 1);
  }
  if (now % steering_period != Ticks(0)) return;
  const Building& building = context.building;
  const float left = building.walk(member.body.position, building.van.at);
  const bool arrived = member.body.room == building.van.room &&
                       glm::distance(member.body.position, building.van.at) <= handing_over_range;
  const float whole = building.walk(building.bays[index].at, building.van.at);
  if (finale.beats < beats.size() && (arrived || (left <= (1 - beats[finale.beats].along) * whole &&
                                                  is_at_heel(context, member)))) {
    finale.waits_since = now;
    play_effects(context, {.sound = "clockwork"}, member.body.position);
  } else if (arrived) {
    end_game(context, is_right(mode_state) ? Ending::right_name : Ending::wrong_name);
  }
}

bool is_left_behind(const ConstContext& context) {
  const NightState& mode_state = context.mode_state;
  return !mode_state.finale.unmasked &&
         glm::distance(mode_state.cast[named_in(mode_state)].body.position, context.feet()) >
             context.tuning.finale.leash;
}

std::string_view pose_in_finale(const ConstContext& context) {
  const Finale& finale = context.mode_state.finale;
  return context.state.tick < finale.halts_until ? beats_of(context)[finale.beats - 1].pose
                                                 : std::string_view();
}

Member* grasping_suspect(const Context& context) {
  NightState& mode_state = context.mode_state;
  if (!mode_state.finale.unmasked || context.events.now < mode_state.finale.halts_until)
    return nullptr;
  Member& member = mode_state.cast[named_in(mode_state)];
  return has_hands_on_player(context, member) ? &member : nullptr;
}

}  // namespace nightshift::night_watch
