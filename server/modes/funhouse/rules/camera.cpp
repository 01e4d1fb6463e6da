#include "server/modes/funhouse/rules/camera.hpp"

#include <cmath>
#include <utility>

#include "server/modes/funhouse/rules/distances.hpp"
#include "server/modes/funhouse/rules/rings.hpp"
#include "server/modes/funhouse/rules/sight.hpp"
#include "server/modes/funhouse/rules/sounds.hpp"

namespace nightshift::funhouse {
namespace {

Pose pose_of(const Body& body) { return {body.position, body.yaw, body.pitch}; }

// A client may claim to have been shown any tick, but gains no more than a slow client is allowed.
Ticks shown_to(const Context& context, const Input& input) {
  const Ticks newest = context.events.now - Ticks(1);
  const Ticks oldest = std::min(context.events.now - context.tuning.camera.rewind, newest);
  return input.shown == 0 ? newest : std::clamp(Ticks(input.shown), oldest, newest);
}

bool is_in_frame(const ConstContext& context, const Tableau& scene, Party photographer,
                 Party subject) {
  const Gaze& frame = context.rules.tuning.seen;
  const Pose& camera = scene.poses[index_of(photographer)];
  const glm::vec3 feet = scene.poses[index_of(subject)].position;
  const Physique& physique = context.physique(subject);
  const float distance = flat_distance(camera.position, feet);
  const float lens = context.rules.tuning.player.eye_height;
  if (distance > frame.lit_range ||
      camera.pitch - frame.angle > arctangent(physique.height - lens, distance) ||
      camera.pitch + frame.angle < arctangent(-lens, distance)) {
    return false;
  }
  const auto shows = [&](glm::vec3 point) {
    return std::abs(wrap_angle(bearing(camera.position, point) - camera.yaw)) <= frame.angle &&
           hex_grid::is_clear(scene.swings, camera.position, point);
  };
  // At close range a body can fill the frame while none of its outline points is inside the frame.
  const glm::vec2 ahead = heading(camera.yaw) * distance;
  const glm::vec3 middle = camera.position + glm::vec3(ahead.x, 0, ahead.y);
  const std::array outline = outline_of(feet, physique.radius, camera.position);
  return std::ranges::any_of(outline, shows) ||
         (flat_distance(middle, feet) <= flat_distance(outline[1], feet) && shows(middle));
}

void place_spare_bulb(const Context& context) {
  const std::array from{context.cell(Party::first)};
  context.round.spare_bulb = farthest_from(context.round.doors, lasting_rings(context), from);
  context.tell(Party::first, event_kind::bulb_appeared, centre_of(*context.round.spare_bulb));
}

void miss_the_hunter(const Context& context) {
  Round& round = context.round;
  const float distance = flat_distance(context.feet(Party::first), context.feet(Party::grinny));
  if (distance <= context.rules.tuning.seen.lit_range && !context.is_braced())
    round.grinny_held = context.events.now + context.tuning.grinny.dazzle;
  if (!std::exchange(round.spare_given, true)) place_spare_bulb(context);
}

void fire(const Context& context, Party party) {
  Seeker& seeker = context.seeker(party);
  const Ticks shown = shown_to(context, context.player(party).input);
  Photograph photograph{shown, context.round.tableau_at(shown)};
  photograph.scene.poses[index_of(party)] = pose_of(context.body(party));
  const Party subject = context.opponent_of(party);
  const bool framed = is_in_frame(context, photograph.scene, party, subject);
  photograph.spoiled = framed && photograph.scene.braced_by;
  if (framed && !photograph.spoiled) {
    photograph.subject = subject;
    context.round.claims.push_back({shown, subject, Cause::photographed});
  } else if (context.mode_state.opponent == Opponent::hunter) {
    miss_the_hunter(context);
  }
  seeker.photograph = photograph;
  seeker.bulb = false;
  seeker.flashed = context.events.now;
  make_sound(context, Sound::flash, party, context.feet(party));
}

}  // namespace

Tableau tableau_of(const ConstContext& context) {
  Tableau tableau{.swings = context.round.swings,
                  .braced_by = context.round.brace.cause_at(context.state.tick)};
  for (const Party party : parties) tableau.poses[index_of(party)] = pose_of(context.body(party));
  return tableau;
}

void remember_tick(const Context& context) {
  context.round.tableau_at(context.events.now) = tableau_of(context);
}

void fire_cameras(const Context& context) {
  // Presses just after the round begins are ignored, so that a click meant for the last round's
  // verdict does not waste the bulb.
  if (context.events.now < context.round.began + context.tuning.camera.charge) return;
  for (const Party party : duellists) {
    if (!context.is_alive(party) || !context.player(party).input.flash ||
        context.mode_state.flash_held[index_of(party)])
      continue;
    if (context.seeker(party).bulb) {
      fire(context, party);
    } else {
      context.tell(party, event_kind::dry_click, context.feet(party));
    }
  }
}

void tend_spare_bulb(const Context& context) {
  std::optional<std::size_t>& cell = context.round.spare_bulb;
  if (!cell) return;
  if (flat_distance(context.feet(Party::first), centre_of(*cell)) <=
      context.rules.tuning.reach.tape) {
    context.tell(Party::first, event_kind::bulb_taken, centre_of(*cell));
    context.seeker(Party::first).bulb = true;
    cell.reset();
  } else if (ring_of(*cell) > lasting_rings(context)) {
    place_spare_bulb(context);
  }
}

}  // namespace nightshift::funhouse
