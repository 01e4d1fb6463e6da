#include "client/modes/funhouse/render/things.hpp"

#include "client/figure/clay.hpp"
#include "client/figure/trim.hpp"
#include "client/render/paint/palette.hpp"

namespace nightshift::render {
namespace {

using glm::vec2;
using glm::vec3;

constexpr vec3 ivory{0.62F, 0.55F, 0.42F};
constexpr vec3 crimson{0.42F, 0.025F, 0.02F};
constexpr vec3 brass{0.5F, 0.3F, 0.06F};
constexpr vec3 pitch{0.006F};

Finish flat_paint(vec3 colour, float glow = 0) { return {.colour = colour, .glow = glow}; }

// Sagging balloons, tied to a brick.
void add_balloons(const Builder& at) {
  at.box({0, 0, 0}, {0.2F, 0.09F, 0.11F}, flat_paint(crimson * 0.4F));
  constexpr std::array<vec3, 5> places{{{-0.2F, 1.55F, 0.1F},
                                        {0.06F, 1.78F, -0.05F},
                                        {0.25F, 1.45F, 0.12F},
                                        {0, 1.25F, 0.2F},
                                        {-0.27F, 0.75F, 0.2F}}};
  for (std::size_t i = 0; i < places.size(); ++i) {
    at.cord({0, 0.09F, 0}, places[i], 0.008F, flat_paint(ivory));
    at.at(places[i], 0, 0, -places[i].x)
        .lathe(
            {{0, 0}, {0.08F, 0.07F}, {0.145F, 0.2F}, {0.145F, 0.3F}, {0.09F, 0.385F}, {0, 0.41F}},
            10, painted(shaded(palette::toys.at(i), 0.85F)));
  }
}

// A carousel horse, still on its pole, and seen from the side.
void add_horse(const Builder& at, figure::FigureMesh& mesh) {
  figure::Clay clay;
  clay.add({{-0.24F, 1.05F, 0}, {0.19F, 0.18F, 0.15F}, {0.2F, 1.1F, 0}, {0.19F, 0.2F, 0.15F}},
           ivory);
  clay.add(figure::rod({{0.27F, 1.18F, 0}, 0.13F}, {{0.4F, 1.58F, 0.04F}, 0.08F}), ivory, 0.06F);
  clay.add(figure::rod({{0.42F, 1.6F, 0.05F}, 0.09F}, {{0.54F, 1.42F, 0.22F}, 0.052F}), ivory);
  clay.add(figure::rod({{0.16F, 1.32F, -0.02F}, 0.05F}, {{0.32F, 1.67F, 0}, 0.055F}), brass * 0.5F,
           0.01F);
  clay.add(figure::rod({{-0.42F, 1.12F, 0}, 0.05F}, {{-0.54F, 0.75F, 0}, 0.04F}), brass * 0.5F,
           0.01F);
  clay.dye({{-0.04F, 1.22F, 0}, {0.16F, 0.2F, 0.3F}}, crimson);
  clay.cut({{0.41F, 1.6F, 0.14F}, vec3(0.04F)}, pitch);
  mesh = clay.mesh(0.04F);
  for (const float z : {-0.08F, 0.08F}) {
    figure::add_cord(
        mesh,
        {{{0.25F, 1.02F, z}, 0.07F}, {{0.5F, 0.92F + z, z}, 0.04F}, {{0.42F, 0.68F + z, z}, 0.03F}},
        {ivory});
    figure::add_cord(
        mesh,
        {{{-0.28F, 1, z}, 0.085F}, {{-0.3F + z, 0.7F, z}, 0.04F}, {{-0.46F + z, 0.48F, z}, 0.03F}},
        {ivory});
    figure::add_cord(mesh,
                     {{{0.39F, 1.64F, 0.05F + z / 2}, 0.03F}, {{0.39F, 1.8F, 0.05F + z}, 0.004F}},
                     {ivory});
  }
  at.pipe({0, 0, 0}, {0, hex_grid::height, 0}, 0.028F, flat_paint(brass));
  at.drum({0, 0, 0}, 0.2F, 0.06F, flat_paint(crimson));
}

// The star prize, slumped, with one eye gone and its belly slit.
void add_teddy(figure::FigureMesh& mesh) {
  constexpr vec3 fur{0.26F, 0.14F, 0.055F};
  figure::Clay clay;
  clay.add({{0, 0.4F, -0.05F}, {0.33F, 0.42F, 0.28F}}, fur);
  clay.add({{0.08F, 0.98F, 0.04F}, {0.27F, 0.24F, 0.24F}}, fur);
  clay.add({{0.07F, 0.91F, 0.26F}, {0.11F, 0.085F, 0.09F}}, ivory);
  clay.add({{-0.08F, 1.23F, 0.02F}, {0.1F, 0.1F, 0.05F}}, fur);
  clay.add({{0.33F, 1.12F, 0.02F}, {0.1F, 0.1F, 0.05F}}, fur);
  clay.add(figure::paired(figure::rod({{0.28F, 0.66F, 0}, 0.11F}, {{0.42F, 0.3F, 0.16F}, 0.1F})),
           fur);
  clay.add(
      figure::paired(figure::rod({{0.16F, 0.14F, 0.1F}, 0.14F}, {{0.3F, 0.13F, 0.42F}, 0.13F})),
      fur);
  clay.dye(figure::paired({{0.32F, 0.14F, 0.55F}, {0.09F, 0.1F, 0.06F}}), ivory);
  clay.cut(figure::rod({{-0.17F, 0.62F, 0.2F}, 0.05F}, {{0.15F, 0.44F, 0.23F}, 0.06F}), pitch);
  clay.add(figure::paired(
               {{0.04F, 0.76F, 0.2F}, vec3(0.02F), {0.15F, 0.76F, 0.18F}, {0.04F, 0.07F, 0.04F}}),
           crimson, 0.01F);
  clay.cut({{0.19F, 1.01F, 0.26F}, vec3(0.055F)}, pitch);
  mesh = clay.mesh(0.045F);
  figure::add_stud(mesh, {clay.front(-0.01F, 1.05F), 0.035F}, {pitch});
  figure::add_stud(mesh, {clay.front(0.07F, 0.94F), 0.04F}, {pitch});
}

// A head on a spring, out of its box, with its mouth open for a ball.
void add_clown(const Builder& at, figure::FigureMesh& mesh) {
  at.box({0, 0, 0}, {0.55F, 0.6F, 0.5F}, flat_paint({0.03F, 0.12F, 0.35F}));
  at.at({0, 0.3F, 0.25F}, 0, 0, pi / 4)
      .box({0, -0.14F, 0}, {0.28F, 0.28F, 0.01F}, flat_paint(brass));
  figure::Clay clay;
  clay.add({{0.1F, 1.36F, 0.1F}, {0.2F, 0.24F, 0.2F}}, ivory * 1.2F);
  clay.add({{0.07F, 1.1F, 0.08F}, {0.28F, 0.05F, 0.26F}}, brass, 0.01F);
  for (const float x : {-1.0F, 1.0F}) {
    clay.add({{0.1F + 0.23F * x, 1.46F, 0.05F}, vec3(0.11F)}, {0.6F, 0.12F, 0.01F}, 0.01F);
    clay.cut({{0.1F + 0.085F * x, 1.44F, 0.29F}, {0.04F, 0.055F, 0.06F}}, pitch);
  }
  clay.dye({{0.1F, 1.25F, 0.28F}, {0.14F, 0.085F, 0.12F}}, crimson);
  clay.cut({{0.1F, 1.25F, 0.28F}, {0.07F, 0.05F, 0.1F}}, pitch);
  clay.add({{0.1F, 1.36F, 0.31F}, vec3(0.048F)}, crimson, 0.01F);
  mesh = clay.mesh(0.028F);
  at.at({0.11F, 1.56F, 0.08F}, 0, 0, -0.2F)
      .lathe({{0.12F, 0}, {0, 0.36F}}, 8, flat_paint({0.03F, 0.12F, 0.35F}));
  std::vector<figure::Knot> spring;
  for (int step = 0; step <= 24; ++step) {
    const float up = static_cast<float>(step) / 24;
    const vec2 round = 0.09F * heading(up * 8 * pi);
    spring.push_back({{round.x + 0.07F * up * up, 0.6F + 0.5F * up, round.y + 0.08F * up}, 0.012F});
  }
  figure::add_cord(mesh, spring, {vec3(0.3F)}, 4, 1);
}

// A ticket machine, whose last roll has run out over the floor.
void add_ticket(const Builder& at) {
  at.box({0, 0, 0}, {0.5F, 0.1F, 0.4F}, flat_paint(pitch * 4.0F));
  at.box({0, 0.1F, 0}, {0.42F, 1.25F, 0.32F}, flat_paint({0.04F, 0.26F, 0.1F}));
  at.box({0, 1.35F, 0}, {0.5F, 0.06F, 0.4F}, flat_paint(brass));
  at.box({0, 0.98F, 0.16F}, {0.3F, 0.28F, 0.02F}, flat_paint(brass));
  at.box({0, 1.04F, 0.17F}, {0.2F, 0.04F, 0.02F}, flat_paint(pitch));
  const Builder sign = at.at({0, 1.6F, 0.05F}, 0, 0, 0.14F);
  const Finish card = flat_paint({0.75F, 0.2F, 0.3F});
  sign.box({0, -0.17F, 0}, {0.66F, 0.34F, 0.02F}, card);
  sign.box({0, -0.11F, 0.01F}, {0.44F, 0.22F, 0.02F}, flat_paint(ivory));
  sign.box({0, -0.08F, 0.02F}, {0.04F, 0.16F, 0.02F}, flat_paint(pitch));
  vec3 from{0, 1.06F, 0.18F};
  for (const vec3 to : {vec3(0, 1, 0.27F),
                        {0.02F, 0.5F, 0.3F},
                        {-0.02F, 0.02F, 0.26F},
                        {0.1F, 0.09F, 0.42F},
                        {0.04F, 0.01F, 0.55F},
                        {0.22F, 0.01F, 0.85F}}) {
    const vec3 half{0.045F, 0, 0};
    at.two_sided({to - half, to + half, from + half, from - half}, card);
    from = to;
  }
}

// A child's chair, turned to face the corner, with a dunce's cap left on it.
void add_chair(const Builder& room) {
  const Builder at = room.at({0, 0, 0.12F}, 0.25F);
  const Finish wood = flat_paint({0.6F, 0.42F, 0.05F});
  at.table({0.44F, 0.45F, 0.42F}, wood, wood);
  for (const float x : {-0.17F, 0.17F}) at.box({x, 0.45F, 0.17F}, {0.05F, 0.55F, 0.05F}, wood);
  for (const float y : {0.66F, 0.88F}) at.box({0, y, 0.17F}, {0.42F, 0.09F, 0.03F}, wood);
  at.at({0.17F, 0.9F, 0.17F}, 0, 0, -0.25F).lathe({{0.1F, 0}, {0, 0.48F}}, 8, flat_paint(ivory));
}

constexpr vec3 bulb_socket{-0.04F, 0.125F, -0.01F};

void add_camera(const Builder& at) {
  const Finish shell = flat_paint({0.6F, 0.56F, 0.48F});
  const Finish black = flat_paint(vec3(0.018F));
  at.box({0, 0, -0.02F}, {0.15F, 0.032F, 0.14F}, black);
  at.box({0, 0.032F, -0.005F}, {0.14F, 0.07F, 0.09F}, shell);
  at.box({0.042F, 0.075F, 0.02F}, {0.044F, 0.04F, 0.085F}, black);
  at.box({0.042F, 0.084F, 0.063F}, {0.028F, 0.022F, 0.002F}, flat_paint({0.05F, 0.09F, 0.14F}));
  at.box({0, 0.032F, -0.052F}, {0.144F, 0.072F, 0.006F}, black);
  const Builder lens = at.at({0, 0.066F, -0.055F}, 0, -pi / 2);
  lens.drum({0, 0, 0}, 0.03F, 0.02F, shell);
  lens.drum({0, 0.02F, 0}, 0.021F, 0.004F, flat_paint(pitch));
  for (std::size_t band = 0; band < palette::toys.size(); ++band) {
    const float x = -0.02F + 0.007F * static_cast<float>(band);
    at.box({x, 0.033F, -0.005F}, {0.007F, 0.0695F, 0.0915F},
           painted(shaded(palette::toys[band], 0.7F)));
  }
  // The neon lamp that shows that the camera is ready.
  at.box({-0.048F, 0.075F, 0.04F}, {0.016F, 0.012F, 0.005F}, flat_paint({0.05F, 0.008F, 0}, 1));
  at.drum({bulb_socket.x, 0.1F, bulb_socket.z}, 0.016F, 0.025F, flat_paint(brass));
  at.drum(bulb_socket, 0.011F, 0.001F, flat_paint(pitch));
}

void add_bulb(const Builder& at) {
  at.lathe({{0.01F, 0},
            {0.013F, 0.01F},
            {0.025F, 0.03F},
            {0.027F, 0.045F},
            {0.018F, 0.063F},
            {0, 0.07F}},
           10, flat_paint({0.25F, 0.5F, 0.95F}, 1));
}

// A spare bulb, standing on its carton.
void add_spare_bulb(const Builder& at) {
  at.box({0, 0, 0}, {0.26F, 0.16F, 0.2F}, flat_paint({0.7F, 0.5F, 0.05F}));
  at.box({0, 0.05F, 0}, {0.265F, 0.05F, 0.205F}, flat_paint(crimson));
  add_bulb(at.at({0, 0.16F, 0}).scaled(2.6F));
}

Shape build_mark(Skin skin, float side) {
  const float half = side / 2;
  constexpr float y = 0.012F;
  Shape shape{skin};
  shape.add_sheet(
      {{{-half, y, half}, {half, y, half}, {half, y, -half}, {-half, y, -half}}},
      [&](vec3 at) { return 0.5F + vec2(at.x, at.z) / side; }, 1);
  return shape;
}

}  // namespace

Shape build_thing(scene::MazeThingKind kind) {
  Model model;
  const Builder at(model);
  figure::FigureMesh mesh;
  switch (kind) {
    case scene::MazeThingKind::balloons:
      add_balloons(at);
      break;
    case scene::MazeThingKind::horse:
      add_horse(at, mesh);
      break;
    case scene::MazeThingKind::teddy:
      add_teddy(mesh);
      break;
    case scene::MazeThingKind::clown:
      add_clown(at, mesh);
      break;
    case scene::MazeThingKind::ticket:
      add_ticket(at);
      break;
    case scene::MazeThingKind::chair:
      add_chair(at);
      break;
    case scene::MazeThingKind::camera:
      add_camera(at);
      break;
    case scene::MazeThingKind::flash_bulb:
      add_bulb(at.at(bulb_socket));
      break;
    case scene::MazeThingKind::spare_bulb:
      add_spare_bulb(at);
      break;
    case scene::MazeThingKind::shadow:
      return build_mark(Skin::shadow, 1.3F);
    case scene::MazeThingKind::chalk:
      return build_mark(Skin::chalk, 1.1F);
    case scene::MazeThingKind::pointer:
      return build_mark(Skin::pointer, 0.7F);
  }
  Shape shape;
  shape.add(model);
  shape.add(mesh);
  return shape;
}

}  // namespace nightshift::render
