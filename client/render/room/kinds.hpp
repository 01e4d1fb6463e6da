// The kinds of block and decor that are more than a box or a print.
#pragma once

#include <span>
#include <string_view>

#include "client/render/room/builder.hpp"
#include "shared/world/level.hpp"
#include "shared/world/random.hpp"

namespace nightshift::render {

struct Kind {
  std::string_view name;
  void (*build)(const Builder&, const Block&, Random&);
  glm::vec3 natural{0};  // if given, it is modelled at this size and stretched to fill its block
  bool overhead = false;
};

// Each sort of room defines its kinds in its own source file.
std::span<const Kind> office_kinds();
std::span<const Kind> plant_kinds();
std::span<const Kind> workshop_kinds();
std::span<const Kind> bay_kinds();
std::span<const Kind> refit_kinds();
std::span<const Kind> arcade_kinds();
std::span<const Kind> soft_play_kinds();
std::span<const Kind> theatre_kinds();

std::vector<Kind> all_kinds();

}  // namespace nightshift::render
