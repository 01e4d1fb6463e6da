// The character and the colours that stand for one kind of thing in a drawing.
#pragma once

#include <algorithm>
#include <span>

#include "tools/lab/spectate/terminal/grid.hpp"

namespace nightshift::lab::spectate {

struct Look {
  std::string_view kind;
  Cell cell;
  std::wstring_view meaning;  // empty for what needs no legend
  bool solid = false;         // shown however thin, and never covered by a light or a line
};

inline const Look* look_of(std::span<const Look> looks, std::string_view kind) {
  const auto look = std::ranges::find(looks, kind, &Look::kind);
  return look == looks.end() ? nullptr : &*look;
}

}  // namespace nightshift::lab::spectate
