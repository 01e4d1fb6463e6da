#include "client/render/paint/fittings.hpp"

#include <cmath>
#include <string>

#include "shared/world/geometry.hpp"

namespace nightshift::render {
namespace {

using glm::vec2;
using palette::cream;
using palette::ink;

int count_in(float length, float gap) { return std::min(static_cast<int>(length / gap), 200); }

// A round face with marks round it. The canvas's unit is its radius.
void paint_dial(Canvas& canvas, int marks) {
  canvas.circle({0, 0}, 0.98F).fill(paint(0x242020));
  canvas.circle({0, 0}, 0.86F).fill(cream);
  for (int mark = 0; mark < marks; ++mark) {
    const vec2 out = heading(2 * pi * static_cast<float>(mark) / static_cast<float>(marks));
    canvas.line({out * 0.64F, out * 0.8F});
  }
  canvas.stroke(ink, 0.06F);
}

// The corners of a picture tube are dark.
void curve_like_a_tube(Easel& easel) {
  easel.canvas.shade([&](vec2 place, Paint colour) {
    const vec2 off = (place - 0.5F) * (place - 0.5F) * 4.0F;
    return shaded(colour, ramp(1.15F, 0.3F, glm::dot(off, off)));
  });
}

}  // namespace

// A line that starts with < or ends with > has an arrow there.
void paint_plate(Easel& easel) {
  const vec2 size = easel.print.size;
  const float border = std::min({size.x, size.y, 0.3F}) * 0.08F;
  easel.canvas.cover(paint(0x16282c));
  easel.canvas.box(vec2(border), size - 2 * border).stroke(cream, border * 0.5F);
  const std::string& text = easel.print.text;
  const auto lines = static_cast<float>(std::ranges::count(text, '|') + 1);
  const float height = (size.y - 3 * border) / lines;
  const float margin = text.find_first_of("<>") == std::string::npos ? 2 * border : height;
  float y = 1.5F * border + height / 2;
  for (std::string_view rest = text; !rest.empty();
       rest = split_heading(rest).second, y += height) {
    std::string_view line = split_heading(rest).first;
    const float way = line.starts_with('<') ? -1.0F : line.ends_with('>') ? 1.0F : 0;
    if (way != 0) {
      line = line.substr(way < 0 ? 1 : 0, line.size() - 1);
      easel.canvas.within({size.x / 2 + way * (size.x / 2 - 0.62F * height), y}, height * 0.32F, 0,
                          [&] {
                            easel.canvas.polygon({{way, 0}, {-way * 0.7F, -1}, {-way * 0.7F, 1}})
                                .fill(palette::yellow);
                          });
    }
    easel.write(line, {size.x / 2, y}, {size.x - 2.2F * margin, height},
                {.colour = cream, .weight = 0.025F, .typed = true});
  }
  easel.age(0.05F);
}

void paint_stencil(Easel& easel) {
  easel.write(easel.print.text, easel.at(0.5F, 0.5F), easel.at(0.96F, 0.96F),
              {.colour = paint(0xd0b858), .weight = 0.04F, .typed = true});
  easel.age(0.35F);
}

void paint_hazard(Easel& easel) {
  const vec2 size = easel.print.size;
  easel.canvas.cover(paint(0xb8961e));
  for (int stripe = 0; stripe <= count_in(size.x + size.y, 0.26F); ++stripe) {
    const float x = 0.26F * static_cast<float>(stripe);
    easel.canvas.polygon(
        {{x, 0}, {x + 0.13F, 0}, {x + 0.13F - size.y, size.y}, {x - size.y, size.y}});
  }
  easel.canvas.fill(ink);
  easel.age(0.3F);
}

// A clock that stopped long ago.
void paint_clock(Easel& easel) {
  Canvas& canvas = easel.canvas;
  canvas.within(easel.at(0.5F, 0.5F), std::min(easel.print.size.x, easel.print.size.y) / 2, 0,
                [&] { paint_dial(canvas, 12); });
  easel.age(0);
}

void paint_dials(Easel& easel) {
  Canvas& canvas = easel.canvas;
  const float side = easel.print.size.y;
  for (int dial = 0; dial < count_in(easel.print.size.x + 0.001F, side); ++dial) {
    canvas.within(side * vec2(static_cast<float>(dial) + 0.5F, 0.5F), side * 0.46F, 0, [&] {
      paint_dial(canvas, 10);
      canvas.arc({0, 0}, vec2(0.7F), -0.9F, 0.3F).stroke(palette::red, 0.2F);
      canvas.line({{0, 0}, heading(easel.random.between(-1.8F, 1)) * 0.7F}).stroke(ink, 0.1F);
    });
  }
}

void paint_screen(Easel& easel) {
  easel.canvas.cover(paint(0x686868));
  easel.write(easel.print.text, easel.at(0.5F, 0.5F), easel.at(0.78F, 0.72F),
              {.colour = paint(0xffffff), .typed = true});
  curve_like_a_tube(easel);
}

// A passage, as a security camera sees it; now and then, with someone in it.
void paint_monitor(Easel& easel) {
  Canvas& canvas = easel.canvas;
  const vec2 end = easel.at(easel.random.between(0.3F, 0.7F), 0.42F);
  const vec2 half = easel.at(0.11F, 0.17F);
  canvas.cover(paint(0x585858));
  canvas.polygon({easel.at(0, 1), end + half * vec2(-1, 1), end + half, easel.at(1, 1)})
      .fill(paint(0x909090));
  canvas.polygon({easel.at(0, 0), end - half, end + half * vec2(1, -1), easel.at(1, 0)})
      .fill(paint(0x303030));
  canvas.box(end - half, 2.0F * half).fill(paint(0x101010));
  easel.write(easel.print.text, easel.at(0.36F, 0.86F), easel.at(0.5F, 0.17F),
              {.colour = paint(0xffffff), .typed = true});
  canvas.shade(
      [&](vec2, Paint colour) { return shaded(colour, 0.7F + 0.6F * easel.random.unit()); });
  curve_like_a_tube(easel);
}

// Dirty glass, clear in the middle so that faces can be seen through it.
void paint_glass(Easel& easel) {
  easel.canvas.shade([&](vec2 place, Paint) {
    const vec2 off = (place - 0.5F) * (place - 0.5F) * 4.0F;
    const float grime = ramp(0.75F, 1.7F, std::max(off.x, off.y) + easel.noise.at(place * 2.0F));
    return paint(0x4a4c3c) * (0.5F * grime);
  });
  const vec2 blow = easel.at(0.13F, 0.3F);
  for (int ray = 0; ray < 9; ++ray) {
    const vec2 out = heading(0.7F * static_cast<float>(ray)) * easel.random.between(0.1F, 0.32F);
    easel.canvas.line({blow, blow + out * 0.5F + easel.random.between(-0.02F, 0.02F), blow + out});
  }
  easel.canvas.circle(blow, 0.05F).stroke(paint(0xb0b8b0, 0.5F), 0.005F);
}

void paint_height_chart(Easel& easel) {
  constexpr int feet = 7;
  for (int foot = 3; foot <= feet; ++foot) {
    const float y = 1 - (static_cast<float>(foot) - 2.6F) / (feet - 2.2F);
    easel.canvas.line({easel.at(0.1F, y), easel.at(0.9F, y)}).stroke(thinned(ink, 0.8F), 0.014F);
    for (const float x : {0.05F, 0.95F}) {
      easel.write(std::to_string(foot), easel.at(x, y), vec2(0.2F), {.typed = true});
    }
  }
  easel.age(0.2F);
}

void paint_chalkboard(Easel& easel) {
  easel.canvas.cover(paint(0x1c2c24));
  easel.write(easel.print.text, easel.at(0.5F, 0.5F), easel.at(0.86F, 0.8F),
              {.colour = paint(0xd0d0c0), .weight = 0.004F, .jumble = 0.8F});
  easel.canvas.box({0, 0}, easel.print.size).stroke(paint(0x6a4828), 0.1F);
  easel.age(0);
}

void paint_pinboard(Easel& easel) {
  Canvas& canvas = easel.canvas;
  canvas.cover(paint(0x6e5030));
  std::vector<vec2> thread;
  for (int sheet = 0; sheet < 11; ++sheet) {
    canvas.within(thread.emplace_back(easel.anywhere(0.16F)), 0.1F,
                  easel.random.between(-0.25F, 0.25F), [&] {
                    canvas.box({-1, -0.3F}, {2, 2.4F})
                        .fill(shaded(cream, easel.random.between(0.75F, 1)), paint(0, 0.4F), 0.06F);
                    if (sheet % 2 == 0) {
                      canvas.box({-0.8F, 0}, {1.6F, 1.5F}).fill(paint(0x302c2c));
                      return canvas.circle({0, 0.7F}, 0.45F).fill(paint(0x9a948a));
                    }
                    for (const float y : {0.3F, 0.7F, 1.1F, 1.5F})
                      canvas.line({{-0.7F, y}, {0.6F, y}});
                    canvas.stroke(thinned(ink, 0.6F), 0.1F);
                  });
  }
  thread.resize(7);
  canvas.line(thread).stroke(paint(0xb01818), 0.01F);
  canvas.box({0, 0}, easel.print.size).stroke(paint(0x38241a), 0.07F);
  easel.age(0);
}

// A grin in a ring, gone over again and again with a claw.
void paint_sigil(Easel& easel) {
  Canvas& canvas = easel.canvas;
  const auto shake = [&] {
    return vec2{easel.random.between(-0.05F, 0.05F), easel.random.between(-0.05F, 0.05F)};
  };
  canvas.within(easel.at(0.5F, 0.5F), std::min(easel.print.size.x, easel.print.size.y) / 2, 0, [&] {
    for (int pass = 0; pass < 4; ++pass) {
      canvas.oval(shake(), 0.86F + shake()).arc(shake(), {0.62F, 0.55F}, 0.1F, 3.04F);
      canvas.stroke(paint(0xe0d4b8, 0.8F), 0.018F);
      for (const float x : {-0.3F, 0.3F}) {
        for (const float lean : {-0.13F, 0.13F}) {
          canvas.line({vec2(x - lean, -0.45F) + shake(), vec2(x + lean, -0.15F) + shake()});
        }
      }
      for (const float x : {-0.45F, -0.22F, 0.0F, 0.22F, 0.45F}) {
        const vec2 tooth{x, 0.55F - x * x};
        canvas.line({tooth - vec2(0, 0.2F) + shake(), tooth + vec2(0, 0.1F)});
      }
      canvas.stroke(paint(0xe0d4b8, 0.8F), 0.018F);
    }
  });
}

void paint_spill(Easel& easel) {
  easel.canvas.shade([&](vec2 place, Paint) {
    const float depth = easel.noise.at(place * 0.7F + 0.2F) - 1.15F * glm::length(place - 0.5F) -
                        ramp(0.42F, 0.5F, glm::length(place - 0.5F));
    return shaded(paint(0x8c1810), 0.6F + 0.6F * ramp(0.2F, 0.1F, depth)) *
           ramp(0.08F, 0.1F, depth);
  });
}

}  // namespace nightshift::render
