#include "client/render/room/room_mesh.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <map>
#include <tuple>

#include "shared/world/building_kinds.hpp"

namespace nightshift::render {
namespace {

using glm::vec3;

// Lamplight is computed at vertices, so large faces are cut into a grid. Sizes are in metres.
constexpr float floor_step = 1;
constexpr float usual_step = 1.8F;
constexpr float close_step = 1;  // in a low room, whose lamps are near to everything
constexpr float low_room = 3.5F;
constexpr float fitting_step = 3;  // along a building's pipes and rails
constexpr float unlit_step = 8;
constexpr float batch_side = 8;
constexpr float finest_area = 150'000;  // m²: a level with more is cut more coarsely

Corner between(const Corner& a, const Corner& b, float along) {
  return {glm::mix(a.position, b.position, along), glm::mix(a.normal, b.normal, along),
          glm::mix(a.uv, b.uv, along)};
}

// The lengths of a quad's first and last edges.
glm::vec2 extent(const Quad& quad) {
  const vec3 origin = quad.corners[0].position;
  return {glm::distance(origin, quad.corners[1].position),
          glm::distance(origin, quad.corners[3].position)};
}

// Sorts triangles into batches.
class Batcher {
 public:
  void add(const Quad& quad, Surface surface, std::size_t room,
           const std::array<std::uint32_t, 4>& corners, const std::vector<RoomVertex>& vertices) {
    const auto position = [&](std::uint32_t index) { return vertices[index].corner.position; };
    const Tags& tags = quad.tags;
    const vec3 middle = (position(corners[0]) + position(corners[2])) / 2.0F;
    const float side = tags.small                  ? batch_side / 2
                       : surface == Surface::print ? 4 * batch_side
                                                   : batch_side;
    // The grid is offset so that a floor at height 0 shares a cell with what stands on it.
    const glm::ivec3 cell = glm::floor((middle + 1.0F) / side);
    const Batch first{surface, room, tags.leaf, tags.overhead,  tags.small, middle,
                      middle,  0,    0,         tags.in_doorway};
    const Key key{surface, room, tags.leaf, tags.overhead, tags.small, cell.x, cell.y, cell.z};
    auto& [batch, indices] = groups_.try_emplace(key, Group{first}).first->second;
    for (const std::uint32_t corner : corners) {
      batch.low = glm::min(batch.low, position(corner));
      batch.high = glm::max(batch.high, position(corner));
    }
    for (const std::size_t second : {1U, 2U}) {
      const std::array triangle{corners[0], corners[second], corners[second + 1]};
      if (position(triangle[1]) == position(triangle[2])) continue;
      indices.insert(indices.end(), triangle.begin(), triangle.end());
    }
  }

  std::vector<Batch> append_to(std::vector<std::uint32_t>& indices) const {
    std::vector<Batch> batches;
    for (const auto& [key, group] : groups_) {
      Batch& batch = batches.emplace_back(group.batch);
      batch.first_index = indices.size();
      batch.index_count = group.indices.size();
      indices.insert(indices.end(), group.indices.begin(), group.indices.end());
    }
    return batches;
  }

 private:
  struct Group {
    Batch batch;
    std::vector<std::uint32_t> indices;
  };
  using Key = std::tuple<Surface, std::size_t, int, bool, bool, int, int, int>;
  std::map<Key, Group> groups_;
};

// Moves a corner clear of the walls. Floors and ceilings run on under the walls, where they would
// be lit as if buried.
Corner clear_of_walls(Corner corner, const Room* room) {
  if (room == nullptr) return corner;
  constexpr vec3 wall{0.16F, 0, 0.16F};
  corner.position = glm::min(glm::max(corner.position, room->low + wall), room->high - wall);
  return corner;
}

RoomVertex lit_vertex(const Corner& corner, const Quad& quad, const BakedLight& light,
                      const Noise& noise) {
  const Finish& finish = quad.finish;
  RoomVertex vertex{corner, finish.colour, finish.gloss, light};
  if (quad.tags.lamp != none) {
    vertex.light.lamps = glm::vec4(static_cast<float>(quad.tags.lamp));
    vertex.light.shares = {finish.glow, 0, 0, 0};
  } else if (finish.glow > 0) {
    vertex.light.steady += finish.glow;
  } else {
    // Broad patches of dirt hide the repeats of a texture.
    const glm::vec2 place = flat(corner.position) + corner.position.y * glm::vec2(0.7F, -0.4F);
    vertex.colour *= (0.25F + 1.5F * noise.at(place / 37.0F)) * vertex.light.openness;
  }
  return vertex;
}

float coarseness(const Model& model) {
  float area = 0;
  for (const Quad& quad : model.quads) area += extent(quad).x * extent(quad).y;
  return std::max(std::sqrt(area / finest_area), 1.0F);
}

float step_for(const Quad& quad, const Lamplight& lamplight, const Room* room) {
  if (room != nullptr && quad.finish.surface <= Surface::metal) return fitting_step;
  if (room != nullptr && room->high.y - room->low.y < low_room && room->kind != room_kind::bridge) {
    return close_step;
  }
  if (room != nullptr && quad.tags.overhead) return fitting_step;
  if (room == nullptr && !lamplight.faces_a_lamp()) return unlit_step;
  const Surface surface = quad.finish.surface;
  return surface == Surface::floor || surface == Surface::carpet ? floor_step : usual_step;
}

}  // namespace

RoomMesh mesh_model(const Model& model, const Level& level, const Interior& interior,
                    const Noise& noise) {
  RoomMesh mesh;
  Batcher batches;
  Batcher casters;
  const float coarser = coarseness(model);
  const std::vector<RoomLights> lights = lights_by_room(level, interior, model.glimmers);
  for (const Quad& quad : model.quads) {
    const auto& [a, b, c, d] = quad.corners;
    const vec3 in_front = (a.position + c.position) / 2.0F + a.normal * 0.02F;
    const std::size_t room = interior.room_nearest(in_front);
    const Room* const box = interior.has_rooms() ? &interior.room(room) : nullptr;
    // The outside of a building is never seen, except for the tops of its walls in a cutaway.
    const bool outside = box != nullptr && glm::clamp(in_front, box->low, box->high) != in_front;
    if (outside && (a.normal.y < 0.9F || quad.tags.overhead)) continue;

    const Lamplight lamplight(level, lights[room], quad);
    const glm::uvec2 cuts =
        glm::max(glm::ceil(extent(quad) /
                           (coarser * (outside ? unlit_step : step_for(quad, lamplight, box)))),
                 1.0F);
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (unsigned row = 0; row <= cuts.y; ++row) {
      for (unsigned column = 0; column <= cuts.x; ++column) {
        const glm::vec2 along = glm::vec2(column, row) / glm::vec2(cuts);
        const Corner corner = between(between(a, b, along.x), between(d, c, along.x), along.y);
        mesh.vertices.push_back(
            lit_vertex(corner, quad, lamplight.at(clear_of_walls(corner, box)), noise));
      }
    }

    const auto patch = [&](glm::uvec2 from, glm::uvec2 to) {
      const auto index = [&](unsigned x, unsigned y) { return first + y * (cuts.x + 1) + x; };
      return std::array{index(from.x, from.y), index(to.x, from.y), index(to.x, to.y),
                        index(from.x, to.y)};
    };
    for (glm::uvec2 cell{0}; cell.y < cuts.y; ++cell.y) {
      for (cell.x = 0; cell.x < cuts.x; ++cell.x) {
        batches.add(quad, quad.finish.surface, room, patch(cell, cell + 1U), mesh.vertices);
      }
    }
    if (quad.tags.casts_shadow)
      casters.add(quad, Surface::plain, room, patch({0, 0}, cuts), mesh.vertices);
  }
  mesh.batches = batches.append_to(mesh.indices);
  mesh.casters = casters.append_to(mesh.indices);
  return mesh;
}

}  // namespace nightshift::render
