#include "server/modes/night_watch/rules/grinny.hpp"

#include <utility>

#include <algorithm>

#include "server/modes/night_watch/rules/cast.hpp"
#include "server/modes/night_watch/rules/finale.hpp"
#include "server/modes/night_watch/rules/items.hpp"
#include "server/modes/night_watch/rules/messages.hpp"
#include "server/modes/night_watch/rules/scares/scares.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"
#include "server/modes/night_watch/rules/walker.hpp"
#include "server/sim/death.hpp"
#include "server/sim/director.hpp"
#include "server/sim/ducts.hpp"
#include "server/sim/growl.hpp"
#include "server/sim/perception.hpp"
#include "server/sim/senses.hpp"
#include "server/sim/stalking.hpp"

namespace nightshift::night_watch {
namespace {

constexpr Ticks breath_period = std::chrono::seconds(4);
constexpr float breath_range = 12;
constexpr float out_of_mind = 50;  // so far above the roof that Grinny raises no threat

void appear(const Context& context, sim::GrinnyState state, glm::vec3 position, float yaw) {
  sim::Grinny& grinny = context.state.grinny;
  grinny.body = {.position = position, .yaw = wrap_angle(yaw)};
  grinny.intent = {.yaw = grinny.body.yaw};
  ++grinny.teleports;
  grinny.become(state, context.events.now);
}

void announce(const Context& context) {
  Hunt& hunt = context.mode_state.hunt;
  hunt.ends = context.events.now + context.tuning.hunt.chase_time;
  context.events.name(event_kind::encounter, sim::grinny_entity, context.state.grinny.body.position,
                      about(name_in(encounter_names, hunt.encounter)));
}

// Grinny comes out of the vent that is the shortest walk from the player, among the vents that are
// not too near.
void come_out(const Context& context) {
  const Marker& vent =
      *std::ranges::min_element(context.rules.places.vents, {}, [&](const Marker& one) {
        const float distance = context.building.walk(one.at, context.feet());
        const bool too_near = distance < context.rules.tuning.ducts.min_distance;
        return std::pair(too_near, too_near ? -distance : distance);
      });
  appear(context, sim::GrinnyState::emerging, vent.at, vent.yaw);
  context.events.report(event_kind::vent_rattle, sim::grinny_entity, vent.at);
  context.mode_state.hunt.encounter = Encounter::chase;
  announce(context);
}

bool is_unwatched(const ConstContext& context, glm::vec3 point) {
  return glm::distance(point, context.feet()) > context.tuning.hunt.away &&
         !context.has_line_to(sim::above(point, 1.5F));
}

void lie_in_wait(const Context& context, const Site& lair, Encounter encounter) {
  appear(context, sim::GrinnyState::dormant, lair.at, lair.yaw);
  Hunt& hunt = context.mode_state.hunt;
  hunt.encounter = encounter;
  hunt.ends = context.events.now + context.tuning.hunt.lurk_time;
  hunt.stared_at = Ticks(0);
}

// Where the player's work will take them; or, with no work left, the player's way back.
glm::vec3 bait(const ConstContext& context) {
  for (const Task& task : context.mode_state.tasks) {
    if (task.status == Status::done) continue;
    if (task.kind == TaskKind::chore) return task.position;
    if (task.kind == TaskKind::repair) return context.building.fixture(Fixture::generator).at;
    if (task.kind == TaskKind::feed && held(context.mode_state, ItemKind::feed) == nullptr)
      return context.building.fixture(Fixture::hopper).at;
    return context.mode_state.cast[task.subject].body.position;
  }
  return context.building.threshold.at;
}

void lay_ambush(const Context& context) {
  const glm::vec3 goal = bait(context);
  const Site& lair = *std::ranges::min_element(context.building.lairs, {}, [&](const Site& one) {
    return std::pair(!is_unwatched(context, one.at), context.building.walk(one.at, goal));
  });
  if (is_unwatched(context, lair.at)) lie_in_wait(context, lair, Encounter::ambush);
}

bool is_free(const ConstContext& context) {
  const Stage stage = context.mode_state.stage;
  return (stage == Stage::finale || stage == Stage::round) &&
         !context.mode_state.scares.round.playing &&
         context.state.grinny.state == sim::GrinnyState::hiding &&
         context.state.tick >= context.mode_state.hunt.rested_at && !context.in_office();
}

// In ambush Grinny breathes audibly, and springs at a player who comes close or stares.
void lurk(const Context& context) {
  sim::Grinny& grinny = context.state.grinny;
  Hunt& hunt = context.mode_state.hunt;
  const Ticks now = context.events.now;
  const glm::vec3 feet = grinny.body.position;
  const float distance = glm::distance(feet, context.feet());
  if (grinny.seen) ++hunt.stared_at;
  if (distance < breath_range && now % breath_period == Ticks(0))
    context.events.report(event_kind::breathing, sim::grinny_entity, feet);
  if (context.mode_state.stage == Stage::rage || hunt.stared_at >= context.tuning.hunt.stare_time ||
      (distance < context.tuning.hunt.spring_range &&
       context.has_line_to(sim::above(feet, 1.5F)))) {
    grinny.become(sim::GrinnyState::stalking, now);
    announce(context);
  } else if (now >= hunt.ends && is_unwatched(context, feet)) {
    banish_grinny(context);
  }
}

void withdraw(const Context& context) {
  sim::Grinny& grinny = context.state.grinny;
  const Ticks now = context.events.now;
  // If Grinny cannot get to a vent, it slips away once nobody is looking.
  const bool lost = grinny.state == sim::GrinnyState::retreating &&
                    now + Ticks(1) >= grinny.since + context.rules.tuning.ducts.retreat_limit;
  if (!lost)
    sim::use_ducts(context.rules, grinny, context.mode_state.hunt.director, context.state.players,
                   context.mode_state.random, context.events);
  if (grinny.state == sim::GrinnyState::hiding ||
      (lost && !context.has_line_to(sim::above(grinny.body.position, 1.5F))))
    banish_grinny(context);
}

}  // namespace

void banish_grinny(const Context& context) {
  const glm::vec3 last = context.state.grinny.body.position;
  appear(context, sim::GrinnyState::hiding, {last.x, context.building.roof + out_of_mind, last.z},
         0);
  Hunt& hunt = context.mode_state.hunt;
  hunt = {.wanted = hunt.wanted, .rested_at = context.events.now + context.tuning.hunt.rest};
}

void call_grinny(const Context& context, Encounter encounter) {
  context.mode_state.hunt.wanted = encounter;
}

void watch_open_doors(const Context& context) {
  if (context.mode_state.stage != Stage::round || !context.on_the_second() ||
      !context.plan().infiltration)
    return;
  Doors& doors = context.mode_state.doors;
  doors.seconds_ajar.resize(context.building.doors.size());
  for (std::size_t index = 0; index < context.building.doors.size(); ++index) {
    const Door& door = context.building.doors[index];
    std::uint32_t& seconds = doors.seconds_ajar[index];
    const bool left =
        doors.ajar[index] && door.kind == DoorKind::plain && is_unwatched(context, door.at);
    seconds = left ? seconds + 1 : 0;
    if (std::chrono::seconds(seconds) < context.tuning.hunt.ajar_time || !is_free(context))
      continue;
    // Grinny takes the smaller of the door's two rooms, which is the room that the door protects.
    const std::uint32_t room = std::ranges::min(door.rooms, {}, [&](std::uint32_t one) {
      const Room& box = context.building.rooms[one];
      return std::pair(box.kind == room_kind::passage,
                       (box.high.x - box.low.x) * (box.high.z - box.low.z));
    });
    const auto lair = std::ranges::find(context.building.lairs, room, &Site::room);
    if (lair == context.building.lairs.end() || !is_unwatched(context, lair->at)) continue;
    lie_in_wait(context, *lair, Encounter::infiltration);
    doors.ajar.reset(index);
    page(context, joined({"Door shut from inside: ", context.room_name(room), "."}),
         about(topic_kind::door_shut, {.room = context.room_name(room)}));
  }
}

void direct_grinny(const Context& context) {
  sim::Grinny& grinny = context.state.grinny;
  Hunt& hunt = context.mode_state.hunt;
  const Ticks now = context.events.now;
  const bool rage = context.mode_state.stage == Stage::rage;
  switch (grinny.state) {
    case sim::GrinnyState::hiding:
      if (rage) {
        come_out(context);
      } else if (hunt.wanted != Encounter::none && is_free(context) && !owes_a_scare(context)) {
        if (std::exchange(hunt.wanted, Encounter::none) == Encounter::ambush) {
          lay_ambush(context);
        } else {
          come_out(context);
        }
      }
      break;
    case sim::GrinnyState::dormant:
      lurk(context);
      break;
    case sim::GrinnyState::stalking:
      if (!rage && now >= hunt.ends) grinny.become(sim::GrinnyState::retreating, now);
      break;
    case sim::GrinnyState::attacking:
      break;
    default:
      if (rage && grinny.state == sim::GrinnyState::retreating) {
        grinny.become(sim::GrinnyState::stalking, now);
      } else {
        withdraw(context);
      }
  }
  sim::give_hint(context.rules, hunt.director, context.state.players, grinny,
                 context.mode_state.random, now);
}

void pace_grinny(const Context& context) {
  sim::Grinny& grinny = context.state.grinny;
  if (!sim::is_hunting(grinny)) return;
  sim::set_pace(context.rules.tuning.pace, context.rules.tuning.grinny.physique.speed, grinny,
                context.mode_state.hunt.stared_at, context.state.progress, context.events.now);
  if (grinny.seen) return;
  const float haste =
      context.plan().haste +
      (context.mode_state.stage == Stage::rage ? context.tuning.hunt.rage_haste : 0);
  grinny.top_speed = std::min(grinny.top_speed + haste, sim::max_speed);
}

void capture_player(const Context& context) {
  sim::State& state = context.state;
  if (context.player.fate != sim::Fate::alive || context.in_office()) return;
  sim::Seats fair_game = sim::growl(context.rules.tuning.growl, context.mode_state.hunt.warnings,
                                    state.players, state.grinny, context.events);
  Member* husk = grasping_husk(context);
  if (husk == nullptr) husk = grasping_suspect(context);
  if (husk != nullptr) {
    const glm::vec3 feet = husk->body.position;
    appear(context, sim::GrinnyState::stalking, feet, bearing(feet, context.feet()));
    place(husk->body, free_spot(context));
    fair_game.set();
  }
  sim::catch_player(context.rules, state.players, state.grinny, state.open_doors, fair_game,
                    context.events);
}

void sense(const ConstContext& context, Senses& senses) {
  if (context.in_office()) return;
  if (context.mode_state.stage == Stage::rage) {
    sim::sense_every_player(context.state.players, senses);
    return;
  }
  sim::sense_visible_players(context.rules, context.state, senses);
  sim::sense_noises(context.rules.tuning.hearing, context.mode_state.hunt.overheard, senses);
  senses.hint = context.mode_state.hunt.director.hint;
}

}  // namespace nightshift::night_watch
