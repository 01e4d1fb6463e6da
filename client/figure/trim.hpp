// Small parts to put on a figure, and the joining of parts into one mesh.
//
// A part is modelled as it is seen from the front: x to the onlooker's right, and z towards them.
#pragma once

#include <glm/ext/vector_float2.hpp>
#include <initializer_list>

#include "client/figure/skeleton.hpp"
#include "client/figure/tube.hpp"

namespace nightshift::figure {

struct Stuff {
  glm::vec3 colour{0};
  float gloss = 0;
  float glow = 0;
};

// A round tube that curves through the knots.
void add_cord(FigureMesh& mesh, std::vector<Knot> knots, const Stuff& stuff, int sides = 5,
              int rings_per_span = 2);

// A surface of revolution. The profile gives rising distances along `axis`, each with a radius.
void add_turned(FigureMesh& mesh, glm::vec3 base, glm::vec3 axis,
                std::initializer_list<glm::vec2> profile, const Stuff& stuff, int sides = 10);

// A low dome that faces the front, such as a button.
void add_stud(FigureMesh& mesh, Knot stud, const Stuff& stuff);

// A ring that faces the front. It is an ellipse if `squareness` is 0, and nearly a box at 1.
void add_hoop(FigureMesh& mesh, Knot wire, glm::vec2 radii, const Stuff& stuff,
              float squareness = 0);

void append(FigureMesh& mesh, const FigureMesh& part);

// Binds every vertex of a part to one bone.
FigureMesh on_bone(FigureMesh part, Bone bone);

// Converts a point between a part's space and the figure's, in either direction.
inline glm::vec3 turned_round(glm::vec3 point) { return {-point.x, point.y, -point.z}; }

// Turns a part round to face as the figure does, and appends it with its origin at `origin`.
void attach(FigureMesh& mesh, FigureMesh part, glm::vec3 origin, float scale = 1);

}  // namespace nightshift::figure
