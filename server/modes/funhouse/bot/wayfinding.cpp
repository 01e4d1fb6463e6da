#include "server/modes/funhouse/bot/wayfinding.hpp"

#include <utility>

namespace nightshift::funhouse::duel {
namespace {

using hex_grid::Side;

template <typename Merit>
std::optional<Side> best_side(const Perception& perception, const Merit& merit_of) {
  std::optional<Side> best;
  float most = 0;
  for (const Side& side : hex_grid::cells()[perception.cell()].sides) {
    if (!perception.is_door(side)) continue;
    if (const float merit = merit_of(side); !best || merit > most) {
      best = side;
      most = merit;
    }
  }
  return best;
}

// Whether the bot's ring closes before it could get out at so many seconds a door, with one to
// spare.
bool has_less_than(const View& view, std::uint32_t seconds_a_door) {
  const Objective* way = find_kind(view.objectives, objective_kind::move_in);
  return way != nullptr && std::cmp_less(reading_of(view, gauge_kind::ring_closes),
                                         seconds_a_door * (way->total + 1));
}

}  // namespace

bool is_pressed(const View& view) { return has_less_than(view, 5); }
bool is_late(const View& view) { return has_less_than(view, 3); }

std::optional<Side> pointed_side(const Perception& perception, const View& view) {
  if (view.objectives.empty()) return std::nullopt;
  for (const Side& side : hex_grid::cells()[perception.cell()].sides) {
    if (door_entity(side.door) == view.objectives.front().target) return side;
  }
  return std::nullopt;
}

std::optional<Side> side_away_from(const Perception& perception, glm::vec3 danger) {
  return best_side(perception,
                   [&](const Side& side) { return flat_distance(sill_of(side), danger); });
}

void Wanderer::note(const Heard& heard) {
  if (heard.loudness == Loudness::here) return;
  lead_ = glm::normalize(flat(heard.from - centre_of(heard.cell)));
  lead_fades_ = heard.tick + std::chrono::seconds(8);
}

std::optional<Side> Wanderer::choose(const Perception& perception, const View& view, bool armed,
                                     Random& random) const {
  return best_side(perception, [&](const Side& side) {
    const Ticks last = perception.last_in(side.beyond);
    const float novelty = last == Ticks(0) ? 1 : std::min(seconds_in(view.tick - last) / 60, 1.0F);
    const auto ring = static_cast<float>(hex_grid::cells()[side.beyond].ring);
    const bool closing = find_kind(view.gauges, gauge_kind::ring_closes) != nullptr &&
                         ring >= static_cast<float>(reading_of(view, gauge_kind::open_rings));
    float appeal = 2 * novelty - 0.4F * ring + random.unit() - (closing ? 20.0F : 0);
    if (view.tick < lead_fades_) {
      const float drawn = 3 * glm::dot(flat(sill_of(side) - centre_of(perception.cell())), lead_) /
                          hex_grid::apothem;
      appeal += armed ? drawn : -drawn;
    }
    return appeal;
  });
}

}  // namespace nightshift::funhouse::duel
