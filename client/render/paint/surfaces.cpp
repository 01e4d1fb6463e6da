#include "client/render/paint/surfaces.hpp"

#include <array>
#include <glm/common.hpp>

#include "client/render/paint/backstage.hpp"
#include "client/render/paint/galaxy.hpp"
#include "client/render/paint/palette.hpp"
#include "client/render/paint/patterns.hpp"
#include "shared/world/geometry.hpp"

namespace nightshift::render {
namespace {

using glm::vec2;

void paint_plain(Canvas& canvas, const Noise& noise, Random& random) {
  canvas.cover(paint(0xf0f0f0));
  for (int scuff = 0; scuff < 30; ++scuff) {
    canvas.line(crack(anywhere(canvas, random), 0.02F, random)).stroke(paint(0, 0.18F), 0.005F);
  }
  canvas.shade([&](vec2 at, Paint colour) {
    return shaded(colour, 0.62F + 0.45F * noise.at(at) + 0.2F * noise.at(at * 4.0F));
  });
}

void paint_wood(Canvas& canvas, const Noise& noise, Random& /*random*/) {
  canvas.shade([&](vec2 at, Paint) {
    const float grain = noise.at({at.x, at.y * 12 + noise.at(at) * 0.5F});
    return shaded(Paint(1), 0.2F + 0.75F * grain + 0.45F * noise.at(at + 0.3F));
  });
}

void paint_metal(Canvas& canvas, const Noise& noise, Random& /*random*/) {
  canvas.shade([&](vec2 at, Paint) {
    const float rust = ramp(0.54F, 0.68F, noise.at(at + 0.6F));
    const Paint colour = glm::mix(paint(0xe0e4e8), paint(0xb06a3c), rust);
    return shaded(colour, 0.55F + 0.7F * noise.at({at.x * 3, at.y}));
  });
}

void paint_carpet(Canvas& canvas, const Noise& noise, Random& random) {
  canvas.cover(paint(0x581220));
  each_cell(canvas, {7, 7}, [&](vec2 corner, vec2 size, bool) {
    const vec2 middle = corner + size * vec2(random.between(0.35F, 0.65F), 0.5F);
    const Paint colour = thinned(toy_colour(random), 0.5F);
    canvas.within(middle, random.between(0.1F, 0.16F), random.between(0, 2 * pi), [&] {
      switch (random.below(4)) {
        case 0:
          return canvas.star({0, 0}, 1.1F).fill(colour);
        case 1:
          canvas.circle({0, 0}, 0.6F).fill(colour);
          return canvas.oval({0, 0}, {1.15F, 0.3F}).stroke(thinned(palette::cream, 0.4F), 0.14F);
        case 2:
          return canvas.line({{-1.1F, 0.3F}, {-0.5F, -0.3F}, {0, 0.3F}, {0.5F, -0.3F}, {1, 0.3F}})
              .stroke(colour, 0.25F);
        default:
          return canvas.polygon({{-0.7F, 0.5F}, {0.7F, 0.5F}, {0, -0.7F}}).stroke(colour, 0.2F);
      }
    });
    canvas.circle(corner + size * 0.08F, 0.018F).fill(thinned(toy_colour(random), 0.5F));
  });
  canvas.shade([&](vec2 at, Paint colour) {
    const float damp = ramp(0.52F, 0.62F, noise.at(at + 0.2F));
    return shaded(colour, (0.8F + 0.35F * random.unit()) * (1 - 0.35F * damp));
  });
}

void paint_ball_bed(Canvas& canvas, const Noise& /*noise*/, Random& random) {
  canvas.cover(paint(0x060408));
  for (const float brightness : {0.16F, 0.32F}) {
    each_cell(canvas, {8, 8}, [&](vec2 corner, vec2 size, bool) {
      const vec2 middle = corner + size * vec2(random.between(0.3F, 0.7F), random.unit());
      const Paint colour = shaded(toy_colour(random), brightness);
      for (const float radius : {0.088F, 0.08F, 0.07F, 0.058F, 0.044F, 0.026F}) {
        canvas.circle(middle, radius).fill(shaded(colour, 1.15F - 125 * radius * radius));
      }
    });
  }
}

void paint_floor(Canvas& canvas, const Noise& noise, Random& random) {
  canvas.cover(paint(0x15110f));
  each_cell(canvas, {12, 12}, [&](vec2 corner, vec2 size, bool odd) {
    const Paint vinyl = shaded(paint(odd ? 0x948a78 : 0x27232a), random.between(0.84F, 1.06F));
    canvas.box(corner + 0.006F, size - 0.012F).fill(vinyl);
    if (random.below(9) == 0) {  // a corner has broken off, down to the glue
      const vec2 chip = size * vec2(random.between(0.2F, 0.6F), random.between(0.2F, 0.6F));
      canvas
          .polygon(
              {corner, corner + vec2(chip.x, 0), corner + chip * 0.6F, corner + vec2(0, chip.y)})
          .fill(paint(0x3a2d21), paint(0x0c0908), 0.006F);
    }
  });
  for (int mark = 0; mark < 40; ++mark) {
    canvas.line(crack(anywhere(canvas, random, 0.6F), 0.09F, random))
        .stroke(paint(0x0c0908, 0.7F), 0.008F);
  }
  for (int scuff = 0; scuff < 260; ++scuff) {
    const float from = random.between(0, 2 * pi);
    canvas.arc(anywhere(canvas, random), vec2(random.between(0.1F, 0.6F)), from, from + 0.6F)
        .stroke(paint(scuff % 3 == 0 ? 0x9a9080 : 0x100c0a, 0.25F), 0.012F);
  }
  canvas.shade([&](vec2 at, Paint colour) {
    const float fine = noise.at(at * 5.0F);
    const float grime = ramp(0.36F, 0.7F, noise.at(at) * 0.75F + fine * 0.25F);
    const float crust = ramp(0.55F, 0.62F, fine * 0.7F + grime * 0.3F);
    colour = glm::mix(colour, paint(0x2a2016), grime * 0.5F + crust * 0.28F);
    return shaded(colour, 0.58F + 0.6F * fine + 0.16F * random.unit());
  });
}

// The top of the canvas is the top of the wall.
void paint_wall(Canvas& canvas, const Noise& noise, Random& random) {
  const vec2 size = canvas.size();
  const float rail = size.y - 1.15F;
  each_cell(canvas, {40, 1}, [&](vec2 corner, vec2 stripe, bool odd) {
    canvas.box(corner, stripe + 0.01F).fill(paint(odd ? 0x604838 : 0x574033));
  });
  each_cell(canvas, {20, 10}, [&](vec2 corner, vec2 cell, bool odd) {
    if (odd) canvas.star(corner + cell * 0.25F, 0.075F, random.unit()).fill(paint(0x86683f, 0.6F));
  });
  canvas.box({0, rail}, size).fill(paint(0x402a26));
  each_cell(canvas, {16, 1}, [&](vec2 corner, vec2 panel, bool) {
    canvas.box({corner.x + 0.07F, rail + 0.14F}, {panel.x - 0.14F, 0.72F})
        .fill(paint(0x48302a), paint(0x24161a), 0.012F);
  });
  canvas.box({0, rail - 0.3F}, {size.x, 0.3F}).fill(paint(0x3c2a4a));
  each_cell(canvas, {40, 1}, [&](vec2 corner, vec2 cell, bool) {
    const Paint colour = thinned(toy_colour(random), 0.42F);
    canvas.circle({corner.x + cell.x / 2, rail - 0.15F}, 0.085F).fill(colour);
  });
  canvas.box({0, rail - 0.32F}, {size.x, 0.025F}).box({0, rail}, {size.x, 0.05F});
  canvas.fill(paint(0x86704c));
  canvas.box({0, size.y - 0.16F}, size).fill(paint(0x1c1414));

  canvas.shade([&](vec2 at, Paint colour) {
    const float fine = noise.at(at * vec2(6, 3));
    const float patches = noise.at(at * vec2(2, 1) + 0.4F);
    const float runs = noise.at({at.x * 7, at.y * 0.12F});
    // Where the paper has come away there is plaster, inside a dark lip.
    const float peeled = patches + 0.2F * (runs - 0.5F) - 0.1F * at.y;
    colour = shaded(colour, 1 - 0.5F * ramp(0.6F, 0.645F, peeled));
    colour = glm::mix(colour, paint(0x75685a), ramp(0.645F, 0.652F, peeled));
    const float leak = ramp(0.42F, 0.7F, runs + 0.22F * (0.4F - at.y));
    const float mould = ramp(0.78F, 1.1F, at.y + 0.5F * (fine - 0.5F));
    colour = glm::mix(colour, paint(0x1e170f), std::max(leak * 0.65F, mould * 0.7F));
    return shaded(colour, 0.72F + 0.56F * fine);
  });
}

void paint_ceiling(Canvas& canvas, const Noise& noise, Random& random) {
  canvas.cover(paint(0x1e1714));
  each_cell(canvas, {6, 6}, [&](vec2 corner, vec2 size, bool) {
    canvas.box(corner + 0.025F, size - 0.05F)
        .fill(shaded(paint(0x5e4c3c), random.between(0.7F, 1.1F)));
  });
  canvas.shade([&](vec2 at, Paint colour) {
    const float damp = noise.at(at + 0.7F);
    const float tide_mark = ramp(0.54F, 0.57F, damp) * (0.4F + 0.3F * ramp(0.62F, 0.57F, damp));
    return shaded(glm::mix(colour, paint(0x2a1a0c), tide_mark), 0.88F + 0.24F * random.unit());
  });
}

struct Recipe {
  vec2 metres;
  glm::ivec2 pixels;
  void (*painter)(Canvas&, const Noise&, Random&);
};

// In the order of `Surface`.
constexpr std::array<Recipe, repeating_surfaces> recipes{{
    {{1.5F, 1.5F}, {256, 256}, paint_plain},
    {{2, 2}, {256, 256}, paint_wood},
    {{3, 3}, {256, 256}, paint_metal},
    {{3.5F, 3.5F}, {512, 512}, paint_carpet},
    {{1.4F, 1.4F}, {256, 256}, paint_ball_bed},
    {{8, 8}, {1024, 1024}, paint_floor},
    {{10.4F, 5.2F}, {1024, 512}, paint_wall},
    {{6, 6}, {512, 512}, paint_ceiling},
    {{6.4F, 3.2F}, {768, 384}, paint_blocks},
    {{3.6F, 3.6F}, {512, 512}, paint_brick},
    {{4.8F, 3.2F}, {768, 512}, paint_tiles},
    {{4.8F, 3.2F}, {512, 384}, paint_panels},
    {{4.8F, 3.2F}, {512, 384}, paint_stripes},
    {{6, 6}, {512, 512}, paint_concrete},
    {{4, 4}, {512, 512}, paint_lino},
    {{2, 2}, {256, 256}, paint_grating},
    {{4, 4}, {512, 512}, paint_boards},
    {{3.6F, 3.6F}, {512, 512}, paint_cosmic_carpet},
    {{9.6F, 5.6F}, {768, 448}, paint_galaxy_wall},
}};

}  // namespace

glm::vec2 surface_size(Surface surface) {
  return recipes.at(static_cast<std::size_t>(surface)).metres;
}

Canvas paint_surface(Surface surface, const Noise& noise) {
  const Recipe& recipe = recipes.at(static_cast<std::size_t>(surface));
  Canvas canvas(recipe.pixels, recipe.metres);
  Random random{static_cast<std::uint64_t>(surface)};
  recipe.painter(canvas, noise, random);
  return canvas;
}

}  // namespace nightshift::render
