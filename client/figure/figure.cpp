#include "client/figure/figure.hpp"

#include "client/figure/clay.hpp"
#include "client/figure/glove.hpp"
#include "client/figure/grinny/anatomy.hpp"
#include "client/figure/grinny/parts.hpp"
#include "client/figure/trim.hpp"
#include "client/figure/watchman.hpp"

namespace nightshift::figure {
namespace {

// Adds Grinny's lips and teeth to a face.
FigureMesh with_mouth(FigureMesh face, Detail detail) {
  append(face, grinny::build_lips(detail));
  append(face, grinny::build_outer_teeth(detail));
  append(face, grinny::build_inner_teeth(detail));
  FigureMesh mesh;
  attach(mesh, face, grinny::head_middle);
  return mesh;
}

FigureMesh build_grinny(Detail detail) {
  FigureMesh mesh = with_mouth(grinny::build_head(detail), detail);
  append(mesh, grinny::build_torso(detail));
  append(mesh, grinny::build_limbs(detail));
  return mesh;
}

FigureMesh build_grin(Detail detail) {
  Clay throat;
  throat.add({{0, -0.1F, 0.02F}, {0.27F, 0.17F, 0.19F}}, glm::vec3(0));
  return with_mouth(on_bone(throat.mesh(0.06F), grinny::bone::head), detail);
}

}  // namespace

constexpr FigureModel grinny_model{
    [](Detail detail, std::uint32_t, std::uint32_t) { return build_grinny(detail); }};
constexpr FigureModel grin_model{
    [](Detail detail, std::uint32_t, std::uint32_t) { return build_grin(detail); }};
constexpr FigureModel watchman_model{[](Detail detail, std::uint32_t look, std::uint32_t) {
  if (look == 0 || look >= watchman::first_banded_look) return watchman::build_mesh(detail, look);
  if (look == watchman::pressing_look) return watchman::build_pressing_hand();
  if (look >= watchman::fist_look(0)) return watchman::build_fist(look - watchman::fist_look(0));
  return watchman::build_glove(look == watchman::glove_look(0) ? 0 : 1);
}};

}  // namespace nightshift::figure
