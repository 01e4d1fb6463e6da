#include "client/render/paint/cartoons.hpp"

#include <cmath>

#include "shared/world/geometry.hpp"

namespace nightshift::render {
namespace {

using glm::vec2;
using palette::cream;
using palette::felt;
using palette::ink;

constexpr float outline = 0.035F;
constexpr Lettering bubbles{.weight = 0.05F, .edge = ink, .jumble = 0.6F, .motley = true};

}  // namespace

void paint_face(Easel& easel, bool spoilt) {
  Canvas& canvas = easel.canvas;
  for (const float side : {-1.0F, 1.0F}) {
    canvas.within({side * 0.42F, -0.6F}, 1, side * (0.26F + side * 0.1F), [&] {
      canvas.oval({0, -0.62F}, {0.27F, 0.75F}).fill(felt, ink, outline);
      canvas.oval({0, -0.66F}, {0.13F, 0.52F}).fill(paint(0xe09aa8));
    });
    canvas.polygon({{0, 1.02F}, {side * 0.5F, 0.84F}, {side * 0.5F, 1.28F}});
    canvas.fill(palette::red, ink, outline);
  }
  canvas.oval({0, -0.12F}, {0.88F, 0.78F})
      .oval({0, 0.25F}, {1.08F, 0.66F})
      .fill(felt, ink, outline);
  canvas.oval({0, 0.34F}, {0.9F, 0.52F}).fill(cream);

  canvas.arc({0, 0.2F}, {0.82F, 0.58F}, 0, pi).fill(paint(0xfaf4e0), ink, outline);
  canvas.line({{-0.86F, 0.2F}, {0.86F, 0.2F}}).arc({0, 0.2F}, {0.82F, 0.29F}, 0, pi);
  for (int tooth = -3; tooth <= 3; ++tooth) {
    const float x = 0.2F * static_cast<float>(tooth);
    canvas.line({{x, 0.2F}, {x, 0.2F + 0.58F * std::sqrt(1 - x * x / (0.82F * 0.82F))}});
  }
  canvas.stroke(ink, outline);
  canvas.oval({0, 0.05F}, {0.15F, 0.1F}).fill(ink);

  for (const float side : {-1.0F, 1.0F}) {
    const vec2 eye{side * 0.34F, -0.3F};
    canvas.circle({side * 0.84F, 0.06F}, 0.14F).fill(paint(0xe0788c));
    canvas.oval(eye, {0.23F, 0.29F}).fill(spoilt ? paint(0x050304) : Paint(1), ink, outline);
    canvas.circle(eye, spoilt ? 0.035F : 0.07F).fill(spoilt ? palette::red : ink);
    for (int run = 0; spoilt && run < 3; ++run) {
      const vec2 from = eye + vec2(easel.random.between(-0.16F, 0.16F), 0.18F);
      easel.drip(from, easel.random.between(0.4F, 1.3F), 0.035F, paint(0x0c0606, 0.85F));
    }
  }
}

void paint_child(Easel& easel) {
  Canvas& canvas = easel.canvas;
  constexpr std::array skins{paint(0xf0c49c), paint(0xb07c50), paint(0xdca070)};
  const Paint skin = skins.at(easel.random.below(skins.size()));
  canvas.line({{-0.1F, 0}, {-0.06F, -0.3F}}).line({{0.1F, 0}, {0.06F, -0.3F}});
  canvas.line({{-0.38F, -0.42F}, {0, -0.6F}, {0.38F, -0.42F}}).stroke(skin, 0.07F);
  canvas.polygon({{-0.08F, -0.66F}, {0.08F, -0.66F}, {0.19F, -0.25F}, {-0.19F, -0.25F}});
  canvas.fill(toy_colour(easel.random), ink, 0.012F);
  canvas.circle({0, -0.84F}, 0.18F).fill(paint(0x4a2c18));
  canvas.circle({0, -0.79F}, 0.16F).fill(skin, ink, 0.01F);
  std::vector<vec2> scribble(22, {0, -0.79F});
  for (vec2& point : scribble) point += 0.15F * heading(easel.random.between(0, 2 * pi));
  canvas.line(scribble).stroke(paint(0x140c0c, 0.9F), 0.018F);
}

void paint_planet(Canvas& canvas, vec2 middle, float radius, Paint colour) {
  canvas.within(middle, radius, -0.35F, [&] {
    canvas.oval({0, 0}, {1.6F, 0.42F}).stroke(palette::yellow, 0.16F);
    canvas.circle({0, 0}, 1).fill(colour, ink, 0.05F);
    canvas.arc({0, 0}, {1.6F, 0.42F}, 0, pi).stroke(palette::yellow, 0.16F);
  });
}

namespace {

// The scenery of a mural that is `size` large.
void paint_meadow(Easel& easel, vec2 size) {
  Canvas& canvas = easel.canvas;
  canvas.cover(paint(0x56809e));
  float radius = size.y * 0.9F;
  for (const Paint band : {palette::red, palette::yellow, palette::green, palette::purple}) {
    canvas.arc({size.x / 2, size.y}, {radius * 1.25F, radius}, pi, 2 * pi);
    canvas.stroke(band, size.y * 0.055F);
    radius -= size.y * 0.05F;
  }
  canvas.within(easel.at(0.91F, 0.24F), size.y * 0.13F, 0.3F, [&] {
    canvas.star({0, 0}, 1.7F).star({0, 0}, 1.7F, pi / 5).fill(paint(0xe08a20));
    canvas.circle({0, 0}, 1).fill(palette::yellow, ink, 0.04F);
    canvas.arc({0, 0.1F}, {0.6F, 0.5F}, 0.2F, pi - 0.2F).stroke(ink, 0.08F);
    canvas.circle({-0.35F, -0.25F}, 0.17F).circle({0.35F, -0.25F}, 0.17F).fill(ink);
  });
  for (const vec2 cloud : {easel.at(0.09F, 0.26F), easel.at(0.79F, 0.48F)}) {
    canvas.within(cloud, size.y * 0.08F, 0, [&] {
      canvas.circle({-1, 0.2F}, 0.7F)
          .circle({0, -0.1F}, 1)
          .circle({1.1F, 0.25F}, 0.65F)
          .fill(cream);
    });
  }
  for (const float hill : {0.1F, 0.85F, 0.48F}) {
    canvas.oval(easel.at(hill, 1.05F), size * vec2(0.34F, 0.3F))
        .fill(shaded(paint(0x58a040), easel.random.between(0.75F, 1)), ink, 0.012F);
  }
}

// A child's unsteady line.
void crayon(Easel& easel, const std::vector<vec2>& points, Paint colour, float width = 0.02F) {
  for (int pass = 0; pass < 2; ++pass) {
    std::vector<vec2> shaky = points;
    for (vec2& point : shaky) point += 0.012F * heading(easel.random.between(0, 2 * pi));
    easel.canvas.line(shaky).stroke(thinned(colour, 0.8F), width);
  }
}

// Scribbles round and round, from the edge inwards.
void crayon_blot(Easel& easel, vec2 middle, vec2 radii, Paint colour, int turns) {
  std::vector<vec2> points;
  for (int step = 0; step <= 9 * turns; ++step) {
    const float along = static_cast<float>(step) / 9;
    points.push_back(middle + radii * heading(along * 2 * pi) * (1 - 0.2F * std::floor(along)));
  }
  crayon(easel, points, colour);
}

}  // namespace

void paint_logo(Easel& easel) {
  Canvas& canvas = easel.canvas;
  const vec2 size = easel.print.size;
  const auto [name, motto] = split_heading(easel.print.text);
  canvas.oval(size / 2.0F, size * 0.47F).fill(paint(0x382060), palette::yellow, size.y * 0.02F);
  for (int star = 0; star < 26; ++star) {
    const vec2 place = size * (0.5F + 0.41F * heading(static_cast<float>(star) * pi / 13));
    canvas.star(place, size.y * 0.03F, easel.random.unit()).fill(cream);
  }
  paint_planet(canvas, easel.at(0.085F, 0.27F), size.y * 0.15F, palette::cyan);
  paint_planet(canvas, easel.at(0.92F, 0.74F), size.y * 0.12F, palette::pink);
  easel.write(name, easel.at(0.5F, 0.43F), easel.at(0.76F, 0.55F), bubbles);
  easel.write(motto, easel.at(0.5F, 0.72F), easel.at(0.56F, 0.13F), {.colour = cream});
  easel.age(0.45F);
}

void paint_mural(Easel& easel) {
  Canvas& canvas = easel.canvas;
  const vec2 size = easel.print.size;
  paint_meadow(easel, size);
  const float stride = size.y * 0.3F;
  for (int place = 0; place < 4; ++place) {
    for (const float side : {-1.0F, 1.0F}) {
      const float x = size.y * 0.42F + stride * static_cast<float>(place);
      if (x > size.x * 0.45F) continue;
      canvas.within({size.x / 2 + side * x, size.y * 0.96F}, size.y * 0.4F,
                    easel.random.between(-0.07F, 0.07F), [&] { paint_child(easel); });
    }
  }
  canvas.within(easel.at(0.5F, 0.5F), size.y * 0.15F, 0, [&] {
    canvas.line({{-1.8F, 1.95F}, {-1.3F, 1.3F}, {0, 1.1F}, {1.3F, 1.3F}, {1.8F, 1.95F}});
    canvas.line({{-0.6F, 3.1F}, {-0.35F, 3.05F}, {0, 1.8F}, {0.35F, 3.05F}, {0.6F, 3.1F}});
    canvas.stroke(felt, 0.28F);
    canvas.oval({0, 1.7F}, {0.55F, 0.8F}).fill(felt, ink, outline);
    canvas.oval({0, 1.85F}, {0.33F, 0.5F}).fill(cream);
    paint_face(easel, true);
  });
  easel.write(easel.print.text, easel.at(0.5F, 0.1F), easel.at(0.7F, 0.19F),
              {.colour = cream, .weight = 0.045F, .edge = ink, .jumble = 0.5F});
  easel.age(0.5F);
}

void paint_poster(Easel& easel) {
  Canvas& canvas = easel.canvas;
  const vec2 size = easel.print.size;
  const vec2 middle = easel.at(0.5F, 0.55F);
  const Paint ground = toy_colour(easel.random);
  canvas.cover(shaded(ground, 0.55F));
  for (int ray = 0; ray < 12; ++ray) {
    const float angle = static_cast<float>(ray) * pi / 6;
    const float far = size.x + size.y;
    canvas.polygon(
        {middle, middle + far * heading(angle), middle + far * heading(angle + pi / 12)});
  }
  canvas.fill(shaded(ground, 0.8F));
  canvas.box({0, 0}, size).stroke(cream, size.x * 0.06F);
  const bool spoilt = easel.random.below(2) == 0;
  canvas.within(middle, std::min(size.x * 0.3F, size.y * 0.19F), easel.random.between(-0.2F, 0.2F),
                [&] { paint_face(easel, spoilt); });

  const auto [top, bottom] = split_heading(easel.print.text);
  const Lettering shout{.colour = paint(0xfff0c0), .weight = 0.04F, .edge = ink, .jumble = 0.4F};
  easel.write(top, easel.at(0.5F, 0.11F), easel.at(0.86F, 0.15F), shout);
  easel.write(bottom, easel.at(0.5F, 0.88F), easel.at(0.86F, 0.15F), shout);
  easel.tear();
  easel.age(0.4F);
}

void paint_portrait(Easel& easel) {
  const vec2 size = easel.print.size;
  easel.canvas.within(easel.at(0.5F, 0.6F), std::min(size.x / 2.5F, size.y / 3.45F), 0,
                      [&] { paint_face(easel, easel.random.below(2) == 0); });
  easel.age(0.6F);
}

void paint_drawing(Easel& easel) {
  Canvas& canvas = easel.canvas;
  const vec2 size = easel.print.size;
  const Paint blue = paint(0x2850b0);
  canvas.cover(paint(0xe4dcc4));
  const float mirror = easel.random.below(2) == 0 ? -1 : 1;
  canvas.within(easel.at(0.5F, 0.42F), std::min(size.x, size.y) * 0.85F, 0, [&] {
    const vec2 head{-0.17F * mirror, -0.14F};
    crayon_blot(easel, head, {0.18F, 0.14F}, blue, 2);
    for (const float side : {-1.0F, 1.0F}) {
      const auto from_head = [&](float x, float y) { return head + vec2(side * x, y); };
      crayon_blot(easel, from_head(0.09F, -0.22F), {0.035F, 0.1F}, blue, 1);
      crayon_blot(easel, from_head(0.07F, -0.04F), vec2(0.032F), ink, 4);
      crayon(easel, {from_head(0, 0.14F), from_head(0, 0.36F), from_head(0.07F, 0.58F)}, blue);
      crayon(easel, {from_head(0, 0.19F), from_head(0.22F, 0.2F), from_head(0.3F, 0.46F)}, blue);
    }
    std::vector<vec2> teeth;
    for (int tooth = -4; tooth <= 4; ++tooth) {
      teeth.push_back(head +
                      vec2(0.032F * static_cast<float>(tooth), tooth % 2 == 0 ? 0.03F : 0.1F));
    }
    crayon(easel, teeth, palette::red, 0.014F);

    const Paint colour = shaded(toy_colour(easel.random), 0.75F);
    const vec2 child{0.27F * mirror, 0.2F};
    crayon_blot(easel, child, vec2(0.055F), colour, 1);
    crayon(easel, {child + vec2(-0.13F, 0.12F), child + vec2(0.13F, 0.08F)}, colour);
    for (const float foot : {-0.06F, 0.06F}) {
      crayon(easel, {child + vec2(0, 0.05F), child + vec2(0, 0.16F), child + vec2(foot, 0.25F)},
             colour);
    }
    crayon_blot(easel, {0.36F * mirror, -0.3F}, vec2(0.08F), palette::yellow, 4);
  });
  easel.write(easel.print.text, easel.at(0.5F, 0.89F), easel.at(0.92F, 0.17F),
              {.colour = paint(0x901c1c), .jumble = 1});
  easel.age(0.1F);
}

}  // namespace nightshift::render
