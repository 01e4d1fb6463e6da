#include "client/scene/lights.hpp"

#include <glm/common.hpp>
#include <utility>

#include "client/figure/noise.hpp"
#include "client/scene/death.hpp"
#include "shared/world/shifts.hpp"

namespace nightshift::scene {
namespace {

constexpr float stutter_seconds = 0.6F;
constexpr float least_cue_gap = 0.7F;

// Shimmer is too faint to count as a flash.
constexpr float deepest_shimmer = 0.07F;

// The limiter is told that the UV lamp is dim, so that a change back to white counts as a rise.
constexpr float ultraviolet_share = 0.35F;

// The lamps are turned down for an examination, or they would drown the traces.
constexpr float examining_share = 0.25F;

constexpr float failing_share = 0.5F;  // of a sound lamp's light

constexpr double brownout_seconds = 3.4;
constexpr double alarm_seconds = 1.3;

bool is_stuttering(const Entity& player, const Frame& frame) {
  const std::optional<float> warned = frame.age(event_kind::flicker_warning, player);
  return warned && *warned < stutter_seconds;
}

float beam_strength(const Entity& player, bool ultraviolet, const Frame& frame,
                    FlashLimiter& limiter, Flasher& flasher) {
  if (is_caught(player)) return limiter.pass(flasher, 1, Claim::story);
  if (ultraviolet) return limiter.pass(flasher, ultraviolet_share, Claim::player);
  if (!player.beam || !is_in_play(player)) return limiter.pass(flasher, 0, Claim::player);
  const float health = glm::mix(0.4F, 1.0F, figure::ease(0, 0.3F, player.battery.value_or(1)));
  if (!frame.comfort.no_flash && is_stuttering(player, frame)) {
    const bool catching = figure::wander(frame.frame_state.seconds * 11, 80) > 0.2F;
    return limiter.pass(flasher, health * (catching ? 0.8F : 0.4F), Claim::scenery);
  }
  return limiter.pass(flasher, health, &player == frame.subject ? Claim::player : Claim::scenery);
}

Beam beam_of(const Entity& player, const Frame& frame, const BodyAnimator& bodies) {
  if (frame.is_seen_through(player)) {
    return is_caught(player) ? death_beam(death_of(player, frame))
                             : bodies.walker(player).beam(frame);
  }
  const glm::vec3 lens = figure::watchman::lens(bodies.watchman_figure(player, frame));
  if (!is_caught(player)) return {lens, view_direction(player.yaw, player.pitch)};
  return {lens, glm::normalize(face_place(death_of(player, frame)) - lens)};
}

// Adds light for spectator and CCTV cameras only: a weak lamp on the camera or, from overhead, a
// spotlight on each of the subject and Grinny.
void add_viewing_lights(const Frame& frame, Scene& scene) {
  if (frame.mode == CameraMode::player && !scene.camera.cctv) return;
  const Camera& camera = scene.camera;
  if (frame.mode != CameraMode::overhead) {
    scene.beams.push_back({camera.eye, view_direction(camera.yaw, camera.pitch), 0.25F});
    return;
  }
  for (const Entity* lead : {frame.subject, nearest_grinny(frame.view(), camera.eye)}) {
    if (lead == nullptr || lead->position.y > camera.cut_height) continue;
    scene.beams.push_back({lead->position + glm::vec3(0, 7, 1), view_direction(0, -1.43F), 0.9F});
  }
}

// From 0 to 1: how near to a lamp Grinny is, if it is awake.
float dread_at(const Lamp& lamp, const View& view) {
  const Entity* grinny = nearest_grinny(view, lamp.at);
  if (grinny == nullptr || grinny->state == entity_state::dormant) return 0;
  return lamp.at.y < grinny->position.y
             ? 0
             : figure::ease(9, 3, flat_distance(grinny->position, lamp.at));
}

// The power that the generator gives a lamp. In a brownout, all lamps dim and brighten together.
float mains_supply(const Lamp& lamp, const Frame& frame, const Ambience& ambience) {
  if (ambience.blackout) return 0;
  if (ambience.alarm) {
    const auto turn = static_cast<float>(glm::fract(frame.frame_state.seconds / alarm_seconds));
    const float pulse = frame.comfort.no_flash ? 1 : figure::ease(0, 0.5F, std::abs(turn - 0.5F));
    return lamp.kind == lamp_kind::emergency ? glm::mix(0.35F, 1.0F, pulse) : 0;
  }
  if ((lamp.kind == lamp_kind::emergency) == ambience.power) return 0;
  if (!ambience.brownout) return 1;
  const auto phase = static_cast<float>(glm::fract(frame.frame_state.seconds / brownout_seconds));
  const float swell = frame.comfort.no_flash ? 0.5F : figure::ease(0, 0.5F, std::abs(phase - 0.5F));
  return ambience.power ? glm::mix(0.04F, 0.42F, swell) : glm::mix(0.4F, 1.0F, swell);
}

bool is_within_earshot(const Lamp& lamp, const Frame& frame, const Camera& camera) {
  const std::vector<Room>& rooms = frame.level().rooms;
  return rooms.empty() || room_at(rooms, lamp.at) == room_at(rooms, camera.eye);
}

// A lamp can fail at most once in each period: it dims, goes out, and relights.
float lamp_supply(double seconds, std::uint32_t lamp, float flicker, float dread) {
  constexpr double spell = 2.3;
  const std::uint32_t stream = 1000 + 4 * lamp;
  const double spells = seconds / spell + figure::chance(0, stream);
  const auto index = static_cast<std::int64_t>(std::floor(spells));
  const float odds = flicker > 0 ? 0.42F * flicker + 0.6F * dread : 0;
  if (figure::chance(index, stream + 1) >= odds) return 1;

  const auto time = static_cast<float>((spells - std::floor(spells)) * spell);
  const float luck = figure::chance(index, stream + 2);
  const float length = 0.09F + 0.5F * luck * luck + 0.7F * dread;
  const float since = time - figure::chance(index, stream + 3);
  if (since < 0 || since > length) return 1;
  return since < 0.05F ? 0.5F : 0.08F;
}

}  // namespace

void Lights::shine_beams(const Frame& frame, const BodyAnimator& bodies, const ModeScene& mode,
                         FlashLimiter& limiter, Scene& scene) {
  std::erase_if(beams_, [&](const auto& beam) { return !find_entity(frame.view(), beam.first); });
  for (const Entity& player : frame.view().entities) {
    if (player.kind != entity_kind::player) continue;
    const bool ultraviolet =
        player.state == entity_state::alive && bodies.walker(player).ultraviolet();
    const float strength = beam_strength(player, ultraviolet, frame, limiter, beams_[player.id]);
    if (strength <= 0 || scene.camera.cctv) continue;

    Beam beam = beam_of(player, frame, bodies);
    if (frame.is_seen_through(player)) beam = mode.aim(beam);
    beam.ultraviolet = ultraviolet;
    beam.strength =
        beam.ultraviolet ? std::min(strength / ultraviolet_share, 1.0F) : beam.strength * strength;
    scene.beams.insert(&player == frame.subject ? scene.beams.begin() : scene.beams.end(), beam);
  }
  add_viewing_lights(frame, scene);
}

void Lights::flicker_lamps(const Frame& frame, FlashLimiter& limiter, Scene& scene) {
  const std::vector<Lamp>& lamps = frame.level().lamps;
  const double time = frame.frame_state.seconds;
  const bool dying = scene.mood == Mood::dying && frame.mode == CameraMode::player;
  const bool examining = std::ranges::any_of(scene.beams, &Beam::ultraviolet) && scene.close_up;
  fixtures_.resize(lamps.size());
  quiet_for_ += frame.dt;

  for (std::uint32_t i = 0; i < lamps.size(); ++i) {
    const Lamp& lamp = lamps[i];
    Fixture& fixture = fixtures_[i];
    const LampFault fault = i < scene.lamp_faults.size() ? scene.lamp_faults[i] : LampFault::none;
    const float flicker = fault == LampFault::failing ? 1 : lamp.flicker;
    float supply = lamp_supply(time, i, flicker, dread_at(lamp, frame.view()));
    float shimmer = deepest_shimmer * flicker * std::abs(figure::wander(time * 17, 2000 + i));

    const bool was_out = std::exchange(fixture.out, supply < 1);
    const bool dead = fault == LampFault::dead || is_lamp_dead(frame.view(), i);
    const float mains = dead ? 0 : mains_supply(lamp, frame, scene.ambience);
    if (fixture.out && !was_out && mains > 0 && is_within_earshot(lamp, frame, scene.camera) &&
        !frame.cut && !dying && quiet_for_ > least_cue_gap) {
      scene.cues.push_back({audio::shared_sound("lamp_tick"), lamp.at});
      quiet_for_ = 0;
    }
    if (frame.comfort.no_flash) {
      supply = 1;
      shimmer = 0;
    }
    supply *= examining ? mains * examining_share : mains;
    if (fault == LampFault::failing) supply *= failing_share;
    // The room goes dark behind Grinny's face.
    if (dying) supply = std::min(0.08F, supply);
    scene.lamps.push_back(limiter.pass(fixture.flasher, supply, Claim::scenery) * (1 - shimmer));
  }
}

}  // namespace nightshift::scene
