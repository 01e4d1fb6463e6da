#include "client/render/passes/monitor_pass.hpp"

#include <glm/common.hpp>

#include "client/figure/skeleton.hpp"

namespace nightshift::render {
namespace {

using glm::vec3;
using scene::Monitor;

// The reflection fades out between these distances from the glass, in metres.
constexpr float clearest_reflection = 3;
constexpr float farthest_reflection = 4.5F;

// The glass bulges, so its view is wide and turns little as the viewer moves. The view is taken
// from above the viewer's head, so that their own body cannot hide a face behind them.
constexpr vec3 reflection_eye{0, 0.95F, -0.25F};  // in the cabinet's axes
constexpr float reflection_fov = from_degrees(95);
constexpr float reflection_pitch = -0.06F;
constexpr float reflection_turn = 0.3F;
constexpr float reflection_growth = 1.35F;  // of a figure, so that its face shows from farther off
constexpr vec3 reflection_fill{0.3F};

vec3 glass_of(const Monitor& monitor) {
  return monitor.placement * glm::vec4(Monitor::glass_middle, 1);
}

bool shows_glass(const Shot& shot) {
  if (!shot.scene->monitor) return false;
  const Monitor& monitor = *shot.scene->monitor;
  const vec3 glass = glass_of(monitor);
  const vec3 reach = glm::abs(vec3(monitor.placement[0])) * Monitor::glass_size.x / 2.0F +
                     vec3(monitor.placement[1]) * Monitor::glass_size.y / 2.0F;
  return glm::dot(shot.frame.eye - glass, vec3(monitor.placement[2])) > 0 &&
         shot.view.touches(glass - reach, glass + reach) && is_in_sight(shot, glass);
}

float reflection_strength(const Shot& shot) {
  return ramp(farthest_reflection, clearest_reflection,
              glm::distance(shot.frame.eye, glass_of(*shot.scene->monitor)));
}

// The rim of a bulging glass sees along the wall, but a flat picture that wide would be too coarse
// in its middle. So a figure that is far to one side is swung round the camera to the picture's
// edge.
void bend_into_view(figure::Figure& figure, const scene::Camera& camera) {
  constexpr float true_within = from_degrees(24);
  constexpr float widest = from_degrees(110);
  constexpr float squeeze = 0.2F;
  const float aside = wrap_angle(bearing(camera.eye, figure.position) - camera.yaw);
  if (std::abs(aside) > widest) return;
  const float excess = aside - std::clamp(aside, -true_within, true_within);
  const glm::mat4 swing =
      figure::bone_at(camera.eye, camera.eye, figure::rotation({.yaw = (squeeze - 1) * excess}));
  figure.position = figure::carried(swing, figure.position);
  for (glm::mat4& bone : figure.bones) bone = swing * bone;
}

}  // namespace

std::optional<scene::Scene> reflected_scene(const Shot& shot) {
  if (!shows_glass(shot) || reflection_strength(shot) == 0) return std::nullopt;
  const scene::Scene& scene = *shot.scene;
  const Monitor& monitor = *scene.monitor;
  const float facing = bearing(vec3(0), monitor.placement[2]);
  const float aside = wrap_angle(bearing(glass_of(monitor), shot.frame.eye) - facing);
  scene::Scene reflected{.seconds = scene.seconds,
                         .camera = {.eye = monitor.placement * glm::vec4(reflection_eye, 1),
                                    .yaw = facing - reflection_turn * aside,
                                    .pitch = reflection_pitch,
                                    .fov = reflection_fov},
                         .lamps = scene.lamps,
                         .fill = reflection_fill,
                         .figures = scene.figures,
                         .upsets = scene.upsets,
                         .open_doors = scene.open_doors};
  const std::size_t room = shot.interior->room_nearest(reflected.camera.eye);
  for (figure::Figure& figure : reflected.figures) {
    if (shot.interior->room_nearest(figure.position + vec3(0, 1, 0)) == room)
      bend_into_view(figure, reflected.camera);
    figure::enlarge(figure, reflection_growth);
  }
  if (monitor.viewer) reflected.figures.emplace_back(*monitor.viewer).gloom = {0, 0, 0, 0.12F};
  return reflected;
}

void MonitorPass::draw(const Shot& shot) {
  if (!shows_glass(shot)) return;
  const Monitor& monitor = *shot.scene->monitor;
  const auto frame = static_cast<std::uint32_t>(monitor.played * FilmPainter::frames);
  if (const std::tuple wanted{monitor.tape, frame, monitor.rewinding}; painted_ != wanted) {
    painted_ = wanted;
    film_.write({0, 0}, film_.size(),
                painter_.paint_frame(monitor.tape, frame, monitor.rewinding).data());
  }
  film_.bind(Unit::surface);
  reflection_.bind(Unit::reflection);
  program_.use();
  program_.set("placement", monitor.placement);
  program_.set("middle", Monitor::glass_middle);
  program_.set("size", Monitor::glass_size);
  program_.set("played", monitor.played);
  // The film fades as danger nears, and leaves the glass to the reflection.
  program_.set("film_strength", glm::mix(0.85F, 0.45F, ramp(0.3F, 0.9F, shot.scene->wear.threat)));
  program_.set("reflection_strength", reflection_strength(shot));
  program_.set("glow", monitor.glow);
  quad_.draw();
}

}  // namespace nightshift::render
