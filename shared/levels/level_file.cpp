#include "shared/levels/level_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "shared/levels/plan/building.hpp"
#include "shared/levels/plan/plan_file.hpp"

namespace nightshift::levels {
namespace {

void read_heading(TomlTable& top, Level& level) {
  top.require("name");
  top.require("sight");
  read_level_text(top, "name", level.name);
  top.get("sight", level.sight, 1, 1000);
}

bool is_floor_plan(const TomlTable& top) {
  return top.type_of("floor") != TomlTable::Type::absent ||
         top.type_of("room") != TomlTable::Type::absent;
}

}  // namespace

Level read_level_file(const TextFile& file, LevelExtension extend, const Reading& reading,
                      std::vector<std::size_t>* marker_lines, std::vector<std::string>* warnings) {
  Level level;
  std::optional<plan::Plan> floor_plan;
  const auto read = [&](TomlTable& top) {
    read_heading(top, level);
    if (is_floor_plan(top)) {
      floor_plan = plan::read_plan(top, file, reading);
      return;
    }
    extend(top, level);
    read_level_parts(top, reading, level, marker_lines);
    if (std::ranges::count(level.blocks, true, &Block::door) > std::ptrdiff_t{max_doors}) {
      top.fail("block", fmt::format("the limit is {} doors", max_doors));
    }
  };
  TomlTable::read(file, read, warnings);
  if (floor_plan) plan::build(*floor_plan, level, marker_lines);
  return level;
}

std::vector<std::string> level_file_keys(LevelExtension extend) {
  Level unused;
  return TomlTable::keys_read_by([&](TomlTable& top) {
    read_heading(top, unused);
    extend(top, unused);
    read_level_parts(top, {}, unused, nullptr);
    plan::read_plan(top, {}, {});
  });
}

}  // namespace nightshift::levels
