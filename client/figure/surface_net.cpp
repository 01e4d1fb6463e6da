#include "client/figure/surface_net.hpp"

#include <glm/common.hpp>
#include <glm/ext/vector_int3.hpp>

#include "client/figure/noise.hpp"

namespace nightshift::figure {
namespace {

template <typename Visit>
void for_each_node(glm::ivec3 from, glm::ivec3 to, int stride, const Visit& visit) {
  for (int z = from.z; z < to.z; z += stride) {
    for (int y = from.y; y < to.y; y += stride) {
      for (int x = from.x; x < to.x; x += stride) visit(glm::ivec3(x, y, z));
    }
  }
}

glm::ivec3 unit(int axis) {
  glm::ivec3 step(0);
  step[axis % 3] = 1;
  return step;
}

// The field's value at each corner of the lattice's cells.
class Samples {
 public:
  Samples(const Field& field, const Lattice& lattice) {
    const glm::vec3 extent = lattice.high - lattice.low;
    for (float depth = 0; depth < extent.z;) {
      const float cell = lattice.cell * (1 + lattice.coarsening * depth);
      layers_.push_back({lattice.high.z - depth, cell});
      depth += cell;
    }
    std::ranges::reverse(layers_);
    middle_ = (lattice.low + lattice.high) / 2.0F;
    size_ = glm::ivec3(glm::ceil(extent / lattice.cell)) + 1;
    size_.z = static_cast<int>(layers_.size());
    values_.resize(index({0, 0, size_.z}));

    // Most blocks of nodes are far from the surface, so one sample serves for the whole block.
    constexpr int block = 3;
    constexpr float near_cells = 3.6F;
    for_each_node(glm::ivec3(0), size_, block, [&](glm::ivec3 first) {
      const glm::ivec3 end = glm::min(first + block, size_);
      const glm::ivec3 heart = glm::min(first + block / 2, size_ - 1);
      const float rough = field(place(heart));
      const bool near = std::abs(rough) < near_cells * cell(heart);
      for_each_node(first, end, 1, [&](glm::ivec3 node) {
        values_[index(node)] = near ? field(place(node)) : rough;
      });
    });
  }

  glm::ivec3 size() const { return size_; }
  std::size_t count() const { return values_.size(); }
  float value(glm::ivec3 node) const { return values_[index(node)]; }
  bool inside(glm::ivec3 node) const { return value(node) < 0; }
  float cell(glm::ivec3 node) const { return layer(node).cell; }

  std::size_t index(glm::ivec3 node) const {
    const int flattened = node.x + size_.x * (node.y + size_.y * node.z);
    return static_cast<std::size_t>(flattened);
  }

  glm::vec3 place(glm::ivec3 node) const {
    glm::vec3 point = middle_ + (glm::vec3(node) - glm::vec3(size_ - 1) / 2.0F) * cell(node);
    point.z = layer(node).z;
    return point;
  }

 private:
  struct Layer {
    float z = 0;
    float cell = 0;
  };

  const Layer& layer(glm::ivec3 node) const { return layers_[static_cast<std::size_t>(node.z)]; }

  std::vector<Layer> layers_;
  glm::vec3 middle_{0};
  glm::ivec3 size_{0};
  std::vector<float> values_;
};

bool is_crossed(const Samples& samples, glm::ivec3 cell) {
  int inside = 0;
  for_each_node(cell, cell + 2, 1,
                [&](glm::ivec3 node) { inside += samples.inside(node) ? 1 : 0; });
  return inside != 0 && inside != 8;
}

// The mean of the points where the surface cuts a cell's twelve edges.
glm::vec3 mean_crossing(const Samples& samples, glm::ivec3 cell) {
  glm::vec3 sum(0);
  float crossings = 0;
  for (int axis = 0; axis < 3; ++axis) {
    for_each_node(cell, cell + 2 - unit(axis), 1, [&](glm::ivec3 from) {
      const glm::ivec3 to = from + unit(axis);
      if (samples.inside(from) == samples.inside(to)) return;
      const float share = samples.value(from) / (samples.value(from) - samples.value(to));
      sum += glm::mix(samples.place(from), samples.place(to), share);
      ++crossings;
    });
  }
  return sum / crossings;
}

FigureVertex vertex_at(const Field& field, glm::vec3 point, float cell) {
  const float here = field(point);
  glm::vec3 slope(0, 1e-9F, 0);
  for (int axis = 0; axis < 3; ++axis) {
    slope[axis] += field(point + glm::vec3(unit(axis)) * cell * 0.2F) - here;
  }
  const glm::vec3 normal = glm::normalize(slope);
  point -= normal * std::clamp(here, -cell / 3, cell / 3);

  // Ambient occlusion: in the open, a probe along the normal is as far from the solid as it has
  // travelled.
  float room = 0;
  for (const float reach : {0.02F, 0.05F, 0.11F}) {
    room += ramp(0, reach, field(point + normal * reach)) / 3;
  }
  return {.position = point, .normal = normal, .openness = ease(0.05F, 0.9F, room)};
}

}  // namespace

FigureMesh surface_net(const Field& field, const Lattice& lattice) {
  const Samples samples(field, lattice);
  FigureMesh mesh;
  std::vector<std::uint32_t> vertex_in(samples.count());

  for_each_node(glm::ivec3(0), samples.size() - 1, 1, [&](glm::ivec3 cell) {
    if (!is_crossed(samples, cell)) return;
    vertex_in[samples.index(cell)] = static_cast<std::uint32_t>(mesh.vertices.size());
    mesh.vertices.push_back(vertex_at(field, mean_crossing(samples, cell), samples.cell(cell)));
    if (cell.x == 0 || cell.y == 0 || cell.z == 0) return;

    // Each edge that the surface cuts makes a quad from the four cells around it. `cell` is the
    // last of the four.
    for (int axis = 0; axis < 3; ++axis) {
      if (samples.inside(cell) == samples.inside(cell + unit(axis))) continue;
      const glm::ivec3 first = unit(axis + (samples.inside(cell) ? 1 : 2));
      const glm::ivec3 second = unit(axis + (samples.inside(cell) ? 2 : 1));
      const auto corner = [&](glm::ivec3 back) { return vertex_in[samples.index(cell - back)]; };
      const std::uint32_t own = corner(glm::ivec3(0));
      const std::uint32_t opposite = corner(first + second);
      mesh.indices.insert(mesh.indices.end(),
                          {own, corner(first), opposite, own, opposite, corner(second)});
    }
  });
  return mesh;
}

}  // namespace nightshift::figure
