#include "server/modes/funhouse/rules/camera.hpp"

#include <cmath>
#include <utility>

#include "server/modes/funhouse/rules/rings.hpp"
#include "server/modes/funhouse/rules/sight.hpp"
#include "server/modes/funhouse/rules/sounds.hpp"
#include "server/modes/funhouse/rules/distances.hpp"

namespace nightshift::maze {
namespace {

Pose pose_of(const Body& body) { return {body.position, body.yaw, body.pitch}; }

Tableau& tableau_at(Round& round, Ticks tick) {
  return round.past[static_cast<std::size_t>(tick.count()) % round.past.size()];
}

// A client may claim any tick, and gains no more by it than a slow one is allowed.
Ticks shown_to(const Play& play, const Input& input) {
  const Ticks newest = play.tick.now - Ticks(1);
  const Ticks oldest = std::min(play.tick.now - play.tuning.camera.rewind, newest);
  return input.shown == 0 ? newest : std::clamp(Ticks(input.shown), oldest, newest);
}

bool is_in_frame(const Facts& facts, const Tableau& scene, Party photographer, Party subject) {
  const Gaze& frame = facts.rules.tuning.seen;
  const Pose& camera = scene.poses[index_of(photographer)];
  const glm::vec3 feet = scene.poses[index_of(subject)].position;
  const Physique& physique = facts.physique(subject);
  const float distance = flat_distance(camera.position, feet);
  const float lens = facts.rules.tuning.player.eye_height;
  if (distance > frame.lit_range ||
      camera.pitch - frame.angle > arctangent(physique.height - lens, distance) ||
      camera.pitch + frame.angle < arctangent(-lens, distance)) {
    return false;
  }
  const auto shows = [&](glm::vec3 point) {
    return std::abs(wrap_angle(bearing(camera.position, point) - camera.yaw)) <= frame.angle &&
           honeycomb::is_clear(scene.swings, camera.position, point);
  };
  // Close to, a body fills the frame with none of its outline in it.
  const glm::vec2 ahead = heading(camera.yaw) * distance;
  const glm::vec3 middle = camera.position + glm::vec3(ahead.x, 0, ahead.y);
  const std::array outline = outline_of(feet, physique.radius, camera.position);
  return std::ranges::any_of(outline, shows) ||
         (flat_distance(middle, feet) <= flat_distance(outline[1], feet) && shows(middle));
}

void place_spare_bulb(const Play& play) {
  const std::array from{play.cell(Party::first)};
  play.round.spare_bulb = farthest_from(play.round.doors, lasting_rings(play), from);
  play.tell(Party::first, event_kind::bulb_appeared, centre_of(*play.round.spare_bulb));
}

void miss_the_hunter(const Play& play) {
  Round& round = play.round;
  const float distance = flat_distance(play.feet(Party::first), play.feet(Party::grinny));
  if (distance <= play.rules.tuning.seen.lit_range)
    round.grinny_held = play.tick.now + play.tuning.grinny.dazzle;
  if (!std::exchange(round.spare_given, true)) place_spare_bulb(play);
}

void fire(const Play& play, Party party) {
  Seeker& seeker = play.seeker(party);
  const Ticks shown = shown_to(play, play.player(party).input);
  Photograph photograph{shown, tableau_at(play.round, shown)};
  photograph.scene.poses[index_of(party)] = pose_of(play.body(party));
  const Party subject = play.is_duel() ? rival_of(party) : Party::grinny;
  if (is_in_frame(play, photograph.scene, party, subject)) {
    photograph.subject = subject;
    play.round.claims.push_back({shown, subject, Cause::photographed});
  } else if (play.own.opponent == Opponent::hunter) {
    miss_the_hunter(play);
  }
  seeker.photograph = photograph;
  seeker.bulb = false;
  seeker.flashed = play.tick.now;
  make_sound(play, Sound::flash, party, play.feet(party));
}

}  // namespace

Tableau tableau_of(const Facts& facts) {
  Tableau tableau{.swings = facts.round.swings};
  for (const Party party : parties) tableau.poses[index_of(party)] = pose_of(facts.body(party));
  return tableau;
}

void remember_tick(const Play& play) { tableau_at(play.round, play.tick.now) = tableau_of(play); }

void fire_cameras(const Play& play) {
  // So that a click which was meant for the last round's verdict costs nothing.
  if (play.tick.now < play.round.began + play.tuning.camera.charge) return;
  for (const Party party : duellists) {
    if (!play.is_alive(party) || !play.player(party).input.flash ||
        play.own.flash_held[index_of(party)])
      continue;
    if (play.seeker(party).bulb) {
      fire(play, party);
    } else {
      play.tell(party, event_kind::dry_click, play.feet(party));
    }
  }
}

void tend_spare_bulb(const Play& play) {
  std::optional<std::size_t>& cell = play.round.spare_bulb;
  if (!cell) return;
  if (flat_distance(play.feet(Party::first), centre_of(*cell)) <= play.rules.tuning.reach.tape) {
    play.tell(Party::first, event_kind::bulb_taken, centre_of(*cell));
    play.seeker(Party::first).bulb = true;
    cell.reset();
  } else if (ring_of(*cell) > lasting_rings(play)) {
    place_spare_bulb(play);
  }
}

}  // namespace nightshift::maze
