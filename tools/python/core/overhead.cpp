#include "tools/python/core/overhead.hpp"

#include "server/sim/views.hpp"
#include "tools/lab/spectate/sketch.hpp"

namespace nightshift::gym {

Overhead::Overhead(const session::Game& game) : Footage("", sim::briefing_of(game.rules())) {
  follow(game, {});
}

void Overhead::follow(const session::Game& game, std::span<const Event> happened) {
  using namespace lab::spectate;
  game.spectate(views_.emplace_back());
  last = views_.back().tick;
  if (last % sample_period == Ticks(0)) samples.emplace_back(views_.back());
  std::ranges::move(for_onlookers(happened), std::back_inserter(events));

  first = std::max(last - trail_time, Ticks(0));
  const auto forget = [&](auto& items) {
    while (!items.empty() && items.front().tick < first) items.pop_front();
  };
  forget(views_);
  forget(samples);
  forget(events);
}

View Overhead::view_at(Ticks tick) {
  return *std::ranges::lower_bound(views_, std::min(tick, last), {}, &View::tick);
}

Picture Overhead::picture() {
  lab::spectate::Sketch sketch = lab::spectate::sketch_of(*this, last);
  return {sketch.bounds, {map.floors[sketch.floor].fixtures, std::move(sketch.drawing)}};
}

}  // namespace nightshift::gym
