// The skinned meshes of the characters, and one character in one pose.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <glm/ext/matrix_float4x4.hpp>
#include <glm/ext/vector_float3.hpp>
#include <optional>
#include <vector>

namespace nightshift::figure {

inline constexpr std::size_t max_bones = 32;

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

// One kind of character, and how it is drawn.
struct FigureModel {
  // Slow: keep what it gives. It is safe on any thread. `look` and `traces` are as in a Figure.
  FigureMesh (*build)(Detail detail, std::uint32_t look, std::uint32_t traces);
  // In metres: the distant mesh is too coarse for a smaller pixel. By default it grows with the
  // figure.
  std::optional<float> finest_distant_pixel;
  bool is_evidence = false;  // it keeps its detail at any quality
  bool is_decal = false;     // it lies on another figure: it has one mesh, and casts no shadow
  bool many_looks = false;   // so a mesh is dropped once it is no longer wanted
  float coarseness = 1;      // of its surface
};

using FigureKind = const FigureModel*;

extern const FigureModel grinny_model;
extern const FigureModel watchman_model;
extern const FigureModel grin_model;  // Grinny's mouth alone, to come through another face

struct Figure {
  FigureKind kind = &grinny_model;
  glm::vec3 position{0};  // its feet, for culling and the choice of detail
  // For each bone, from the mesh at rest to the world. Any scale in them is uniform.
  std::array<glm::mat4, max_bones> bones{};
  // The dark of an opening, as a plane. A point's height above it is the share of light that it
  // gets, up to 1.
  glm::vec4 gloom{0, 0, 0, 1};
  std::uint32_t look = 0;    // which of its kind it is
  std::uint32_t traces = 0;  // packed, for a decal
};

}  // namespace nightshift::figure
