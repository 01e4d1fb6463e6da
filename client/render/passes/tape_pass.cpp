#include "client/render/passes/tape_pass.hpp"

#include <cmath>

#include "client/render/paint/canvas.hpp"
#include "client/render/paint/noise.hpp"
#include "client/render/passes/tape_faults.hpp"
#include "shared/world/random.hpp"

namespace nightshift::render {
namespace {

constexpr int noise_side = 512;  // as in shaders/tape.glsl

// Red is grain, green is static, blue is long streaks and alpha is clouds. A tape's noise is
// smeared along the scanline and never across it, so each is filtered along its rows.
Texture paint_noise() {
  const Noise clouds;
  Random random{3};
  glm::vec3 smeared{0};
  constexpr glm::vec3 memory{0.4F, 0.6F, 0.93F};
  const glm::vec3 gain = 0.36F * glm::sqrt(1.0F - memory * memory);
  Canvas canvas(glm::ivec2(noise_side), {1, 1});
  canvas.shade([&](glm::vec2 at, Paint) {
    const glm::vec3 white{random.unit(), random.unit(), random.unit()};
    smeared = smeared * memory + (2.0F * white - 1.0F) * gain;
    return Paint(0.5F + smeared, clouds.at(at));
  });
  return {Format::bytes, canvas.pixels(), Sampling::tiled, canvas.data()};
}

}  // namespace

TapePass::TapePass() : noise_(paint_noise()), lines_(Format::floats, {1, 1}, Sampling::nearest) {}

void TapePass::cue(const scene::Scene& scene, const PictureOptions& options, int lines) {
  const glm::ivec2 size{lines, 1};
  if (lines_.size() != size) lines_ = Texture(Format::floats, size, Sampling::nearest);
  lines_.write({0, 0}, size, scanlines(scene.wear, options.vhs, scene.clock, lines).data());
  lines_.bind(Unit::line);
  noise_.bind(Unit::noise);
}

void TapePass::use(const Program& program, const scene::Scene& scene,
                   const PictureOptions& options) const {
  Random random{tape_frame(scene.clock)};
  program.use();
  program.set("noise_offset", glm::vec2{random.unit(), random.unit()});
  program.set("strength", options.vhs);
  program.set("threat", scene.wear.threat);
  program.set("glitch", scene.wear.glitch);
}

void TapePass::draw_colour(const scene::Scene& scene, const PictureOptions& options) const {
  use(colour_, scene, options);
  screen_.draw();
}

void TapePass::draw_picture(const scene::Scene& scene, const PictureOptions& options) const {
  const Program& program = options.brightness == 1 ? picture_ : adjusted_picture_;
  use(program, scene, options);
  program.set("cctv", scene.camera.cctv ? 1.0F : 0.0F);
  program.set("snow", scene.wear.snow);
  program.set("tunnel", scene.wear.tunnel);
  program.set("level", 1 - scene.wear.fade);
  program.set("brightness", options.brightness);
  screen_.draw();
}

void TapePass::show(const Texture& picture) const {
  picture.bind(Unit::surface);
  upscale_.use();
  upscale_.set("inset", 1.1F / glm::vec2(picture.size()));
  screen_.draw();
}

}  // namespace nightshift::render
