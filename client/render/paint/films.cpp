#include "client/render/paint/films.hpp"

#include <fmt/core.h>

#include <cmath>
#include <glm/common.hpp>

#include "client/render/paint/cartoons.hpp"
#include "shared/world/geometry.hpp"

// Every film is 4 units by 3, and `time` runs from 0 to 1. Each is set at night and keeps its
// middle clear, because the room's reflection shows best over dark parts.
namespace nightshift::render {
namespace {

using glm::vec2;

constexpr float film_ground = 2.62F;
constexpr float counter_seconds = 1997;

// From -1 to 1, `cycles` times in a film.
float film_wave(float time, float cycles, float phase = 0) {
  return std::sin(2 * pi * (time * cycles + phase));
}

// The stars slide left by `drift` units, and wrap round.
void paint_night(Easel& easel, float drift) {
  easel.canvas.cover(paint(0x060a24));
  for (int star = 0; star < 22; ++star) {
    const vec2 at = easel.anywhere();
    const float size = easel.random.between(0.02F, 0.06F);
    easel.canvas.star({glm::mod(at.x - drift * size / 0.06F, 4.0F), at.y}, size);
  }
  easel.canvas.fill(paint(0x8c88a8));
}

void paint_lawn(Canvas& canvas) { canvas.oval({2, 3.25F}, {3.2F, 0.85F}).fill(paint(0x1c5a2c)); }

// `who` keeps a child's colours the same from frame to frame.
void paint_child_at(Easel& easel, std::uint64_t who, vec2 feet, float height, float lean = 0) {
  easel.random = random_stream(3, who);
  easel.canvas.within(feet, height, lean, [&] { paint_child(easel); });
}

void paint_face_at(Easel& easel, vec2 middle, float radius, float lean, bool spoilt) {
  easel.random = Random{1};
  easel.canvas.within(middle, radius, lean, [&] { paint_face(easel, spoilt); });
}

// The host rises over the show's title. At the very start of the tape, its eyes are missing.
void film_title(Easel& easel, float time) {
  paint_night(easel, 5 * time);
  for (int star = 0; star < 8; ++star) {
    const float turn = 2 * pi * (static_cast<float>(star) / 8 + 1.5F * time);
    easel.canvas.star(vec2(2, 1.6F) + vec2(1.7F, 1) * heading(turn), 0.15F, turn);
    easel.canvas.fill(palette::toys.at(static_cast<std::size_t>(star) % palette::toys.size()));
  }
  paint_face_at(easel, {0.75F + 0.12F * film_wave(time, 3), 1.95F}, 0.42F,
                0.25F * film_wave(time, 7), time < 0.3F);
  const std::string_view title = "GRINNY AND FRIENDS";
  const auto letters = static_cast<std::size_t>(1 + time * static_cast<float>(title.size()));
  easel.write(title.substr(0, letters), {2, 2.68F}, {3.5F, 0.36F},
              {.weight = 0.05F, .edge = palette::ink, .jumble = 0.6F, .motley = true});
}

// Six candles are blown out in turn, and a guest leaves with each.
void film_birthday(Easel& easel, float time) {
  Canvas& canvas = easel.canvas;
  canvas.cover(paint(0x140818));
  for (std::uint32_t flag = 0; flag < 10; ++flag) {
    const float x = 0.2F + 0.4F * static_cast<float>(flag);
    const float y = 0.72F - 0.06F * (x - 2) * (x - 2);
    canvas.polygon(
        {{x - 0.13F, y}, {x + 0.13F, y}, {x + 0.05F * film_wave(time, 9, x), y + 0.25F}});
    canvas.fill(shaded(palette::toys.at(flag % palette::toys.size()), 0.7F));
  }
  canvas.box({1.35F, 2.4F}, {1.3F, 0.5F}).fill(palette::pink, palette::ink, 0.02F);
  canvas.box({1.35F, 2.58F}, {1.3F, 0.08F}).box({1.2F, 2.88F}, {1.6F, 0.06F}).fill(palette::cream);
  for (std::uint32_t candle = 0; candle < 6; ++candle) {
    const auto place = static_cast<float>(candle);
    const float x = 1.5F + 0.2F * place;
    const float burning = ramp(0.04F, 0, time - (place + 1) / 7.2F);
    canvas.box({x - 0.025F, 2.15F}, {0.05F, 0.25F}).fill(palette::cyan);
    if (burning > 0) {
      canvas.oval({x + 0.015F * film_wave(time, 30, x), 2.04F}, vec2(0.05F, 0.11F) * burning);
      canvas.fill(palette::yellow);
    }
    const float side = candle % 2 == 0 ? -1.0F : 1.0F;
    const float gone = ramp(0, 0.14F, time - (place + 0.5F) / 7.2F);
    const float seat = 1.7F - 0.36F * std::floor(place / 2);
    paint_child_at(easel, candle, {2 + side * (seat + 1.6F * gone), 2.95F}, 0.95F,
                   0.1F * film_wave(time, 14, x) + side * gone);
  }
}

// The children dance round the host, and sink into the lawn one by one.
void film_ring(Easel& easel, float time) {
  paint_night(easel, 0);
  paint_lawn(easel.canvas);
  paint_face_at(easel, {2, 2.4F}, 0.26F, 0.2F * film_wave(time, 6), time > 0.6F);
  for (std::uint32_t child = 0; child < 7; ++child) {
    const float share = static_cast<float>(child) / 7;
    const vec2 place = heading(2 * pi * (share + 2.5F * time));
    const float left = ramp(0.08F, 0, time - 0.2F - 0.85F * share);
    if (left == 0) continue;
    const float hop = 0.06F * std::abs(film_wave(time, 14, share));
    paint_child_at(easel, child, vec2(2, film_ground + 0.15F - hop) + place * vec2(1.6F, 0.18F),
                   left * (0.8F + 0.12F * place.y));
  }
}

// Balloons carry three children off.
void film_balloons(Easel& easel, float time) {
  Canvas& canvas = easel.canvas;
  paint_night(easel, time);
  paint_lawn(canvas);
  for (std::uint32_t child = 0; child < 3; ++child) {
    const auto turn = static_cast<float>(child);
    const float risen = ramp(0, 0.55F, time - 0.05F - 0.27F * turn);
    const float swing = risen * film_wave(time, 6, turn / 3);
    const vec2 feet{std::array{0.45F, 3.35F, 1.05F}.at(child) + 0.12F * swing, 2.85F - 3 * risen};
    const vec2 hand = feet + vec2(0.32F, -0.38F);
    const vec2 balloon = hand - vec2(0.1F * swing, 0.85F);
    canvas.line({hand, balloon}).stroke(palette::cream, 0.015F);
    canvas.oval(balloon, {0.2F, 0.25F}).fill(palette::toys.at(child), palette::ink, 0.015F);
    paint_child_at(easel, child + 10, feet, 0.85F, 0.15F * swing);
  }
  paint_face_at(easel, {2.5F, 2.7F}, 0.24F, 0.3F * film_wave(time, 8), false);
}

// A rocket flies past the planets, with its pilot at the window.
void film_rocket(Easel& easel, float time) {
  Canvas& canvas = easel.canvas;
  paint_night(easel, 14 * time);
  for (std::uint32_t planet = 0; planet < 5; ++planet) {
    const vec2 at{1 + 2.6F * static_cast<float>(planet) - 9 * time, planet % 2 == 0 ? 0.8F : 2.6F};
    paint_planet(canvas, at, 0.22F, palette::toys.at(planet));
  }
  const vec2 rocket{0.9F + 2.3F * time, 2.35F + 0.15F * film_wave(time, 4)};
  canvas.within(rocket, 0.62F, 0.2F * film_wave(time, 4, 0.25F), [&] {
    const float flame = 1.7F + 0.2F * film_wave(time, 35);
    canvas.polygon({{-0.8F, -0.22F}, {-flame, 0}, {-0.8F, 0.22F}}).fill(palette::yellow);
    canvas.polygon({{-1.05F, -0.65F}, {0, 0}, {-1.05F, 0.65F}, {-0.8F, 0}}).fill(palette::red);
    canvas.oval({0, 0}, {1, 0.42F}).fill(shaded(palette::cream, 0.8F), palette::ink, 0.03F);
    canvas.circle({0.2F, 0}, 0.3F).fill(palette::ink);
    paint_face_at(easel, {0.2F, 0.04F}, 0.2F, 0, time < 0.4F);
  });
}

// The windows of a house go dark, while something far too large comes up behind the hill.
void film_bedtime(Easel& easel, float time) {
  Canvas& canvas = easel.canvas;
  paint_night(easel, time);
  canvas.circle({0.6F + 2.8F * time, 0.85F - 0.2F * film_wave(time, 0.5F)}, 0.18F);
  canvas.fill(palette::cream);
  paint_face_at(easel, {3.15F, 3.7F - 1.6F * time}, 0.6F, 0.12F * film_wave(time, 4), true);
  paint_lawn(canvas);
  canvas.box({0.3F, 1.95F}, {1.2F, 0.85F}).fill(paint(0x4c3468));
  canvas.polygon({{0.18F, 1.95F}, {0.9F, 1.45F}, {1.62F, 1.95F}}).fill(paint(0x8c2428));
  for (int window = 0; window < 6; ++window) {
    const bool lit = time < static_cast<float>(window + 1) / 7;
    canvas.box(vec2(0.42F, 2.06F) + 0.37F * vec2(window % 3, window / 3), vec2(0.22F));
    canvas.fill(lit ? palette::yellow : palette::ink);
  }
}

void paint_counter(Easel& easel, float time, bool rewinding) {
  constexpr Lettering lettering{.colour = paint(0xffffff), .edge = paint(0), .typed = true};
  Canvas& canvas = easel.canvas;
  for (const float x : {0.3F, 0.48F}) {
    if (rewinding) {
      canvas.polygon({{x, 0.33F}, {x + 0.17F, 0.22F}, {x + 0.17F, 0.44F}});
    } else {
      canvas.box({x + 0.04F, 0.22F}, {0.1F, 0.22F});
    }
  }
  canvas.box({0.3F, 0.52F}, {3.4F * time, 0.035F});
  canvas.fill(lettering.colour, lettering.edge, 0.02F);
  easel.write(rewinding ? "REW  " : "PAUSE", {1.25F, 0.33F}, {1.2F, 0.34F}, lettering);
  const auto seconds = static_cast<int>(counter_seconds * time);
  easel.write(fmt::format("0:{:02}:{:02}", seconds / 60, seconds % 60), {3, 0.33F}, {1.5F, 0.34F},
              lettering);
}

}  // namespace

Canvas& FilmPainter::paint_frame(std::uint32_t tape, std::uint32_t frame, bool rewinding) {
  constexpr std::array films{film_title,    film_birthday, film_rocket,
                             film_balloons, film_ring,     film_bedtime};
  const float time = static_cast<float>(frame) / frames;
  Easel easel{canvas_, print_, noise_, playful_, typewriter_, Random{tape}};
  films.at(tape % films.size())(easel, time);
  paint_counter(easel, time, rewinding);
  return canvas_;
}

}  // namespace nightshift::render
