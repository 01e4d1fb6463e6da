// Builds models out of quads: boxes, sheets, cords and surfaces of revolution.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/ext/matrix_float4x4.hpp>
#include <vector>

#include "client/render/paint/prints.hpp"
#include "client/render/paint/surfaces.hpp"

namespace nightshift::render {

inline constexpr int none = -1;

struct Finish {
  Surface surface = Surface::plain;
  glm::vec3 colour{1};  // linear; multiplies the surface's texture
  float gloss = 0;
  float glow = 0;  // the share of its colour that it emits in the dark
};

// What a quad belongs to.
struct Tags {
  int block = none;       // a block does not shade itself from the lamps
  int leaf = none;        // it moves with this leaf
  int lamp = none;        // it glows only as brightly as this lamp
  bool overhead = false;  // left out of a cutaway
  bool small = false;     // left out at a distance
  bool casts_shadow = true;
  bool in_doorway = false;  // it can be seen from the room on either side
};

struct Corner {
  glm::vec3 position{0};
  glm::vec3 normal{0};
  glm::vec2 uv{0};
};

struct Quad {
  std::array<Corner, 4> corners;  // anticlockwise from the front; a triangle repeats one
  Finish finish;
  Tags tags;
  int print = none;  // its uv runs from 0 to 1 across this print
};

// A small light that never changes.
struct Glimmer {
  glm::vec3 at{0};
  glm::vec3 colour{0};
};

// A moving part of a block, modelled shut. As it opens, the leaf turns about a vertical axis,
// slides, and is rolled up towards its pivot.
struct Leaf {
  enum class Role : std::uint8_t {
    door,
    hideout,   // only an Upset opens it
    standing,  // furniture, which is there while its door is shut
    fallen,    // its wreckage, which is there while its door is open
  };

  Role role = Role::door;
  int block = none;
  std::size_t door = 0;
  glm::vec3 pivot{0};
  float turn = 0;
  glm::vec3 slide{0};
  float rolled = 0;  // the share of its height that is rolled up when open
};

struct Model {
  std::vector<Quad> quads;
  std::vector<Print> prints;
  std::vector<Glimmer> glimmers;
  std::vector<Leaf> leaves;
  std::size_t doors = 0;  // the count so far, and so the index of the door being built
};

// Adds quads to a model in local axes, and is cheap to copy. Seen from the front of the thing being
// built, x runs to the right, y up, and z towards the viewer.
class Builder {
 public:
  explicit Builder(Model& model) : model_(&model) {}

  Tags tags;

  // With the origin moved, then turned about y, then tipped about x, then rolled about z.
  Builder at(glm::vec3 origin, float turn = 0, float tip = 0, float roll = 0) const;
  Builder scaled(float scale) const;
  Builder stretched(glm::vec3 scale) const;
  Builder for_small_things() const;
  // For a new leaf of the block that is being built. Its motion is given in these axes.
  Builder for_leaf(Leaf leaf) const;

  // `base` is the middle of its underside.
  void box(glm::vec3 base, glm::vec3 size, const Finish& finish) const;
  void face(const std::array<glm::vec3, 4>& corners, const Finish& finish) const;
  void two_sided(const std::array<glm::vec3, 4>& corners, const Finish& finish) const;
  void cord(glm::vec3 from, glm::vec3 to, float thickness, const Finish& finish) const;

  // Spins an outline of (radius, height) points about y. The visible side is to the right of the
  // outline, so list a solid's points from the bottom up.
  void lathe(const std::vector<glm::vec2>& outline, int sides, const Finish& finish) const;
  // A table top of `size.x` by `size.z`, at the height `size.y`, on four legs.
  void table(glm::vec3 size, const Finish& top, const Finish& legs) const;
  void drum(glm::vec3 base, float radius, float height, const Finish& finish) const;
  void pipe(glm::vec3 from, glm::vec3 to, float radius, const Finish& finish) const;
  void ball(glm::vec3 middle, float radius, const Finish& finish) const;

  // An upright picture that faces the front.
  void print(glm::vec3 middle, const Print& print, float glow = 0,
             glm::vec3 tint = glm::vec3(1)) const;
  void glimmer(glm::vec3 at, glm::vec3 colour) const;

 private:
  glm::vec3 place(glm::vec3 point) const { return placement_ * glm::vec4(point, 1); }
  Quad flat_quad(const std::array<glm::vec3, 4>& corners, const Finish& finish) const;

  Model* model_;
  glm::mat4 placement_{1};
};

// Untextured except for scuffs.
Finish painted(Paint colour, float gloss = 0);
Finish steel(std::uint32_t rgb, float gloss = 0.15F);
Finish timber(std::uint32_t rgb);
Finish lit(std::uint32_t rgb, float glow = 2);  // a pilot light, or a screen

// Divides a length centred on the origin into equal parts about `gap` long, and calls `place` with
// the middle of each part.
template <typename Place>
void each_along(float length, float gap, Place place) {
  const int count = std::clamp(static_cast<int>(std::lround(length / gap)), 1, 40);
  for (int index = 0; index < count; ++index) {
    place(length * ((static_cast<float>(index) + 0.5F) / static_cast<float>(count) - 0.5F));
  }
}

inline constexpr Finish hollow{.colour = glm::vec3(0.002F)};

}  // namespace nightshift::render
