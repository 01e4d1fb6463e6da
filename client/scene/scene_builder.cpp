#include "client/scene/scene_builder.hpp"

#include <cmath>
#include <utility>

#include "client/modes/registry.hpp"
#include "client/scene/body_animator.hpp"
#include "client/scene/cameras.hpp"
#include "client/scene/chatter_cues.hpp"
#include "client/scene/event_cues.hpp"
#include "client/scene/lights.hpp"
#include "client/scene/tape_wear.hpp"
#include "client/scene/vents.hpp"

namespace nightshift::scene {
namespace {

// A longer gap between frames, in seconds, is a stall, and is not animated.
constexpr double longest_frame = 1;

// NaN becomes `low`.
template <typename Number>
Number within(Number value, Number low, Number high) {
  return value > low ? std::min(value, high) : low;
}

Comfort within_limits(const Comfort& comfort) {
  return {.fov_degrees = within(comfort.fov_degrees, 30.0F, 140.0F),
          .head_bob = within(comfort.head_bob, 0.0F, 1.0F),
          .shake = within(comfort.shake, 0.0F, 1.0F),
          .no_flash = comfort.no_flash};
}

Mood mood_of(const Frame& frame) {
  const View& view = frame.view();
  if (view.screen == screen_kind::paused) return Mood::paused;
  if (view.screen == screen_kind::signal_lost) return Mood::signal_lost;
  if (view.screen == screen_kind::escaped || view.phase == Phase::won) return Mood::escaped;
  if (view.phase == Phase::lost) return Mood::signal_lost;
  if (frame.subject != nullptr && is_caught(*frame.subject)) return Mood::dying;
  return view.hunted ? Mood::hunted : Mood::calm;
}

Ambience ambience_of(const Frame& frame, const Camera& camera) {
  const std::vector<Room>& rooms = frame.level().rooms;
  const bool follows = camera.cutaway && frame.subject != nullptr;
  const glm::vec3 listener = follows ? frame.subject->position : camera.eye;
  const std::optional<Self>& self = frame.view().self;
  return {.room = rooms.empty() ? "" : rooms[room_at(rooms, listener)].kind,
          .labour = self && self->effort > 0 ? self->usable : EntityId::none};
}

// Whether Grinny has just jumped in plain sight: by a teleport, or onto or off a victim.
bool has_visible_jump(const Frame& frame, const std::vector<Teleport>& teleports,
                      const Scene& before, const Camera& camera) {
  if (frame.cut || has_ended(frame.view().phase)) return false;
  const auto is_seen = [&](glm::vec3 feet) {
    return frame.mode == CameraMode::grinny || is_on_screen(before.camera, feet) ||
           is_on_screen(camera, feet);
  };
  const auto is_seen_teleport = [&](const Teleport& teleport) {
    return is_seen(teleport.from) || is_seen(teleport.to);
  };
  const auto is_seen_pounce = [&](const Entity& was) {
    const Entity* now = find_entity(frame.view(), was.id);
    return now != nullptr && is_caught(*now) != is_caught(was) && is_seen(was.position);
  };
  // A teleport to or from a place that the server hides shows only one end. Only the teleport event
  // distinguishes that from a walk round a corner.
  const auto is_seen_grinny = [&](const Entity& entity) {
    return is_grinny_in_the_room(entity) && is_seen(entity.position);
  };
  const bool seen_half = find_kind(frame.frame_state.fresh, event_kind::teleport) != nullptr &&
                         (std::ranges::any_of(before.entities, is_seen_grinny) ||
                          std::ranges::any_of(frame.view().entities, is_seen_grinny));
  return seen_half || std::ranges::any_of(teleports, is_seen_teleport) ||
         std::ranges::any_of(before.entities, is_seen_pounce);
}

Splice splice_in(const Frame& frame, const std::vector<Teleport>& teleports, const Scene& before,
                 const Scene& scene) {
  if (frame.cut) return Splice::none;
  const Camera& camera = scene.camera;
  if (scene.print.has_value() != before.print.has_value()) return Splice::channel;
  if (scene.print) return Splice::none;
  const auto was_elsewhere = [&](const Entity& was) {
    return was.id == frame.subject->id && was.teleports != frame.subject->teleports;
  };
  if (frame.subject != nullptr && frame.is_seen_through(*frame.subject) &&
      std::ranges::any_of(before.entities, was_elsewhere)) {
    return Splice::scene;
  }
  if ((camera.cctv || before.camera.cctv) && camera.eye != before.camera.eye)
    return Splice::channel;
  return has_visible_jump(frame, teleports, before, camera) ? Splice::jump : Splice::none;
}

}  // namespace

struct SceneBuilder::Parts {
  Scene scene;
  FlashLimiter limiter;
  BodyAnimator bodies;
  Lights lights;
  Tape tape;
  const client::ClientMode* mode = nullptr;
  std::unique_ptr<ModeScene> mode_scene;  // made for `mode`

  void switch_to(const client::ClientMode& next) {
    if (std::exchange(mode, &next) == &next) return;
    mode_scene = next.make_scene != nullptr ? next.make_scene() : std::make_unique<ModeScene>();
  }

  // Empties the scene, and returns the one that it replaces.
  Scene begin_frame(double dt, const Comfort& comfort) {
    limiter.begin_frame(dt, comfort.no_flash);
    return std::exchange(scene, {.clock = scene.clock + dt});
  }
};

SceneBuilder::SceneBuilder() : parts_(std::make_unique<Parts>()) {}
SceneBuilder::~SceneBuilder() = default;

const Scene& SceneBuilder::title(double dt, const Comfort& comfort) {
  parts_->begin_frame(within(dt, 0.0, longest_frame), comfort);
  parts_->scene.wear = parts_->tape.behind_title(parts_->limiter);
  return parts_->scene;
}

const Scene& SceneBuilder::play(double dt, const Briefing& briefing,
                                const client::FrameState& frame_state, const Viewpoint& viewpoint,
                                const Comfort& comfort) {
  parts_->switch_to(client::client_mode(briefing.mode));
  auto& [scene, limiter, bodies, lights, tape, mode, mode_scene] = *parts_;
  dt = within(dt, 0.0, longest_frame);
  const Scene previous = parts_->begin_frame(dt, comfort);
  const bool cut = frame_state.cut || !previous.room ||
                   std::abs(frame_state.seconds - previous.seconds) > longest_frame;
  const Frame frame{.briefing = briefing,
                    .frame_state = frame_state,
                    .comfort = within_limits(comfort),
                    .dt = static_cast<float>(dt),
                    .previous_seconds = cut ? frame_state.seconds : previous.seconds,
                    .cut = cut,
                    .mode = possible_mode(frame_state.view, viewpoint.mode),
                    .subject = choose_subject(frame_state.view, viewpoint),
                    .style = mode->bodies != nullptr ? *mode->bodies : plain_bodies,
                    .creeping = viewpoint.creeping};

  scene.seconds = frame_state.seconds;
  scene.cut = cut;
  scene.room = true;
  scene.mood = mode_scene->mood(frame, mood_of(frame));
  scene.subject = frame.subject != nullptr ? frame.subject->id : EntityId::none;
  scene.entities = frame_state.view.entities;
  scene.open_doors = frame_state.view.open_doors;

  const auto teleports = bodies.advance(frame, scene.cues);
  scene.camera = mode_scene->camera(frame, place_camera(frame, bodies, viewpoint));
  scene.ambience = ambience_of(frame, scene.camera);
  scene.figures = bodies.figures(frame, scene.camera);
  mode_scene->dress(frame, bodies, scene);
  hang_grilles(frame, scene);
  if (scene.camera.cutaway) fit_to_cutaway(scene);
  add_event_cues(frame, *mode_scene, scene.cues);
  add_chatter_cues(frame_state, scene.cues);

  // The most urgent lights go through the flash limiter first, so that the others can share their
  // flash.
  tape.play(frame, splice_in(frame, teleports, previous, scene), limiter, scene);
  const bool lit_as_usual = !scene.mode_part.has_value();
  if (lit_as_usual) lights.shine_beams(frame, bodies, *mode_scene, limiter, scene);
  mode_scene->light(frame, limiter, scene);
  if (lit_as_usual) lights.flicker_lamps(frame, limiter, scene);
  return scene;
}

}  // namespace nightshift::scene
