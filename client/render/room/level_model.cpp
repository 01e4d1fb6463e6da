#include "client/render/room/level_model.hpp"

#include <algorithm>
#include <charconv>
#include <string_view>

#include "client/render/paint/easel.hpp"
#include "client/render/room/ball_pit.hpp"
#include "client/render/room/doors.hpp"
#include "client/render/room/dressing.hpp"
#include "client/render/room/kinds.hpp"
#include "client/render/room/overhead.hpp"
#include "client/render/room/wreckage.hpp"
#include "shared/levels/drawn_kinds.hpp"
#include "shared/world/furnishings.hpp"

namespace nightshift::render {
namespace {

using glm::vec3;

// Limits the time and memory that any level can take. Past the limit, blocks are plain boxes and
// decor is left out.
bool has_room_for_detail(const Model& model) {
  constexpr std::size_t max_quads = 150'000;
  return model.quads.size() < max_quads;
}

void build_ramp(const Builder& builder, vec3 size, const Finish& finish) {
  const vec3 front_left{-size.x / 2, 0, size.z / 2};
  const vec3 front_right{size.x / 2, 0, size.z / 2};
  const vec3 back_left = -front_right;
  const vec3 back_right = -front_left;
  const vec3 rise{0, size.y, 0};
  builder.face({front_left + rise, front_right + rise, back_right, back_left}, finish);
  builder.face({front_left, front_right, front_right + rise, front_left + rise}, finish);
  builder.face({front_right, back_right, front_right + rise, front_right + rise}, finish);
  builder.face({back_left, front_left, front_left + rise, front_left + rise}, finish);
  builder.face({back_left, back_right, front_right, front_left}, finish);
}

struct Covering {
  std::string_view name;
  Finish finish;
};

constexpr std::array coverings{
    Covering{"floor", {Surface::floor, vec3(1), 0.25F}},
    Covering{"wall", {Surface::wall}},
    Covering{"ceiling", {Surface::ceiling}},
    Covering{"platform", {Surface::carpet}},
    Covering{"carpet", {Surface::carpet}},
    Covering{"blocks", {Surface::blocks, vec3(1), 0.04F}},
    Covering{"brick", {Surface::brick}},
    Covering{"tiles", {Surface::tiles, vec3(1), 0.1F}},
    Covering{"panels", {Surface::panels, vec3(1), 0.04F}},
    Covering{"stripes", {Surface::stripes}},
    Covering{"concrete", {Surface::concrete, vec3(1), 0.1F}},
    Covering{"lino", {Surface::lino, vec3(1), 0.25F}},
    Covering{"grating", {Surface::grating, vec3(1), 0.2F}},
    Covering{"boards", {Surface::boards, vec3(1), 0.1F}},
    Covering{"cosmic", {Surface::cosmic, vec3(1), 0, 0.16F}},
    Covering{"galaxy", {Surface::galaxy, vec3(1), 0, 0.07F}},
    Covering{"night", hollow},
};
static_assert(levels::has_just_these(coverings, levels::covering_names));

// A floor, wall or ceiling's text may name a covering, and then a tint: "stripes|c06060".
Finish finish_of(const Block& block) {
  const auto* const usual = std::ranges::find(coverings, block.kind, &Covering::name);
  if (usual == coverings.end()) return painted(paint(0x6a5a50));
  const auto [name, tint] = split_heading(block.text);
  const auto* const named = std::ranges::find(coverings, name, &Covering::name);
  Finish finish = (named == coverings.end() ? usual : named)->finish;
  std::uint32_t rgb = 0xffffff;
  std::from_chars(tint.data(), tint.data() + tint.size(), rgb, 16);
  finish.colour *= linear(paint(rgb));
  return finish;
}

// One room's side of a wall: it has no back, and its pattern starts at the room's floor.
void build_wall_lining(const Builder& builder, const Block& block, const Level& level) {
  const Room& room = level.rooms[room_at(level.rooms, block.at - vec3(0, 0.4F, 0))];
  const float floor = room.low.y;
  const Builder from_floor = builder.at({0, floor - block.at.y, 0});
  const vec3 low = block.size * vec3(-0.5F, 0, -0.5F) + vec3(0, block.at.y - floor, 0);
  const vec3 high = low + block.size;
  const Finish finish = finish_of(block);
  const auto upright = [&](float x0, float z0, float x1, float z1) {
    from_floor.face({{{x0, low.y, z0}, {x1, low.y, z1}, {x1, high.y, z1}, {x0, high.y, z0}}},
                    finish);
  };
  upright(low.x, high.z, high.x, high.z);
  upright(low.x, low.z, low.x, high.z);
  upright(high.x, high.z, high.x, low.z);
  const auto level_face = [&](float y, float z0, float z1, const Finish& edge) {
    from_floor.face({{{low.x, y, z0}, {high.x, y, z0}, {high.x, y, z1}, {low.x, y, z1}}}, edge);
  };
  // Unless it is a sill, a wall's top shows only in a cutaway, where it outlines the room.
  const Finish bare = painted(paint(0x3c3630));
  const bool sill = block.at.y + block.size.y < room.high.y - 0.01F;
  level_face(high.y, high.z, low.z, sill ? bare : lit(0xb0a890, 0.5F));
  level_face(low.y, low.z, high.z, bare);
}

// The same block always gets the same clutter and wear, whatever else is in the level.
Random random_for(const Block& block) {
  const glm::ivec3 centimetres(block.at * 100.0F);
  Random random;
  for (int axis = 0; axis < 3; ++axis) {
    random.state = random.next() + static_cast<std::uint64_t>(centimetres[axis]);
  }
  return random;
}

void build_block(Model& model, const Level& level, std::span<const Kind> kinds, const Block& block,
                 Tags tags) {
  const auto kind = std::ranges::find(kinds, block.kind, &Kind::name);
  const bool detailed = !block.ramp && has_room_for_detail(model);
  const bool known = kind != kinds.end() && detailed;
  Builder builder = Builder(model).at(block.at, block.yaw + pi);
  builder.tags = tags;
  builder.tags.overhead = block.kind == "ceiling" || (known && kind->overhead);
  // Floors and ceilings cast no shadow: what they hide from a flashlight, they hide from the eye
  // too.
  builder.tags.casts_shadow = block.kind != "floor" && block.kind != "ceiling";

  Random random = random_for(block);
  const bool moves = block.door && tags.block != none;
  if (moves && can_fall(block)) {
    if (detailed) build_wreckage(builder.for_leaf({Leaf::Role::fallen}), block, random);
    builder = builder.for_leaf({Leaf::Role::standing});
  }
  if (moves && !can_fall(block)) {
    build_door(builder, block, random);
  } else if (known) {
    const bool stretches = kind->natural != vec3(0);
    kind->build(stretches ? builder.stretched(block.size / kind->natural) : builder, block, random);
  } else if (tags.block == none && is_print_kind(block.kind)) {
    // A building has hundreds of prints, so similar prints get one of a few seeds and share an
    // image.
    if (!level.rooms.empty())
      random = {block.text.size() + random.below(block.text.empty() ? 2 : 1)};
    build_print(builder, block, random);
  } else if (block.ramp) {
    build_ramp(builder, block.size, finish_of(block));
  } else if (block.kind == "wall" && !level.rooms.empty()) {
    build_wall_lining(builder, block, level);
  } else {
    builder.box({0, 0, 0}, block.size, finish_of(block));
  }
  if (moves) ++model.doors;
}

}  // namespace

Model model_level(const Level& level) {
  const std::vector<Kind> kinds = all_kinds();
  Model model;
  int blocks = 0;
  for (const Block& block : level.blocks)
    build_block(model, level, kinds, block, {.block = blocks++});
  for (const Block& block : level.decor) {
    if (has_room_for_detail(model)) build_block(model, level, kinds, block, {});
  }

  int lamps = 0;
  for (const Lamp& lamp : level.lamps) {
    Builder builder = Builder(model).at(lamp.at, lamp.yaw + pi);
    builder.tags = {.lamp = lamps++, .casts_shadow = false};
    if (lamp.first > 0 && lamp.colour == vec3(0)) continue;  // it has yet to be put up
    const float roof = level.rooms.empty()
                           ? lamp.at.y + 0.3F
                           : level.rooms[room_at(level.rooms, lamp.at - vec3(0, 0.5F, 0))].high.y;
    build_lamp(builder, lamp, roof - lamp.at.y);
  }
  for (const Zone& zone : level.zones) {
    if (zone.kind != ball_pit_kind || !has_room_for_detail(model)) continue;
    build_pit(Builder(model).at(zone.at), zone.radius);
  }
  return model;
}

}  // namespace nightshift::render
