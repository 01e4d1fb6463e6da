#include "client/render/paint/scenery.hpp"

#include <array>

#include "shared/levels/drawn_kinds.hpp"

namespace nightshift::render {
namespace {

using glm::vec2;
using palette::cream;
using palette::ink;

// Each scene is painted on a canvas that runs from -1 to 1 across, and from -0.6 to 0.6 down.
void paint_ground(Canvas& canvas, Paint sky, Paint ground) {
  canvas.box({-9, -9}, {18, 18}).fill(sky);
  canvas.box({-9, 0.25F}, {18, 9}).fill(ground);
}

// A moon with a face, which watches.
void paint_moon(Canvas& canvas, vec2 middle, Paint colour) {
  canvas.within(middle, 0.16F, 0.2F, [&] {
    canvas.circle({0, 0}, 1).fill(colour);
    canvas.oval({-0.35F, -0.2F}, {0.14F, 0.22F}).oval({0.35F, -0.2F}, {0.14F, 0.22F}).fill(ink);
    canvas.arc({0, 0.15F}, {0.66F, 0.5F}, 0, 3.14F).fill(ink);
  });
}

template <typename PaintOne>
void in_a_row(Random& random, int count, PaintOne paint_one) {
  for (int index = 0; index < count; ++index) {
    paint_one(2 * (static_cast<float>(index) + 0.5F) / static_cast<float>(count) - 1,
              random.unit());
  }
}

void paint_ice(Canvas& canvas, Random& random) {
  paint_ground(canvas, paint(0x28487a), paint(0x1a6480));
  paint_moon(canvas, {0.66F, -0.15F}, cream);
  in_a_row(random, 6, [&](float x, float chance) {
    const vec2 peak{x, 0.1F - 0.25F * chance};
    canvas.polygon({{x - 0.22F, 0.3F}, peak, {x + 0.22F, 0.3F}}).fill(paint(0xc8e0e8));
    canvas.polygon({{x + 0.04F, 0.3F}, peak, {x + 0.22F, 0.3F}}).fill(paint(0x78a8c8));
    canvas.arc({x, 0.4F + 0.1F * chance}, {0.12F, 0.04F}, 0, 3.14F).stroke(cream, 0.012F);
  });
}

void paint_farm(Canvas& canvas, Random& random) {
  paint_ground(canvas, paint(0x68a0c0), paint(0x4a8a34));
  paint_moon(canvas, {-0.68F, -0.15F}, palette::yellow);
  canvas.oval({-0.4F, 0.35F}, {0.8F, 0.22F}).fill(paint(0x5a9c3c));
  canvas.polygon({{0.42F, 0.3F}, {0.42F, 0}, {0.64F, -0.2F}, {0.86F, 0}, {0.86F, 0.3F}})
      .fill(paint(0xa02820), cream, 0.012F);
  canvas.box({0.56F, 0.06F}, {0.16F, 0.24F}).fill(ink);
  canvas.circle({0.62F, 0.12F}, 0.008F).circle({0.66F, 0.12F}, 0.008F).fill(palette::red);
  in_a_row(random, 18, [&](float x, float chance) {
    canvas.line({{x, 0.55F}, {x + 0.03F * chance, 0.33F}}).stroke(cream, 0.035F);
  });
  canvas.line({{-1, 0.43F}, {1, 0.43F}}).stroke(cream, 0.02F);
}

void paint_wood(Canvas& canvas, Random& random) {
  paint_ground(canvas, paint(0x3a2c64), paint(0x1c2a20));
  paint_moon(canvas, {0.5F, -0.12F}, cream);
  in_a_row(random, 8, [&](float x, float chance) {
    canvas.polygon({{x - 0.04F, 0.5F}, {x + 0.06F * chance, -0.6F}, {x + 0.04F, 0.5F}}).fill(ink);
    canvas.line({{x - 0.13F, -0.2F * chance}, {x, 0.15F}, {x, 0}, {x + 0.14F, -0.25F}})
        .stroke(ink, 0.014F);
    const vec2 eyes{x + 0.11F, 0.05F + 0.3F * chance};
    canvas.circle(eyes, 0.011F).circle(eyes + vec2(0.035F, 0), 0.011F).fill(palette::yellow);
  });
}

void paint_swamp(Canvas& canvas, Random& random) {
  paint_ground(canvas, paint(0xb86c30), paint(0x2a5438));
  paint_moon(canvas, {-0.6F, 0.05F}, paint(0xe03c24));
  in_a_row(random, 22, [&](float x, float chance) {
    const vec2 tip{x + 0.05F * chance, 0.3F - 0.3F * chance};
    canvas.line({{x, 0.5F}, tip}).line({{x, -0.6F}, {x, -0.45F + 0.3F * chance}});
    canvas.stroke(paint(0x183018), 0.014F);
    canvas.oval(tip, {0.014F, 0.045F}).fill(paint(0x402410));
  });
}

void paint_rooftops(Canvas& canvas, Random& random) {
  paint_ground(canvas, paint(0x24305c), ink);
  paint_moon(canvas, {-0.6F, -0.14F}, cream);
  in_a_row(random, 7, [&](float x, float chance) {
    const float eaves = 0.25F - 0.25F * chance;
    canvas
        .polygon({{x - 0.14F, 0.6F},
                  {x - 0.14F, eaves},
                  {x, eaves - 0.12F},
                  {x + 0.14F, eaves},
                  {x + 0.14F, 0.6F}})
        .fill(paint(0x3a2028));
    canvas.box({x - 0.04F, eaves + 0.04F}, {0.08F, 0.11F}).fill(palette::yellow);
    if (chance > 0.5F) canvas.oval({x, eaves + 0.12F}, {0.022F, 0.05F}).fill(ink);
  });
}

void paint_hotel(Canvas& canvas, Random& random) {
  paint_ground(canvas, paint(0xa8844c), paint(0x7a1c24));
  in_a_row(random, 5, [&](float x, float chance) {
    canvas.box({x - 0.11F, -0.16F}, {0.22F, 0.42F}).fill(paint(0x4a2418), palette::yellow, 0.012F);
    canvas.box({x - 0.11F, -0.16F}, {0.12F * chance * chance, 0.42F}).fill(ink);
    canvas.circle({x + 0.07F, 0.07F}, 0.012F).fill(palette::yellow);
    canvas.polygon({{x - 0.14F, 0.42F}, {x, 0.34F}, {x + 0.14F, 0.42F}, {x, 0.5F}})
        .stroke(palette::yellow, 0.01F);
  });
}

struct Scenery {
  std::string_view name;
  void (*painter)(Canvas&, Random&);
};

constexpr std::array scenes{Scenery{"ice", paint_ice},           Scenery{"farm", paint_farm},
                            Scenery{"wood", paint_wood},         Scenery{"swamp", paint_swamp},
                            Scenery{"rooftops", paint_rooftops}, Scenery{"hotel", paint_hotel}};
static_assert(levels::has_just_these(scenes, levels::backdrop_names));

}  // namespace

void paint_backdrop(Easel& easel) {
  const auto [name, title] = split_heading(easel.print.text);
  const auto* const found = std::ranges::find(scenes, name, &Scenery::name);
  const Scenery& scene = found == scenes.end() ? scenes.front() : *found;
  easel.canvas.within(easel.at(0.5F, 0.5F), easel.print.size.x / 2, 0,
                      [&] { scene.painter(easel.canvas, easel.random); });
  easel.write(title, easel.at(0.5F, 0.16F), easel.at(0.76F, 0.19F),
              {.colour = palette::yellow, .weight = 0.04F, .edge = ink, .jumble = 0.4F});
  easel.age(0.25F);
}

}  // namespace nightshift::render
