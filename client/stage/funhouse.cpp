#include "client/stage/funhouse.hpp"

#include "client/figure/grinny/manners.hpp"
#include "client/figure/noise.hpp"
#include "shared/world/maze_words.hpp"

namespace nightshift::staging {
namespace {

constexpr float developing_seconds = 1.5F;

// A miss shows exactly what the frame held. A hit may have caught no more than an elbow, so it is
// printed wide enough to take in this many metres to each side of its subject.
constexpr float portrait_margin = 0.75F;
constexpr float widest_print = from_degrees(85);
constexpr float least_portrait_distance = 1.25F;  // any nearer, the lens is inside Grinny's head

Hall hall_in(const View& view) {
  const auto rings = [&](std::string_view gauge, std::size_t most) {
    const auto limit = static_cast<std::int32_t>(most);
    return static_cast<std::size_t>(std::clamp(reading_of(view, gauge, limit), 0, limit));
  };
  Hall hall{.rings = rings(gauge_kind::rings, honeycomb::max_rings), .doors = view.maze_doors};
  hall.open_rings = rings(gauge_kind::open_rings, hall.rings);
  if (find_kind(view.gauges, gauge_kind::ring_closes) != nullptr && hall.open_rings > 0)
    hall.safe_cells = honeycomb::cells_within(hall.open_rings - 1);
  if (find_kind(view.gauges, gauge_kind::closing_time) != nullptr) hall.safe_cells = 0;

  for (const Entity& entity : view.entities) {
    const std::size_t door = static_cast<std::size_t>(entity.id) - first_door_id;
    if (entity.kind != entity_kind::door || door >= honeycomb::door_count) continue;
    const bool onwards = glm::dot(heading(entity.yaw), honeycomb::doorways()[door].through) > 0;
    hall.swings.at(door) = ramp(0, 1, entity.progress) * (onwards ? pi : -pi) / 2;
    hall.doors.set(door);
  }
  furnish(view, hall);
  return hall;
}

// A spectator may be sent more than one. Null if there is none for this subject.
const Entity* photograph_for(const Frame& frame) {
  const auto hit = std::ranges::find_if(frame.view().entities, [](const Entity& entity) {
    return entity.kind == entity_kind::photograph && entity.state == entity_state::hit;
  });
  const Entity* own = find_owned(frame.view(), entity_kind::photograph, frame.subject->id);
  return hit == frame.view().entities.end() || (own != nullptr && own->state == hit->state) ? own
                                                                                            : &*hit;
}

Figure caught_in_the_flash(const Entity& body, const Entity& photograph) {
  if (body.kind == entity_kind::player) {
    return watchman::posed({.position = body.position,
                            .yaw = body.yaw,
                            .pitch = body.pitch,
                            .cower = 0.2F,
                            .photographing = true});
  }
  const double seconds = to_seconds(photograph.since);
  const grinny::Motion motion({.seconds = seconds,
                               .position = body.position,
                               .yaw = body.yaw,
                               .awake_for = 10,
                               .prey = photograph.position},
                              [](glm::vec3 feet) { return feet.y; });
  grinny::Pose pose = grinny::startled(motion.pose(), seconds);
  pose.jaw = 0.55F;
  pose.pupil_size = 2.2F;
  return grinny::posed(pose);
}

// Roughly, and on the floor plan.
bool is_in_frame(const Entity& body, const Entity& photograph, const Frame& frame) {
  const glm::vec2 offset = flat(body.position - photograph.position);
  const float ahead = std::max(glm::dot(offset, heading(photograph.yaw)), 0.0F);
  return glm::distance(offset, heading(photograph.yaw) * ahead) <
         portrait_margin + ahead * std::tan(frame.briefing.player_gaze.angle);
}

// For a hit at point-blank range. The lens steps back as far as its cell allows, and the sitter the
// rest of the way.
void make_room(Entity& photograph, Entity& sitter) {
  constexpr float step = 0.05F;
  const glm::vec3 ahead = view_direction(photograph.yaw, 0);
  const glm::vec3 centre = honeycomb::cells()[honeycomb::cell_at(photograph.position)].centre;
  float gap = flat_distance(sitter.position, photograph.position);
  if (gap >= least_portrait_distance) return;
  while (gap < least_portrait_distance &&
         flat_distance(photograph.position - ahead * step, centre) < honeycomb::apothem - 0.2F) {
    photograph.position -= ahead * step;
    gap += step;
  }
  sitter.position = glm::vec3(1, 0, 1) * (photograph.position + ahead * least_portrait_distance);
  sitter.yaw = bearing(sitter.position, photograph.position);
}

// Nothing in it depends on the time, which runs on between the rounds of a duel.
void expose(const Frame& frame, Entity photograph, Scene& scene) {
  Hall& hall = *scene.hall;
  float fov = std::min(2 * frame.briefing.player_gaze.angle, widest_print);
  scene.figures.clear();
  for (Entity body : frame.view().entities) {
    const bool player = body.kind == entity_kind::player;
    if ((!player && !is_grinny_in_the_room(body)) || body.id == EntityId(photograph.look)) continue;
    if (photograph.state == entity_state::hit && is_in_frame(body, photograph, frame)) {
      make_room(photograph, body);
      const float aside = wrap_angle(bearing(photograph.position, body.position) - photograph.yaw);
      const float distance = flat_distance(body.position, photograph.position);
      fov = std::clamp(std::abs(aside) + 2 * std::atan2(portrait_margin, distance), fov,
                       widest_print);
    }
    scene.figures.push_back(caught_in_the_flash(body, photograph));
    if (player) hand_camera_to(body, scene.figures.back(), hall);
  }
  scene.camera = {
      .eye = photograph.position, .yaw = photograph.yaw, .pitch = photograph.pitch, .fov = fov};
  hall.lights = {flash_from(frame.briefing, photograph.position, photograph.yaw, photograph.pitch)};
  // The film is slower than the eye.
  hall.lights.front().colour *= 0.55F;
}

}  // namespace

void Funhouse::dress(const Frame& frame, const Cast& cast, Scene& scene) {
  Hall& hall = scene.hall.emplace(hall_in(frame.view()));
  const bool judged = frame.view().stage == stage_kind::verdict && frame.mode == CameraMode::player;
  if (const Entity* photograph = judged ? photograph_for(frame) : nullptr) {
    developed_ = frame.cut ? 1 : std::min(developed_ + frame.dt / developing_seconds, 1.0F);
    hall.print = developed_;
    expose(frame, *photograph, scene);
    return;
  }
  developed_ = 0;
  hall.blank = judged;
  mark_the_way(frame, hall);
  ground(scene.figures, hall);
  for (const Entity& player : frame.view().entities) {
    if (!is_in_play(player)) continue;
    if (!frame.is_seen_through(player)) {
      hand_camera_to(player, cast.watchman_figure(player, frame), hall);
    } else if (!is_caught(player)) {
      hands_.show(frame, cast.walker(player), scene);
    }
  }
}

void Funhouse::light(const Frame& frame, FlashLimiter& limiter, Scene& scene) {
  if (!scene.hall->print) lights_.shine(frame, scene.camera, limiter, *scene.hall);
}

}  // namespace nightshift::staging
