#include "client/render/passes/room_pass.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "client/render/room/level_model.hpp"

namespace nightshift::render {
namespace {

using glm::vec3;

constexpr int lamp_map_side = 64;
static_assert(std::size_t{lamp_map_side} * lamp_map_side >= max_level_parts);

// Ranges in metres, for a picture of 480 lines. They scale with the picture's height.
constexpr float small_things_range = 8;
constexpr float furniture_range = 6;

constexpr float small_room = 13;  // metres, along its longer side
constexpr float small_room_range = 18;

constexpr vec3 hand_light{0.4F, 0.32F, 0.22F};  // for a held prop, which the flashlight misses

constexpr float hover_height = 0.62F;
constexpr float bob_height = 0.06F;
constexpr float tape_lean = -0.45F;
constexpr float cutaway_tape_scale = 2.5F;

// An angle that grows at `rate`, and is out of step with that of other tapes.
float phase(const Entity& tape, double seconds, double rate) {
  return static_cast<float>(std::fmod(seconds * rate + static_cast<double>(tape.id), 2.0 * pi));
}

glm::mat4 tape_placement(const Entity& tape, const scene::Scene& scene) {
  glm::mat4 placement = glm::translate(glm::mat4(1), hover_point(tape, scene.seconds));
  placement = glm::rotate(placement, phase(tape, scene.seconds, 1.3), {0, 1, 0});
  placement = glm::rotate(placement, tape_lean, {1, 0, 0});
  return glm::scale(placement, vec3(scene.camera.cutaway ? cutaway_tape_scale : 1));
}

std::vector<scene::Prop> props_of(const scene::Scene& scene) {
  std::vector<scene::Prop> props = scene.props;
  for (const Entity& tape : scene.entities) {
    if (tape.kind == entity_kind::tape) {
      props.push_back({scene::PropKind::cassette, tape_placement(tape, scene)});
    }
  }
  return props;
}

// Half the side of a cube that is centred on the prop's origin and contains the prop.
float reach_of(const scene::Prop& prop) {
  return std::max(glm::length(vec3(prop.placement[0])), glm::length(vec3(prop.placement[1])));
}

bool is_beyond(float range, const Batch& batch, const Shot& shot) {
  return distance_to(shot, batch.low, batch.high) > range * shot.frame.lens.w / 480;
}

// From afar, a small room is a speck of doorway, and all its furniture lies behind that speck.
bool is_lost_in_a_far_room(const Batch& batch, const Shot& shot) {
  if (!shot.interior->has_rooms() || shot.scene->camera.cutaway || batch.surface > Surface::metal) {
    return false;
  }
  const Room& room = shot.interior->room(batch.room);
  const glm::vec2 size = flat(room.high - room.low);
  return std::max(size.x, size.y) <= small_room &&
         distance_to(shot, room.low, room.high) > small_room_range;
}

bool is_present(const Batch& batch, const Shot& shot) {
  const scene::Scene& scene = *shot.scene;
  if (batch.small && is_beyond(small_things_range, batch, shot)) return false;
  if (scene.camera.cutaway && (batch.overhead || batch.low.y > scene.camera.cut_height)) {
    return false;
  }
  // A door can swing, or be seen edge-on, from the room on either side.
  return batch.in_doorway ? is_in_sight(shot, (batch.low + batch.high) / 2.0F)
                          : shot.rooms[batch.room] && !is_lost_in_a_far_room(batch, shot);
}

// Distant furniture is mostly slivers, and a sliver costs as much to shade as a block of pixels.
bool is_far_furniture(const Batch& batch, const Shot& shot) {
  return batch.surface <= Surface::metal && !batch.in_doorway && shot.beam_count <= 1 &&
         is_beyond(furniture_range, batch, shot);
}

// The sort key for drawing batches, so that the depth test skips what is hidden: the nearest room
// first, and within each of its surfaces the nearest batch. Prints are drawn over all the rest.
auto turn_of(const Batch& batch, const Shot& shot) {
  const bool print = batch.surface == Surface::print;
  float room_distance = 0;
  if (shot.interior->has_rooms() && !print && !batch.in_doorway) {
    const Room& room = shot.interior->room(batch.room);
    room_distance = distance_to(shot, room.low, room.high);
  }
  const float distance = glm::distance((batch.low + batch.high) / 2.0F, shot.frame.eye);
  return std::tuple(print, room_distance, std::max(batch.surface, Surface::metal),
                    is_far_furniture(batch, shot), batch.surface, print ? 0 : distance);
}

void point_into_atlas(Model& model, const Atlas& atlas) {
  for (Quad& quad : model.quads) {
    if (quad.print == none) continue;
    const Atlas::Place& place = atlas.places[static_cast<std::size_t>(quad.print)];
    for (Corner& corner : quad.corners) corner.uv = place.corner + corner.uv * place.size;
  }
}

Texture surface_texture(Canvas& canvas) {
  return {Format::bytes, canvas.pixels(), Sampling::mipmapped, canvas.data()};
}

}  // namespace

vec3 hover_point(const Entity& tape, double seconds) {
  return tape.position + vec3(0, hover_height + bob_height * std::sin(phase(tape, seconds, 2)), 0);
}

RoomPass::Shape::Shape()
    : mesh(sizeof(RoomVertex), {{offsetof(RoomVertex, corner.position), 3},
                                {offsetof(RoomVertex, corner.normal), 3},
                                {offsetof(RoomVertex, corner.uv), 2},
                                {offsetof(RoomVertex, colour), 4},  // and gloss
                                {offsetof(RoomVertex, light.lamps), 4},
                                {offsetof(RoomVertex, light.shares), 4},
                                {offsetof(RoomVertex, light.steady), 3}}) {}

void RoomPass::Shape::fill(const RoomMesh& from) {
  mesh.fill(from.vertices, from.indices);
  batches = from.batches;
  casters = from.casters;
}

RoomPass::RoomPass() : lamps_(Format::floats, glm::ivec2(lamp_map_side), Sampling::nearest) {
  for (std::size_t surface = 0; surface < repeating_surfaces; ++surface) {
    Canvas canvas = paint_surface(static_cast<Surface>(surface), noise_);
    surfaces_.push_back(surface_texture(canvas));
  }
}

void RoomPass::load(const Level& level, const Interior& interior) {
  if (set_ && set_->level == level) return;
  std::swap(set_, previous_);
  if (set_ && set_->level == level) return;

  Model room = model_level(level);
  // The props' prints join the room's, so that one atlas serves them all.
  std::vector<Print> prints = std::move(room.prints);
  std::vector<Model> props;
  for (std::size_t kind = 0; kind < prop_kinds; ++kind) {
    Model& prop = props.emplace_back(Model{.prints = std::move(prints)});
    build_prop(Builder(prop), static_cast<scene::PropKind>(kind));
    prints = std::move(prop.prints);
  }
  Atlas atlas = paint_atlas(prints, noise_);
  set_ = std::make_unique<Set>(level, surface_texture(atlas.canvas));

  point_into_atlas(room, atlas);
  set_->room.fill(mesh_model(room, level, interior, noise_));
  const Level nowhere;
  const Interior open_air(nowhere);
  for (std::size_t kind = 0; kind < set_->props.size(); ++kind) {
    point_into_atlas(props[kind], atlas);
    set_->props[kind].fill(mesh_model(props[kind], nowhere, open_air, noise_));
  }
  set_->glimmers = std::move(room.glimmers);
  set_->leaves = std::move(room.leaves);
}

const scene::Upset* RoomPass::upset_of(const Batch& batch, const Shot& shot) const {
  if (batch.leaf == none) return nullptr;
  const int block = set_->leaves[static_cast<std::size_t>(batch.leaf)].block;
  const auto found =
      std::ranges::find(shot.scene->upsets, static_cast<std::size_t>(block), &scene::Upset::block);
  return found == shot.scene->upsets.end() ? nullptr : &*found;
}

glm::mat4 RoomPass::placement_of(const Batch& batch, const Shot& shot) const {
  const scene::Upset* found = upset_of(batch, shot);
  if (!batch.in_doorway && found == nullptr) return glm::mat4(1);
  const scene::Upset upset = found != nullptr ? *found : scene::Upset();
  const Leaf& leaf = set_->leaves[static_cast<std::size_t>(batch.leaf)];
  const bool follows = batch.in_doorway && leaf.door < shot.doors.size();
  const float open = upset.open.value_or(follows ? ramp(0, 1, shot.doors[leaf.door]) : 0);
  glm::mat4 placement = glm::translate(upset.motion, leaf.pivot + leaf.slide * open);
  placement = glm::rotate(placement, leaf.turn * open, {0, 1, 0});
  // A leaf that has lost its upper hinge leans both ways.
  placement = glm::rotate(placement, upset.sag * leaf.turn, {1, 0, 1});
  return glm::translate(glm::scale(placement, {1, 1 - leaf.rolled * open, 1}), -leaf.pivot);
}

// Furniture and its wreckage take each other's place.
bool RoomPass::is_gone(const Batch& batch, const Shot& shot) const {
  if (batch.leaf == none) return false;
  const Leaf& leaf = set_->leaves[static_cast<std::size_t>(batch.leaf)];
  const bool open = leaf.door < max_doors && shot.scene->open_doors[leaf.door];
  return leaf.role == (open ? Leaf::Role::standing : Leaf::Role::fallen);
}

bool RoomPass::is_seen(const Batch& batch, const Shot& shot) const {
  if (is_gone(batch, shot) || !is_present(batch, shot)) return false;
  if (batch.in_doorway || upset_of(batch, shot) != nullptr) {
    const Leaf& leaf = set_->leaves[static_cast<std::size_t>(batch.leaf)];
    const float travel = glm::length(leaf.slide) + glm::distance(batch.low, batch.high);
    return shot.view.touches(batch.low - travel, batch.high + travel);
  }
  const std::optional<Frustum>& view = shot.rooms[batch.room];
  return view && view->touches(batch.low, batch.high);
}

void RoomPass::draw_shadows(const Shot& shot) const {
  shadow_.use();
  shadow_.set("placement", glm::mat4(1));
  for (const Batch& batch : set_->room.casters) {
    if (is_gone(batch, shot) || !is_present(batch, shot) ||
        !casts_a_seen_shadow(shot, batch.low, batch.high))
      continue;
    const glm::mat4 placement = placement_of(batch, shot);
    const bool moved = placement != glm::mat4(1);
    if (moved) shadow_.set("placement", placement);
    set_->room.mesh.draw(batch.first_index, batch.index_count);
    if (moved) shadow_.set("placement", glm::mat4(1));
  }
  for (const scene::Prop& prop : props_of(*shot.scene)) {
    const vec3 origin = prop.placement[3];
    if (prop.kind == scene::PropKind::cassette_in_hand || prop.in_hand ||
        !casts_a_seen_shadow(shot, origin - reach_of(prop), origin + reach_of(prop))) {
      continue;
    }
    shadow_.set("placement", prop.placement);
    const Shape& shape = shape_of(prop);
    for (const Batch& batch : shape.casters) shape.mesh.draw(batch.first_index, batch.index_count);
  }
}

void RoomPass::upload_lamps(const Shot& shot) {
  const std::size_t count = std::min(shot.lamps.size(), max_level_parts);
  const std::size_t rows = std::max<std::size_t>((count + lamp_map_side - 1) / lamp_map_side, 1);
  std::vector<glm::vec4> colours(rows * lamp_map_side, glm::vec4(0));
  for (std::size_t i = 0; i < count; ++i) colours[i] = glm::vec4(shot.lamps[i].colour, 0);
  lamps_.write({0, 0}, {lamp_map_side, rows}, colours.data());
  lamps_.bind(Unit::lamp);
}

void RoomPass::draw_batch(const Shape& shape, const Batch& batch) const {
  const bool laid_over = batch.surface == Surface::print;
  (laid_over ? set_->atlas : surfaces_[static_cast<std::size_t>(batch.surface)])
      .bind(Unit::surface);
  if (laid_over) {
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
  }
  shape.mesh.draw(batch.first_index, batch.index_count);
  if (laid_over) {
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
  }
}

void RoomPass::draw_props(const Shot& shot, const Program& program) const {
  for (const scene::Prop& prop : props_of(*shot.scene)) {
    const vec3 origin = prop.placement[3];
    if (!shot.view.touches(origin - reach_of(prop), origin + reach_of(prop)) ||
        !is_in_sight(shot, origin + vec3(0, 0.1F, 0))) {
      continue;
    }
    vec3 light = prop.in_hand ? hand_light : vec3(0);
    if (shot.interior->has_rooms())
      light += 0.6F * downlight(shot, origin + vec3(0, 0.2F, 0)).colour;
    program.set("placement", prop.placement);
    program.set("lamplight", light);
    for (const Batch& batch : shape_of(prop).batches) draw_batch(shape_of(prop), batch);
  }
  program.set("placement", glm::mat4(1));
  program.set("lamplight", vec3(0));
}

void RoomPass::draw(const Shot& shot) {
  upload_lamps(shot);
  const Program& program = shot.beam_count > 1 ? many_beams_ : one_beam_;
  program.use();

  std::vector<Batch> seen;
  std::ranges::copy_if(set_->room.batches, std::back_inserter(seen),
                       [&](const Batch& batch) { return is_seen(batch, shot); });
  std::ranges::stable_sort(seen, {}, [&](const Batch& batch) { return turn_of(batch, shot); });
  program.set("placement", glm::mat4(1));
  far_.use();
  far_.set("placement", glm::mat4(1));
  for (const Batch& batch : seen) {
    const Program& chosen = is_far_furniture(batch, shot) ? far_ : program;
    const glm::mat4 placement = placement_of(batch, shot);
    const bool moved = placement != glm::mat4(1);
    chosen.use();
    if (moved) chosen.set("placement", placement);
    draw_batch(set_->room, batch);
    if (moved) chosen.set("placement", glm::mat4(1));
  }
  // Props are drawn last, since some are prints that lie on the floor.
  program.use();
  draw_props(shot, program);
}

}  // namespace nightshift::render
