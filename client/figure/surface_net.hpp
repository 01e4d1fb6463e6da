// Turns a signed distance field into triangles.
#pragma once

#include "client/figure/distance.hpp"
#include "client/figure/figure.hpp"

namespace nightshift::figure {

// A grid of cells that holds the whole solid.
struct Lattice {
  glm::vec3 low{0};
  glm::vec3 high{0};
  float cell = 0;  // the size of a cell at `high.z`
  // For each metre back from `high.z`, cells grow by this many times their first size, so that a
  // face can have more triangles than the back of a head.
  float coarsening = 0;
};

// Vertices have a position, a normal and an openness.
FigureMesh surface_net(const Field& field, const Lattice& lattice);

}  // namespace nightshift::figure
