#include "client/modes/night_watch/scene/phantoms.hpp"

#include "client/figure/grinny/motion.hpp"
#include "client/figure/noise.hpp"
#include "client/modes/night_watch/sounds.hpp"

namespace nightshift::scene {
namespace {

constexpr float ear_height = 1.5F;
constexpr float step_seconds = 0.55F;
constexpr float step_length = 0.45F;
constexpr float close_look = from_degrees(14);
constexpr float nearest_approach = 3;
constexpr float longest_look = 0.45F;  // seconds
constexpr float dimness = 0.6F;

bool is_scrutinised(const Entity& phantom, const Camera& camera) {
  return flat_distance(camera.eye, phantom.position) < nearest_approach ||
         std::abs(wrap_angle(bearing(camera.eye, phantom.position) - camera.yaw)) < close_look;
}

// A motionless figure of Grinny.
figure::Figure apparition(const Entity& phantom, const Camera& camera, float scrutiny) {
  const figure::grinny::Motion motion({.seconds = to_seconds(phantom.since),
                                       .position = phantom.position,
                                       .yaw = bearing(phantom.position, camera.eye),
                                       .awake_for = 10},
                                      [&](glm::vec3 /*feet*/) { return phantom.position.y; });
  figure::grinny::Pose pose = motion.pose();
  const float presence = figure::ease(1, 0.5F, scrutiny);
  pose.pupil_size = 2 * presence + 0.01F;
  figure::Figure figure = figure::grinny::posed(pose);
  figure.gloom = {0, 0, 0, dimness * presence};
  return figure;
}

// Adds phantom footsteps that approach the player.
void tread(const Entity& phantom, const Frame& frame, Scene& scene) {
  const float age = frame.age(phantom.since);
  const float steps = std::floor(age / step_seconds);
  if (steps <= std::floor((age - frame.elapsed()) / step_seconds)) return;
  const float room = std::max(flat_distance(phantom.position, scene.camera.eye) - 1, 0.0F);
  const glm::vec3 towards = view_direction(bearing(phantom.position, scene.camera.eye), 0);
  scene.cues.push_back({audio::night_sound("phantom_step"),
                        phantom.position + towards * std::min(steps * step_length, room)});
}

}  // namespace

void Phantoms::haunt(const Frame& frame, Scene& scene) {
  std::erase_if(hauntings_, [&](const auto& entry) {
    const Entity* phantom = find_entity(frame.view(), entry.first);
    return frame.cut || phantom == nullptr || phantom->since != entry.second.since;
  });
  for (const Entity& phantom : frame.view().entities) {
    if (phantom.kind != entity_kind::phantom) continue;
    const auto [entry, is_new] = hauntings_.try_emplace(phantom.id, Haunting{phantom.since});
    const auto sound = [&](audio::SoundId kind) {
      scene.cues.push_back({kind, phantom.position + glm::vec3(0, ear_height, 0)});
    };
    if (is_new && !frame.cut && phantom.state == entity_state::murmur)
      sound(audio::night_sound("phantom_murmur"));
    if (is_new && !frame.cut && phantom.state == entity_state::knocking)
      sound(audio::night_sound("knocking"));
    if (phantom.state == entity_state::footsteps) tread(phantom, frame, scene);

    float& scrutiny = entry->second.scrutiny;
    if (phantom.state != entity_state::figure || scrutiny >= 1) continue;
    // Once it has begun to fade, looking away does not bring it back.
    if (scrutiny > 0.5F || is_scrutinised(phantom, scene.camera))
      scrutiny += frame.elapsed() / longest_look;
    if (scrutiny >= 1) {
      sound(audio::night_sound("phantom_gone"));
    } else {
      scene.figures.push_back(apparition(phantom, scene.camera, scrutiny));
    }
  }
}

}  // namespace nightshift::scene
