// The skinned meshes of the characters, and one character in one pose.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <glm/ext/matrix_float4x4.hpp>
#include <glm/ext/vector_float3.hpp>
#include <vector>

namespace nightshift {

inline constexpr std::size_t max_bones = 32;

enum class FigureKind : std::uint8_t {
  grinny,
  watchman,
  cast,
  crew,
  grin,    // Grinny's mouth alone, as it comes through one of the cast
  traces,  // what glows on one of the crew
};
enum class Detail : std::uint8_t { distant, close };

struct FigureVertex {
  glm::vec3 position{0};  // at rest, in metres: feet at the origin, facing north
  glm::vec3 normal{0};
  glm::vec3 colour{0};  // linear, with wear painted in
  float openness = 1;   // the share of any light that reaches it; 0 in a cavity
  float gloss = 0;      // from 0, felt, to 1, wet enamel
  float glow = 0;       // the share of its colour that it gives out in the dark
  std::array<std::uint8_t, 2> bones{};
  float blend = 0;  // the second bone's share
};

// Triangles wind anticlockwise, seen from outside.
struct FigureMesh {
  std::vector<FigureVertex> vertices;
  std::vector<std::uint32_t> indices;
};

// Slow: keep what it gives. It is safe on any thread. `look` and `traces` are as in a Figure.
FigureMesh build_figure_mesh(FigureKind kind, Detail detail, std::uint32_t look = 0,
                             std::uint32_t traces = 0);

struct Figure {
  FigureKind kind = FigureKind::grinny;
  glm::vec3 position{0};  // its feet, for culling and the choice of detail
  // For each bone, from the mesh at rest to the world. Any scale in them is uniform.
  std::array<glm::mat4, max_bones> bones{};
  // The dark of an opening, as a plane. A point's height above it is the share of light that it
  // gets, up to 1.
  glm::vec4 gloom{0, 0, 0, 1};
  std::uint32_t look = 0;    // a Species, or a packed Face
  std::uint32_t traces = 0;  // packed, for the kind of that name
};

}  // namespace nightshift
