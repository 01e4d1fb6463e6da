#include "client/app/screenshot.hpp"

#include <algorithm>

#include "client/app/game_source.hpp"
#include "client/app/settings_store.hpp"
#include "client/render/offscreen.hpp"
#include "client/ui/focus.hpp"
#include "client/ui/watching.hpp"
#include "shared/text/log.hpp"
#include "shared/world/shifts.hpp"

namespace nightshift::client {
namespace {

constexpr glm::ivec2 size{1280, 720};
constexpr double step = 1.0 / ticks_per_second;
// How long to play before the screenshot, since poses, lights and fades depend on earlier frames.
constexpr Ticks run_up = std::chrono::seconds(2);
// The ball pit's balls depend on earlier frames too, but move only when a frame is drawn. Drawing
// is slow, so only a few of the last frames are drawn.
constexpr Ticks drawn_run_up{30};
constexpr Ticks drawn_every{5};

// The free camera's default pose, which looks over the player's shoulder.
scene::Camera usual_pose(const View& view) {
  const Entity* player = find_kind(view.entities, entity_kind::player);
  if (player == nullptr) return {};
  const glm::vec3 behind = -1.8F * view_direction(player->yaw + 0.4F, 0);
  return {.eye = player->position + behind + glm::vec3(0, 2.2F, 0),
          .yaw = player->yaw,
          .pitch = -0.25F};
}

void draw_title(render::Renderer& renderer, const ui::Settings& settings) {
  scene::SceneBuilder scene_builder;
  for (Ticks tick{1}; tick < run_up; ++tick) scene_builder.title(step, settings.comfort);
  const ui::Style style(settings);
  renderer.draw(scene_builder.title(step, settings.comfort),
                ui::Focus().draw(ui::title_page(style, false), style), settings.picture, size);
}

void draw_tape(render::Renderer& renderer, Playback& tape, const Launch& launch,
               const ui::Settings& settings) {
  const scene::Viewpoint viewpoint{
      .mode = launch.camera, .free = launch.pose.value_or(usual_pose(tape.frame_state().view))};
  const ui::Style style(settings);
  const ui::EndingOffers all{.retry = true, .tape = true, .menu = true};
  const bool their_eyes = launch.camera == scene::CameraMode::player;
  const ui::Context context{.frame_state = &tape.frame_state(), .briefing = &tape.briefing()};
  const auto page = their_eyes ? ui::their_ending(context, style, all) : std::nullopt;
  // Game time stands still under an ending, while the picture goes on fading.
  const Ticks last = launch.tick + (page ? run_up : Ticks(0));
  const Ticks first = std::max(launch.tick - run_up, Ticks(0));

  renderer.load(as_on_shift(tape.briefing().level, shift_of(tape.frame_state().view)),
                tape.briefing().mode);
  scene::SceneBuilder scene_builder;
  ui::Viewfinder viewfinder;
  tape.seek(first);
  for (Ticks tick = first; tick <= last; ++tick) {
    if (tick > first) {
      tape.advance(
          std::max(to_seconds(std::min(tick, launch.tick)) - tape.frame_state().seconds, 0.0));
    }
    const scene::Scene& scene =
        scene_builder.play(step, tape.briefing(), tape.frame_state(), viewpoint, settings.comfort);
    viewfinder.observe(context, scene);
    if (last - tick > drawn_run_up || (last - tick) % drawn_every != Ticks(0)) continue;
    scene::Overlay overlay =
        page ? ui::Focus().draw(*page, style) : viewfinder.draw(tape.frame_state(), style);
    if (their_eyes) overlay = ui::draw_their_sheet(context, style).value_or(overlay);
    renderer.draw(scene, overlay, settings.picture, size);
  }
}

}  // namespace

void take_screenshot(const Launch& launch) {
  const ui::Settings settings = overridden({}, launch.overrides);
  std::optional<Playback> tape;
  if (!launch.replay.empty()) tape = open_tape(launch);
  if (tape && !tape->damage().empty()) log_warning(tape->damage());

  const render::Offscreen offscreen(size);
  render::Renderer renderer;
  if (tape) {
    draw_tape(renderer, *tape, launch, settings);
  } else {
    draw_title(renderer, settings);
  }
  render::save_png(offscreen.read(), launch.screenshot);
}

}  // namespace nightshift::client
