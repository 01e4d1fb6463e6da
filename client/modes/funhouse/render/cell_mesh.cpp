#include "client/modes/funhouse/render/cell_mesh.hpp"

#include <glm/common.hpp>

#include "client/modes/funhouse/render/walls.hpp"

namespace nightshift::render {
namespace {

using glm::vec2;
using glm::vec3;
using hex_grid::apothem;
using hex_grid::door_height;
using hex_grid::height;
using hex_grid::leaf_width;
using hex_grid::wall_length;

constexpr float half_wall = wall_length / 2;
constexpr float wall_face = hex_grid::wall_thickness / 2;

vec2 in_strip(glm::vec4 strip, float across, float along) {
  return vec2(strip) + vec2(strip.z * across, strip.w * along);
}

// An opening's outline: up the left side, over the top and down the right.
std::vector<vec2> outline_of(bool door) {
  if (door) {
    return {{-leaf_width, 0},          {-leaf_width, door_height / 2}, {-leaf_width, door_height},
            {leaf_width, door_height}, {leaf_width, door_height / 2},  {leaf_width, 0}};
  }
  constexpr float rise = 0.42F;
  constexpr int steps = 6;
  std::vector<vec2> outline{{-mirror_half_width, mirror_foot}, {-mirror_half_width, 1.3F}};
  for (int step = 0; step <= steps; ++step) {
    const float angle = pi * static_cast<float>(step) / steps;
    outline.emplace_back(-mirror_half_width * std::cos(angle),
                         mirror_top - rise * (1 - std::sin(angle)));
  }
  outline.insert(outline.end(), {{mirror_half_width, 1.3F}, {mirror_half_width, mirror_foot}});
  return outline;
}

// A moulding from one point of an outline to the next. `out` leads away from the opening.
void add_moulding(Shape& shape, figure::Pair<vec2> ends, figure::Pair<vec2> out, vec3 tint) {
  constexpr std::array<vec2, 4> profile{{{0, 0}, {0, 0.1F}, {0.06F, 0.125F}, {0.12F, wall_face}}};
  const float length = std::min(glm::distance(ends[0], ends[1]) / 1.1F, 1.0F);
  for (std::size_t band = 0; band + 1 < profile.size(); ++band) {
    const auto at = [&](std::size_t end, std::size_t edge) {
      return vec3(ends[end] + out[end] * profile[edge].x, profile[edge].y);
    };
    const vec3 normal =
        glm::normalize(glm::cross(at(1, band) - at(0, band), at(0, band + 1) - at(0, band)));
    const auto point = [&](std::size_t end, std::size_t edge) {
      return Corner{
          at(end, edge), normal,
          in_strip(frame_strip, profile[edge].x / profile.back().x, end == 0 ? 0 : length)};
    };
    shape.add({point(0, band), point(1, band), point(1, band + 1), point(0, band + 1)}, tint);
  }
}

void add_frame(Shape& shape, std::vector<vec2> outline, bool door) {
  const std::size_t count = outline.size();
  const auto across = [&](std::size_t from) {
    const vec2 along = glm::normalize(outline[(from + 1) % count] - outline[from % count]);
    return vec2(-along.y, along.x);
  };
  const auto mitre = [&](std::size_t point) {
    if (door && (point == 0 || point == count - 1)) return across(point == 0 ? 0 : point - 1);
    const vec2 before = across(point + count - 1);
    return (before + across(point)) / (1 + glm::dot(before, across(point)));
  };
  // A mirror's frame is silvered, so that only doors look warm.
  const vec3 tint = door ? vec3(1) : vec3(0.6F, 1.15F, 5.5F);
  for (std::size_t from = 0; from < (door ? count - 1 : count); ++from) {
    const std::size_t to = (from + 1) % count;
    add_moulding(shape, {outline[from], outline[to]}, {mitre(from), mitre(to)}, tint);
  }
}

// The pole hides the joint at the wall's right end.
void add_pole(Shape& shape) {
  constexpr int sides = 4;
  constexpr float radius = 0.17F;
  const auto point = [&](int side, float up) {
    const float share = static_cast<float>(side) / sides;
    const float angle = from_degrees(glm::mix(-90.0F, 30.0F, share));
    const vec3 out{std::sin(angle), 0, std::cos(angle)};
    return Corner{vec3(half_wall - 0.03F, up * height, 0.05F) + out * radius, out,
                  in_strip(pole_strip, share, 1 - up)};
  };
  for (int side = 0; side < sides; ++side) {
    shape.add({point(side, 0), point(side + 1, 0), point(side + 1, 1), point(side, 1)});
  }
}

Shape build_wall(bool door) {
  Shape shape{door ? Skin::door_wall : Skin::mirror_wall};
  const std::vector<vec2> outline = outline_of(door);
  add_frame(shape, outline, door);
  add_pole(shape);
  const auto add_panel = [&](vec2 left, vec2 right, float top) {
    shape.add_sheet({{{left, wall_face},
                      {right, wall_face},
                      {right.x, top, wall_face},
                      {left.x, top, wall_face}}},
                    [](vec3 at) { return vec2(at.x / wall_length + 0.5F, 1 - at.y / height); });
  };
  const vec2 foot = outline.back();
  add_panel({-half_wall, 0}, {-foot.x, 0}, height);
  add_panel({foot.x, 0}, {half_wall, 0}, height);
  if (!door) add_panel({-foot.x, 0}, {foot.x, 0}, foot.y);
  for (std::size_t from = 0; from + 1 < outline.size(); ++from) {
    if (outline[from + 1].x - outline[from].x > 0.01F)
      add_panel(outline[from], outline[from + 1], height);
  }
  return shape;
}

Shape build_leaf(std::size_t side) {
  constexpr float half = 0.02F;
  Shape shape{Skin::leaves};
  const float left = side == 0 ? -leaf_width : 0;
  const float right = left + leaf_width;
  const auto add_side = [&](vec2 from, vec2 to, float way) {
    shape.add_sheet(
        {{{from.x, 0, from.y},
          {to.x, 0, to.y},
          {to.x, door_height, to.y},
          {from.x, door_height, from.y}}},
        [&](vec3 at) {
          return vec2(0.5F + 0.499F * way * at.x / leaf_width, 1 - at.y / door_height);
        },
        way != 0 ? 1 : 0);
  };
  add_side({left, half}, {right, half}, 1);
  add_side({right, -half}, {left, -half}, -1);
  add_side({right, half}, {right, -half}, 0);
  add_side({left, -half}, {left, half}, 0);
  return shape;
}

Shape build_sector(Skin skin) {
  Shape shape{skin};
  const bool above = skin == Skin::ceiling;
  const float level = above ? height : 0;
  const vec3 centre{0, level, apothem};
  const float first = above ? half_wall : -half_wall;
  shape.add_sheet({{{first, level, 0}, centre, centre, {-first, level, 0}}}, [](vec3 at) {
    return vec2(at.x / wall_length + 0.5F, 0.004F + 0.99F * at.z / apothem);
  });
  return shape;
}

Shape build_whole_floor() {
  Shape shape{Skin::floor};
  const Shape sector = build_sector(Skin::floor);
  for (const Wall& wall : walls_of({}, 0)) {
    std::array<Corner, 4> corners;
    for (std::size_t i = 0; i < corners.size(); ++i) {
      corners[i] = sector.vertices[i].corner;
      corners[i].position = figure::carried(wall.placement, corners[i].position);
    }
    shape.add(corners);
  }
  return shape;
}

Shape build_glass(Skin skin) {
  constexpr float half = mirror_half_width;
  constexpr float z = 0.01F;
  Shape shape{skin};
  shape.add_sheet({{{-half, mirror_foot, z},
                    {half, mirror_foot, z},
                    {half, mirror_top, z},
                    {-half, mirror_top, z}}},
                  [](vec3 at) {
                    return vec2(0.5F + 0.5F * at.x / half,
                                (mirror_top - at.y) / (mirror_top - mirror_foot));
                  });
  return shape;
}

Shape build_lamp() {
  Model model;
  const Builder lamp = Builder(model).at({0, hex_grid::lamp_height, 0});
  const Finish black = painted(paint(0x282420));
  lamp.cord({0, 0.1F, 0}, {0, height - hex_grid::lamp_height, 0}, 0.016F, black);
  lamp.lathe({{0.17F, 0.05F}, {0.035F, 0.13F}, {0.025F, 0.19F}}, 8, black);
  lamp.lathe({{0, 0.12F}, {0.17F, 0.05F}}, 8, {.colour = vec3(0.1F), .glow = 0.25F});
  lamp.lathe({{0, -0.055F}, {0.04F, -0.035F}, {0.05F, 0.005F}, {0.02F, 0.09F}}, 6,
             {.colour = vec3(0.4F), .glow = 6});
  Shape shape;
  shape.add(model);
  return shape;
}

}  // namespace

Shape build_fixture(Fixture fixture) {
  switch (fixture) {
    case Fixture::mirror_wall:
    case Fixture::door_wall:
      return build_wall(fixture == Fixture::door_wall);
    case Fixture::left_leaf:
    case Fixture::right_leaf:
      return build_leaf(fixture == Fixture::left_leaf ? 0 : 1);
    case Fixture::floor:
      return build_sector(Skin::floor);
    case Fixture::trodden_floor:
      return build_sector(Skin::trodden_floor);
    case Fixture::ceiling:
      return build_sector(Skin::ceiling);
    case Fixture::glass:
      return build_glass(Skin::glass);
    case Fixture::cracked_glass:
      return build_glass(Skin::cracked_glass);
    case Fixture::whole_floor:
      return build_whole_floor();
    case Fixture::lamp:
      break;
  }
  return build_lamp();
}

Shape build_plan(const scene::MazeScene& maze) {
  constexpr vec3 silver{1.3F, 1.6F, 2};
  constexpr vec3 shut_in{0.008F, 0.01F, 0.014F};
  constexpr vec3 amber{0.26F, 0.11F, 0.01F};
  const float width = 0.12F + 0.05F * static_cast<float>(maze.rings);
  Shape shape;
  const auto add_line = [&](vec3 from, vec3 to, float up, float breadth, vec3 colour) {
    const vec3 aside = glm::normalize(glm::cross(to - from, vec3(0, 1, 0))) * (breadth / 2);
    const auto point = [&](vec3 at) { return Corner{at + vec3(0, up, 0), {0, 1, 0}, vec2(0.5F)}; };
    shape.add({point(from + aside), point(to + aside), point(to - aside), point(from - aside)},
              colour);
  };
  for (std::size_t cell = 0; cell < hex_grid::cells_within(maze.rings); ++cell) {
    const bool open = cell < hex_grid::cells_within(maze.open_rings);
    for (const Wall& wall : walls_of(maze, cell)) {
      if (!open || !wall.door) {
        add_line(wall.at(-half_wall), wall.at(half_wall), open ? 0.3F : 0.1F, width,
                 open ? silver : shut_in);
      } else if (wall.beyond > cell) {
        for (const std::size_t side : figure::both_sides) {
          const vec3 jamb = wall.at(figure::outwards(side) * leaf_width);
          add_line(wall.at(figure::outwards(side) * half_wall), jamb, 0.2F, 0.7F * width, amber);
          add_line(jamb, wall.leaf_edge(side), 0.2F, 0.7F * width, amber);
        }
      }
    }
  }
  return shape;
}

}  // namespace nightshift::render
