// Clay: a signed distance field modelled by adding, cutting and dyeing rounded lumps, in order.
#pragma once

#include <vector>

#include "client/figure/distance.hpp"
#include "client/figure/figure.hpp"

namespace nightshift::figure {

// An ellipsoid, swept along a line as its radii change.
struct Lump {
  glm::vec3 from{0};
  glm::vec3 from_radii{0};
  glm::vec3 to = from;
  glm::vec3 to_radii = from_radii;
  bool paired = false;  // whether it is mirrored across x = 0
};

Lump rod(Knot from, Knot to);

// The lump must lie where x is positive.
Lump paired(Lump lump);

class Clay {
 public:
  // In all three, `softness` is the width of the blend at the lump's edge.
  void add(const Lump& lump, glm::vec3 colour, float softness = 0.03F);
  void cut(const Lump& lump, glm::vec3 lining, float softness = 0.015F);
  void dye(const Lump& lump, glm::vec3 colour, float softness = 0.008F);

  float distance(glm::vec3 point) const;

  // The surface point at (x, y), seen from positive z. The solid must cover that (x, y).
  glm::vec3 front(float x, float y) const;

  // `cell` and `coarsening` are as in a Lattice. The mesh is empty if no lump has been added.
  FigureMesh mesh(float cell, float coarsening = 0) const;

 private:
  enum class Action : std::uint8_t { add, cut, dye };
  struct Step {
    Action action{};
    Lump lump;
    glm::vec3 colour{0};
    float softness = 0;
    glm::vec3 low{0};  // the bounding box of the lump, without its mirror image
    glm::vec3 high{0};
  };

  void record(Action action, const Lump& lump, glm::vec3 colour, float softness);
  glm::vec3 colour_at(glm::vec3 point) const;

  std::vector<Step> steps_;
};

}  // namespace nightshift::figure
