#include "client/modes/funhouse/render/maze_pass.hpp"

#include <future>
#include <glm/common.hpp>
#include <ranges>

#include "client/figure/glove.hpp"
#include "client/figure/watchman.hpp"
#include "client/modes/funhouse/render/halos.hpp"
#include "client/modes/funhouse/render/things.hpp"

namespace nightshift::render {
namespace {

using glm::mat4;
using glm::vec3;
using glm::vec4;

// Beyond this many reflections, each kind of object is too dim to be worth drawing.
constexpr int last_bounce_of_figures = 1;
constexpr int last_bounce_of_bulbs = 5;
int last_bounce_of_walls(const Shot& shot) { return shot.size.y > 300 ? 2 : 1; }

// The floor's colours in the view from above.
constexpr vec3 open_fill{0.09F, 0.11F, 0.22F};
constexpr vec3 closing_fill{0.42F, 0.04F, 0.05F};

Mesh maze_mesh() {
  constexpr std::size_t corner = offsetof(MazeVertex, corner);
  return Mesh(sizeof(MazeVertex), {{corner + offsetof(Corner, position), 3},
                                   {corner + offsetof(Corner, normal), 3},
                                   {corner + offsetof(Corner, uv), 2},
                                   {offsetof(MazeVertex, colour), 4}});
}

std::array<Program, 2> programs_of(std::string_view vertex, std::string_view fragment) {
  return {Program(vertex, fragment, "#define LIGHTS 1"),
          Program(vertex, fragment, "#define LIGHTS 2")};
}

std::vector<Shape> build_shapes() {
  std::vector<Shape> shapes;
  shapes.reserve(fixture_count + thing_count);
  for (std::size_t i = 0; i < fixture_count; ++i)
    shapes.push_back(build_fixture(static_cast<Fixture>(i)));
  for (std::size_t i = 0; i < thing_count; ++i)
    shapes.push_back(build_thing(static_cast<scene::MazeThingKind>(i)));
  return shapes;
}

mat4 centre_of(std::size_t cell) {
  return figure::bone_at(vec3(0), hex_grid::cells()[cell].centre, glm::mat3(1));
}

bool is_mark(const scene::MazeThing& thing) { return thing.kind >= scene::MazeThingKind::shadow; }

bool lies_in(const scene::MazeThing& thing, std::size_t cell) {
  return !thing.in_hand && hex_grid::cell_at(thing.placement[3]) == cell;
}

bool is_inside(vec3 eye) {
  const vec3 centre = hex_grid::cells()[hex_grid::cell_at(eye)].centre;
  return eye.y > 0 && eye.y < hex_grid::height &&
         flat_distance(eye, centre) <= hex_grid::wall_length;
}

// Blending for partly transparent surfaces. It leaves the scene's depth and alpha unchanged.
void set_blending(bool on) {
  (on ? glEnable : glDisable)(GL_BLEND);
  glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  glDepthMask(on ? GL_FALSE : GL_TRUE);
}

}  // namespace

MazePass::MazePass(FigurePass& figures)
    : figures_(&figures),
      mesh_(maze_mesh()),
      plan_(maze_mesh()),
      surface_programs_(programs_of("maze.vert", "maze.frag")),
      figure_programs_(programs_of("maze_figure.vert", "maze_figure.frag")) {
  auto shapes = std::async(std::launch::async, build_shapes);
  const Noise noise;
  for (std::size_t skin = 0; skin < skin_count; ++skin) {
    Canvas canvas = paint_skin(static_cast<Skin>(skin), noise);
    skins_.emplace_back(Format::bytes, canvas.pixels(), Sampling::mipmapped, canvas.data());
  }

  Shape all;
  for (const Shape& shape : shapes.get()) {
    Part part{shape.skin, all.indices.size(), shape.indices.size(), vec3(99), vec3(-99)};
    for (const std::uint32_t index : shape.indices)
      all.indices.push_back(static_cast<std::uint32_t>(all.vertices.size()) + index);
    for (const MazeVertex& vertex : shape.vertices) {
      all.vertices.push_back(vertex);
      part.low = glm::min(part.low, vertex.corner.position);
      part.high = glm::max(part.high, vertex.corner.position);
    }
    parts_.push_back(part);
  }
  mesh_.fill(all.vertices, all.indices);
}

const Program& MazePass::use(const Programs& programs, const PortalView& portal_view,
                             const Lit& lit) {
  const vec3 silver = silvering(portal_view.bounces);
  const std::size_t count = std::max<std::size_t>(lit.count, 1);
  portal_view_ = &portal_view;
  program_ = &programs.at(count - 1);
  program_->use();
  program_->set("image", portal_view.image);
  program_->set("bounds", portal_view.bounds);
  program_->set("silver", silver);
  program_->set("lights", std::span(lit.lights).first(3 * count));
  program_->set("thrown_back", lit.fill);
  glFrontFace(portal_view.bounces % 2 == 0 ? GL_CCW : GL_CW);
  return *program_;
}

void MazePass::draw_part(const Part& part, const mat4& placement, vec3 glow, float opacity) {
  if (!portal_view_->shows(*shot_, placement, part.low, part.high)) return;
  const vec4 look(glow, opacity);
  skins_[static_cast<std::size_t>(part.skin)].bind(Unit::surface);
  program_->set("placement", placement);
  program_->set("glow_opacity", std::span(&look, 1));
  mesh_.draw(part.first_index, part.index_count);
}

void MazePass::draw_fixture(Fixture fixture, const mat4& placement, vec3 glow) {
  draw_part(parts_[static_cast<std::size_t>(fixture)], placement, glow);
}

void MazePass::draw_thing(const scene::MazeThing& thing) {
  draw_part(parts_[fixture_count + static_cast<std::size_t>(thing.kind)], thing.placement,
            thing.glow, thing.opacity);
}

void MazePass::draw_figure(const figure::Figure& figure, const PortalView& portal_view,
                           const Lit& lit, Glows& glows) {
  const float scale = shot_->scene->camera.cutaway ? 2 : 1;
  if (!portal_view.shows(*shot_, mat4(1), figure.position - vec3(1, 0.3F, 1) * scale,
                         figure.position + vec3(1, 2.8F, 1) * scale))
    return;
  use(figure_programs_, portal_view, lit);
  figures_->draw_mesh(figure, *shot_, portal_view.bounces > 0);
  for (const Ember& ember : figures_->embers(figure)) {
    if (portal_view.bounces > 0 && !portal_view.shows(*shot_, mat4(1), ember.at, ember.at))
      continue;
    glows.embers.push_back({figure::carried(portal_view.image, ember.at),
                            glm::mat3(portal_view.image) * ember.facing,
                            ember.colour * silvering(portal_view.bounces)});
  }
}

void MazePass::draw_figures(std::span<const PortalView> portal_views, Glows& glows) {
  const scene::Scene& scene = *shot_->scene;
  const PortalView& own = portal_views.front();
  use(surface_programs_, own, lighting_.in(own.cell, MazeLighting::Only::bulbs));
  for (const scene::MazeThing& thing : scene::maze_of(scene).things) {
    if (thing.in_hand) draw_thing(thing);
  }
  for (const figure::Figure& figure : scene.figures) {
    if (figure::watchman::is_glove(figure)) {
      draw_figure(figure, own, lighting_.in(own.cell, MazeLighting::Only::bulbs), glows);
      continue;
    }
    // During a death Grinny's feet may be behind a wall, so Grinny counts as in the camera's cell.
    const bool attacking = scene.mood == scene::Mood::dying &&
                           figure.kind == &figure::grinny_model &&
                           flat_distance(figure.position, scene.camera.eye) < hex_grid::apothem;
    const std::size_t cell = attacking ? own.cell : hex_grid::cell_at(figure.position);
    const Lit lit = lighting_.in(cell);
    bool drawn = false;
    for (const PortalView& portal_view : portal_views) {
      if (portal_view.cell != cell ||
          portal_view.bounces > (attacking ? 0 : last_bounce_of_figures))
        continue;
      // Draw the figure once, unclipped by any portal, since it may be standing in a doorway.
      if (portal_view.bounces == 0 && !std::exchange(drawn, true))
        draw_figure(figure, own, lit, glows);
      if (portal_view.bounces > 0) draw_figure(figure, portal_view, lit, glows);
    }
  }
}

void MazePass::draw_cell(const PortalView& portal_view) {
  const scene::MazeScene& maze = scene::maze_of(*shot_->scene);
  const bool own = portal_view.entrance == portal_view.walls.size();
  use(surface_programs_, portal_view, lighting_.in(portal_view.cell));
  for (const scene::MazeThing& thing : maze.things) {
    if (!is_mark(thing) && portal_view.bounces <= last_bounce_of_figures &&
        lies_in(thing, portal_view.cell))
      draw_thing(thing);
  }
  draw_fixture(Fixture::lamp, centre_of(portal_view.cell), lighting_.bulb_of(portal_view.cell));
  // Luminous paint does not show beside a good lamp. It comes up while the lamp dims, so the player
  // sees what is glowing before the dark comes.
  const vec3 paint =
      maze.door_glow * (own ? ramp(1.2F, 0.3F, lighting_.bulb_of(portal_view.cell).r) : 0);
  for (std::size_t index = 0; index < portal_view.walls.size(); ++index) {
    const Wall& wall = portal_view.walls[index];
    if (!wall.door || index == portal_view.entrance) continue;
    draw_fixture(Fixture::left_leaf, wall.placement * scene::swung_leaf(0, wall.swing), paint);
    draw_fixture(Fixture::right_leaf, wall.placement * scene::swung_leaf(1, wall.swing), paint);
  }
  for (const Wall& wall : portal_view.walls)
    draw_fixture(wall.door ? Fixture::door_wall : Fixture::mirror_wall, wall.placement);
  for (const Wall& wall : portal_view.walls)
    draw_fixture(wall.door ? Fixture::trodden_floor : Fixture::floor, wall.placement);
  use(surface_programs_, portal_view, lighting_.in(portal_view.cell, MazeLighting::Only::own));
  for (const Wall& wall : portal_view.walls) draw_fixture(Fixture::ceiling, wall.placement);
}

// Marks have no reflections, which would point the wrong way.
void MazePass::draw_films(const PortalView& portal_view) {
  const Lit lit = lighting_.in(portal_view.cell);
  use(surface_programs_, portal_view, lit);
  for (std::size_t index = 0; index < portal_view.walls.size(); ++index) {
    if (portal_view.walls[index].door || index == portal_view.entrance || lit.count == 0) continue;
    const bool cracked = (portal_view.cell * 5 + index * 3) % 7 < 2;
    draw_fixture(cracked ? Fixture::cracked_glass : Fixture::glass,
                 portal_view.walls[index].placement);
  }
  for (const scene::MazeThing& thing : scene::maze_of(*shot_->scene).things) {
    if (is_mark(thing) && portal_view.bounces == 0 && lies_in(thing, portal_view.cell))
      draw_thing(thing);
  }
}

void MazePass::draw_from_inside(Glows& glows) {
  const std::vector<PortalView> portal_views =
      portal_views_in(*shot_, lighting_.bright_cells(), last_bounce_of_bulbs);
  const int last = last_bounce_of_walls(*shot_);
  draw_figures(portal_views, glows);
  for (const PortalView& portal_view : portal_views) {
    if (portal_view.bounces <= last) draw_cell(portal_view);
  }
  set_blending(true);
  for (const PortalView& portal_view : std::views::reverse(portal_views)) {
    if (portal_view.bounces < last) draw_films(portal_view);
  }
  set_blending(false);
  add_halos(glows.sprites, *shot_, lighting_, portal_views);
  add_dust(glows.sprites, *shot_, lighting_, portal_views.front());
}

void MazePass::draw_from_above(Glows& glows) {
  const scene::MazeScene& maze = scene::maze_of(*shot_->scene);
  const PortalView all;
  const auto lit_in = [&](std::size_t cell, vec3 fill) {
    Lit lit = lighting_.in(cell);
    lit.fill += fill;
    return lit;
  };
  for (const figure::Figure& figure : shot_->scene->figures)
    draw_figure(figure, all, lit_in(hex_grid::cell_at(figure.position), vec3(1)), glows);

  const Shape plan = build_plan(maze);
  const vec4 opaque(0, 0, 0, 1);
  const Program& program = use(surface_programs_, all, {.fill = vec3(1)});
  skins_[static_cast<std::size_t>(Skin::plain)].bind(Unit::surface);
  program.set("placement", mat4(1));
  program.set("glow_opacity", std::span(&opaque, 1));
  plan_.draw_quads(plan.vertices);

  for (std::size_t cell = 0; cell < hex_grid::cells_within(maze.open_rings); ++cell) {
    use(surface_programs_, all, lit_in(cell, cell < maze.safe_cells ? open_fill : closing_fill));
    draw_fixture(Fixture::whole_floor, centre_of(cell));
  }
  for (const scene::MazeThing& thing : maze.things) {
    use(surface_programs_, all, lit_in(hex_grid::cell_at(thing.placement[3]), vec3(0.6F)));
    set_blending(is_mark(thing));
    draw_thing(thing);
    if (thing.kind == scene::MazeThingKind::spare_bulb)
      add_sprite(glows.sprites, vec3(thing.placement[3]) + vec3(0, 1, 0), 1.1F,
                 {0.8F, 0.9F, 1, 0.5F});
  }
  set_blending(false);
}

Glows MazePass::draw(const Shot& shot) {
  shot_ = &shot;
  figures_->expect(shot);
  lighting_.cast(scene::maze_of(*shot.scene));
  constexpr std::array<GLenum, 3> bounds{GL_CLIP_DISTANCE0, GL_CLIP_DISTANCE1, GL_CLIP_DISTANCE2};
  for (const GLenum plane : bounds) glEnable(plane);
  Glows glows;
  if (is_inside(shot.frame.eye)) {
    draw_from_inside(glows);
  } else {
    draw_from_above(glows);
  }
  for (const GLenum plane : bounds) glDisable(plane);
  glFrontFace(GL_CCW);
  shot_ = nullptr;
  portal_view_ = nullptr;
  return glows;
}

std::vector<scene::Scene> MazePass::warm_up_scenes() const {
  scene::Scene one_light{.room = true,
                         .camera = {.eye = {0, 1.6F, 1}},
                         .figures = {figure::watchman::posed({.position = {0, 0, -1}})},
                         .mode_part = scene::MazeScene{
                             .lights = {{.at = {0, 2, 0}, .colour = {1, 1, 1}, .reach = 5}}}};
  scene::Scene print = one_light;
  scene::maze_of(print).lights.push_back(scene::maze_of(one_light).lights.front());
  print.print = 1;
  return {one_light, print};
}

}  // namespace nightshift::render
