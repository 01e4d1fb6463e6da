#include "client/app/screenshot.hpp"

#include <algorithm>

#include "client/app/deck.hpp"
#include "client/app/settings_store.hpp"
#include "client/app/whole_file.hpp"
#include "client/model/mode_signs.hpp"
#include "client/render/offscreen.hpp"
#include "client/ui/maze/verdict.hpp"
#include "client/ui/night/layouts.hpp"
#include "client/ui/night/sheet_cursor.hpp"
#include "client/ui/viewfinder.hpp"
#include "shared/text/log.hpp"

namespace nightshift {
namespace {

constexpr glm::ivec2 size{1280, 720};
constexpr double step = 1.0 / ticks_per_second;
// Poses, lights and fades all depend on the frames before.
constexpr Ticks run_up = std::chrono::seconds(2);
// So do the balls, but only the renderer moves them, and drawing is slow.
constexpr Ticks drawn_run_up{30};
constexpr Ticks drawn_every{5};

// Over the player's shoulder.
Camera usual_pose(const View& view) {
  const Entity* player = find_kind(view.entities, entity_kind::player);
  if (player == nullptr) return {};
  const glm::vec3 behind = -1.8F * view_direction(player->yaw + 0.4F, 0);
  return {.eye = player->position + behind + glm::vec3(0, 2.2F, 0),
          .yaw = player->yaw,
          .pitch = -0.25F};
}

std::optional<ui::Page> ending(const View& view, const ui::Style& style) {
  constexpr ui::EndingOffers all{.retry = true, .tape = true, .menu = true};
  if (view.screen == screen_kind::signal_lost) return ui::signal_lost_page(style, all);
  if (view.screen == screen_kind::escaped) return ui::escaped_page(style, all);
  if (has_verdict(view))
    return ui::verdict_page(style, view, has_ended(view.phase) ? all : ui::EndingOffers());
  return std::nullopt;
}

void draw_title(Renderer& renderer, const ui::Settings& settings) {
  Stage stage;
  for (Ticks tick{1}; tick < run_up; ++tick) stage.title(step, settings.comfort);
  const ui::Style style(settings);
  renderer.draw(stage.title(step, settings.comfort),
                ui::draw_page(ui::title_page(style, false), style, 0), settings.picture, size);
}

void draw_tape(Renderer& renderer, Playback& tape, const Launch& launch,
               const ui::Settings& settings) {
  const Viewpoint viewpoint{.mode = launch.camera,
                            .free = launch.pose.value_or(usual_pose(tape.moment().view))};
  const ui::Style style(settings);
  const auto page =
      launch.camera == CameraMode::player ? ending(tape.moment().view, style) : std::nullopt;
  // Game time stands still under an ending, while the picture goes on fading.
  const Ticks last = launch.tick + (page ? run_up : Ticks(0));
  const Ticks first = std::max(launch.tick - run_up, Ticks(0));

  renderer.load(tape.briefing().level);
  Stage stage;
  ui::Viewfinder viewfinder;
  tape.seek(first);
  for (Ticks tick = first; tick <= last; ++tick) {
    if (tick > first) {
      tape.advance(std::max(to_seconds(std::min(tick, launch.tick)) - tape.moment().seconds, 0.0));
    }
    const Scene& scene =
        stage.play(step, tape.briefing(), tape.moment(), viewpoint, settings.comfort);
    viewfinder.observe({.moment = &tape.moment(), .briefing = &tape.briefing()}, scene);
    if (last - tick > drawn_run_up || (last - tick) % drawn_every != Ticks(0)) continue;
    const View& view = tape.moment().view;
    Overlay overlay = page ? ui::draw_page(*page, style, 0) : viewfinder.draw(tape.moment(), style);
    if (launch.camera == CameraMode::player && ui::has_sheet(view)) {
      overlay = ui::SheetCursor().draw(ui::lay_out(view, style, false), false);
    }
    renderer.draw(scene, overlay, settings.picture, size);
  }
}

}  // namespace

void take_screenshot(const Launch& launch) {
  const ui::Settings settings = overridden({}, launch.overrides);
  check_writable(launch.screenshot);
  std::optional<Playback> tape;
  if (!launch.replay.empty()) tape = open_tape(launch);
  if (tape && !tape->damage().empty()) log_warning(tape->damage());

  const Offscreen offscreen(size);
  Renderer renderer;
  if (tape) {
    draw_tape(renderer, *tape, launch, settings);
  } else {
    draw_title(renderer, settings);
  }
  save_png(offscreen.read(), launch.screenshot);
}

}  // namespace nightshift
