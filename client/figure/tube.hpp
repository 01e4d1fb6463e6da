// Tubes swept along a path: limbs, fingers, teeth and thread.
#pragma once

#include <functional>
#include <vector>

#include "client/figure/figure.hpp"

namespace nightshift::figure {

struct Knot {
  glm::vec3 at{0};
  float radius = 0;
};

struct Tube {
  std::vector<Knot> knots;   // at least two; the path curves through them
  int sides = 6;             // vertices in each ring
  int rings_per_span = 1;    // rings from one knot up to the next
  glm::vec3 broad{1, 0, 0};  // the direction in which it is `radius` wide; never along the path
  float flatness = 1;        // its depth, as a share of its width
};

// Gives a vertex its colour and bones, and may move it. `along` is 0 at the first knot, 1 at the
// second, and so on.
using TubeFinish = std::function<void(FigureVertex& vertex, float along)>;

// Its ends are open: bury them, or taper them to nothing.
void add_tube(FigureMesh& mesh, const Tube& tube, const TubeFinish& finish);

// A ball or, with a `flatness` below 1, a disc that faces north.
void add_bead(FigureMesh& mesh, Knot bead, float flatness, const FigureVertex& look);

// A finish that copies everything from `look` except its position.
TubeFinish plain(const FigureVertex& look);

}  // namespace nightshift::figure
