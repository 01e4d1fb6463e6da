#include "client/modes/overtime/ui/pointer.hpp"

#include "client/ui/typography.hpp"
#include "shared/modes/overtime/kinds.hpp"
#include "shared/world/openings.hpp"

namespace nightshift::ui {
namespace {

constexpr float spinning_distance = 0.6F;  // an arrow to a nearer corner would spin
constexpr float reading_distance = 4;      // of a tape player's display
constexpr float least_climb = 2;

Level as_walked(const Level& level, const View& view) {
  Level walked = level;
  std::size_t doors = 0;
  for (Block& block : walked.blocks) {
    if (!block.door) continue;
    const Entity* door = find_entity(view, door_entity(doors++));
    block.door = !can_fall(block) && (door == nullptr || door->state != entity_state::locked);
  }
  return walked;
}

std::string name_of_hideout(std::string_view kind) {
  return kind == hideout_kind::ball_pit ? "BALL PIT" : capitals(kind);
}

}  // namespace

void Pointer::survey(const Briefing& briefing, const View& view) {
  reached_.reset();
  Level walked = as_walked(briefing.level, view);
  if (walked == level_) return;
  level_ = std::move(walked);
  places_ = scene::Places(briefing.level);
  ways_.reset();
  if (!level_.rooms.empty())
    ways_ = ways_through(level_, briefing.player, openings_in(level_, briefing.player));
}

const Entity* Pointer::goal(const View& view, const Entity& player) {
  if (const Entity* exit = find_kind(view.entities, entity_kind::exit)) return exit;
  const Waypoint here = ways_->nearest(player.position);
  const Entity* found = nullptr;
  float least = max_level_extent * max_level_extent;
  for (const Entity& machine : view.entities) {
    if (machine.kind != entity_kind::tape_player) continue;
    if (machine.state == entity_state::calling) {
      if (glm::distance(machine.position, player.position) < reading_distance)
        reached_ = machine.since;
      return reached_ == machine.since ? find_kind(view.entities, entity_kind::tape) : &machine;
    }
    if (machine.state != entity_state::idle) return &machine;
    if (!player.carrying) continue;
    const float walk = ways_->distance(here, ways_->nearest(machine.position));
    if (walk < least) found = &machine;
    least = std::min(least, walk);
  }
  return found;
}

// None if the place is in the same room, or if there is no way.
std::optional<glm::vec3> Pointer::corner_towards(glm::vec3 place, glm::vec3 feet) const {
  if (!ways_) return std::nullopt;
  const std::size_t room = room_at(level_.rooms, place);
  if (room == room_at(level_.rooms, feet)) return std::nullopt;
  const std::vector<glm::vec3> way = ways_->way_into(room, feet);
  if (way.empty()) return std::nullopt;
  return way.size() > 1 && flat_distance(feet, way[0]) < spinning_distance ? way[1] : way[0];
}

std::optional<Pointing> Pointer::observe(const Briefing& briefing, const View& view,
                                         const Entity* player, bool cut) {
  if (cut || level_.blocks.empty()) survey(briefing, view);
  if (player == nullptr || player->state != entity_state::alive || is_hidden(*player))
    return std::nullopt;
  const glm::vec3 feet = player->position;
  const auto turn_to = [&](glm::vec3 place) {
    return wrap_angle(bearing(feet, place) - player->yaw);
  };

  const scene::Nook* nook = places_.nook(places_.nook_near(feet));
  if (nook != nullptr && (find_kind(view.objectives, objective_kind::learn_hiding) != nullptr ||
                          find_kind(view.objectives, objective_kind::learn_breath) != nullptr)) {
    const Hideout& hideout = nook->hideout;
    return {{turn_to(corner_towards(hideout.front, feet).value_or(hideout.middle)),
             name_of_hideout(hideout.kind)}};
  }
  const Entity* target = ways_ ? goal(view, *player) : nullptr;
  const auto corner = target != nullptr ? corner_towards(target->position, feet) : std::nullopt;
  if (!corner) return std::nullopt;
  const Room& room = level_.rooms[room_at(level_.rooms, target->position)];
  const float climb = room.low.y - feet.y;
  return {{turn_to(*corner), capitals(room.name) + (climb > least_climb    ? ", UPSTAIRS"
                                                    : climb < -least_climb ? ", DOWNSTAIRS"
                                                                           : "")}};
}

}  // namespace nightshift::ui
