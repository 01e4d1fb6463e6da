#include "server/modes/night_watch/rules/doors.hpp"

#include <utility>

#include <cmath>

#include "server/modes/night_watch/rules/hours.hpp"
#include "server/modes/night_watch/rules/items.hpp"
#include "server/modes/night_watch/rules/screens.hpp"
#include "server/sim/perception.hpp"

namespace nightshift::night_watch {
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
bool is_locked(const ConstContext& context, const Door& door, std::uint32_t room) {
  const Doors& doors = context.mode_state.doors;
  switch (door.kind) {
    case DoorKind::bay:
      return doors.bays_locked && !context.building.is(room, room_kind::bay);
    case DoorKind::archive:
      return !doors.archive_unlocked;
    case DoorKind::dock:
      return context.mode_state.stage != Stage::finale;
    case DoorKind::office:
    case DoorKind::airlock:
      return true;
    default:
      return false;
  }
}

void open_for_player(const ConstContext& context, DoorSet& open) {
  if (!context.mode_state.power) return;
  for (std::size_t index = 0; index < context.building.doors.size(); ++index) {
    const Door& door = context.building.doors[index];
    if (is_powered(door) &&
        sim::within_reach(context.player.body, context.rules.tuning.player, door.at,
                          context.rules.tuning.reach.door) &&
        !is_locked(context, door, context.mode_state.room))
      open.set(index);
  }
}

// A shut door holds Grinny up for a moment, and is left hanging open.
void open_for_grinny(const Context& context, DoorSet& open) {
  const sim::Grinny& grinny = context.state.grinny;
  Doors& doors = context.mode_state.doors;
  const Ticks forced_for = std::exchange(doors.forced_for, Ticks(0));
  if (grinny.state != sim::GrinnyState::stalking && grinny.state != sim::GrinnyState::retreating)
    return;
  for (std::size_t index = 0; index < context.building.doors.size(); ++index) {
    const Door& door = context.building.doors[index];
    if (open[index] || !makes_for(door, grinny.body.position, grinny.body.yaw) ||
        is_locked(context, door, context.building.room_of(grinny.body.position)))
      continue;
    if (is_powered(door) && context.mode_state.power) {
      open.set(index);
    } else if (forced_for >= context.tuning.hunt.force_time) {
      open[index] = doors.ajar[index] = true;
    } else {
      if (forced_for == Ticks(0))
        context.events.report(event_kind::door_rattled, door_entity(index), door.at);
      doors.forced_for = forced_for + Ticks(1);
    }
  }
}

bool is_in_the_way(const ConstContext& context, const Body& body, const Physique& physique,
                   const DoorSet& doors) {
  return context.rules.solids.overlaps(body.position, physique, context.state.open_doors & ~doors);
}

void find_doors(const ConstContext& context, Aim& aim) {
  for (std::size_t index = 0; index < context.building.doors.size(); ++index) {
    const Door& door = context.building.doors[index];
    if (!door.joins(context.mode_state.room)) continue;
    const bool open = context.state.open_doors[index];
    if (open && door.kind != DoorKind::plain && door.kind != DoorKind::archive &&
        door.kind != DoorKind::airlock)
      continue;
    aim.consider(Usable::door, index, door_entity(index), sim::above(door.at, 1.4F),
                 open ? 0.5F : 0);
  }
}

Prompt judge_office_door(const ConstContext& context) {
  if (context.mode_state.stage == Stage::finale) return {false, "The van is waiting"};
  if (context.mode_state.stage == Stage::office) return {true, "Start the round"};
  if (context.mode_state.stage == Stage::round && context.in_office()) return {true, "Go back out"};
  return {true, "End the round"};
}

Prompt judge_door(const ConstContext& context, std::uint32_t index) {
  const Door& door = context.building.doors[index];
  if (door.kind == DoorKind::office) return judge_office_door(context);
  if (door.kind == DoorKind::airlock) return {false, "The airlock is worked from the booth"};
  if (door.kind == DoorKind::dock) return {false, "It opens when the van comes"};
  if (is_locked(context, door, context.mode_state.room)) {
    if (door.kind == DoorKind::bay) return {false, "The bays are locked"};
    return held(context.mode_state, ItemKind::archive_key) != nullptr
               ? Prompt{true, "Unlock the archive"}
               : lack_of(ItemKind::archive_key, "It needs the archive key");
  }
  if (is_powered(door)) return {true, "Crank the door open", {}, context.tuning.round.crank_time};
  return {true, context.mode_state.doors.ajar[index] ? "Shut the door" : "Open the door"};
}

void work_door(const Context& context, std::uint32_t index) {
  const Door& door = context.building.doors[index];
  NightState& mode_state = context.mode_state;
  if (door.kind == DoorKind::office && mode_state.stage == Stage::rage) {
    end_round(context, RoundEnd::door);
  } else if (door.kind == DoorKind::office && !context.in_office()) {
    open_screen(context, ScreenKind::confirm);
  } else {
    if (door.kind == DoorKind::archive && !std::exchange(mode_state.doors.archive_unlocked, true))
      use_up(context, ItemKind::archive_key);
    mode_state.doors.ajar.flip(index);
  }
}

}  // namespace

void run_doors(const Context& context, std::span<const Walker* const> walkers) {
  const std::vector<Door>& doors = context.building.doors;
  DoorSet open = context.mode_state.doors.ajar;
  open_for_player(context, open);
  if (context.mode_state.stage == Stage::finale) open |= context.building.dock_doors;
  for (const Walker* walker : walkers) {
    for (std::size_t index = 0; index < doors.size(); ++index) {
      if (doors[index].joins(walker->room) && doors[index].kind != DoorKind::office &&
          makes_for(doors[index], walker->position, walker->yaw))
        open.set(index);
    }
  }
  open_for_grinny(context, open);

  DoorSet& before = context.state.open_doors;
  if (open == before) return;
  const sim::Tuning& tuning = context.rules.tuning;
  for (std::size_t index = 0; index < doors.size(); ++index) {
    if (open[index] == before[index]) continue;
    const DoorSet door = DoorSet().set(index);
    if (before[index] &&
        (blocks_doorway(context, door) ||
         is_in_the_way(context, context.state.grinny.body, tuning.grinny.physique, door)))
      continue;
    before.flip(index);
    context.events.report(event_kind::door_moved, door_entity(index), doors[index].at,
                          open[index] ? 1 : 0);
  }
}

void lock_bays(const Context& context) {
  Doors& doors = context.mode_state.doors;
  const DoorSet& bays = context.building.bay_doors;
  if (context.mode_state.stage != Stage::rage || doors.bays_locked ||
      context.building.is(context.mode_state.room, room_kind::bay) || blocks_doorway(context, bays))
    return;
  doors.bays_locked = true;
  doors.ajar &= ~bays;
  context.report(event_kind::bays_locked);
}

bool blocks_doorway(const ConstContext& context, const DoorSet& doors) {
  return is_in_the_way(context, context.player.body, context.rules.tuning.player, doors);
}

constexpr Use door_use{find_doors, judge_door, work_door};

}  // namespace nightshift::night_watch
