// The skinned meshes of the characters, and Figure: one character in one pose.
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
  float openness = 1;   // ambient occlusion: the share of light received; 0 in a cavity
  float gloss = 0;      // from 0, felt, to 1, wet enamel
  float glow = 0;       // the share of its colour that it emits in the dark
  std::array<std::uint8_t, 2> bones{};
  float blend = 0;  // the second bone's weight
};

// Triangles wind anticlockwise, seen from outside.
struct FigureMesh {
  std::vector<FigureVertex> vertices;
  std::vector<std::uint32_t> indices;
};

// One kind of character, and how it is drawn.
struct FigureModel {
  // Slow, so cache the result. Safe on any thread. `look` and `traces` are as in a Figure.
  FigureMesh (*build)(Detail detail, std::uint32_t look, std::uint32_t traces);
  // The pixel width, in metres, below which the distant mesh is too coarse. By default it grows
  // with the figure's scale.
  std::optional<float> finest_distant_pixel;
  bool is_evidence = false;  // keeps its detail at any quality setting
  bool is_decal = false;     // lies on another figure, has one mesh, and casts no shadow
  bool many_looks = false;   // if so, the mesh cache drops meshes that are no longer used
  float coarseness = 1;      // of its surface
};

using FigureKind = const FigureModel*;

extern const FigureModel grinny_model;
extern const FigureModel watchman_model;
extern const FigureModel grin_model;  // Grinny's mouth alone, to show through another face

struct Figure {
  FigureKind kind = &grinny_model;
  glm::vec3 position{0};  // its feet, for culling and the choice of detail
  // For each bone, from the mesh at rest to the world. Any scale in them is uniform.
  std::array<glm::mat4, max_bones> bones{};
  // A plane that darkens a figure inside an opening. A point's height above the plane is the share
  // of light that it gets, up to 1.
  glm::vec4 gloom{0, 0, 0, 1};
  std::uint32_t look = 0;    // selects a variant of its kind
  std::uint32_t traces = 0;  // packed, for a decal
};

}  // namespace nightshift::figure
