#include "client/figure/figure.hpp"

#include "client/figure/tube.hpp"

namespace nightshift {

FigureMesh build_figure_mesh(FigureKind /*kind*/, Detail /*detail*/) {
  FigureMesh mesh;
  add_tube(mesh, {.knots = {{{0, 0, 0}, 0.1F}, {{0, 1.5F, 0}, 0.3F}, {{0, 2.2F, 0}, 0}}},
           plain({.colour = {0.09F, 0.17F, 0.3F}}));
  return mesh;
}

}  // namespace nightshift
