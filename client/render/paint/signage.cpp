#include "client/render/paint/signage.hpp"

namespace nightshift::render {
namespace {

using glm::vec2;
using palette::cream;
using palette::ink;

// Lines too small to read, between two heights given as shares of the canvas.
void paint_small_print(Easel& easel, float from, float to) {
  constexpr float spacing = 0.045F;
  for (int line = 0; line < static_cast<int>((to - from) / spacing); ++line) {
    const float y = from + spacing * static_cast<float>(line);
    easel.canvas.line({easel.at(0.12F, y), easel.at(easel.random.between(0.6F, 0.88F), y)});
  }
  easel.canvas.stroke(thinned(ink, 0.55F), easel.print.size.y * 0.014F);
}

// Strips across the canvas, each lit from above.
void paint_slats(Easel& easel, float pitch, Paint colour, float gap) {
  const vec2 size = easel.print.size;
  easel.canvas.cover(paint(0x080708));
  for (int slat = 0; slat <= static_cast<int>(size.y / pitch); ++slat) {
    const vec2 corner{0, pitch * static_cast<float>(slat)};
    easel.canvas.box(corner, {size.x, pitch * (1 - gap)}).fill(shaded(colour, 0.72F));
    easel.canvas.box(corner, {size.x, pitch * (1 - gap) / 2}).fill(colour);
  }
}

}  // namespace

void paint_sign(Easel& easel) {
  const vec2 size = easel.print.size;
  const float border = std::min(size.x, size.y) * 0.07F;
  easel.canvas.cover(cream);
  easel.canvas.box(vec2(border), size - 2 * border).stroke(paint(0x8c1a18), border * 0.6F);
  easel.write(easel.print.text, size / 2.0F, size - 4 * border,
              {.colour = paint(0x8c1a18), .weight = 0.025F, .typed = true});
  easel.age(0.1F);
}

void paint_banner(Easel& easel) {
  const vec2 size = easel.print.size;
  easel.canvas.cover(palette::purple);
  easel.canvas.box(easel.at(-0.1F, 0.05F), easel.at(1.2F, 0.9F));
  easel.canvas.stroke(palette::yellow, size.y * 0.04F);
  easel.write(easel.print.text, size / 2.0F, easel.at(0.92F, 0.8F),
              {.weight = 0.05F, .edge = ink, .jumble = 0.5F, .motley = true});
  for (int rip = 0; rip < static_cast<int>(size.x * 3); ++rip) {
    const vec2 hem = easel.at(easel.random.unit(), 1);
    const vec2 half_width{easel.random.between(0.02F, 0.12F), 0};
    const vec2 depth = easel.at(0, easel.random.between(0.05F, 0.25F));
    easel.canvas.polygon({hem - half_width, hem + half_width, hem - depth}).erase();
  }
  easel.age(0.3F);
}

void paint_notice(Easel& easel) {
  easel.canvas.cover(paint(0xdcd4b8));
  easel.write(easel.print.text, easel.at(0.5F, 0.33F), easel.at(0.86F, 0.54F), {.typed = true});
  paint_small_print(easel, 0.68F, 0.95F);
  easel.age(0.1F);
}

void paint_missing_notice(Easel& easel) {
  Canvas& canvas = easel.canvas;
  canvas.cover(paint(0xdcd8c8));
  easel.write("MISSING", easel.at(0.5F, 0.1F), easel.at(0.9F, 0.17F),
              {.colour = paint(0x901414), .weight = 0.03F, .typed = true});
  // A photograph, copied until little is left of the face.
  canvas.box(easel.at(0.2F, 0.2F), easel.at(0.6F, 0.46F)).fill(paint(0x6a6862));
  canvas.arc(easel.at(0.5F, 0.66F), easel.at(0.25F, 0.12F), -3.14F, 0).fill(paint(0x282626));
  canvas.oval(easel.at(0.5F, 0.39F), easel.at(0.17F, easel.random.between(0.13F, 0.17F))).fill(ink);
  canvas.oval(easel.at(0.5F, 0.44F), easel.at(0.135F, 0.115F)).fill(paint(0xc4c0b4));
  for (const float x : {0.445F, 0.555F}) canvas.oval(easel.at(x, 0.42F), easel.at(0.03F, 0.017F));
  canvas.oval(easel.at(0.5F, 0.5F), easel.at(0.04F, 0.007F)).fill(thinned(ink, 0.8F));
  easel.write(easel.print.text, easel.at(0.5F, 0.73F), easel.at(0.86F, 0.1F), {.typed = true});
  paint_small_print(easel, 0.83F, 0.98F);
  easel.age(0.15F);
}

void paint_shutter(Easel& easel) {
  paint_slats(easel, 0.11F, paint(0x8a8884), 0.14F);
  easel.write(easel.print.text, easel.at(0.5F, 0.5F), easel.at(0.8F, 0.5F),
              {.colour = paint(0x701010), .jumble = 1});
  easel.age(0);
}

void paint_grille(Easel& easel) {
  paint_slats(easel, 0.08F, paint(0x605e5c), 0.55F);
  easel.canvas.box({0, 0}, easel.print.size).stroke(paint(0x605e5c), 0.08F);
}

void paint_display(Easel& easel) {
  easel.canvas.cover(paint(0x063a14));
  easel.write(easel.print.text, easel.at(0.5F, 0.5F), easel.at(0.9F, 1),
              {.colour = paint(0x48ff70), .weight = 0.025F, .typed = true});
}

void paint_lettering(Easel& easel) {
  easel.write(easel.print.text, easel.at(0.5F, 0.5F), easel.print.size,
              {.colour = paint(0x8c8880), .typed = true});
}

void paint_marker_pen(Easel& easel) {
  easel.write(easel.print.text, easel.at(0.5F, 0.5F), easel.at(0.95F, 0.9F),
              {.weight = 0.035F, .jumble = 0.8F});
}

void paint_cassette(Easel& easel) {
  Canvas& canvas = easel.canvas;
  const float height = easel.print.size.y;
  canvas.cover(paint(0x1e1c20));
  canvas.box({0, 0}, easel.print.size).stroke(paint(0x4c4a50), height * 0.04F);
  canvas.line({easel.at(0, 0.17F), easel.at(1, 0.17F)}).stroke(paint(0x08080a), height * 0.02F);
  canvas.box(easel.at(0.05F, 0.28F), easel.at(0.9F, 0.58F)).fill(paint(0x08080a));
  for (const float x : {0.19F, 0.81F}) {
    canvas.within(easel.at(x, 0.57F), height, x * 9, [&] {
      canvas.circle({0, 0}, x < 0.5F ? 0.25F : 0.2F).fill(paint(0x4a2e1c));  // the tape itself
      canvas.circle({0, 0}, 0.15F).fill(paint(0xb4b0a8));
      canvas.star({0, 0}, 0.11F).fill(paint(0x18161a));
    });
  }
  canvas.box(easel.at(0.31F, 0.26F), easel.at(0.38F, 0.62F)).fill(paint(0xb8a47c));
  canvas.box(easel.at(0.31F, 0.3F), easel.at(0.38F, 0.07F)).fill(paint(0xa82820));
  easel.write("DO NOT|PLAY", easel.at(0.5F, 0.62F), easel.at(0.34F, 0.42F),
              {.weight = 0.03F, .jumble = 0.7F});
}

}  // namespace nightshift::render
