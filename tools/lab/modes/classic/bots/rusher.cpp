#include "tools/lab/modes/classic/bots/rusher.hpp"

#include <limits>
#include <numeric>
#include <utility>

#include "server/bots/skills/edges.hpp"

namespace nightshift::lab {
namespace {

constexpr Ticks planning_period{12};

// Beyond this many tapes, trying every order takes too long.
constexpr std::size_t most_tapes_to_order = 7;

// The exit is not shown until it opens, but a player who knows the room knows that it is near the
// start.
std::vector<glm::vec3> shortest_round(const std::vector<glm::vec3>& tapes, glm::vec3 from,
                                      glm::vec3 home) {
  std::vector<std::size_t> order(tapes.size());
  std::iota(order.begin(), order.end(), 0);
  std::vector<glm::vec3> best(tapes.size());
  float least = std::numeric_limits<float>::max();
  do {
    float length = 0;
    glm::vec3 at = from;
    for (const std::size_t tape : order)
      length += flat_distance(std::exchange(at, tapes[tape]), tapes[tape]);
    length += flat_distance(at, home);
    if (length < least) {
      least = length;
      std::ranges::transform(order, best.begin(), [&](std::size_t tape) { return tapes[tape]; });
    }
  } while (std::ranges::next_permutation(order).found);
  return best;
}

}  // namespace

Input Rusher::play(const View& view, std::span<const Event> events) {
  const Entity& self = *find_entity(view, view.self->entity);
  for (const Event& event : events) {
    if (event.kind != event_kind::tape_collected) continue;
    std::erase_if(round_, bots::is_at(event.position));
    next_plan_ = view.tick;
  }
  if (view.tick >= next_plan_) {
    next_plan_ = view.tick + planning_period;
    if (round_.empty()) plan_round(view, self.position);
    std::optional<glm::vec3> goal;
    if (!round_.empty()) {
      goal = round_.front();
    } else if (const Entity* exit = find_kind(view.entities, entity_kind::exit)) {
      goal = plan_.floor_under(exit->position);
    }
    walker_.stray();
    walker_.head_for(view.tick, self.position, goal);
  }
  const std::optional<glm::vec3> next = walker_.next(self.position);
  if (!next) return searcher_.play(view, events);
  const Input input = walker_.walk(view.tick, self, direction_to(self.position, *next),
                                   bearing(self.position, *next));
  return bots::stop_at_edges(plan_, self.position, input);
}

void Rusher::plan_round(const View& view, glm::vec3 from) {
  if (!start_) start_ = from;
  for (const Entity& entity : view.entities) {
    if (entity.kind == entity_kind::tape) round_.push_back(entity.position);
  }
  std::ranges::stable_sort(round_, {}, [&](glm::vec3 tape) { return flat_distance(from, tape); });
  round_.resize(std::min(round_.size(), most_tapes_to_order));
  round_ = shortest_round(round_, from, *start_);
}

}  // namespace nightshift::lab
