#include "tools/lab/modes/night_watch/bots/finding.hpp"

#include <glm/common.hpp>

namespace nightshift::lab::patrol {
namespace {

// A waypoint counts as searched only from near enough to see a thing beside it.
constexpr float search_range = bots::small_thing_range - 2;
constexpr float underfoot = 1.2F;
constexpr Ticks turning_time{90};
constexpr float arms_length = 1.4F;
constexpr float heap_radius = 0.3F;
constexpr Ticks fumbling_time{60};

bool is_figure(const Entity& thing) {
  return thing.kind == entity_kind::cast || thing.kind == entity_kind::crew;
}

bool lies_on_floor(const Entity& thing) {
  return thing.kind == entity_kind::item || thing.kind == entity_kind::chore ||
         thing.kind == entity_kind::mark;
}

// A doorway belongs to both of its rooms.
bool is_in(const Room& room, glm::vec3 feet) {
  return glm::distance(feet, glm::clamp(feet, room.low, room.high - glm::vec3(0, 1, 0))) < 0.4F;
}

}  // namespace

Wish Comb::search(const Glance& glance, const std::vector<std::size_t>& rooms, Walk& walk) {
  const Map& map = glance.map;
  const bool exhausted = rooms == rooms_ && unsearched_.empty();
  if (exhausted) turns_until_ = glance.now() + turning_time;
  if (exhausted || rooms != rooms_) {
    rooms_ = rooms;
    unsearched_.clear();
    goal_.reset();
    for (const std::size_t room : rooms)
      unsearched_.insert(unsearched_.end(), map.floors[room].begin(), map.floors[room].end());
  }
  if (glance.now() < turns_until_) return {.searching = true};

  std::erase_if(unsearched_, [&](Waypoint point) {
    const glm::vec3 place = map.ways.place(point);
    const bool searched =
        glm::distance(place, glance.feet()) < underfoot ||
        (map.room_of(point) == glance.room && glance.shows(raised(place, 0.3F), search_range));
    if (searched && point == goal_) goal_.reset();
    return searched;
  });
  if (!goal_) {
    const Fix here = map.fix(glance.feet());
    const auto distance = [&](Waypoint point) { return map.walk(here, point); };
    std::erase_if(unsearched_, [&](Waypoint point) { return std::isinf(distance(point)); });
    if (unsearched_.empty()) return {.searching = true};
    goal_ = std::ranges::min(unsearched_, {}, distance);
  }
  Wish wish = walk.towards(glance, map.ways.place(*goal_));
  wish.searching = map.room_of(*goal_) == glance.room;
  return wish;
}

Wish Finder::reach_for(const Glance& glance, EntityId target, std::size_t room, Walk& walk) {
  if (std::exchange(sought_, target) != target) {
    comb_.restart();
    prompted_at_ = glance.now();
  }
  const Whereabouts* known = look_for(glance, target, room);
  if (known == nullptr) return comb_.search(glance, {room}, walk);

  const float distance = flat_distance(glance.feet(), known->aim);
  const Self& self = *glance.view.self;
  const bool prompted =
      self.usable == target || (self.usable == EntityId::none && !self.facts.topic.empty());
  const bool at_hand = is_in(glance.map.rooms[room], glance.feet()) && distance < arms_length;
  if (prompted || !at_hand) prompted_at_ = glance.now();
  Wish wish;
  if (!at_hand) {
    wish = walk.towards(glance, known->stand);
    if (glance.room != room || distance > 3 * arms_length) return wish;
  } else if (glance.now() > prompted_at_ + fumbling_time) {
    // The prompt is for something else, so the bot tries from another side.
    const float side = glance.now() / (3 * fumbling_time) % 2 == 0 ? 1.3F : -1.3F;
    wish.direction = heading(bearing(glance.feet(), known->aim) + side) * 0.4F;
  }
  if (wish.use != EntityId::none) return wish;
  // Of two things that were dropped together, the one on top comes first.
  if (const Entity* other = find_entity(glance.view, self.usable);
      other != nullptr && other->kind == entity_kind::item &&
      flat_distance(other->position, known->aim) < heap_radius)
    target = other->id;
  return {.direction = wish.direction, .gaze = known->aim, .light = true, .use = target};
}

const Finder::Whereabouts* Finder::look_for(const Glance& glance, EntityId target,
                                            std::size_t room) {
  const Entity* thing = find_entity(glance.view, target);
  auto known = known_.find(target);
  if (thing != nullptr) {
    const bool figure = is_figure(*thing);
    const bool fixture = !figure && !lies_on_floor(*thing);
    const glm::vec3 aim = raised(thing->position, figure ? 1.4F : fixture ? 0 : 0.3F);
    glm::vec3 stand = thing->position;
    if (fixture) {
      stand = along(stand, heading(thing->yaw), 1);
      stand.y = glance.map.rooms[room].low.y;
    }
    if ((known == known_.end() || known->second.aim != aim) &&
        glance.shows(aim, lies_on_floor(*thing) ? bots::small_thing_range : bots::figure_range)) {
      known = known_.try_emplace(target, aim, stand, glance.now() + glance.reaction).first;
      known->second = {aim, stand, known->second.realised};
    }
  }
  if (known == known_.end()) return nullptr;
  const Whereabouts& place = known->second;
  const bool gone = glance.room == room && flat_distance(glance.feet(), place.aim) < arms_length &&
                    (thing == nullptr || flat_distance(thing->position, place.aim) > 1);
  if (gone || !is_in(glance.map.rooms[room], place.stand)) {
    known_.erase(known);
    return nullptr;
  }
  return glance.now() >= place.realised ? &place : nullptr;
}

}  // namespace nightshift::lab::patrol
