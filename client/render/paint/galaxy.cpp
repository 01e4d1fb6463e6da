#include "client/render/paint/galaxy.hpp"

#include <glm/common.hpp>

#include "client/render/paint/patterns.hpp"

namespace nightshift::render {
namespace {

using glm::vec2;

constexpr std::array day_glo{paint(0xff30b0), paint(0x20d8ff), paint(0xb8ff30), paint(0xff9020),
                             paint(0x9050ff)};

Paint any_day_glo(Random& random) { return day_glo.at(random.below(day_glo.size())); }

// Each of these is about 1 in radius.
void paint_ringed_planet(Canvas& canvas, Random& random) {
  canvas.circle({0, 0}, 0.6F).fill(any_day_glo(random));
  canvas.circle({0.16F, 0.12F}, 0.46F).fill(paint(0x100828, 0.45F));
  canvas.arc({0, 0}, {1.1F, 0.3F}, -1, pi + 1).stroke(any_day_glo(random), 0.12F);
}

void paint_comet(Canvas& canvas, Random& random) {
  for (const float y : {-0.28F, 0.0F, 0.28F}) canvas.line({{-1.1F, 1.5F * y}, {0.2F, y / 2}});
  canvas.stroke(any_day_glo(random), 0.09F);
  canvas.star({0.6F, 0}, 0.5F).fill(any_day_glo(random));
}

void paint_swirl(Canvas& canvas, Random& random) {
  std::vector<vec2> points;
  each_cell(canvas, {24, 1}, [&](vec2 corner, vec2, bool) {
    const float out = corner.x / canvas.size().x;
    points.push_back(0.9F * out * heading(12 * out));
  });
  canvas.line(points).stroke(any_day_glo(random), 0.12F);
}

void paint_space_rocket(Canvas& canvas, Random& random) {
  canvas.polygon({{0, -0.1F}, {0.55F, 0.65F}, {-0.55F, 0.65F}}).fill(any_day_glo(random));
  canvas.oval({0, -0.15F}, {0.28F, 0.8F}).fill(any_day_glo(random));
  canvas.circle({0, -0.3F}, 0.14F).fill(palette::ink);
}

void paint_heavenly_body(Canvas& canvas, vec2 middle, float radius, Random& random) {
  constexpr std::array bodies{paint_ringed_planet, paint_comet, paint_swirl, paint_space_rocket};
  canvas.within(middle, radius, random.between(0, 2 * pi),
                [&] { bodies.at(random.below(bodies.size()))(canvas, random); });
}

// The games are drawn in a square of side 1.
void paint_invaders(Canvas& canvas, Random& random) {
  for (const float y : {0.14F, 0.3F, 0.46F}) {
    for (const float x : {0.12F, 0.32F, 0.52F, 0.72F}) {
      canvas.box({x, y}, {0.14F, 0.07F});
      for (const float ear : {0.0F, 0.1F}) canvas.box({x + ear, y - 0.05F}, {0.04F, 0.05F});
    }
    canvas.fill(any_day_glo(random));
  }
  canvas.polygon({{0.4F, 0.74F}, {0.5F, 0.92F}, {0.3F, 0.92F}}).fill(Paint(1));
}

void paint_racer(Canvas& canvas, Random& /*random*/) {
  canvas.box({0, 0}, {1, 0.45F}).fill(paint(0xb02878));
  canvas.arc({0.5F, 0.45F}, {0.24F, 0.3F}, -pi, 0).fill(palette::yellow);
  for (const float x : {-1.0F, -0.1F, 0.5F, 1.1F, 2.0F}) canvas.line({{0.5F, 0.45F}, {x, 1}});
  for (const float y : {0.45F, 0.56F, 0.74F}) canvas.line({{0, y}, {1, y}});
  canvas.stroke(palette::cyan, 0.025F);
  canvas.box({0.38F, 0.78F}, {0.24F, 0.14F}).fill(palette::red);
}

void paint_maze_game(Canvas& canvas, Random& /*random*/) {
  canvas.box({0.06F, 0.06F}, {0.88F, 0.88F});
  for (const float x : {0.24F, 0.58F}) {
    for (const float y : {0.24F, 0.6F}) canvas.box({x, y}, {0.18F, 0.16F});
  }
  canvas.stroke(paint(0x3858ff), 0.05F);
  canvas.circle({0.7F, 0.5F}, 0.06F).fill(palette::yellow);
  canvas.circle({0.3F, 0.5F}, 0.07F).fill(palette::red);
}

void paint_grinning_game(Canvas& canvas, Random& /*random*/) {
  canvas.box({0, 0}, {1, 1}).fill(paint(0x1830c0));
  for (const float x : {0.32F, 0.68F}) canvas.oval({x, 0.3F}, {0.1F, 0.15F}).fill(palette::ink);
  for (const float x : {0.32F, 0.68F}) canvas.circle({x, 0.32F}, 0.03F).fill(palette::red);
  canvas.arc({0.5F, 0.55F}, {0.4F, 0.34F}, 0, pi).fill(Paint(1));
  for (const float x : {0.24F, 0.37F, 0.5F, 0.63F, 0.76F}) canvas.line({{x, 0.55F}, {x, 0.9F}});
  canvas.stroke(paint(0x1830c0), 0.025F);
}

}  // namespace

void paint_cosmic_carpet(Canvas& canvas, const Noise& noise, Random& random) {
  canvas.cover(paint(0x1a1038));
  each_cell(canvas, {6, 6}, [&](vec2 corner, vec2 size, bool odd) {
    const vec2 middle = corner + size * vec2(random.between(0.4F, 0.6F), odd ? 0.4F : 0.6F);
    paint_heavenly_body(canvas, middle, random.between(0.14F, 0.2F), random);
    canvas.star(corner + size * 0.1F, 0.045F, random.unit()).fill(any_day_glo(random));
  });
  canvas.shade([&](vec2 at, Paint colour) {
    const float trodden = ramp(0.45F, 0.62F, noise.at(at + 0.2F));
    return shaded(colour, (0.7F + 0.3F * random.unit()) * (1 - 0.5F * trodden));
  });
}

// A night sky, over a skirting of zigzags. The floor is at the foot of the canvas.
void paint_galaxy_wall(Canvas& canvas, const Noise& noise, Random& random) {
  const vec2 size = canvas.size();
  canvas.shade([&](vec2 at, Paint) {
    const Paint sky = glm::mix(paint(0x241858), paint(0x70288c), ramp(0.45F, 0.7F, noise.at(at)));
    return glm::mix(sky, paint(0x185888), ramp(0.5F, 0.72F, noise.at(at + 0.4F)));
  });
  for (int star = 0; star < 130; ++star) {
    canvas.star(anywhere(canvas, random, 0.1F), random.between(0.02F, 0.06F), random.unit());
    canvas.fill(palette::cream);
  }
  each_cell(canvas, {4, 1}, [&](vec2 corner, vec2 cell, bool odd) {
    const vec2 middle{corner.x + cell.x / 2, size.y - (odd ? 2.4F : 4)};
    paint_heavenly_body(canvas, middle, random.between(0.35F, 0.6F), random);
  });
  canvas.box({0, size.y - 1.05F}, {size.x, 1.05F}).fill(paint(0x181028));
  canvas.box({0, size.y - 1.1F}, {size.x, 0.07F}).fill(day_glo[0]);
  each_cell(canvas, {16, 1}, [&](vec2 corner, vec2 cell, bool) {
    const vec2 start{corner.x, size.y - 0.5F};
    canvas.line({start, start + vec2(cell.x / 2, -0.25F), start + vec2(cell.x, 0)});
  });
  canvas.stroke(shaded(day_glo[1], 0.7F), 0.06F);
  canvas.shade([&](vec2 at, Paint colour) {
    const float peeled = ramp(0.7F, 0.71F, noise.at(at * vec2(2, 1) + 0.7F));
    const float damp = ramp(0.5F, 0.75F, noise.at(at * vec2(6, 0.25F)));
    return shaded(glm::mix(colour, paint(0x584c48), peeled), 1 - 0.55F * damp);
  });
}

void paint_neon(Easel& easel) {
  easel.write(easel.print.text, easel.at(0.5F, 0.5F), easel.at(0.92F, 0.85F),
              {.colour = Paint(1), .weight = 0.004F, .edge = paint(0xffffff, 0.22F)});
}

void paint_game(Easel& easel) {
  constexpr std::array games{paint_invaders, paint_racer, paint_maze_game, paint_grinning_game};
  const vec2 size = easel.print.size;
  easel.canvas.cover(paint(0x0c0c24));
  const float side = std::min(size.x, size.y);
  easel.canvas.within((size - side) / 2.0F, side, 0, [&] {
    games.at(easel.print.seed % games.size())(easel.canvas, easel.random);
  });
}

}  // namespace nightshift::render
