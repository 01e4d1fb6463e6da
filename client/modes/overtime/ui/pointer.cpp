#include "client/modes/overtime/ui/pointer.hpp"

#include <limits>

#include "client/ui/typography.hpp"
#include "shared/modes/overtime/kinds.hpp"
#include "shared/world/openings.hpp"

namespace nightshift::ui {
namespace {

constexpr float spinning_distance = 0.6F;  // an arrow to a nearer corner would spin
constexpr float straying_distance = 1;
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
  leg_.reset();
  Level walked = as_walked(briefing.level, view);
  if (walked == level_) return;
  level_ = std::move(walked);
  places_ = scene::Places(briefing.level);
  ways_.reset();
  if (!level_.rooms.empty())
    ways_ = ways_through(level_, briefing.player, openings_in(level_, briefing.player));
}

// The room of the exit, of the hidden tape or of the tape player that is wanted.
std::optional<std::size_t> Pointer::goal(const View& view, const Entity& player) const {
  const std::vector<Room>& rooms = level_.rooms;
  if (const Entity* exit = find_kind(view.entities, entity_kind::exit))
    return room_at(rooms, exit->position);
  if (const Objective* search = find_kind(view.objectives, objective_kind::find_tape)) {
    const auto room = std::ranges::find(rooms, search->room, &Room::name);
    if (room != rooms.end()) return static_cast<std::size_t>(room - rooms.begin());
  }
  std::optional<std::size_t> found;
  float least = std::numeric_limits<float>::infinity();
  for (const Entity& machine : view.entities) {
    if (machine.kind != entity_kind::tape_player) continue;
    const std::size_t room = room_at(rooms, machine.position);
    if (machine.state != entity_state::idle) return room;
    if (!player.carrying) continue;
    if (room == room_at(rooms, player.position) || (leg_ && room == leg_->room)) return room;
    const float walk =
        ways_->distance(ways_->nearest(player.position), ways_->nearest(machine.position));
    if (walk < least) found = room;
    least = std::min(least, walk);
  }
  return found;
}

// None if the player is in that room, or if there is no way.
std::optional<glm::vec3> Pointer::corner_towards(std::size_t room, glm::vec3 feet) {
  const float gap = leg_ ? glm::distance(feet, leg_->corner) : 0;
  const bool arrived = room == room_at(level_.rooms, feet);
  if (!arrived && gap > spinning_distance && leg_->room == room &&
      gap < leg_->closest + straying_distance) {
    leg_->closest = std::min(leg_->closest, gap);
    return leg_->corner;
  }
  leg_.reset();
  const std::vector<glm::vec3> way =
      arrived ? std::vector<glm::vec3>() : ways_->way_into(room, feet);
  if (way.empty()) return std::nullopt;
  const glm::vec3 corner =
      way.size() > 1 && flat_distance(feet, way[0]) <= spinning_distance ? way[1] : way[0];
  leg_ = {room, corner, glm::distance(feet, corner)};
  return corner;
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
    const auto corner =
        ways_ ? corner_towards(room_at(level_.rooms, hideout.front), feet) : std::nullopt;
    return {{turn_to(corner.value_or(hideout.middle)), name_of_hideout(hideout.kind)}};
  }
  const std::optional<std::size_t> target = ways_ ? goal(view, *player) : std::nullopt;
  const auto corner = target ? corner_towards(*target, feet) : std::nullopt;
  if (!corner) return std::nullopt;
  const Room& room = level_.rooms[*target];
  std::string words = capitals(room.name);
  if (room.low.y > feet.y + least_climb) words += ", UPSTAIRS";
  if (room.low.y < feet.y - least_climb) words += ", DOWNSTAIRS";
  return {{turn_to(*corner), words}};
}

}  // namespace nightshift::ui
