// What sets one member of the cast apart: its proportions, its colours and its costume.
#pragma once

#include "client/figure/biped.hpp"
#include "client/figure/clay.hpp"
#include "client/figure/trim.hpp"
#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::figure::cast {

namespace bone {
using namespace biped::bone;
inline constexpr Bone heart = first_spare;
inline constexpr Bone flame = first_spare + 1;  // the lamp in the heart
inline constexpr Pair<Bone> cog{first_spare + 2, first_spare + 3};
inline constexpr Pair<Bone> glint{first_spare + 4, first_spare + 5};  // the bulb in each pupil
// Grinny's eye, behind the glint.
inline constexpr Pair<Bone> coal{first_spare + 6, first_spare + 7};
inline constexpr Bone tail = first_spare + 8;
}  // namespace bone

inline constexpr glm::vec3 hollow{0.002F};  // the inside of a suit
inline constexpr Stuff brass{{0.5F, 0.33F, 0.07F}, 0.75F};
inline constexpr Stuff steel{{0.1F, 0.1F, 0.11F}, 0.8F};
inline constexpr Stuff ivory{{0.56F, 0.5F, 0.34F}, 0.6F};
inline constexpr Stuff lacquer{{0.01F, 0.01F, 0.013F}, 0.7F};

// In the figure's own space.
inline constexpr glm::vec3 head_middle{0, 1.63F, -0.05F};
inline constexpr glm::vec3 tail_root{0, 0.76F, 0.15F};
inline constexpr float heart_height = 1.13F;

// The parts use the axes that figure/trim.hpp describes. `body` starts as a plain trunk, to be dyed
// or added to.
struct Costume {
  Clay head;  // this and the next three have their origin at `head_middle`
  Clay jaw;
  FigureMesh on_head;
  FigureMesh on_jaw;
  Clay body;  // this and the next two have their origin at the feet
  FigureMesh on_body;
  FigureMesh tail;
  Pair<FigureMesh> in_hand;  // the origin is the wrist of a hand that hangs down
};

struct Design {
  glm::vec3 hide{0};
  glm::vec3 coat{0};  // the trunk and the sleeves
  glm::vec3 legs{0};
  glm::vec3 paws{0};
  glm::vec3 iris{0};
  float girth = 0;     // half the width of the trunk
  Knot eye;            // this and `mouth` are in the head's space
  glm::vec3 mouth{0};  // where Grinny's grin comes through
  Bone stripped = 0;   // the part of a limb that has lost its cover
  void (*dress)(Costume& costume) = nullptr;
};

extern const Design major_tusk;
extern const Design dolly_dewlap;
extern const Design professor_hoot;
extern const Design snaps;
extern const Design marmalade;
extern const Design mr_buttons;

// An unknown `look` gives the first species.
Species species_of(std::uint32_t look);

const Design& design_of(Species species);
biped::Build build_of(const Design& design);

// In the figure's own space: the middle of the heart, the keyhole under it, and each cog behind it.
glm::vec3 heart_place(const Design& design);
glm::vec3 keyhole_place(const Design& design);
glm::vec3 cog_place(const Design& design, std::size_t side);

// A row of teeth round the front of a horizontal ellipse.
struct Teeth {
  glm::vec3 middle{0};
  glm::vec2 radii{0};  // across, and to the front
  int count = 0;
  float length = 0;  // negative for teeth that hang down
  float width = 0;
  float bluntness = 0.85F;  // 0 comes to a point
};
void add_teeth(FigureMesh& mesh, const Teeth& teeth);

// A fan of three whiskers on each side.
void add_whiskers(FigureMesh& mesh, glm::vec3 root, glm::vec3 sweep, float radius);

}  // namespace nightshift::figure::cast
