#include "client/modes/night_watch/ui/guide.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <span>

#include "client/ui/typography.hpp"
#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::ui {
namespace {

constexpr std::size_t max_errands = 24;
constexpr float underfoot = 0.6F;  // an arrow to a nearer corner would spin

Plan plan_of(const Level& level, const Physique& walker) {
  Plan plan{.rooms = level.rooms,
            .floors = Storeys(level),
            .openings = openings_in(level, walker),
            .walker_width = 2 * walker.radius};
  std::ranges::copy_if(level.blocks, std::back_inserter(plan.doors), &Block::door);
  return plan;
}

std::string words_of(const Objective& objective) {
  std::string words = objective.label.empty() ? objective.kind : objective.label;
  if (objective.total > 1) words += fmt::format(" {}/{}", objective.done, objective.total);
  return words;
}

}  // namespace

bool Plan::is_on(const Room& room, std::size_t floor) const {
  const std::size_t lowest = floors.storey_of(room.low);
  return lowest == floor || (room.kind == room_kind::ramp && lowest < floor &&
                             floors.heights()[floor] + 1 < room.high.y);
}

std::string whereabouts(const Errand& errand, const Plan& plan) {
  if (!errand.room) return "";
  std::string place = capitals(plan.rooms[*errand.room].name);
  if (errand.arrived) return place + ", HERE";
  if (errand.climb == 0) return place;
  return place + (errand.climb > 0 ? ", UPSTAIRS" : ", DOWNSTAIRS");
}

void Guide::observe(const Briefing& briefing, const View& view, const Entity* player, bool cut) {
  const Level& level = briefing.level;
  if ((cut || plan_.rooms.empty()) && plan_.rooms != level.rooms) {
    plan_ = plan_of(level, briefing.player);
    ways_ = ways_through(level, briefing.player, plan_.openings);
  }
  errands_.clear();
  if (level.rooms.empty()) player = nullptr;
  for (const Objective& objective : view.objectives) {
    if (objective.total > 0 && objective.done >= objective.total) continue;
    if (errands_.size() == max_errands) break;
    Errand errand{.words = words_of(objective)};
    if (player != nullptr) locate(errand, objective, view, *player);
    errands_.push_back(std::move(errand));
  }
}

void Guide::locate(Errand& errand, const Objective& objective, const View& view,
                   const Entity& player) {
  const auto face = [&](glm::vec3 place) {
    errand.turn = wrap_angle(bearing(player.position, place) - player.yaw);
  };
  const std::size_t door = door_number(objective.target);
  if (door < plan_.doors.size()) errand.at = plan_.doors[door].at;
  if (const Entity* target = find_entity(view, objective.target)) errand.at = target->position;

  const auto room = std::ranges::find(plan_.rooms, objective.room, &Room::name);
  if (room != plan_.rooms.end()) {
    errand.room = static_cast<std::size_t>(room - plan_.rooms.begin());
    errand.arrived = errand.room == room_at(plan_.rooms, player.position);
    errand.climb = static_cast<int>(plan_.floors.storey_of(room->low)) -
                   static_cast<int>(plan_.floors.storey_of(player.position));
  }
  if (!errand.room || errand.arrived) {
    if (errand.at) face(*errand.at);
    return;
  }
  const bool first = std::ranges::all_of(errands_, [](const Errand& e) { return e.way.empty(); });
  std::vector<glm::vec3> way = ways_->way_into(*errand.room, player.position);
  way.push_back((room->low + room->high) / 2.0F);
  if (way.size() == 1) return;
  face(flat_distance(player.position, way[0]) > underfoot ? way[0] : way[1]);
  if (!first) return;
  way.pop_back();
  way.insert(way.begin(), player.position);
  errand.way = std::move(way);
}

}  // namespace nightshift::ui
