#include "server/modes/funhouse/rules/doors.hpp"

#include <cmath>
#include <utility>

#include "server/modes/funhouse/rules/sounds.hpp"

namespace nightshift::maze {
namespace {

using honeycomb::Doorway;
using honeycomb::doorways;

// From this opening, the gap between the leaves is wide enough for anyone.
constexpr float passable = 0.75F;
constexpr float least_facing = 0.55F;  // the cosine of the widest angle at which a hand finds it
constexpr float least_push = 0.3F;     // of the forward key

// Where a body is, for one of its cell's doors.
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
Swing& take_hold(const Play& play, Party party, std::size_t door) {
  std::vector<Swing>& moving = play.round.moving;
  const auto found = std::ranges::find(moving, door, &Swing::door);
  if (found != moving.end()) return *found;
  return moving.emplace_back(Swing{door, doorways()[door].cells[0] == play.cell(party)});
}

bool is_flying_open(const Swing& swing) { return swing.motion == Motion::shoved; }

void ease(const Play& play, Party party, std::size_t door, float wanted) {
  const DoorTuning& tuning = play.tuning.doors;
  Swing& swing = take_hold(play, party, door);
  if (is_flying_open(swing) && swing.opening < 1) return;
  swing.motion = Motion::eased;
  swing.slaps = false;
  swing.opening =
      std::max(swing.opening, std::min(swing.opening + rate_of(tuning.ease_time), wanted));
  // Let go at a crack, it shuts at once. Opened to walk through, it waits.
  swing.rests_until = play.tick.now + (swing.opening >= passable ? tuning.rest : Ticks(1));
}

void shove(const Play& play, Party party, std::size_t door) {
  Swing& swing = take_hold(play, party, door);
  if (is_flying_open(swing)) return;
  swing.motion = Motion::shoved;
  swing.slaps = true;
  swing.rests_until = play.tick.now + play.tuning.doors.shove_time + play.tuning.doors.rest;
  make_sound(play, Sound::door_shoved, party, sill_of(door));
}

void work_as_player(const Play& play, Party party) {
  const Input& input = play.player(party).input;
  const bool shoves = input.shove && !play.own.shove_held[index_of(party)];
  const std::optional<std::size_t> door =
      input.use || shoves ? door_at_hand(play, party) : std::nullopt;
  std::optional<std::size_t>& hand = play.seeker(party).hand;
  if (!door || shoves) {
    hand.reset();
    if (door) shove(play, party, *door);
    return;
  }
  if (std::exchange(hand, door) != door) play.tell(party, event_kind::door_eased, sill_of(*door));
  ease(play, party, *door, input.forward > least_push ? 1 : play.tuning.doors.crack);
}

void work_as_grinny(const Play& play) {
  constexpr float arms_length = 1.1F;
  constexpr float squarely = 0.75F;
  const Grinny& grinny = play.state.grinny;
  const float speed = grinny.intent.throttle * grinny.top_speed;
  if (grinny.state != GrinnyState::stalking || speed == 0 || play.tick.now < play.round.grinny_held)
    return;
  const std::size_t cell = play.cell(Party::grinny);
  for (const auto& [door, beyond] : honeycomb::cells()[cell].sides) {
    if (!play.round.doors[door] || flat_distance(grinny.body.position, sill_of(door)) > arms_length)
      continue;
    const Stance stance = stance_at(grinny.body, cell, door);
    if (stance.aside > honeycomb::leaf_width || stance.facing < squarely) continue;
    if (speed < play.tuning.grinny.shove_speed) {
      ease(play, Party::grinny, door, 1);
    } else if (!play.state.open_doors[door]) {
      shove(play, Party::grinny, door);
    }
  }
}

bool is_in_the_way(const Facts& facts, std::size_t door) {
  constexpr float room = 0.25F;  // for a stride, and for a client that is a little ahead
  return std::ranges::any_of(parties, [&](Party party) {
    if (!facts.is_present(party)) return false;
    const Stance stance = stance_at(facts.body(party), doorways()[door].cells[0], door);
    return std::abs(stance.depth) < facts.physique(party).radius + room &&
           stance.aside < honeycomb::leaf_width;
  });
}

void move_leaves(const Play& play, Swing& swing) {
  const DoorTuning& tuning = play.tuning.doors;
  if (play.tick.now < swing.rests_until) {
    if (is_flying_open(swing))
      swing.opening = std::min(swing.opening + rate_of(tuning.shove_time), 1.0F);
    return;
  }
  swing.motion = Motion::closing;
  const bool held = swing.opening >= passable && is_in_the_way(play, swing.door);
  swing.opening = std::max(swing.opening - rate_of(tuning.shut_time), held ? passable : 0);
}

}  // namespace

std::optional<std::size_t> door_at_hand(const Facts& facts, Party party) {
  const Body& body = facts.body(party);
  const std::size_t cell = facts.cell(party);
  std::optional<std::size_t> best;
  float best_facing = least_facing;
  for (const auto& [door, beyond] : honeycomb::cells()[cell].sides) {
    if (!facts.round.doors[door] ||
        flat_distance(body.position, sill_of(door)) > facts.rules.tuning.reach.door)
      continue;
    if (door == facts.seeker(party).hand) return door;
    // Close to, the sill may be off to one side, so it is the cell beyond that must be faced.
    const glm::vec3 aim = (sill_of(door) * 3.0F + centre_of(beyond)) / 4.0F;
    const float facing = glm::dot(heading(body.yaw), glm::normalize(flat(aim - body.position)));
    if (facing > best_facing) {
      best_facing = facing;
      best = door;
    }
  }
  return best;
}

void work_doors(const Play& play) {
  for (const Party party : duellists) {
    if (play.is_alive(party)) work_as_player(play, party);
  }
  work_as_grinny(play);
}

void swing_doors(const Play& play) {
  Round& round = play.round;
  for (Swing& swing : round.moving) {
    move_leaves(play, swing);
    const int turned = static_cast<int>(std::ceil(swing.opening * honeycomb::wide_open));
    round.swings[swing.door] = static_cast<std::int8_t>(swing.onwards ? turned : -turned);
    play.state.open_doors[swing.door] = swing.opening >= passable;
    if (swing.opening == 0 && swing.slaps) make_slap(play, swing);
  }
  std::erase_if(round.moving, [](const Swing& swing) { return swing.opening == 0; });
}

}  // namespace nightshift::maze
