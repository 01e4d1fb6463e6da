#include "client/render/room/level_model.hpp"

#include <algorithm>
#include <string_view>

#include "client/render/paint/palette.hpp"
#include "client/render/room/ball_pit.hpp"
#include "client/render/room/dressing.hpp"
#include "client/render/room/furniture.hpp"
#include "client/render/room/overhead.hpp"

namespace nightshift::render {
namespace {

using glm::vec3;

// This bounds the time and memory that any level can take. Beyond it, blocks are plain boxes, and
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

Finish finish_of(std::string_view kind) {
  if (kind == "floor") return {Surface::floor, vec3(1), 0.25F};
  if (kind == "wall") return {Surface::wall};
  if (kind == "ceiling") return {Surface::ceiling};
  if (kind == "platform") return {Surface::carpet};
  return painted(paint(0x6a5a50));
}

struct Kind {
  std::string_view name;
  void (*build)(const Builder&, const Block&, Random&);
  bool overhead = false;
};

constexpr std::array kinds{
    Kind{"platform", build_platform},
    Kind{"shelf", build_shelf},
    Kind{"tape_player", build_tape_player},
    Kind{"vent", build_vent},
    Kind{"kiosk", build_kiosk},
    Kind{"litter", build_litter},
    Kind{"storage_door", build_storage_door},
    Kind{"balloons", build_balloons, true},
    Kind{"banner", build_banner, true},
    Kind{"broken_ceiling", build_broken_ceiling, true},
    Kind{"bunting", build_bunting, true},
    Kind{"duct", build_duct, true},
};

// The same block always gets the same clutter and wear, whatever else is in the level.
Random random_for(const Block& block) {
  const glm::ivec3 centimetres(block.at * 100.0F);
  Random random;
  for (int axis = 0; axis < 3; ++axis) {
    random.state = random.next() + static_cast<std::uint64_t>(centimetres[axis]);
  }
  return random;
}

void build_block(Model& model, const Block& block, Tags tags) {
  const auto* const kind = std::ranges::find(kinds, block.kind, &Kind::name);
  const bool known = kind != kinds.end() && !block.ramp && has_room_for_detail(model);
  Builder builder = Builder(model).at(block.at, block.yaw + pi);
  builder.tags = tags;
  builder.tags.overhead = block.kind == "ceiling" || (known && kind->overhead);
  // What a floor or ceiling hides from a flashlight, it also hides from the eye.
  builder.tags.casts_shadow = block.kind != "floor" && block.kind != "ceiling";

  Random random = random_for(block);
  if (known) {
    kind->build(builder, block, random);
  } else if (tags.block == none && is_print_kind(block.kind)) {
    build_print(builder, block, random);
  } else if (block.ramp) {
    build_ramp(builder, block.size, finish_of(block.kind));
  } else {
    builder.box({0, 0, 0}, block.size, finish_of(block.kind));
  }
}

}  // namespace

Model model_level(const Level& level) {
  Model model;
  int blocks = 0;
  int doors = 0;
  for (const Block& block : level.blocks) {
    build_block(model, block, {.block = blocks++, .door = block.door ? doors++ : none});
  }
  for (const Block& block : level.decor) {
    if (has_room_for_detail(model)) build_block(model, block, {});
  }

  int lamps = 0;
  for (const Lamp& lamp : level.lamps) {
    Builder builder = Builder(model).at(lamp.at, lamp.yaw + pi);
    builder.tags = {.lamp = lamps++, .casts_shadow = false};
    build_lamp(builder, lamp);
  }
  for (const Zone& zone : level.zones) {
    if (zone.kind != ball_pit_kind || !has_room_for_detail(model)) continue;
    build_pit(Builder(model).at(zone.at), zone.radius);
  }
  return model;
}

}  // namespace nightshift::render
