// The pieces of Grinny's mesh.
#pragma once

#include "client/figure/figure.hpp"

namespace nightshift::figure::grinny {

// These are in face space.
FigureMesh build_head(Detail detail);  // with its ears, nose and pupils
FigureMesh build_lips(Detail detail);  // with the gums, and the threads that once closed them
FigureMesh build_outer_teeth(Detail detail);
FigureMesh build_inner_teeth(Detail detail);

// These are in the figure's own space.
FigureMesh build_torso(Detail detail);
FigureMesh build_limbs(Detail detail);

template <typename Value>
constexpr Value by_detail(Detail detail, Value distant, Value close) {
  return detail == Detail::close ? close : distant;
}

}  // namespace nightshift::figure::grinny
