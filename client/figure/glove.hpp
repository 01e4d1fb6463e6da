// The watchman's own hand, as he sees it: palm up, under whatever he carries.
#pragma once

#include "client/figure/figure.hpp"

namespace nightshift::figure::watchman {

// A watchman's `look` is 0 for all of him, or this for one hand.
constexpr std::uint32_t glove_look(std::size_t side) { return side == 0 ? 1 : 2; }

// About the middle of the palm, with z towards the viewer. It is all on the first bone.
FigureMesh build_glove(std::size_t side);
Figure glove(std::size_t side, const glm::mat4& palm);

// His left hand, flat against something, and its arm.
inline constexpr std::uint32_t pressing_look = 3;
FigureMesh build_pressing_hand();

// `palm` has the fingers along y, and z out of the back of the hand.
Figure pressing_hand(const glm::mat4& palm, glm::vec3 shoulder);

inline bool is_glove(const Figure& figure) {
  return figure.kind == &watchman_model && figure.look != 0;
}

}  // namespace nightshift::figure::watchman
