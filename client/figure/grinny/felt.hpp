// The felt of Grinny's suit: its colours, wear and stitches.
#pragma once

#include "client/figure/distance.hpp"
#include "client/figure/figure.hpp"

namespace nightshift::figure::grinny {

namespace colour {
inline constexpr glm::vec3 blue{0.05F, 0.145F, 0.36F};
inline constexpr glm::vec3 cream{0.2F, 0.23F, 0.26F};  // the muzzle and the belly
inline constexpr glm::vec3 pink{0.27F, 0.1F, 0.11F};   // the cheeks, and inside the ears
inline constexpr glm::vec3 grime{0.022F, 0.018F, 0.012F};
inline constexpr glm::vec3 rust{0.026F, 0.008F, 0.006F};  // what has run from the mouth
inline constexpr glm::vec3 stuffing{0.33F, 0.25F, 0.11F};
inline constexpr glm::vec3 thread{0.012F, 0.01F, 0.01F};
}  // namespace colour

// `dye`, after decades of fading, damp and mould.
glm::vec3 worn(glm::vec3 dye, glm::vec3 point);

// From 0 to 1: thin upright runs, as of something that has dripped.
float streaks(glm::vec3 point);

// Paints a hole in the felt, given the distance to its edge: a dark fray around old stuffing.
void paint_tear(FigureVertex& vertex, float distance);

// A loop of thread between two points of the surface, which bulges along `out`.
void add_stitch(FigureMesh& mesh, glm::vec3 from, glm::vec3 to, glm::vec3 out,
                const TubeFinish& finish);

}  // namespace nightshift::figure::grinny
