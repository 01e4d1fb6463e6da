#include "client/modes/funhouse/render/textures.hpp"

#include <glm/common.hpp>

#include "client/modes/funhouse/render/walls.hpp"
#include "client/render/paint/easel.hpp"
#include "client/render/paint/patterns.hpp"
#include "client/render/paint/surfaces.hpp"

namespace nightshift::render {
namespace {

using glm::vec2;
using palette::ink;

constexpr Paint oxblood = paint(0x7c1a1c);
constexpr Paint lacquer = paint(0x9c3028);
constexpr Paint bone = paint(0xb8a078);
constexpr Paint teal = paint(0x1c4a50);
constexpr Paint gilt = paint(0xb88c38);
constexpr Paint luminous = paint(0xe8ecd8);

// Ages a surface: damp has run down it, and the paint has flaked away to dark wood.
void decay(Easel& easel, float flaking) {
  const vec2 offset{easel.random.unit(), easel.random.unit()};
  const vec2 span = easel.canvas.size() * 0.4F;
  easel.canvas.shade([&](vec2 at, Paint colour) {
    const vec2 point = offset + at * span;
    const float fine = easel.noise.at(point * 4.3F);
    const float runs = ramp(0.46F, 0.74F, easel.noise.at(point * vec2(3.4F, 0.14F)));
    const float bare = 0.74F - 0.14F * flaking;
    const float flaked = ramp(bare, bare + 0.012F, 0.6F * easel.noise.at(point) + 0.4F * fine);
    const float corners = ramp(1.03F, 0.84F, at.y) * ramp(0.56F, 0.38F, std::abs(at.x - 0.5F));
    return shaded(glm::mix(colour, paint(0x30241a), 0.85F * flaked),
                  (0.72F + 0.5F * fine) * (1 - 0.45F * runs) * (0.55F + 0.45F * corners));
  });
}

void add_diamond(Canvas& canvas, vec2 middle, vec2 half) {
  canvas.polygon({middle - vec2(half.x, 0), middle - vec2(0, half.y), middle + vec2(half.x, 0),
                  middle + vec2(0, half.y)});
}

void paint_strips(Canvas& canvas) {
  const vec2 corner = vec2(pole_strip) * canvas.size();
  const vec2 size = vec2(pole_strip.z, pole_strip.w) * canvas.size();
  canvas.box(corner - 0.04F, size + 0.08F).fill(bone);
  constexpr int turns = 7;
  const float pitch = size.y / turns;
  for (int turn = 0; turn < turns; ++turn) {
    const vec2 from = corner + vec2(0, pitch * static_cast<float>(turn));
    canvas.line({from + vec2(0, 0.2F * pitch), from + vec2(size.x, 0.9F * pitch)});
  }
  canvas.stroke(oxblood, 0.45F * pitch);

  const vec2 frame = vec2(frame_strip) * canvas.size();
  canvas.box(frame - 0.04F, size + 0.08F).fill(gilt);
  for (int bead = 0; bead < 8; ++bead) {
    const vec2 middle = frame + size * vec2(0.5F, (static_cast<float>(bead) + 0.5F) / 8);
    canvas.oval(middle, {0.1F, 0.06F}).fill(shaded(gilt, 1.25F), shaded(gilt, 0.4F), 0.02F);
  }
}

void paint_wall(Easel& easel, bool door) {
  Canvas& canvas = easel.canvas;
  const vec2 size = canvas.size();
  each_cell(canvas, {17, 1}, [&](vec2 corner, vec2 stripe, bool odd) {
    canvas.box(corner, stripe + 0.01F).fill(odd ? teal : paint(0x4c6458));
  });
  constexpr float dado = 0.78F;
  canvas.box({0, size.y - dado}, {size.x, dado}).fill(paint(0x201820));
  each_cell(canvas, {9, 1}, [&](vec2 corner, vec2 cell, bool odd) {
    add_diamond(canvas, {corner.x + cell.x / 2, size.y - 0.44F}, {cell.x / 2, 0.3F});
    canvas.fill(odd ? shaded(bone, 0.8F) : oxblood);
    canvas.box(corner, {cell.x, 0.2F}).oval({corner.x + cell.x / 2, 0.2F}, {cell.x / 2, 0.15F});
    canvas.fill(odd ? bone : oxblood, ink, 0.008F);
  });
  canvas.box({0, size.y - dado}, {size.x, 0.045F}).fill(gilt, ink, 0.008F);
  for (const float x : {0.1F, 0.9F}) {
    for (const float y : {0.26F, 0.62F}) {
      canvas.star(easel.at(x, y), 0.085F, easel.random.unit()).fill(gilt, ink, 0.006F);
    }
  }
  if (door) {
    canvas.oval({size.x / 2, 0.33F}, {0.72F, 0.17F}).fill(paint(0x241018), gilt, 0.02F);
    easel.write("THIS WAY", {size.x / 2, 0.33F}, {1.1F, 0.24F},
                {.colour = paint(0xf0d060), .weight = 0.04F, .jumble = 0.7F});
  }
  paint_strips(canvas);
  decay(easel, 1);
}

// The man in the moon, with a radius of 1. His grin splits as the door's leaves open.
void paint_moon(Easel& easel) {
  Canvas& canvas = easel.canvas;
  for (const float turn : {0.0F, pi / 5, pi / 10, 3 * pi / 10}) canvas.star({0, 0}, 1.32F, turn);
  canvas.fill(paint(0x30101c));
  canvas.circle({0, 0}, 1).fill(paint(0xd0a44c), ink, 0.03F);
  std::vector<vec2> lips;
  for (int step = -8; step <= 8; ++step) {
    const float x = static_cast<float>(step) / 8;
    lips.insert(lips.begin(), {0.8F * x, 0.28F - 0.3F * x * x});
    lips.emplace_back(0.8F * x, 0.76F - 0.78F * x * x);
  }
  canvas.polygon(lips).fill(luminous, paint(0x701018), 0.06F);
  std::vector<vec2> bite;
  for (int tooth = -5; tooth <= 5; ++tooth) {
    const float x = static_cast<float>(tooth) / 5.6F;
    canvas.line({{0.8F * x, 0.28F - 0.3F * x * x}, {0.8F * x, 0.76F - 0.78F * x * x}});
    bite.emplace_back(0.8F * x, 0.52F - 0.54F * x * x);
  }
  canvas.line(bite).stroke(ink, 0.028F);
  canvas.circle({0, 0.02F}, 0.13F).fill(lacquer, ink, 0.02F);
  for (const float side : {-1.0F, 1.0F}) {
    const vec2 eye{side * 0.4F, -0.34F};
    add_diamond(canvas, eye, {0.13F, 0.44F});
    canvas.fill(paint(0x203848));
    canvas.oval(eye, {0.2F, 0.15F}).fill(luminous, ink, 0.035F);
    canvas.circle(eye + vec2(-side * 0.02F, 0.02F), 0.085F).fill(ink);
    easel.drip(eye + vec2(side * 0.12F, 0.14F), easel.random.between(0.2F, 0.4F), 0.025F,
               thinned(ink, 0.7F));
  }
}

// The panels' edges and the push plates are luminous too, so that in the dark the grin is seen to
// be on a door, and is not taken for Grinny's.
void paint_leaves(Easel& easel) {
  Canvas& canvas = easel.canvas;
  const vec2 size = canvas.size();
  const float middle = size.x / 2;
  canvas.cover(lacquer);
  for (const float side : {-1.0F, 1.0F}) {
    const float x = middle + side * size.x / 4;
    canvas.box({x - 0.29F, 0.07F}, {0.58F, 2.06F}).stroke(luminous, 0.022F);
    add_diamond(canvas, {x, 1.76F}, {0.17F, 0.3F});
    canvas.fill(paint(0x30101c), gilt, 0.014F);
    canvas.box({x - 0.32F, 2.2F}, {0.64F, 0.26F}).fill(shaded(gilt, 0.85F), ink, 0.008F);
  }
  canvas.within({middle, 0.56F}, 0.43F, 0, [&] { paint_moon(easel); });
  for (const float side : {-1.0F, 1.0F}) {
    const vec2 plate{middle + side * 0.15F, 1.22F};
    for (int smear = 0; smear < 14; ++smear) {
      const vec2 off{easel.random.between(-0.1F, 0.1F), easel.random.between(-0.2F, 0.2F)};
      canvas.oval(plate + off, {0.07F, 0.1F}).fill(paint(0x140808, 0.12F));
    }
    canvas.box(plate - vec2(0.085F, 0.17F), {0.17F, 0.34F}).fill(luminous, ink, 0.008F);
    easel.write("P|U|S|H", plate, {0.12F, 0.3F}, {.colour = paint(0x402810), .typed = true});
  }
  canvas.line({{middle, 0}, {middle, size.y}}).stroke(paint(0), 0.014F);
  decay(easel, 0.6F);
}

// The boards run round the cell. Feet have worn them pale on the way to a door.
void paint_floor(Easel& easel, bool trodden) {
  Canvas& canvas = easel.canvas;
  const vec2 size = canvas.size();
  const vec2 centre = easel.at(0.5F, 1);
  canvas.cover(paint(0x100c0a));
  each_cell(canvas, {1, 15}, [&](vec2 corner, vec2 board, bool) {
    canvas.box(corner + vec2(0, 0.006F), board - vec2(0, 0.012F));
    canvas.fill(shaded(paint(0x6c5a48), easel.random.between(0.78F, 1.08F)));
  });
  canvas.polygon({centre, centre + vec2(-0.36F, -0.62F), centre + vec2(0, -1.35F)});
  canvas.fill(thinned(oxblood, 0.5F));
  canvas.polygon({centre, centre + vec2(0.36F, -0.62F), centre + vec2(0, -1.35F)});
  canvas.fill(thinned(teal, 0.55F));
  for (int scrap = 0; scrap < 26; ++scrap) {
    canvas.within(anywhere(canvas, easel.random), 0.016F, easel.random.between(0, pi), [&] {
      canvas.box({-1, -0.6F}, {2, 1.2F}).fill(thinned(toy_colour(easel.random), 0.55F));
    });
  }
  for (const float side : {-1.0F, 1.0F}) {
    for (int scrape = 0; trodden && scrape < 7; ++scrape) {
      const float from = side < 0 ? 0 : pi / 2;
      canvas.arc({size.x / 2 + side * hex_grid::leaf_width, 0},
                 vec2(easel.random.between(0.45F, 0.7F)), from, from + pi / 2);
      canvas.stroke(thinned(bone, 0.3F), 0.012F);
    }
  }
  canvas.shade([&](vec2 at, Paint colour) {
    const float grain = easel.noise.at({at.x * 0.6F, at.y * 9});
    const float grime = easel.noise.at(at * 1.3F + 0.4F);
    const float path = trodden ? ramp(0.27F * (1.2F - at.y), 0.02F, std::abs(at.x - 0.5F)) : 0;
    const float skirting = trodden ? std::max(ramp(0, 0.2F, at.y), path) : ramp(0, 0.2F, at.y);
    return shaded(glm::mix(colour, bone, 0.5F * path * grime),
                  (0.5F + 0.55F * grain + 0.45F * grime) * (0.55F + 0.45F * skirting));
  });
}

void paint_ceiling(Easel& easel) {
  each_cell(easel.canvas, {6, 1}, [&](vec2 corner, vec2 size, bool odd) {
    easel.canvas.polygon({corner, corner + vec2(size.x, 0), easel.at(0.5F, 1)});
    easel.canvas.fill(odd ? bone : oxblood, odd ? bone : oxblood, 0.03F);
  });
  decay(easel, 0.8F);
  easel.canvas.shade([](vec2, Paint colour) { return Paint(glm::vec3(colour), 1); });
}

// The silver has rotted in from the edges, and someone small has leant on the glass.
void paint_glass(Easel& easel, bool cracked) {
  Canvas& canvas = easel.canvas;
  const vec2 offset{easel.random.unit(), easel.random.unit()};
  canvas.shade([&](vec2 at, Paint) {
    const vec2 point = offset + at * vec2(0.7F, 1);
    const vec2 out = glm::abs(at - 0.5F) * 2.0F;
    const float edge = std::max(ramp(0.55F, 1.05F, out.x), ramp(0.65F, 1.05F, out.y));
    const float blight = 0.55F * easel.noise.at(point) + 0.45F * easel.noise.at(point * 5.0F);
    const float rot = ramp(0.64F, 0.78F, blight + 0.17F * edge);
    const float film = 0.1F + 0.26F * ramp(0.4F, 0.75F, easel.noise.at(point * vec2(2.5F, 0.3F)));
    const Paint colour = glm::mix(paint(0x5c7478), paint(0x2c2418), rot);
    return colour * glm::mix(film + 0.15F * edge, 0.92F, rot);
  });
  const Paint grease = paint(0x98a49c, 0.22F);
  for (int hand = 0; hand < 3; ++hand) {
    const vec2 place =
        easel.at(easel.random.between(0.2F, 0.8F), easel.random.between(0.55F, 0.8F));
    canvas.within(place, 0.045F, easel.random.between(-0.5F, 0.5F), [&] {
      canvas.oval({0, 0}, {0.8F, 0.9F}).fill(grease);
      for (const float finger : {-1.2F, -0.4F, -0.1F, 0.2F, 0.55F}) {
        canvas.line({1.1F * heading(finger), 2.0F * heading(finger)});
      }
      canvas.stroke(grease, 0.36F);
    });
  }
  for (int ray = 0; cracked && ray < 11; ++ray) {
    std::vector<vec2> points{easel.at(0.7F, 0.36F)};
    const float course = 0.57F * static_cast<float>(ray);
    const float step = easel.random.between(0.05F, 0.24F);
    for (int bend = 0; bend < 5; ++bend)
      points.push_back(points.back() +
                       step * heading(course + easel.random.between(-0.25F, 0.25F)));
    canvas.line(points).stroke(paint(0xa8b8b4, 0.6F), 0.006F);
  }
}

void paint_shadow(Easel& easel) {
  easel.canvas.shade(
      [](vec2 at, Paint) { return paint(0, 0.7F * ramp(0.49F, 0.1F, glm::length(at - 0.5F))); });
}

void paint_chalk(Easel& easel) {
  for (int pass = 0; pass < 3; ++pass) {
    const auto near = [&](float x, float y) {
      return easel.at(x, y) + 0.014F * heading(easel.random.between(0, 2 * pi));
    };
    easel.canvas.line({near(0.5F, 0.92F), near(0.48F, 0.5F), near(0.5F, 0.1F)});
    easel.canvas.line({near(0.26F, 0.38F), near(0.5F, 0.08F), near(0.74F, 0.38F)});
    easel.canvas.stroke(Paint(1), 0.032F);
  }
  easel.canvas.shade([&](vec2, Paint colour) { return colour * easel.random.between(0.55F, 1); });
}

void paint_pointer(Easel& easel) {
  for (const float y : {0.14F, 0.5F}) {
    easel.canvas.line({easel.at(0.2F, y + 0.3F), easel.at(0.5F, y), easel.at(0.8F, y + 0.3F)});
  }
  easel.canvas.stroke(paint(0x70d0b8), 0.11F);
}

}  // namespace

Canvas paint_skin(Skin skin, const Noise& noise) {
  const auto painted = [&](glm::ivec2 pixels, vec2 size, const auto& painter) {
    const Typeface playful("playful.otf");
    const Typeface typewriter("typewriter.otf");
    const Print print{.size = size};
    Canvas canvas(pixels, size);
    Easel easel{canvas,  print,      noise,
                playful, typewriter, Random{static_cast<std::uint64_t>(skin)}};
    painter(easel);
    return canvas;
  };
  constexpr vec2 sector{hex_grid::wall_length, hex_grid::apothem};
  switch (skin) {
    case Skin::mirror_wall:
    case Skin::door_wall:
      return painted({512, 512}, {hex_grid::wall_length, hex_grid::height},
                     [&](Easel& easel) { paint_wall(easel, skin == Skin::door_wall); });
    case Skin::leaves:
      return painted({512, 1024}, {2 * hex_grid::leaf_width, hex_grid::door_height}, paint_leaves);
    case Skin::floor:
    case Skin::trodden_floor:
      return painted({512, 512}, sector,
                     [&](Easel& easel) { paint_floor(easel, skin == Skin::trodden_floor); });
    case Skin::ceiling:
      return painted({256, 256}, sector, paint_ceiling);
    case Skin::glass:
    case Skin::cracked_glass:
      return painted({256, 512}, {2 * mirror_half_width, mirror_top - mirror_foot},
                     [&](Easel& easel) { paint_glass(easel, skin == Skin::cracked_glass); });
    case Skin::shadow:
      return painted({64, 64}, {1, 1}, paint_shadow);
    case Skin::chalk:
      return painted({128, 128}, {1, 1}, paint_chalk);
    case Skin::pointer:
      return painted({128, 128}, {1, 1}, paint_pointer);
    case Skin::plain:
      break;
  }
  return paint_surface(Surface::plain, noise);
}

}  // namespace nightshift::render
