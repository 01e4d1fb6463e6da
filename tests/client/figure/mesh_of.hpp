// Builds a figure's mesh.
#pragma once

#include "client/figure/figure.hpp"

namespace nightshift {

inline figure::FigureMesh mesh_of(figure::FigureKind kind, figure::Detail detail,
                                  std::uint32_t look = 0, std::uint32_t traces = 0) {
  return kind->build(detail, look, traces);
}

}  // namespace nightshift
