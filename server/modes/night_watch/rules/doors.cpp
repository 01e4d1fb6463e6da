#include "server/modes/night_watch/rules/doors.hpp"

#include <utility>

#include <cmath>

#include "server/modes/night_watch/rules/hours.hpp"
#include "server/modes/night_watch/rules/items.hpp"
#include "server/modes/night_watch/rules/screens.hpp"
#include "server/sim/perception.hpp"

namespace nightshift::night {
namespace {

constexpr float approach_range = 1.3F;

// Whether a body is in a doorway, or about to walk into it.
bool makes_for(const Door& door, glm::vec3 feet, float yaw) {
  const glm::vec2 gap = flat(feet - door.at);
  const float depth = glm::dot(gap, door.front);
  if (std::abs(depth) > approach_range || std::abs(feet.y - door.at.y) > 1) return false;
  if (std::abs(gap.x * door.front.y - gap.y * door.front.x) > door.half_width + 0.2F) return false;
  return std::abs(depth) < 0.45F ||
         glm::dot(heading(yaw), door.front) * depth < -0.3F * std::abs(depth);
}

bool is_powered(const Door& door) {
  return door.kind == DoorKind::powered || door.kind == DoorKind::bay;
}

// A locked bay still lets out whoever is inside.
bool is_locked(const Facts& facts, const Door& door, std::uint32_t room) {
  const Doors& doors = facts.own.doors;
  switch (door.kind) {
    case DoorKind::bay:
      return doors.bays_locked && !facts.building.is(room, room_kind::bay);
    case DoorKind::archive:
      return !doors.archive_unlocked;
    case DoorKind::office:
    case DoorKind::airlock:
      return true;
    default:
      return false;
  }
}

void open_for_player(const Facts& facts, DoorSet& open) {
  if (!facts.own.power) return;
  for (std::size_t index = 0; index < facts.building.doors.size(); ++index) {
    const Door& door = facts.building.doors[index];
    if (is_powered(door) &&
        within_reach(facts.player.body, facts.rules.tuning.player, door.at,
                     facts.rules.tuning.reach.door) &&
        !is_locked(facts, door, facts.own.room))
      open.set(index);
  }
}

// A shut door holds Grinny up for a moment, and is left hanging open.
void open_for_grinny(const Shift& shift, DoorSet& open) {
  const Grinny& grinny = shift.state.grinny;
  Doors& doors = shift.own.doors;
  const Ticks forced_for = std::exchange(doors.forced_for, Ticks(0));
  if (grinny.state != GrinnyState::stalking && grinny.state != GrinnyState::retreating) return;
  for (std::size_t index = 0; index < shift.building.doors.size(); ++index) {
    const Door& door = shift.building.doors[index];
    if (open[index] || !makes_for(door, grinny.body.position, grinny.body.yaw) ||
        is_locked(shift, door, shift.building.room_of(grinny.body.position)))
      continue;
    if (is_powered(door) && shift.own.power) {
      open.set(index);
    } else if (forced_for >= shift.tuning.hunt.force_time) {
      open[index] = doors.ajar[index] = true;
    } else {
      if (forced_for == Ticks(0))
        shift.tick.report(event_kind::door_rattled, door_entity(index), door.at);
      doors.forced_for = forced_for + Ticks(1);
    }
  }
}

bool is_in_the_way(const Facts& facts, const Body& body, const Physique& physique,
                   const DoorSet& doors) {
  return facts.rules.solids.overlaps(body.position, physique, facts.state.open_doors & ~doors);
}

void find_doors(const Facts& facts, Aim& aim) {
  for (std::size_t index = 0; index < facts.building.doors.size(); ++index) {
    const Door& door = facts.building.doors[index];
    if (!door.joins(facts.own.room)) continue;
    const bool open = facts.state.open_doors[index];
    if (open && (is_powered(door) || door.kind == DoorKind::office)) continue;
    aim.consider(Usable::door, index, door_entity(index), above(door.at, 1.4F), open ? 0.5F : 0);
  }
}

Prompt judge_office_door(const Facts& facts) {
  if (facts.own.stage == Stage::office) return {true, "Start the round"};
  if (facts.own.stage == Stage::round && facts.in_office()) return {true, "Go back out"};
  return {true, "End the round"};
}

Prompt judge_door(const Facts& facts, std::uint32_t index) {
  const Door& door = facts.building.doors[index];
  if (door.kind == DoorKind::office) return judge_office_door(facts);
  if (door.kind == DoorKind::airlock) return {false, "The airlock is worked from the booth"};
  if (is_locked(facts, door, facts.own.room)) {
    if (door.kind == DoorKind::bay) return {false, "The bays are locked"};
    return held(facts.own, ItemKind::archive_key) != nullptr
               ? Prompt{true, "Unlock the archive"}
               : Prompt{false, "It needs the archive key"};
  }
  if (is_powered(door)) return {true, "Crank the door open", {}, facts.tuning.round.crank_time};
  return {true, facts.own.doors.ajar[index] ? "Shut the door" : "Open the door"};
}

void work_door(const Shift& shift, std::uint32_t index) {
  const Door& door = shift.building.doors[index];
  NightState& own = shift.own;
  if (door.kind == DoorKind::office && own.stage == Stage::rage) {
    end_round(shift, RoundEnd::door);
  } else if (door.kind == DoorKind::office && !shift.in_office()) {
    open_screen(shift, ScreenKind::confirm);
  } else {
    if (door.kind == DoorKind::archive && !std::exchange(own.doors.archive_unlocked, true))
      use_up(shift, ItemKind::archive_key);
    own.doors.ajar.flip(index);
  }
}

}  // namespace

void run_doors(const Shift& shift, std::span<const Walker* const> walkers) {
  const std::vector<Door>& doors = shift.building.doors;
  DoorSet open = shift.own.doors.ajar;
  open_for_player(shift, open);
  for (const Walker* walker : walkers) {
    for (std::size_t index = 0; index < doors.size(); ++index) {
      if (doors[index].joins(walker->room) && doors[index].kind != DoorKind::office &&
          makes_for(doors[index], walker->position, walker->yaw))
        open.set(index);
    }
  }
  open_for_grinny(shift, open);

  DoorSet& before = shift.state.open_doors;
  if (open == before) return;
  const Tuning& tuning = shift.rules.tuning;
  for (std::size_t index = 0; index < doors.size(); ++index) {
    if (open[index] == before[index]) continue;
    const DoorSet door = DoorSet().set(index);
    if (before[index] &&
        (blocks_doorway(shift, door) ||
         is_in_the_way(shift, shift.state.grinny.body, tuning.grinny.physique, door)))
      continue;
    before.flip(index);
    shift.tick.report(event_kind::door_moved, door_entity(index), doors[index].at,
                      open[index] ? 1 : 0);
  }
}

void lock_bays(const Shift& shift) {
  Doors& doors = shift.own.doors;
  const DoorSet& bays = shift.building.bay_doors;
  if (shift.own.stage != Stage::rage || doors.bays_locked ||
      shift.building.is(shift.own.room, room_kind::bay) || blocks_doorway(shift, bays))
    return;
  doors.bays_locked = true;
  doors.ajar &= ~bays;
  shift.report(event_kind::bays_locked);
}

bool blocks_doorway(const Facts& facts, const DoorSet& doors) {
  return is_in_the_way(facts, facts.player.body, facts.rules.tuning.player, doors);
}

constexpr Use door_use{find_doors, judge_door, work_door};

}  // namespace nightshift::night
