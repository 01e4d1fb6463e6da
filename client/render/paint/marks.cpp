#include "client/render/paint/marks.hpp"

#include <cmath>

#include "shared/world/geometry.hpp"

namespace nightshift::render {
namespace {

using glm::vec2;

constexpr Paint dried = paint(0x2c0a06);

// How many things to scatter, at `density` to the square metre.
int count_for(const Easel& easel, float density) {
  return static_cast<int>(std::min(easel.print.size.x * easel.print.size.y, 30.0F) * density) + 1;
}

}  // namespace

void paint_stain(Easel& easel) {
  const vec2 offset{easel.random.unit(), easel.random.unit()};
  easel.canvas.shade([&](vec2 place, Paint) {
    const float depth = easel.noise.at(offset + place * 0.6F) * 1.3F - 0.2F -
                        1.3F * glm::dot(place - 0.5F, place - 0.5F) -
                        ramp(0.38F, 0.5F, glm::length(place - 0.5F));
    const float opacity = ramp(0.26F, 0.29F, depth) * (0.72F + 0.2F * ramp(0.36F, 0.29F, depth));
    return paint(0x1a0e08) * opacity;
  });
}

void paint_scrawl(Easel& easel) {
  const Paint colour = paint(0xb8ac94);
  easel.write(easel.print.text, easel.at(0.5F, 0.42F), easel.at(0.94F, 0.74F),
              {.colour = colour, .weight = 0.008F, .jumble = 1});
  // The paint has run from wherever it was thickest.
  const glm::ivec2 pixels = easel.canvas.pixels();
  for (int tries = count_for(easel, 90); tries > 0; --tries) {
    const vec2 from = easel.anywhere(0.02F);
    const glm::ivec2 pixel(from / easel.print.size * vec2(pixels));
    if (easel.canvas.data()[pixel.y * pixels.x + pixel.x] >> 24U < 250) continue;
    easel.drip(from, easel.print.size.y * easel.random.between(0.04F, 0.22F), 0.011F, colour);
  }
  easel.age(0.3F);
}

void paint_claw_marks(Easel& easel) {
  for (int swipe = 0; swipe < 3; ++swipe) {
    const vec2 from = easel.at(easel.random.between(0.15F, 0.6F), easel.random.between(0, 0.3F));
    const vec2 stroke = easel.at(easel.random.between(-0.14F, 0.16F), 0.62F);
    for (const float finger : {0.0F, 0.06F, 0.125F, 0.18F}) {
      const vec2 start = from + easel.at(finger, easel.random.between(0, 0.07F));
      const vec2 middle = start + stroke * vec2(0.2F, 0.4F);
      easel.canvas.polygon({start, middle + vec2(0.012F, 0), start + stroke, middle});
      easel.canvas.fill(paint(0x9a8a72), paint(0x0c0806, 0.8F), 0.007F);
    }
  }
}

void paint_handprints(Easel& easel) {
  Canvas& canvas = easel.canvas;
  for (int hand = count_for(easel, 7); hand > 0; --hand) {
    const Paint colour = shaded(toy_colour(easel.random), 0.8F);
    const vec2 place = easel.anywhere(0.14F);
    canvas.within(place, 0.045F, easel.random.between(-0.6F, 0.6F), [&] {
      canvas.oval({0, 0}, {0.9F, 1}).fill(colour);
      for (const float finger : {-0.6F, -0.2F, 0.15F, 0.5F, 1.35F}) {
        canvas.line({1.2F * heading(finger), (2.3F - 0.3F * std::abs(finger)) * heading(finger)});
      }
      canvas.stroke(colour, 0.4F);
    });
  }
  easel.age(0.5F);
}

void paint_drag_marks(Easel& easel) {
  const float offset = easel.random.unit();
  const float length = easel.print.size.y;
  easel.canvas.shade([&](vec2 place, Paint) {
    const float across = place.x - 0.5F + 0.12F * std::sin(place.y * length * 0.9F + offset * 6);
    const float streaks = easel.noise.at({offset + across * 1.6F, place.y * length * 0.02F});
    const float trail =
        ramp(0.2F, 0.02F, std::abs(std::abs(across) - 0.17F)) * ramp(1, 0.5F, place.y);
    return dried * (0.88F * ramp(0.24F, 0.46F, streaks * trail));
  });
}

void paint_confetti(Easel& easel) {
  Canvas& canvas = easel.canvas;
  Random& random = easel.random;
  // The mean of two random points, so that the scatter thins out towards the edge.
  const auto spot = [&] {
    const vec2 first = easel.anywhere(0.03F);
    return (first + easel.anywhere(0.03F)) / 2.0F;
  };
  for (int scrap = count_for(easel, 45); scrap > 0; --scrap) {
    const vec2 place = spot();
    canvas.within(place, 0.034F, random.between(0, pi),
                  [&] { canvas.box({0, 0}, {1, 0.7F}).fill(shaded(toy_colour(random), 0.85F)); });
  }
  for (int streamer = count_for(easel, 0.8F); streamer > 0; --streamer) {
    std::vector<vec2> points{spot()};
    float course = random.between(0, 2 * pi);
    for (int bend = 0; bend < 14; ++bend) {
      course += random.between(-0.9F, 0.9F);
      points.push_back(points.back() + 0.06F * heading(course));
    }
    canvas.line(points).stroke(shaded(toy_colour(random), 0.8F), 0.022F);
  }
  for (int plate = count_for(easel, 0.3F); plate > 0; --plate) {
    const vec2 place = spot();
    canvas.circle(place, 0.11F).fill(palette::cream, paint(0, 0.5F), 0.012F);
    canvas.circle(place, 0.09F).stroke(toy_colour(random), 0.018F);
    canvas.circle(place + 0.015F, 0.04F).fill(paint(0x40301a));
  }
  easel.age(0);
}

}  // namespace nightshift::render
