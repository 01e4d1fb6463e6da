#include "server/modes/night_watch/rules/grinny.hpp"

#include <utility>

#include <algorithm>

#include "server/modes/night_watch/rules/cast.hpp"
#include "server/modes/night_watch/rules/items.hpp"
#include "server/modes/night_watch/rules/messages.hpp"
#include "server/modes/night_watch/rules/walker.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"
#include "server/sim/death.hpp"
#include "server/sim/director.hpp"
#include "server/sim/ducts.hpp"
#include "server/sim/growl.hpp"
#include "server/sim/perception.hpp"
#include "server/sim/senses.hpp"
#include "server/sim/stalking.hpp"

namespace nightshift::night {
namespace {

constexpr Ticks breath_period = std::chrono::seconds(4);
constexpr float breath_range = 12;
constexpr float out_of_mind = 50;  // so far above the roof that it raises no threat

void appear(const Shift& shift, GrinnyState state, glm::vec3 position, float yaw) {
  Grinny& grinny = shift.state.grinny;
  grinny.body = {.position = position, .yaw = wrap_angle(yaw)};
  grinny.intent = {.yaw = grinny.body.yaw};
  ++grinny.teleports;
  grinny.become(state, shift.tick.now);
}

void announce(const Shift& shift) {
  Hunt& hunt = shift.own.hunt;
  hunt.ends = shift.tick.now + shift.tuning.hunt.chase_time;
  shift.tick.say(event_kind::encounter, grinny_entity, shift.state.grinny.body.position,
                 std::string(name_in(encounter_names, hunt.encounter)));
}

// From the vent that is the shortest walk from the player, of those that are not too near.
void come_out(const Shift& shift) {
  const Marker& vent =
      *std::ranges::min_element(shift.rules.places.vents, {}, [&](const Marker& one) {
        const float distance = shift.building.walk(one.at, shift.feet());
        const bool too_near = distance < shift.rules.tuning.ducts.min_distance;
        return std::pair(too_near, too_near ? -distance : distance);
      });
  appear(shift, GrinnyState::emerging, vent.at, vent.yaw);
  shift.tick.report(event_kind::vent_rattle, grinny_entity, vent.at);
  shift.own.hunt.encounter = Encounter::chase;
  announce(shift);
}

bool is_unwatched(const Facts& facts, glm::vec3 point) {
  return glm::distance(point, facts.feet()) > facts.tuning.hunt.away &&
         !facts.has_line_to(above(point, 1.5F));
}

void lie_in_wait(const Shift& shift, const Site& lair, Encounter encounter) {
  appear(shift, GrinnyState::dormant, lair.at, lair.yaw);
  Hunt& hunt = shift.own.hunt;
  hunt.encounter = encounter;
  hunt.ends = shift.tick.now + shift.tuning.hunt.lurk_time;
  hunt.stared_at = Ticks(0);
}

// Where the player's work will take them; or, with none left, the way back.
glm::vec3 bait(const Facts& facts) {
  for (const Task& task : facts.own.tasks) {
    if (task.status == Status::done) continue;
    if (task.kind == TaskKind::chore) return task.position;
    if (task.kind == TaskKind::repair) return facts.building.fixture(Fixture::generator).at;
    if (task.kind == TaskKind::feed && held(facts.own, ItemKind::feed) == nullptr)
      return facts.building.fixture(Fixture::hopper).at;
    return facts.own.cast[task.subject].body.position;
  }
  return facts.building.threshold.at;
}

void lay_ambush(const Shift& shift) {
  const glm::vec3 goal = bait(shift);
  const Site& lair = *std::ranges::min_element(shift.building.lairs, {}, [&](const Site& one) {
    return std::pair(!is_unwatched(shift, one.at), shift.building.walk(one.at, goal));
  });
  if (is_unwatched(shift, lair.at)) lie_in_wait(shift, lair, Encounter::ambush);
}

bool is_free(const Facts& facts) {
  return facts.own.stage == Stage::round && facts.state.grinny.state == GrinnyState::hiding &&
         facts.state.tick >= facts.own.hunt.rested_at && !facts.in_office();
}

// It breathes, for those who listen, and springs at one who comes close or stares.
void lurk(const Shift& shift) {
  Grinny& grinny = shift.state.grinny;
  Hunt& hunt = shift.own.hunt;
  const Ticks now = shift.tick.now;
  const glm::vec3 feet = grinny.body.position;
  const float distance = glm::distance(feet, shift.feet());
  if (grinny.seen) ++hunt.stared_at;
  if (distance < breath_range && now % breath_period == Ticks(0))
    shift.tick.report(event_kind::breathing, grinny_entity, feet);
  if (shift.own.stage == Stage::rage || hunt.stared_at >= shift.tuning.hunt.stare_time ||
      (distance < shift.tuning.hunt.spring_range && shift.has_line_to(above(feet, 1.5F)))) {
    grinny.become(GrinnyState::stalking, now);
    announce(shift);
  } else if (now >= hunt.ends && is_unwatched(shift, feet)) {
    banish_grinny(shift);
  }
}

void withdraw(const Shift& shift) {
  Grinny& grinny = shift.state.grinny;
  const Ticks now = shift.tick.now;
  // One that cannot get to a vent slips away once nobody is looking.
  const bool lost = grinny.state == GrinnyState::retreating &&
                    now + Ticks(1) >= grinny.since + shift.rules.tuning.ducts.retreat_limit;
  if (!lost)
    use_ducts(shift.rules, grinny, shift.own.hunt.director, shift.state.players, shift.own.random,
              shift.tick);
  if (grinny.state == GrinnyState::hiding ||
      (lost && !shift.has_line_to(above(grinny.body.position, 1.5F))))
    banish_grinny(shift);
}

}  // namespace

void banish_grinny(const Shift& shift) {
  const glm::vec3 last = shift.state.grinny.body.position;
  appear(shift, GrinnyState::hiding, {last.x, shift.building.roof + out_of_mind, last.z}, 0);
  Hunt& hunt = shift.own.hunt;
  hunt = {.wanted = hunt.wanted, .rested_at = shift.tick.now + shift.tuning.hunt.rest};
}

void call_grinny(const Shift& shift, Encounter encounter) { shift.own.hunt.wanted = encounter; }

void watch_open_doors(const Shift& shift) {
  if (shift.own.stage != Stage::round || !shift.on_the_second() || !shift.plan().infiltration)
    return;
  Doors& doors = shift.own.doors;
  doors.seconds_ajar.resize(shift.building.doors.size());
  for (std::size_t index = 0; index < shift.building.doors.size(); ++index) {
    const Door& door = shift.building.doors[index];
    std::uint32_t& seconds = doors.seconds_ajar[index];
    const bool left =
        doors.ajar[index] && door.kind == DoorKind::plain && is_unwatched(shift, door.at);
    seconds = left ? seconds + 1 : 0;
    if (std::chrono::seconds(seconds) < shift.tuning.hunt.ajar_time || !is_free(shift)) continue;
    // It takes the smaller of the two rooms: the one that the door was there to shut.
    const std::uint32_t room = std::ranges::min(door.rooms, {}, [&](std::uint32_t one) {
      const Room& box = shift.building.rooms[one];
      return std::pair(box.kind == room_kind::passage,
                       (box.high.x - box.low.x) * (box.high.z - box.low.z));
    });
    const auto lair = std::ranges::find(shift.building.lairs, room, &Site::room);
    if (lair == shift.building.lairs.end() || !is_unwatched(shift, lair->at)) continue;
    lie_in_wait(shift, *lair, Encounter::infiltration);
    doors.ajar.reset(index);
    page(shift, joined({"Door shut from inside: ", shift.room_name(room), "."}));
  }
}

void direct_grinny(const Shift& shift) {
  Grinny& grinny = shift.state.grinny;
  Hunt& hunt = shift.own.hunt;
  const Ticks now = shift.tick.now;
  const bool rage = shift.own.stage == Stage::rage;
  switch (grinny.state) {
    case GrinnyState::hiding:
      if (rage) {
        come_out(shift);
      } else if (hunt.wanted != Encounter::none && is_free(shift)) {
        if (std::exchange(hunt.wanted, Encounter::none) == Encounter::ambush) {
          lay_ambush(shift);
        } else {
          come_out(shift);
        }
      }
      break;
    case GrinnyState::dormant:
      lurk(shift);
      break;
    case GrinnyState::stalking:
      if (!rage && now >= hunt.ends) grinny.become(GrinnyState::retreating, now);
      break;
    case GrinnyState::attacking:
      break;
    default:
      if (rage && grinny.state == GrinnyState::retreating) {
        grinny.become(GrinnyState::stalking, now);
      } else {
        withdraw(shift);
      }
  }
  give_hint(shift.rules, hunt.director, shift.state.players, grinny, shift.own.random, now);
}

void pace_grinny(const Shift& shift) {
  Grinny& grinny = shift.state.grinny;
  if (!is_hunting(grinny)) return;
  set_pace(shift.rules.tuning, grinny, shift.own.hunt.stared_at, shift.state.progress);
  if (grinny.seen) return;
  const float haste =
      shift.plan().haste + (shift.own.stage == Stage::rage ? shift.tuning.hunt.rage_haste : 0);
  grinny.top_speed = std::min(grinny.top_speed + haste, max_speed);
}

void capture_player(const Shift& shift) {
  State& state = shift.state;
  if (shift.player.fate != Fate::alive || shift.in_office()) return;
  Seats fair_game = growl(shift.rules.tuning.growl, shift.own.hunt.warnings, state.players,
                          state.grinny, shift.tick);
  if (Member* husk = grasping_husk(shift)) {
    const glm::vec3 feet = husk->body.position;
    appear(shift, GrinnyState::stalking, feet, bearing(feet, shift.feet()));
    place(husk->body, free_spot(shift));
    fair_game.set();
  }
  catch_player(shift.rules, state.players, state.grinny, state.open_doors, fair_game, shift.tick);
}

void sense(const Facts& facts, Senses& senses) {
  if (facts.in_office()) return;
  if (facts.own.stage == Stage::rage) {
    sense_every_player(facts.state.players, senses);
    return;
  }
  sense_visible_players(facts.rules, facts.state, senses);
  sense_noises(facts.rules.tuning.hearing, facts.own.hunt.overheard, senses);
  senses.hint = facts.own.hunt.director.hint;
}

}  // namespace nightshift::night
