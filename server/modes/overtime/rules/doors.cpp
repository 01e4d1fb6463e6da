#include "server/modes/overtime/rules/doors.hpp"

#include "server/sim/perception.hpp"

namespace nightshift::overtime {
namespace {

constexpr float door_angle = from_degrees(50);  // off facing its middle

// Whether `holds` is true of Grinny's body or of a living player's.
bool is_anyone(const ConstContext& context, const auto& holds) {
  const sim::Tuning& tuning = context.rules.tuning;
  return holds(context.grinny.body, tuning.grinny.physique) ||
         std::ranges::any_of(context.state.players, [&](const sim::Player& player) {
           return player.fate == sim::Fate::alive && holds(player.body, tuning.player);
         });
}

bool can_shut(const ConstContext& context, const Gate& door) {
  return !context.mode_state.broken[door.number] &&
         !is_anyone(context, [&](const Body& body, const Physique& physique) {
           return door.is_within(physique.radius, body.position);
         });
}

}  // namespace

void open_doors(const Context& context) {
  DoorSet& open = context.state.open_doors;
  const DoorSet settled = open | context.mode_state.locked | context.mode_state.latched;
  for (const Gate& door : context.site.doors) {
    if (settled[door.number]) continue;
    open[door.number] = is_anyone(context, [&](const Body& body, const Physique& physique) {
      return sim::within_reach(body, physique, door.block.at, context.rules.tuning.reach.door);
    });
  }
}

const Gate* usable_door(const ConstContext& context, sim::Seat seat) {
  const sim::Player& player = context.player(seat);
  for (const Gate& door : context.site.doors) {
    const glm::vec3 middle = door.block.at;
    if (sim::within_reach(player.body, context.rules.tuning.player, middle,
                          context.tuning.doors.reach) &&
        std::abs(wrap_angle(bearing(player.body.position, middle) - player.body.yaw)) <=
            door_angle &&
        (!context.state.open_doors[door.number] || can_shut(context, door)) &&
        sim::reaches(context.rules, player, middle, context.tuning.doors.reach,
                     DoorSet(context.state.open_doors).set(door.number))) {
      return &door;
    }
  }
  return nullptr;
}

void use_door(const Context& context, sim::Seat seat, const Gate& door) {
  const auto report = [&](std::string_view kind) {
    context.events.report(kind, door_entity(door.number), door.block.at);
  };
  if (context.mode_state.locked[door.number]) return report(event_kind::door_tried);
  const bool shuts = context.mode_state.latched.flip(door.number)[door.number];
  context.state.open_doors[door.number] = !shuts;
  report(shuts ? event_kind::door_slammed : event_kind::door_unlatched);
  if (shuts) context.make_noise(seat, sim::Sound::door, context.tuning.doors.slam_range);
}

}  // namespace nightshift::overtime
