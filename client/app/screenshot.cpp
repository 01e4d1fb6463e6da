#include "client/app/screenshot.hpp"

#include "client/app/reel.hpp"
#include "client/app/settings_store.hpp"
#include "client/render/offscreen.hpp"
#include "client/ui/focus.hpp"
#include "client/ui/screens.hpp"

namespace nightshift::client {
namespace {

constexpr glm::ivec2 screenshot_size{1280, 720};

void draw_title(render::Renderer& renderer, const ui::Settings& settings) {
  scene::SceneBuilder scene_builder;
  for (Ticks tick{1}; tick < std::chrono::seconds(2); ++tick)
    scene_builder.title(tick_step, settings.comfort);
  const ui::Style style(settings);
  renderer.draw(scene_builder.title(tick_step, settings.comfort),
                ui::Focus().draw(ui::title_page(style, false), style), settings.picture,
                screenshot_size);
}

}  // namespace

void take_screenshot(const Launch& launch) {
  const ui::Settings settings = overridden({}, launch.overrides);
  const bool of_title = launch.replay.empty() && launch.footage.empty() && !launch.preview;
  const std::unique_ptr<Reel> reel = of_title ? nullptr : open_reel(launch, settings);
  const render::Offscreen offscreen(screenshot_size);
  render::Renderer renderer;
  if (of_title) {
    draw_title(renderer, settings);
  } else {
    reel->load(renderer, screenshot_size);
    const scene::Scene& scene = reel->next();
    renderer.draw(scene, reel->overlay(), settings.picture, screenshot_size);
  }
  render::save_png(offscreen.read(), launch.screenshot);
}

}  // namespace nightshift::client
