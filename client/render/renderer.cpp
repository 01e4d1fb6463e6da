#include "client/render/renderer.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>

#include "client/modes/registry.hpp"
#include "client/render/level_pass.hpp"
#include "client/render/passes/ball_pass.hpp"
#include "client/render/passes/buffers.hpp"
#include "client/render/passes/display_pass.hpp"
#include "client/render/passes/door_motion.hpp"
#include "client/render/passes/figure_pass.hpp"
#include "client/render/passes/glow_pass.hpp"
#include "client/render/passes/haze_pass.hpp"
#include "client/render/passes/monitor_pass.hpp"
#include "client/render/passes/overlay_pass.hpp"
#include "client/render/passes/print_pass.hpp"
#include "client/render/passes/room_pass.hpp"
#include "client/render/passes/tape_pass.hpp"
#include "client/render/warm_up.hpp"

namespace nightshift::render {
namespace {

glm::ivec2 aspect(bool wide) { return wide ? glm::ivec2(16, 9) : glm::ivec2(4, 3); }

glm::ivec2 picture_size(const PictureOptions& options, const scene::Camera& camera) {
  constexpr int cctv_lines = 240;
  constexpr std::array lines{300, 480, 720};
  const int height = camera.cctv ? cctv_lines : lines.at(static_cast<std::size_t>(options.quality));
  return {height * aspect(options.wide).x / aspect(options.wide).y, height};
}

GLuint bound_framebuffer() {
  GLint bound = 0;
  glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &bound);
  return static_cast<GLuint>(bound);
}

void require_opengl_3_3() {
  const int version = epoxy_gl_version();
  if (epoxy_is_desktop_gl() && version >= 33) return;
  throw std::runtime_error("the game needs OpenGL 3.3, but the graphics driver offers " +
                           std::to_string(version / 10) + "." + std::to_string(version % 10));
}

// When a mode has its own level pass, the other passes are given this empty level.
Level empty_level() { return {.sight = 40}; }

}  // namespace

PictureArea picture_area(glm::ivec2 window, bool wide) {
  const glm::ivec2 shape = aspect(wide);
  const glm::ivec2 size{std::min(window.x, window.y * shape.x / shape.y),
                        std::min(window.y, window.x * shape.y / shape.x)};
  return {(window - size) / 2, size};
}

struct Renderer::Passes {
  void warm_up();
  void load(const Level& to_load, const client::ClientMode& mode);
  void draw(const scene::Scene& scene, const scene::Overlay& overlay, const PictureOptions& options,
            glm::ivec2 window, GLuint framebuffer);
  void open_pass(const client::ClientMode& mode);
  void draw_unseen(const scene::Scene& scene, const scene::Overlay& overlay, Quality quality);
  void draw_room(const scene::Scene& scene);
  void draw_reflection(const scene::Scene& scene, std::span<const float> open);
  std::vector<Ember> embers_in(const scene::Scene& scene);
  void draw_own_level(const scene::Scene& scene);
  void show(glm::ivec2 window, bool wide, GLuint framebuffer) const;

  void finished(std::string_view pass) const {
    if (observer) observer(pass);
  }

  FigurePass figures;  // first, so that its meshes are built while the rest is set up
  RoomPass room;
  BallPass balls;
  DisplayPass displays;
  MonitorPass monitor;
  GlowPass glows;
  HazePass haze;
  // These two are made when a mode first needs them.
  std::map<const client::ClientMode*, std::unique_ptr<LevelPass>> level_passes;
  std::optional<PrintPass> print;
  TapePass tape;
  OverlayPass lettering;
  FrameBlock frame_block;
  std::optional<Buffers> buffers;
  Level loaded;
  const client::ClientMode* loaded_mode = nullptr;
  Level level;  // empty if the mode has its own level pass
  Interior interior{level};
  DoorMotion doors;
  PassObserver observer;
};

// Drivers compile a shader when it first draws something, which can take a second in software.
void Renderer::Passes::draw_unseen(const scene::Scene& scene, const scene::Overlay& overlay,
                                   Quality quality) {
  const Texture pixels(Format::bytes, {64, 48}, Sampling::nearest);
  const Target window{&pixels};
  draw(scene, overlay, {.quality = quality}, pixels.size(), window.id());
}

void Renderer::Passes::warm_up() {
  const scene::Overlay overlay{{{.size = {99, 99}}}, {{.text = "REC", .at = {99, 99}, .size = 99}}};
  load(warm_up_level(), client::client_mode(""));
  for (const std::size_t beams : {1U, 2U}) draw_unseen(warm_up_scene(beams), overlay, Quality::low);
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  buffers->shadow_target.bind();
  figures.warm_up(true);
  buffers->scene_target.bind();
  figures.warm_up(false);
}

void Renderer::Passes::load(const Level& to_load, const client::ClientMode& mode) {
  if (std::exchange(loaded_mode, &mode) == &mode && loaded == to_load) return;
  loaded = to_load;
  level = mode.make_level_pass != nullptr ? empty_level() : loaded;
  interior = Interior(level);
  doors = {};
  figures.prepare(mode.expected_figures != nullptr ? mode.expected_figures()
                                                   : std::vector<figure::Figure>());
  room.load(level, interior);
  balls.load(level);
  displays.load(level);
  glows.load(level);
  if (mode.make_level_pass != nullptr && !level_passes.contains(&mode)) open_pass(mode);
}

void Renderer::Passes::open_pass(const client::ClientMode& mode) {
  const GLuint framebuffer = bound_framebuffer();
  const LevelPass& pass = *(level_passes[&mode] = mode.make_level_pass(figures));
  if (!print) print.emplace();
  for (const scene::Scene& scene : pass.warm_up_scenes()) draw_unseen(scene, {}, Quality::medium);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

void Renderer::Passes::draw_own_level(const scene::Scene& scene) {
  const std::optional<float> developed = scene.print;
  const Shot shot = frame_shot(scene, level, interior, {}, buffers->size);
  frame_block.set(shot.frame);
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  (developed ? buffers->exposure_target : buffers->scene_target).bind();
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  Glows left = level_passes.at(loaded_mode)->draw(shot);
  finished("hall");
  glows.draw(shot, left.embers, std::move(left.sprites));
  finished("glows");

  glDisable(GL_DEPTH_TEST);
  glDisable(GL_CULL_FACE);
  if (developed) {
    buffers->scene_target.bind();
    print->draw(buffers->played, *developed);
  }
  buffers->haze_target.bind();
  glClear(GL_COLOR_BUFFER_BIT);
  finished("print");
}

std::vector<Ember> Renderer::Passes::embers_in(const scene::Scene& scene) {
  std::vector<Ember> embers;
  for (const figure::Figure& figure : scene.figures) {
    std::ranges::copy(figures.embers(figure), std::back_inserter(embers));
  }
  return embers;
}

void Renderer::Passes::draw_reflection(const scene::Scene& scene, std::span<const float> open) {
  // Figures get far more light than the room, so that they stand out of it.
  constexpr glm::vec3 figure_fill{4};
  const Shot shot = frame_shot(scene, level, interior, open, MonitorPass::reflection_size);
  monitor.reflection_target().bind();
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  glClearColor(0, 0, 0, 1);
  FrameUniforms on_figures = shot.frame;
  on_figures.fill = figure_fill;
  frame_block.set(on_figures);
  figures.draw(shot);

  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_FALSE);
  frame_block.set(shot.frame);
  room.draw(shot);
  glows.draw(shot, embers_in(scene), {});
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

void Renderer::Passes::draw_room(const scene::Scene& scene) {
  const Shot shot = frame_shot(scene, level, interior, doors.follow(scene), buffers->size);
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  if (const auto reflected = reflected_scene(shot)) draw_reflection(*reflected, shot.doors);
  finished("glass");
  frame_block.set(shot.frame);

  // Only back faces cast shadows, so a lit surface never shadows itself.
  buffers->shadow_target.bind();
  glClear(GL_DEPTH_BUFFER_BIT);
  if (shot.frame.beam_origins[0].w > 0) {
    glCullFace(GL_FRONT);
    room.draw_shadows(shot);
    figures.draw_shadows(shot);
    glCullFace(GL_BACK);
  }
  finished("shadow");

  buffers->scene_target.bind();
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  figures.draw(shot);
  finished("figures");
  balls.draw(shot);
  finished("balls");
  monitor.draw(shot);
  room.draw(shot);
  finished("room");

  glows.draw(shot, embers_in(scene), displays.draw(shot));
  finished("glows");

  glDisable(GL_DEPTH_TEST);
  glDisable(GL_CULL_FACE);
  buffers->haze_target.bind();
  haze.draw(shot, room.glimmers());
  finished("haze");
}

void Renderer::Passes::show(glm::ivec2 window, bool wide, GLuint framebuffer) const {
  const auto [at, size] = picture_area(window, wide);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  // Clearing is slow in software, so only the bars are cleared.
  glEnable(GL_SCISSOR_TEST);
  const glm::ivec2 end = at + size;
  for (const glm::ivec4 bar : {glm::ivec4(0, 0, at.x, window.y),
                               {end.x, 0, window.x - end.x, window.y},
                               {0, 0, window.x, at.y},
                               {0, end.y, window.x, window.y - end.y}}) {
    glScissor(bar.x, bar.y, bar.z, bar.w);
    glClear(GL_COLOR_BUFFER_BIT);
  }
  glDisable(GL_SCISSOR_TEST);
  glViewport(at.x, at.y, size.x, size.y);
  tape.show(buffers->played);
}

void Renderer::Passes::draw(const scene::Scene& scene, const scene::Overlay& overlay,
                            const PictureOptions& options, glm::ivec2 window, GLuint framebuffer) {
  const glm::ivec2 size = picture_size(options, scene.camera);
  if (!buffers || buffers->size != size) buffers.emplace(size);
  buffers->bind();
  for (const GLenum feature : {GL_BLEND, GL_SCISSOR_TEST, GL_DEPTH_TEST, GL_CULL_FACE}) {
    glDisable(feature);
  }
  glClearColor(0, 0, 0, 1);
  tape.cue(scene, options, size.y);

  const bool shown = scene.room && scene.wear.snow < 1 && scene.wear.fade < 1;
  if (shown && scene.mode_part.has_value() && level_passes.contains(loaded_mode)) {
    draw_own_level(scene);
  } else if (shown) {
    draw_room(scene);
  } else {
    for (const Target* target : {&buffers->scene_target, &buffers->haze_target}) {
      target->bind();
      glClear(GL_COLOR_BUFFER_BIT);
    }
  }

  buffers->colour_target.bind();
  tape.draw_colour(scene, options);
  finished("colour");
  buffers->played_target.bind();
  tape.draw_picture(scene, options);
  finished("tape");
  show(window, options.wide, framebuffer);
  finished("upscale");
  lettering.draw(overlay, scene.wear, options);
  finished("overlay");
  glViewport(0, 0, window.x, window.y);
}

Renderer::Renderer() {
  require_opengl_3_3();
  const GLuint framebuffer = bound_framebuffer();
  passes_ = std::make_unique<Passes>();
  passes_->warm_up();
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

Renderer::~Renderer() = default;

void Renderer::load(const Level& level, std::string_view mode) {
  passes_->load(level, client::client_mode(mode));
}

void Renderer::draw(const scene::Scene& scene, const scene::Overlay& overlay,
                    const PictureOptions& options, glm::ivec2 window) {
  if (window.x > 0 && window.y > 0) {
    passes_->draw(scene, overlay, options, window, bound_framebuffer());
  }
}

void Renderer::observe(PassObserver observer) { passes_->observer = std::move(observer); }

}  // namespace nightshift::render
