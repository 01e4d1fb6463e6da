// A model cut into lit triangles, in batches that can be culled.
#pragma once

#include <cstdint>
#include <vector>

#include "client/render/paint/noise.hpp"
#include "client/render/room/lamplight.hpp"

namespace nightshift::render {

struct RoomVertex {
  Corner corner;
  glm::vec3 colour{1};
  float gloss = 0;
  BakedLight light;
};

// Triangles that lie near each other and are drawn alike.
struct Batch {
  Surface surface = Surface::plain;
  std::size_t room = 0;
  int leaf = none;
  bool overhead = false;
  bool small = false;
  glm::vec3 low{0};  // the corners of its bounds
  glm::vec3 high{0};
  std::size_t first_index = 0;
  std::size_t index_count = 0;
  bool in_doorway = false;
};

struct RoomMesh {
  std::vector<RoomVertex> vertices;
  std::vector<std::uint32_t> indices;
  std::vector<Batch> batches;  // in the order of their surfaces
  std::vector<Batch> casters;  // the same shapes in fewer triangles, for the shadow map
};

RoomMesh mesh_model(const Model& model, const Level& level, const Interior& interior,
                    const Noise& noise);

}  // namespace nightshift::render
