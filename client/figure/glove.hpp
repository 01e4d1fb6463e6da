// The watchman's hand in first-person view: palm up, under whatever he carries.
#pragma once

#include "client/figure/figure.hpp"

namespace nightshift::figure::watchman {

// The `look` that selects one of the watchman's hands. Others, which watchman.hpp gives, are
// his whole body.
constexpr std::uint32_t glove_look(std::size_t side) { return side == 0 ? 1 : 2; }

// The origin is the middle of the palm, and z is towards the viewer. Only the first bone is used.
FigureMesh build_glove(std::size_t side);
Figure glove(std::size_t side, const glm::mat4& palm);

// The `look` for his left hand, pressed flat against something, with its arm.
inline constexpr std::uint32_t pressing_look = 3;
FigureMesh build_pressing_hand();

// `palm` has the fingers along y, and z out of the back of the hand.
Figure pressing_hand(const glm::mat4& palm, glm::vec3 shoulder);

// The `look` for a hand that is closed round a handle, with its arm.
constexpr std::uint32_t fist_look(std::size_t side) { return side == 0 ? 4 : 5; }

// The handle runs along y through the origin, and z is towards the viewer.
FigureMesh build_fist(std::size_t side);
// The sleeve reaches to `shoulder`, if one is given.
Figure fist(std::size_t side, const glm::mat4& grip, std::optional<glm::vec3> shoulder = {});

inline bool is_glove(const Figure& figure) {
  return figure.kind == &watchman_model && figure.look != 0 && figure.look <= fist_look(1);
}

}  // namespace nightshift::figure::watchman
