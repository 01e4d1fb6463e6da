// Benchmarks the rules' level queries in Night Watch's building, compared with Classic's hall.
#include <fmt/core.h>

#include <algorithm>
#include <ctime>

#include "server/ai/nav_mesh.hpp"
#include "server/modes/built_in.hpp"
#include "server/modes/rule_files.hpp"
#include "shared/world/movement.hpp"
#include "shared/world/random.hpp"
#include "shared/world/ways.hpp"

namespace nightshift {
namespace {

constexpr Physique grinny{.radius = 0.4F, .height = 2.2F, .step_height = 0.35F, .gravity = 9.8F};
constexpr std::size_t pairs = 4096;

// The least CPU time of five runs, in nanoseconds for each of `count` calls.
template <typename Work>
void report(std::string_view name, std::size_t count, Work work) {
  double best = 1e18;
  double sum = 0;
  for (int run = 0; run < 5; ++run) {
    const std::clock_t before = std::clock();
    for (std::size_t call = 0; call < count; ++call) sum += static_cast<double>(work(call % pairs));
    best = std::min(best, 1e9 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);
  }
  const auto calls = static_cast<double>(count);
  fmt::print("  {:<28}{:>12.0f} ns{:>12.2f}\n", name, best / calls, sum / 5 / calls);
}

void time_level(const char* name) {
  const TextFile file = modes::built_in_file(name);
  const Level level = modes::parse_level(file);
  const Solids solids(level);
  const Ways ways(level, grinny);
  const ai::PathFinder paths{ai::NavMesh(level, grinny)};
  const DoorSet open;
  Random random{1};
  std::vector<glm::vec3> feet;
  std::vector<glm::vec3> close;
  while (feet.size() <= pairs) {
    const glm::vec3 place = ways.place(static_cast<Waypoint>(random.below(ways.size())));
    feet.push_back(place + glm::vec3{random.between(-0.3F, 0.3F), 0, random.between(-0.3F, 0.3F)});
    close.push_back(place + 3.0F * view_direction(random.between(-pi, pi), 0));
  }
  constexpr glm::vec3 eye{0, 1.6F, 0};
  constexpr std::size_t many = 8 * pairs;

  fmt::print("{:<30}{:>15}{:>12}\n", name, "a call", "its mean");
  report("parse (blocks)", 1, [&](std::size_t) { return modes::parse_level(file).blocks.size(); });
  report("make ways (waypoints)", 1, [&](std::size_t) { return Ways(level, grinny).size(); });
  report("make a navigation mesh", 1, [&](std::size_t) {
    const ai::NavMesh mesh(level, grinny);
    return 1;
  });
  report("sight, anywhere (blocked)", many, [&](std::size_t i) {
    return solids.blocks_sight(feet[i] + eye, feet[i + 1] + eye, open);
  });
  report("reach, 3 m (blocked)", many,
         [&](std::size_t i) { return solids.blocks_reach(feet[i] + eye, close[i] + eye, open); });
  report("a step (height)", many, [&](std::size_t i) {
    Body body{.position = feet[i]};
    move_body(body, flat(close[i] - feet[i]), grinny, {solids, open});
    return body.position.y;
  });
  report("nearest waypoint (number)", many,
         [&](std::size_t i) { return static_cast<int>(ways.nearest(feet[i])); });
  std::vector<glm::vec3> corners;
  report("find a path (corners)", pairs / 4, [&](std::size_t i) {
    paths.find(feet[i], feet[i + 1], corners);
    return corners.size();
  });
}

}  // namespace
}  // namespace nightshift

int main() try {
  for (const char* name : {"wee_worlds.toml", "night_watch.toml"}) nightshift::time_level(name);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "building_bench: %s\n", error.what());
  return 1;
}
