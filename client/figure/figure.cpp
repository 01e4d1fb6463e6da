#include "client/figure/figure.hpp"

#include "client/figure/grinny/anatomy.hpp"
#include "client/figure/grinny/parts.hpp"
#include "client/figure/watchman.hpp"

namespace nightshift {
namespace {

void append(FigureMesh& mesh, const FigureMesh& part) {
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  mesh.vertices.insert(mesh.vertices.end(), part.vertices.begin(), part.vertices.end());
  for (const std::uint32_t index : part.indices) mesh.indices.push_back(first + index);
}

FigureMesh build_grinny(Detail detail) {
  FigureMesh mesh = grinny::build_head(detail);
  append(mesh, grinny::build_lips(detail));
  append(mesh, grinny::build_outer_teeth(detail));
  append(mesh, grinny::build_inner_teeth(detail));
  for (FigureVertex& vertex : mesh.vertices) {
    vertex.position = grinny::from_face(vertex.position);
    vertex.normal = grinny::from_face(vertex.normal) - grinny::head_middle;
  }
  append(mesh, grinny::build_torso(detail));
  append(mesh, grinny::build_limbs(detail));
  return mesh;
}

}  // namespace

FigureMesh build_figure_mesh(FigureKind kind, Detail detail) {
  return kind == FigureKind::grinny ? build_grinny(detail) : watchman::build_mesh(detail);
}

}  // namespace nightshift
