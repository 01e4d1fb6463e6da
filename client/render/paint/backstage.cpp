#include "client/render/paint/backstage.hpp"

#include <glm/common.hpp>

#include "client/render/paint/palette.hpp"
#include "client/render/paint/patterns.hpp"

namespace nightshift::render {
namespace {

using glm::vec2;

// Calls `lay(corner, size)` for each brick in rows that are staggered by half a brick. Bricks at
// the ends are laid twice, from the same random numbers, so that the canvas tiles.
template <typename Lay>
void each_in_bond(const Canvas& canvas, glm::ivec2 cells, Random& random, Lay lay) {
  const vec2 size = canvas.size() / vec2(cells);
  for (int y = 0; y < cells.y; ++y) {
    for (int x = 0; x < cells.x; ++x) {
      const vec2 corner = (vec2(x, y) + vec2(y % 2 == 0 ? 0 : 0.5F, 0)) * size;
      const Random before = random;
      lay(corner, size);
      if (x + 1 < cells.x) continue;
      random = before;
      lay(corner - vec2(canvas.size().x, 0), size);
    }
  }
}

// Leaks run down from the top, mould climbs from the foot, and paint comes away.
void weather_wall(Canvas& canvas, const Noise& noise, float peeling) {
  canvas.shade([&](vec2 at, Paint colour) {
    const float fine = noise.at(at * vec2(6, 3));
    const float runs = noise.at({at.x * 3, at.y * 0.16F});
    const float peeled = noise.at(at * vec2(2, 1) + 0.15F) + 0.2F * (fine - 0.5F) + peeling;
    colour = shaded(colour, 1 - 0.45F * ramp(0.72F, 0.75F, peeled));
    colour = glm::mix(colour, paint(0x5c564c), ramp(0.75F, 0.757F, peeled));
    const float leak = ramp(0.44F, 0.72F, runs + 0.26F * (0.4F - at.y));
    const float mould = ramp(0.76F, 1.1F, at.y + 0.6F * (fine - 0.5F));
    colour = glm::mix(colour, paint(0x20180e), std::max(leak * 0.55F, mould * 0.7F));
    return shaded(colour, 0.68F + 0.6F * fine);
  });
}

void soil(Canvas& canvas, const Noise& noise, Random& random, float dirt) {
  canvas.shade([&](vec2 at, Paint colour) {
    const float fine = noise.at(at * 5.0F);
    const float grime = ramp(0.38F, 0.68F, noise.at(at + 0.35F) * 0.75F + fine * 0.25F);
    return shaded(glm::mix(colour, paint(0x1e170f), grime * dirt),
                  0.62F + 0.56F * fine + 0.16F * random.unit());
  });
}

void add_cracks(Canvas& canvas, Random& random, int count) {
  for (; count > 0; --count) {
    canvas.line(crack(anywhere(canvas, random, 0.8F), 0.12F, random))
        .stroke(paint(0x0c0908, 0.65F), 0.01F);
  }
}

}  // namespace

void paint_blocks(Canvas& canvas, const Noise& noise, Random& random) {
  const vec2 size = canvas.size();
  canvas.cover(paint(0x8a846c));
  canvas.box({0, size.y - 1.25F}, size).fill(paint(0x34493f));
  canvas.box({0, size.y - 1.36F}, {size.x, 0.11F}).fill(paint(0x6a2420));
  each_in_bond(canvas, {16, 16}, random, [&](vec2 corner, vec2 block) {
    canvas.box(corner, block).fill(paint(0, random.between(0, 0.13F)));
    canvas.line({corner + vec2(block.x, 0), corner, corner + vec2(0, block.y)})
        .stroke(paint(0, 0.36F), 0.014F);
  });
  canvas.box({0, size.y - 0.14F}, size).fill(paint(0x181614));
  add_cracks(canvas, random, 7);
  weather_wall(canvas, noise, 0.08F);
}

void paint_brick(Canvas& canvas, const Noise& noise, Random& random) {
  canvas.cover(paint(0x38322c));
  each_in_bond(canvas, {12, 36}, random, [&](vec2 corner, vec2 brick) {
    const Paint clay = glm::mix(paint(0x74483a), paint(0x5a4c42), random.unit());
    canvas.box(corner + 0.009F, brick - 0.018F).fill(shaded(clay, random.between(0.6F, 1.1F)));
  });
  canvas.shade([&](vec2 at, Paint colour) {
    const float salt = ramp(0.58F, 0.72F, noise.at(at + 0.45F));
    const float runs = ramp(0.48F, 0.7F, noise.at({at.x * 4, at.y}));
    return glm::mix(glm::mix(colour, paint(0x8a8474), salt * 0.45F), paint(0x10140c), runs * 0.6F);
  });
  soil(canvas, noise, random, 0.3F);
}

void paint_tiles(Canvas& canvas, const Noise& noise, Random& random) {
  canvas.cover(paint(0x2a2620));
  each_cell(canvas, {24, 16}, [&](vec2 corner, vec2 tile, bool odd) {
    const bool band = corner.y > 1.9F && corner.y < 2.1F;
    const Paint glaze = random.below(26) == 0 ? paint(0x40382e)
                        : band && odd         ? paint(0x2c5450)
                                              : paint(0x949a8c);
    canvas.box(corner + 0.006F, tile - 0.012F).fill(shaded(glaze, random.between(0.86F, 1.04F)));
  });
  add_cracks(canvas, random, 10);
  weather_wall(canvas, noise, -0.3F);
}

void paint_panels(Canvas& canvas, const Noise& noise, Random& random) {
  canvas.cover(paint(0x1a100a));
  each_cell(canvas, {20, 1}, [&](vec2 corner, vec2 plank, bool) {
    canvas.box(corner, plank - vec2(0.016F, 0.13F))
        .fill(shaded(paint(0x745234), random.between(0.72F, 1.05F)));
  });
  canvas.shade([&](vec2 at, Paint colour) {
    return shaded(colour, 0.55F + 0.85F * noise.at({at.x * 14 + noise.at(at) * 0.4F, at.y * 0.6F}));
  });
  weather_wall(canvas, noise, -0.3F);
}

void paint_stripes(Canvas& canvas, const Noise& noise, Random& random) {
  const vec2 size = canvas.size();
  each_cell(canvas, {16, 1}, [&](vec2 corner, vec2 stripe, bool odd) {
    canvas.box(corner, stripe + 0.01F).fill(paint(odd ? 0x98907e : 0x5e5850));
  });
  canvas.box({0, size.y - 0.9F}, size).fill(paint(0x443e3a));
  each_cell(canvas, {16, 1}, [&](vec2 corner, vec2 cell, bool) {
    canvas.star({corner.x + cell.x / 2, size.y - 0.6F}, 0.09F, random.unit()).fill(paint(0x8a7c58));
  });
  canvas.box({0, size.y - 0.93F}, {size.x, 0.05F}).fill(paint(0xa89868));
  canvas.box({0, size.y - 0.14F}, size).fill(paint(0x181414));
  weather_wall(canvas, noise, 0.1F);
}

void paint_concrete(Canvas& canvas, const Noise& noise, Random& random) {
  canvas.cover(paint(0x1c1a18));
  each_cell(canvas, {2, 2}, [&](vec2 corner, vec2 slab, bool) {
    canvas.box(corner + 0.012F, slab - 0.024F)
        .fill(shaded(paint(0x6c6860), random.between(0.88F, 1)));
  });
  add_cracks(canvas, random, 26);
  canvas.shade([&](vec2 at, Paint colour) {
    return shaded(colour, 1 - 0.4F * ramp(0.58F, 0.6F, noise.at(at * 2.0F + 0.8F)));
  });
  soil(canvas, noise, random, 0.55F);
}

void paint_lino(Canvas& canvas, const Noise& noise, Random& random) {
  canvas.cover(paint(0x1c1812));
  each_cell(canvas, {10, 10}, [&](vec2 corner, vec2 tile, bool odd) {
    const Paint colour = random.below(24) == 0 ? paint(0x30261c) : paint(odd ? 0x77725c : 0x565c4c);
    canvas.box(corner + 0.005F, tile - 0.01F).fill(shaded(colour, random.between(0.88F, 1.05F)));
  });
  add_cracks(canvas, random, 12);
  soil(canvas, noise, random, 0.6F);
}

void paint_grating(Canvas& canvas, const Noise& noise, Random& random) {
  canvas.cover(paint(0x605e5c));
  each_cell(canvas, {20, 10}, [&](vec2 corner, vec2 cell, bool) {
    canvas.box(corner + 0.02F, cell - 0.04F).fill(paint(0x0c0b0c));
  });
  canvas.box({0, 0}, canvas.size()).stroke(paint(0x6c6862), 0.12F);
  soil(canvas, noise, random, 0.45F);
}

void paint_boards(Canvas& canvas, const Noise& noise, Random& random) {
  canvas.cover(paint(0x120c08));
  each_in_bond(canvas, {2, 24}, random, [&](vec2 corner, vec2 board) {
    canvas.box(corner + 0.006F, board - 0.012F)
        .fill(shaded(paint(0x765c40), random.between(0.65F, 1.05F)));
  });
  canvas.shade([&](vec2 at, Paint colour) {
    return shaded(colour, 0.65F + 0.7F * noise.at({at.x, at.y * 14}));
  });
  soil(canvas, noise, random, 0.5F);
}

}  // namespace nightshift::render
