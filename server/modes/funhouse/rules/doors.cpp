#include "server/modes/funhouse/rules/doors.hpp"

#include <cmath>
#include <utility>

#include "server/modes/funhouse/rules/sounds.hpp"

namespace nightshift::funhouse {
namespace {

using hex_grid::Doorway;
using hex_grid::doorways;

// Once a door is this far open, the gap between its leaves is wide enough for anyone.
constexpr float passable = 0.75F;
// The cosine of the widest angle at which a door can be grasped.
constexpr float least_facing = 0.55F;
constexpr float least_push = 0.3F;  // of the forward key

// A body's position relative to one of its cell's doors.
struct Stance {
  float depth;   // before the sill
  float aside;   // from the middle, either way
  float facing;  // the cosine of the angle to straight through
};

Stance stance_at(const Body& body, std::size_t cell, std::size_t door) {
  const Doorway& doorway = doorways()[door];
  const glm::vec2 out = doorway.cells[0] == cell ? doorway.through : -doorway.through;
  const glm::vec2 offset = flat(doorway.sill - body.position);
  return {glm::dot(offset, out), std::abs(offset.x * out.y - offset.y * out.x),
          glm::dot(heading(body.yaw), out)};
}

float rate_of(Ticks time) { return 1 / static_cast<float>(time.count()); }

// A door that is shut swings away from whoever opens it.
Swing& take_hold(const Context& context, Party party, std::size_t door) {
  std::vector<Swing>& moving = context.round.moving;
  const auto found = std::ranges::find(moving, door, &Swing::door);
  if (found != moving.end()) return *found;
  return moving.emplace_back(Swing{door, doorways()[door].cells[0] == context.cell(party)});
}

bool is_flying_open(const Swing& swing) { return swing.motion == Motion::shoved; }

void ease(const Context& context, Party party, std::size_t door, float wanted) {
  const DoorTuning& tuning = context.tuning.doors;
  Swing& swing = take_hold(context, party, door);
  if (is_flying_open(swing) && swing.opening < 1) return;
  swing.motion = Motion::eased;
  swing.slaps = false;
  swing.opening =
      std::max(swing.opening, std::min(swing.opening + rate_of(tuning.ease_time), wanted));
  // A door that is released while open only a crack shuts at once. A door that was opened wide
  // enough to walk through waits first.
  swing.rests_until = context.events.now + (swing.opening >= passable ? tuning.rest : Ticks(1));
}

void shove(const Context& context, Party party, std::size_t door) {
  Swing& swing = take_hold(context, party, door);
  if (is_flying_open(swing)) return;
  swing.motion = Motion::shoved;
  swing.slaps = true;
  swing.rests_until =
      context.events.now + context.tuning.doors.shove_time + context.tuning.doors.rest;
  make_sound(context, Sound::door_shoved, party, sill_of(door));
}

void work_as_player(const Context& context, Party party) {
  const Input& input = context.player(party).input;
  const bool shoves = input.shove && !context.mode_state.shove_held[index_of(party)];
  const std::optional<std::size_t> door =
      input.use || shoves ? door_at_hand(context, party) : std::nullopt;
  std::optional<std::size_t>& hand = context.seeker(party).hand;
  if (!door || shoves) {
    hand.reset();
    if (door) shove(context, party, *door);
    return;
  }
  if (std::exchange(hand, door) != door)
    context.tell(party, event_kind::door_eased, sill_of(*door));
  ease(context, party, *door, input.forward > least_push ? 1 : context.tuning.doors.crack);
}

void work_as_grinny(const Context& context) {
  constexpr float arms_length = 1.1F;
  constexpr float squarely = 0.75F;
  const sim::Grinny& grinny = context.state.grinny;
  const float speed = grinny.intent.throttle * grinny.top_speed;
  if (grinny.state != sim::GrinnyState::stalking || speed == 0 ||
      context.events.now < context.round.grinny_held)
    return;
  const std::size_t cell = context.cell(Party::grinny);
  for (const auto& [door, beyond] : hex_grid::cells()[cell].sides) {
    if (!context.round.doors[door] ||
        flat_distance(grinny.body.position, sill_of(door)) > arms_length)
      continue;
    const Stance stance = stance_at(grinny.body, cell, door);
    if (stance.aside > hex_grid::leaf_width || stance.facing < squarely) continue;
    if (speed < context.tuning.grinny.shove_speed) {
      ease(context, Party::grinny, door, 1);
    } else if (!context.state.open_doors[door]) {
      shove(context, Party::grinny, door);
    }
  }
}

bool is_in_the_way(const ConstContext& context, std::size_t door) {
  constexpr float room = 0.25F;  // for a stride, and for a client that is a little ahead
  return std::ranges::any_of(parties, [&](Party party) {
    if (!context.is_present(party)) return false;
    const Stance stance = stance_at(context.body(party), doorways()[door].cells[0], door);
    return std::abs(stance.depth) < context.physique(party).radius + room &&
           stance.aside < hex_grid::leaf_width;
  });
}

void move_leaves(const Context& context, Swing& swing) {
  const DoorTuning& tuning = context.tuning.doors;
  if (context.events.now < swing.rests_until) {
    if (is_flying_open(swing))
      swing.opening = std::min(swing.opening + rate_of(tuning.shove_time), 1.0F);
    return;
  }
  swing.motion = Motion::closing;
  const bool held = swing.opening >= passable && is_in_the_way(context, swing.door);
  swing.opening = std::max(swing.opening - rate_of(tuning.shut_time), held ? passable : 0);
}

}  // namespace

std::optional<std::size_t> door_at_hand(const ConstContext& context, Party party) {
  const Body& body = context.body(party);
  const std::size_t cell = context.cell(party);
  std::optional<std::size_t> best;
  float best_facing = least_facing;
  for (const auto& [door, beyond] : hex_grid::cells()[cell].sides) {
    if (!context.round.doors[door] ||
        flat_distance(body.position, sill_of(door)) > context.rules.tuning.reach.door)
      continue;
    if (door == context.seeker(party).hand) return door;
    // At close range the sill may be off to one side, so the test is whether the cell beyond is
    // faced.
    const glm::vec3 aim = (sill_of(door) * 3.0F + centre_of(beyond)) / 4.0F;
    const float facing = glm::dot(heading(body.yaw), glm::normalize(flat(aim - body.position)));
    if (facing > best_facing) {
      best_facing = facing;
      best = door;
    }
  }
  return best;
}

void work_doors(const Context& context) {
  for (const Party party : duellists) {
    if (context.is_alive(party)) work_as_player(context, party);
  }
  work_as_grinny(context);
}

void swing_doors(const Context& context) {
  Round& round = context.round;
  for (Swing& swing : round.moving) {
    move_leaves(context, swing);
    const int turned = static_cast<int>(std::ceil(swing.opening * hex_grid::wide_open));
    round.swings[swing.door] = static_cast<std::int8_t>(swing.onwards ? turned : -turned);
    context.state.open_doors[swing.door] = swing.opening >= passable;
    if (swing.opening == 0 && swing.slaps) make_slap(context, swing);
  }
  std::erase_if(round.moving, [](const Swing& swing) { return swing.opening == 0; });
}

}  // namespace nightshift::funhouse
