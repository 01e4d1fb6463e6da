#include "shared/levels/plan/dressing.hpp"

#include <algorithm>
#include <numeric>

#include "shared/levels/plan/wall_space.hpp"
#include "shared/world/random.hpp"

namespace nightshift::levels::plan {
namespace {

using glm::vec2;

constexpr int most_on_floor = 64;

// Deals items in a shuffled order, so that no item comes twice before all have come once.
class Deck {
 public:
  explicit Deck(const std::vector<Block>& things) : things_(things) {}

  const Block& deal(Random& random) {
    if (left_.empty()) {
      left_.resize(things_.size());
      std::iota(left_.begin(), left_.end(), std::size_t{0});
    }
    std::swap(left_[random.below(left_.size())], left_.back());
    const Block& thing = things_[left_.back()];
    left_.pop_back();
    return thing;
  }

 private:
  const std::vector<Block>& things_;
  std::vector<std::size_t> left_;
};

void dress_walls(const Layout& layout, const Chamber& chamber, const Style& style, Random& random,
                 Level& level) {
  if (style.on_walls.empty()) return;
  Deck deck(style.on_walls);
  for (const Wall& wall : chamber.walls()) {
    for (int left = static_cast<int>((wall.to - wall.from) / style.wall_gap); left > 0; --left) {
      const Block& thing = deck.deal(random);
      for (int tries = 0; tries < 4; ++tries) {
        if (hang(thing, layout, chamber, wall, random.between(wall.from, wall.to), level)) break;
      }
    }
  }
}

void dress_floor(const Chamber& chamber, const Style& style, Random& random, Level& level) {
  if (style.on_floor.empty() || chamber.slope || chamber.below) return;
  Deck deck(style.on_floor);
  const vec2 size = vec2(chamber.high - chamber.low) - 2 * half_wall;
  const auto count = static_cast<int>(size.x * size.y / (style.floor_gap * style.floor_gap));
  for (int left = std::min(count, most_on_floor); left > 0; --left) {
    Block thing = deck.deal(random);
    thing.yaw =
        yaw_along(chamber.long_axis(), random.below(2) == 0 ? 1 : -1) + random.between(-0.1F, 0.1F);
    const vec2 play = size / 2.0F - reach_of(thing);
    if (play.x < 0 || play.y < 0) continue;
    thing.at = chamber.middle() + glm::vec3{random.between(-play.x, play.x), thing.at.y,
                                            random.between(-play.y, play.y)};
    level.decor.push_back(std::move(thing));
  }
}

}  // namespace

void dress_room(const Plan& plan, const Layout& layout, std::size_t room, Level& level) {
  const Chamber& chamber = layout.chambers[room];
  const Style& style = plan.styles[plan.rooms[room].style];
  Random random = random_stream(plan.seed, 2 * room + 1);
  dress_walls(layout, chamber, style, random, level);
  dress_floor(chamber, style, random, level);

  const int axis = chamber.long_axis();
  for (Block run : style.overhead) {
    run.size.z = static_cast<float>((chamber.high - chamber.low)[axis]) - 2 * half_wall;
    run.at =
        chamber.middle() + point_at(axis, 0, run.at.x, chamber.ceiling - chamber.y - run.size.y);
    run.yaw = yaw_along(axis, -1);
    level.decor.push_back(std::move(run));
  }
}

}  // namespace nightshift::levels::plan
