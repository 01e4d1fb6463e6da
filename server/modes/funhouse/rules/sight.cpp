#include "server/modes/funhouse/rules/sight.hpp"

#include <utility>

#include "server/modes/funhouse/rules/sounds.hpp"

namespace nightshift::funhouse {
namespace {

// A body that has been out of sight for this long is a new sighting.
constexpr Ticks sighting_gap = std::chrono::seconds(3);
constexpr float calming = tick_seconds / 8;

bool is_flashing(const ConstContext& context, Party party) {
  return context.state.tick < context.seeker(party).flashed + flash_time;
}

bool is_lit_for(const ConstContext& context, Party party, glm::vec3 point) {
  const hex_grid::Swings& swings = context.round.swings;
  const glm::vec3 eye = context.feet(party);
  const Lamp& lamp = context.seeker(party).lamp;
  const bool flashed = is_flashing(context, party) &&
                       flat_distance(eye, point) <= context.rules.tuning.seen.lit_range;
  const bool lit = lamp.brightness > 0 &&
                   flat_distance(centre_of(lamp.cell), point) <= lamp_reach &&
                   hex_grid::is_clear(swings, centre_of(lamp.cell), point);
  return (flashed || lit) && hex_grid::is_clear(swings, eye, point);
}

bool sees(const ConstContext& context, Party party, Party other) {
  if (other == party || !context.is_present(other)) return false;
  return std::ranges::any_of(
      outline_of(context.feet(other), context.physique(other).radius, context.feet(party)),
      [&](glm::vec3 point) { return is_lit_for(context, party, point); });
}

// When a player with a loaded camera lights Grinny up, Grinny is held still for a moment. That is
// the player's chance to shoot.
void note_sighting(const Context& context, Party party, Party other) {
  Seeker& seeker = context.seeker(party);
  const Ticks now = context.events.now;
  const Ticks before = std::exchange(seeker.last_sighting, now);
  const bool fresh = now > before + sighting_gap;
  seeker.alarm = 1;
  if (fresh) context.tell(party, event_kind::sighted, context.feet(other));
  if (other != Party::grinny || !seeker.bulb) return;
  // A lamp's stutter does not use up that chance, and nor does a peek from the previous cell.
  const Lamp& lamp = seeker.lamp;
  if (!fresh && (before >= lamp.catches || now < lamp.catches)) return;
  const MazeGrinnyTuning& tuning = context.tuning.grinny;
  // The hunter is ready for whoever walks in on it, so a peek gives the better chance.
  const bool walked_in = context.mode_state.opponent == Opponent::hunter && now <= lamp.catches &&
                         lamp.cell == context.cell(other);
  const Ticks moment = walked_in || context.is_braced() ? tuning.braced_moment : tuning.moment;
  context.round.grinny_held = std::max(context.round.grinny_held, now + moment);
  make_sound(context, Sound::wheeze, other,
             context.feet(other));  // so that they know which way to turn
}

}  // namespace

std::array<glm::vec3, 3> outline_of(glm::vec3 body, float radius, glm::vec3 seen_from) {
  constexpr float solid_share = 0.7F;  // a body is slimmer than the space that it occupies
  const float distance = flat_distance(body, seen_from);
  if (distance == 0) return {body, body, body};
  const glm::vec3 aside =
      glm::vec3(seen_from.z - body.z, 0, body.x - seen_from.x) * (solid_share * radius / distance);
  return {body, body + aside, body - aside};
}

void judge_sight(const Context& context) {
  bool& grinny_seen = context.state.grinny.seen = false;
  for (const Party party : duellists) {
    if (!context.is_present(party)) continue;
    Seeker& seeker = context.seeker(party);
    seeker.alarm = std::max(seeker.alarm - calming, 0.0F);
    for (const Party other : parties) {
      const bool seen = seeker.sees[index_of(other)] = sees(context, party, other);
      if (seen) note_sighting(context, party, other);
      if (seen && other == Party::grinny) grinny_seen = true;
      const bool together =
          other != party && context.is_present(other) && context.cell(other) == context.cell(party);
      if (!context.round.met && (seen || together)) context.round.met = context.events.now;
    }
  }
}

bool perceives_door(const ConstContext& context, Party party, std::size_t door) {
  const hex_grid::Doorway& doorway = hex_grid::doorways()[door];
  const glm::vec3 feet = context.feet(party);
  const float distance = flat_distance(feet, doorway.sill);
  const auto borders = [&](std::size_t cell) {
    return std::ranges::count(doorway.cells, cell) > 0;
  };
  if (borders(context.cell(party)) && distance <= context.rules.tuning.reach.door) return true;
  constexpr float standoff = 0.1F;  // the sill itself is in neither cell
  return distance > 0 &&
         is_lit_for(context, party, doorway.sill + (feet - doorway.sill) * (standoff / distance));
}

}  // namespace nightshift::funhouse
