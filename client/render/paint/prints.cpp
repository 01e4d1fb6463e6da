#include "client/render/paint/prints.hpp"

namespace nightshift::render {

Atlas paint_atlas(const std::vector<Print>& prints, const Noise& /*noise*/) {
  return {Canvas({4, 4}, {1, 1}), std::vector<Atlas::Place>(prints.size())};
}

}  // namespace nightshift::render
