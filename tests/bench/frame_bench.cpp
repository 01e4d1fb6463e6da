// Benchmarks each render pass on the costliest views in play, compared with a bare copy to the
// window.
#include <epoxy/gl.h>
#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <chrono>
#include <ctime>
#include <nlohmann/json.hpp>

#include "client/render/gl/texture.hpp"
#include "client/render/offscreen.hpp"
#include "client/render/renderer.hpp"
#include "shared/modes/night_watch/kinds.hpp"
#include "tests/client/modes/funhouse/staged_game.hpp"
#include "tests/client/render/frame_states.hpp"

namespace nightshift {
namespace {

using Json = nlohmann::ordered_json;

constexpr glm::ivec2 window{1280, 720};

// Of all threads, since a software driver draws on several.
double cpu_ms() { return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

// Each frame is finished before the next begins, as when it is shown in a window.
template <typename Draw>
Json time_frames(int frames, Draw draw) {
  draw();
  glFinish();
  const double cpu_before = cpu_ms();
  const auto before = std::chrono::steady_clock::now();
  for (int frame = 0; frame < frames; ++frame) {
    draw();
    glFinish();
  }
  const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - before;
  return {{"fps", frames / wall.count()}, {"cpu_ms", (cpu_ms() - cpu_before) / frames}};
}

// The least that any game could do: stretch a finished 640x480 picture over the window.
Json time_baseline(int frames) {
  GLint framebuffer = 0;
  glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
  const render::Texture picture(render::Format::bytes, {640, 480}, render::Sampling::smooth);
  const render::Target source{&picture};
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, static_cast<GLuint>(framebuffer));
  return time_frames(frames, [&] {
    glBlitFramebuffer(0, 0, picture.size().x, picture.size().y, 0, 0, window.x, window.y,
                      GL_COLOR_BUFFER_BIT, GL_LINEAR);
  });
}

Json time_view(render::Renderer& renderer, scene::Scene scene, render::Quality quality,
               int frames) {
  const scene::Overlay hud = busy_hud();
  const auto draw = [&] {
    scene.seconds += 1.0 / 60;
    scene.clock += 1.0 / 60;
    if (scene.monitor) scene.monitor->played = std::max(scene.monitor->played - 1.0F / 840, 0.0F);
    renderer.draw(scene, hud, {.quality = quality}, window);
  };
  scene.cut = false;
  Json result = time_frames(frames, draw);

  // Waiting for each pass slows the frame, so passes are timed in a run of their own.
  Json samples;
  double last = cpu_ms();
  renderer.observe([&](std::string_view pass) {
    glFinish();
    samples[std::string(pass)].push_back(cpu_ms() - last);
    last = cpu_ms();
  });
  for (int frame = 0; frame < frames; ++frame) draw();
  renderer.observe({});
  for (const auto& [pass, times] : samples.items()) result["passes"][pass] = median(times);
  return result;
}

std::vector<std::pair<std::string, scene::Scene>> costly_views(const Briefing& briefing) {
  const auto view = [&](client::FrameState frame_state) {
    std::uint32_t id = 10;
    for (const Marker& marker : briefing.level.markers) {
      if (marker.kind != entity_kind::tape) continue;
      frame_state.view.entities.push_back(entity_at(marker.kind, id++, marker.at));
    }
    return staged(briefing, frame_state);
  };
  client::FrameState death = encounter({3, 0, 0}, 0, 0, {3, 0, -1.5F}, 1);
  death.view.phase = Phase::caught;
  death.view.entities[0].state = entity_state::caught;
  death.view.entities[1].state = entity_state::attacking;
  death.view.entities[0].since = death.view.tick - std::chrono::seconds(2);
  // A tape in hand, a glowing tape player, a vent and Grinny.
  client::FrameState errand = encounter({8.5F, 0, 1.5F}, -0.7F, -0.2F, {10, 0, -3}, 1);
  errand.view.entities[0].carrying = true;
  errand.view.entities.push_back(
      entity_at(entity_kind::tape_player, 3, {11, 0, 0}, entity_state::calling));
  errand.view.entities.back().yaw = pi / 2;
  // At work on the same machine, whose monitor reflects the hall and Grinny.
  client::FrameState rewind = encounter({10.1F, 0, 0}, -pi / 2, 0, {5, 0, 1}, 1);
  rewind.view.entities.push_back(errand.view.entities.back());
  rewind.view.entities.back().state = entity_state::rewinding;
  return {
      {"ball pit", view(encounter({5.5F, 0, 9.2F}, 0.2F, -0.45F, {4, 0, 1}, 0.5F))},
      {"grinny close", view(encounter({3, 0, 0}, 0, 0.1F, {3, 0, -1.8F}, 1))},
      {"long view", view(encounter({10.5F, 0, 15}, 0.62F, 0, {2, 0, 5}, 1))},
      {"errand", view(errand)},
      {"monitor", view(rewind)},
      {"death", view(death)},
  };
}

// Every door is open, so as little as can be is culled.
scene::Scene view_indoors(const Briefing& briefing, glm::vec3 at, float yaw, float pitch,
                          float grinny_ahead) {
  scene::Scene scene =
      staged(briefing, encounter(at, yaw, pitch, at + view_direction(yaw, 0) * grinny_ahead, 0.5F));
  scene.open_doors.set();
  return scene;
}

std::vector<std::pair<std::string, scene::Scene>> showroom_views(const Briefing& briefing) {
  const auto view = std::bind_front(view_indoors, std::cref(briefing));
  return {
      {"lobby", view(glm::vec3(18, 0, 32), 0, 0, 13)},
      {"arcade", view(glm::vec3(26.5F, 0, 25.5F), 0.9F, 0, 8)},
      {"stage", view(glm::vec3(18, 0, 9), 0, 0.1F, 4)},
      {"soft play", view(glm::vec3(29.5F, 0, 21), -0.8F, 0, 5)},
  };
}

std::vector<std::pair<std::string, scene::Scene>> building_views(const Briefing& briefing) {
  const auto view = [&](glm::vec3 at, float yaw, float pitch, float grinny_ahead) {
    return view_indoors(briefing, at, yaw, pitch, grinny_ahead);
  };
  // All six of the cast in an arc, from 1.6 m to 4.6 m away.
  client::FrameState parade = encounter({28.5F, 0, 40}, 0.62F, 0, {0, 0, 0}, 0.5F);
  for (std::uint32_t look = 0; look < cast_size; ++look) {
    const auto place = static_cast<float>(look);
    Entity member = entity_at(entity_kind::cast, 10 + look,
                              parade.view.entities[0].position +
                                  view_direction(0.1F + 0.22F * place, 0) * (1.6F + 0.6F * place));
    member.look = look;
    member.yaw = 0.62F + pi;
    parade.view.entities.push_back(member);
  }
  return {
      {"the cast", staged(briefing, parade)},
      {"office", view({18, 0, 48}, 0.3F, -0.1F, 9)},
      {"passage", view({4, 0, 42.5F}, -pi / 2, 0, 8)},
      {"hall", view({28.5F, 0, 40}, 0.62F, 0, 13)},
      {"bridge", view({18, 4.2F, 33}, 0.1F, -0.2F, 8)},
      {"bay", view({21, 4.2F, 7}, 0, 0, 5)},
  };
}

std::vector<std::pair<std::string, scene::Scene>> funhouse_views() {
  const auto view = [](const auto& arrange) {
    FunhouseGame game;
    arrange(game);
    return game.frame();
  };
  return {
      {"mirrors", view([](FunhouseGame& game) {
         game.view().maze_doors.reset();
         game.add(EntityId{40}, entity_kind::landmark, "horse", {0, 0, 0}, pi / 6);
       })},
      {"peek", view([](FunhouseGame& game) {
         game.player().position.z = -1.4F;
         game.swing_north_door(0.42F);
         game.add_grinny({0, 0, -4.3F});
       })},
      {"flash", view([](FunhouseGame& game) {
         game.swing_north_door(1, entity_state::shoved);
         game.add_grinny({0.3F, 0, -1});
         game.flash();
       })},
      {"overhead", view([](FunhouseGame& game) {
         game.set(gauge_kind::rings, 5);
         game.set(gauge_kind::open_rings, 5);
         game.add_grinny({4, 0, -7});
         game.viewpoint.mode = scene::CameraMode::overhead;
       })},
      {"print", view([](FunhouseGame& game) {
         game.add_grinny({0, 0, -1.5F});
         game.end_round(Phase::won);
         game.add_photograph(entity_state::hit);
       })},
  };
}

void print_table(const Json& report) {
  fmt::print("{}, in a {}x{} window\nStart-up {:.0f} and level {:.0f}; all times are CPU ms\n\n",
             report["driver"].get<std::string>(), window.x, window.y,
             report["start_cpu_ms"].get<double>(), report["load_cpu_ms"].get<double>());
  fmt::print("{:<22}{:>8}{:>8}", "", "fps", "frame");
  for (const auto& [pass, time] : report["views"][0]["passes"].items()) fmt::print("{:>8}", pass);
  const auto row = [](const std::string& name, const Json& timing) {
    fmt::print("\n{:<22}{:>8.1f}{:>8.1f}", name, timing["fps"].get<double>(),
               timing["cpu_ms"].get<double>());
  };
  row("baseline: bare blit", report["baseline"]);
  for (const Json& view : report["views"]) {
    row(view["view"].get<std::string>() + ", " + view["quality"].get<std::string>(), view);
    for (const Json& time : view["passes"]) fmt::print("{:>8.1f}", time.get<double>());
  }
  fmt::print("\n");
}

Json run(int frames, bool building, bool showroom, bool funhouse) {
  Briefing briefing = funhouse ? FunhouseGame().briefing : classic_briefing();
  if (!funhouse) briefing.mode = building ? "night-watch" : "overtime";
  if (building) briefing.level = modes::parse_level(modes::built_in_file("night_watch.toml"));
  if (showroom) briefing.level = modes::parse_level(modes::built_in_file("showroom.toml"));
  const auto views = funhouse   ? funhouse_views()
                     : building ? building_views(briefing)
                     : showroom ? showroom_views(briefing)
                                : costly_views(briefing);
  const render::Offscreen offscreen(window);
  Json report{{"driver", reinterpret_cast<const char*>(glGetString(GL_RENDERER))}};

  const double before_start = cpu_ms();
  render::Renderer renderer;
  // Grinny's meshes are built on another thread, which must not run on into the timings.
  renderer.draw(views.back().second, {}, {}, window);
  glFinish();
  const double before_load = cpu_ms();
  renderer.load(briefing.level, briefing.mode);
  report["start_cpu_ms"] = before_load - before_start;
  report["load_cpu_ms"] = cpu_ms() - before_load;

  for (const auto& [quality, quality_name] :
       {std::pair{render::Quality::medium, "medium"}, std::pair{render::Quality::low, "low"}}) {
    for (const auto& [name, scene] : views) {
      Json view{{"view", name}, {"quality", quality_name}};
      view.update(time_view(renderer, scene, quality, frames));
      report["views"].push_back(view);
    }
  }
  report["baseline"] = time_baseline(frames);
  return report;
}

}  // namespace
}  // namespace nightshift

int main(int argc, char** argv) try {
  CLI::App app{"Times the renderer, with no display."};
  int frames = 60;
  bool json = false;
  bool building = false;
  bool showroom = false;
  bool funhouse = false;
  app.add_option("--frames", frames, "Frames to time in each view")->check(CLI::Range(1, 10'000));
  app.add_flag("--building", building, "Time Night Watch's building in place of Classic's hall");
  app.add_flag("--showroom", showroom, "Time the showroom")->excludes("--building");
  app.add_flag("--funhouse", funhouse, "Time the hall of mirrors")
      ->excludes("--building", "--showroom");
  app.add_flag("--json", json, "Print JSON in place of a table");
  CLI11_PARSE(app, argc, argv);

  const nightshift::Json report = nightshift::run(frames, building, showroom, funhouse);
  if (json) {
    fmt::print("{}\n", report.dump(2));
  } else {
    nightshift::print_table(report);
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "frame_bench: %s\n", error.what());
  return 1;
}
