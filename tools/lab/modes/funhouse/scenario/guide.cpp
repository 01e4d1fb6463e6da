#include "tools/lab/modes/funhouse/scenario/guide.hpp"

#include "server/modes/funhouse/rules/distances.hpp"
#include "shared/modes/funhouse/kinds.hpp"
#include "tools/lab/scenario/glossary.hpp"
#include "tools/lab/scenario/guide.hpp"

namespace nightshift::lab::scenarios {
namespace {

class MazeGuide final : public Guide {
 public:
  using Guide::Guide;

 private:
  std::optional<Goal> locate(const Moment& now) override {
    return sought.name == entity_kind::bulb ? locate_pickup(now) : Guide::locate(now);
  }

  bool are_together(glm::vec3 feet, glm::vec3 goal) const override {
    return hex_grid::cell_at(feet) == hex_grid::cell_at(goal);
  }

  Step next_step(const Moment& now, glm::vec3 feet, glm::vec3 goal) override {
    constexpr float run_up = 0.8F;  // before a sill, and after it
    constexpr float leeway = 0.25F;
    if (are_together(feet, goal)) return {goal};
    const DoorSet& doors = now.view().maze_doors;
    const std::size_t cell = hex_grid::cell_at(feet);
    const std::optional<hex_grid::Side> side =
        funhouse::way_on(doors, funhouse::steps_to(doors, hex_grid::cell_at(goal)), cell);
    if (!side) return {feet};
    const glm::vec3 sill = hex_grid::sill_of(*side);
    const glm::vec2 through = direction_to(hex_grid::centre_of(cell), sill);
    const glm::vec2 offset = flat(sill - feet);
    if (std::abs(offset.x * through.y - offset.y * through.x) > leeway)
      return {along(sill, through, -run_up)};
    return {along(sill, through, run_up), glm::length(offset) < arms_length};
  }
};

}  // namespace

Words maze_destinations(const sim::Rules& /*rules*/) { return words({entity_kind::bulb}); }

std::unique_ptr<Guide> make_maze_guide(const Scenario& /*scenario*/, const sim::Rules& /*rules*/,
                                       sim::Seat seat, const Destination& destination) {
  return std::make_unique<MazeGuide>(seat, destination);
}

}  // namespace nightshift::lab::scenarios
