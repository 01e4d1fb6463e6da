#include "tools/lab/modes/night_watch/bots/duties.hpp"

#include <limits>
#include <stdexcept>

namespace nightshift::lab::patrol {
namespace {

constexpr Ticks key_time{30};  // to find a key and press it

// How many metres farther away a duty seems than it is.
constexpr float urgent = -1000;
constexpr float pressing = -25;
constexpr float errand = 40;  // optional, so done only when it is on the way
constexpr float last_of_all = 1000;
constexpr float habit = -6;  // for the current duty

constexpr std::int32_t shaken = 70;  // sanity at which a tonic is not wasted
constexpr float flat_battery = 0.4F;

const Doorway& office_door(const Map& map) {
  const auto door = std::ranges::find(map.doors, door_kind::office, &Doorway::kind);
  if (door == map.doors.end()) throw std::runtime_error("this building has no office door");
  return *door;
}

std::span<const Line> slots_of(const View& view) {
  const Panel* slots = find_kind(view.panels, panel_kind::slots);
  return slots != nullptr ? std::span(slots->lines) : std::span<const Line>();
}

bool holds(const View& view, std::string_view item) {
  return std::ranges::count(slots_of(view), item, &Line::kind) > 0;
}

bool is_due(const View& view, std::string_view task) {
  return std::ranges::any_of(
      view.objectives, [&](const Objective& one) { return one.kind == task && one.done == 0; });
}

bool is_late(const View& view) { return reading_of(view, gauge_kind::time_left) <= 60; }

bool needs_a_hand(const Objective& duty) { return !duty.facts.item.empty(); }

// The slot to empty for something else: an empty one, or the one that will be least missed.
std::optional<std::size_t> spare_slot(const View& view) {
  const auto worth = [&](const Line& slot) {
    if (slot.kind == line_kind::empty) return 0;
    if (slot.kind == item_kind::feed) return is_due(view, objective_kind::feed) ? 4 : 2;
    if (slot.kind == item_kind::winding_key) return is_due(view, objective_kind::wind) ? 4 : 3;
    return slot.kind == item_kind::clue_tape || slot.kind == item_kind::archive_key ? 4 : 1;
  };
  const std::span<const Line> slots = slots_of(view);
  const auto least = std::ranges::min_element(slots, {}, worth);
  if (least == slots.end() || worth(*least) == 4) return std::nullopt;
  return static_cast<std::size_t>(least - slots.begin());
}

Interaction slot_key(std::string_view kind, std::size_t slot) {
  return {.kind = std::string(kind), .option = std::to_string(slot + 1)};
}

std::optional<Interaction> remedy(const Glance& glance) {
  const std::span<const Line> slots = slots_of(glance.view);
  for (std::size_t slot = 0; slot < slots.size(); ++slot) {
    if (slots[slot].kind == item_kind::tonic || slots[slot].kind == item_kind::battery)
      return slot_key(interaction_kind::apply, slot);
  }
  return std::nullopt;
}

// None for an item that is of no use now.
std::optional<float> urgency_of_fetching(const Glance& glance, std::string_view item) {
  const View& view = glance.view;
  const auto when = [](bool wanted, float urgency) {
    return wanted ? std::optional(urgency) : std::nullopt;
  };
  if (item == item_kind::winding_key)
    return when(is_due(view, objective_kind::wind) && !holds(view, item_kind::winding_key), 0);
  if (item == item_kind::feed)
    return when(is_due(view, objective_kind::feed) && !holds(view, item_kind::feed), pressing);
  if (item == item_kind::tonic) return when(reading_of(view, gauge_kind::sanity) <= shaken, errand);
  if (item == item_kind::battery) return when(glance.self.battery < flat_battery, errand);
  if (item == item_kind::archive_key) return when(!holds(view, item_kind::clue_tape), errand);
  if (item == item_kind::fuse) return when(is_due(view, objective_kind::repair), pressing);
  // A tape takes up a hand until the round ends.
  return when(item == item_kind::clue_tape && is_due(view, objective_kind::return_to_office),
              errand);
}

// The rooms of one storey in which a fault could be.
std::vector<std::size_t> rooms_on(const Map& map, std::int32_t storey) {
  constexpr std::array never{room_kind::office, room_kind::archive, room_kind::airlock,
                             room_kind::porch,  room_kind::ramp,    room_kind::bay,
                             room_kind::dock};
  std::vector<std::size_t> rooms;
  for (std::size_t room = 0; room < map.rooms.size(); ++room) {
    const float rise = map.rooms[room].low.y - office_door(map).at.y;
    if ((rise > 2    ? 1
         : rise < -2 ? -1
                     : 0) == storey &&
        std::ranges::count(never, map.rooms[room].kind) == 0)
      rooms.push_back(room);
  }
  return rooms;
}

// Keeps a few steps ahead of the one that is led to the van, and runs once it shows what it is.
Wish escort(const Glance& glance, const Entity* member, std::size_t dock, Walk& walk) {
  constexpr float lead = 4.5F;
  const Map& map = glance.map;
  const Fix start = map.fix(Duties::home(map));
  const Waypoint van = std::ranges::max(map.floors[dock], {},
                                        [&](Waypoint point) { return map.walk(start, point); });
  Wish wish = walk.towards(glance, map.ways.place(van));
  if (!glance.view.hunted && wish.use == EntityId::none &&
      (member == nullptr || glm::distance(member->position, glance.feet()) > lead)) {
    wish.direction = {0, 0};
    walk.stray();
  }
  if (member != nullptr && is_due(glance.view, objective_kind::examine))
    wish.gaze = raised(member->position, 1.5F);
  return wish;
}

bool is_same(const Objective& first, const Objective& second) {
  return first.kind == second.kind && first.target == second.target && first.facts == second.facts;
}

bool is_unchanged(const Objective& first, const Objective& second) {
  return is_same(first, second) && first.done == second.done && first.room == second.room;
}

}  // namespace

glm::vec3 Duties::home(const Map& map) {
  const Doorway& door = office_door(map);
  return door.steps[map.rooms[door.rooms[0]].kind == room_kind::office ? 1 : 0];
}

bool Duties::is_going_home(const Glance& glance) const {
  return (is_late(glance.view) && glance.view.stage != stage_kind::finale) ||
         (duty_ && duty_->kind == objective_kind::return_to_office);
}

void Duties::hear(std::span<const Event> events) {
  for (const Event& event : events) {
    if (event.kind == event_kind::item_dropped) finder_.note(event.entity, event.position);
    if (event.kind == event_kind::task_done) fault_search_.restart();
    if (event.kind == event_kind::hour_changed || event.kind == event_kind::caught ||
        event.facts.topic == topic_kind::lost_you)
      followers_.clear();
  }
}

Wish Duties::attend(const Glance& glance, bool shopping, std::optional<std::size_t> suspect,
                    Walk& walk) {
  const View& view = glance.view;
  if (std::exchange(suspect_, suspect) != suspect) changed_at_ = glance.now();
  // The bot goes on with its current duty until it has had time to read the changed objectives.
  if (!changed_at_ && !std::ranges::equal(view.objectives, listed_, is_unchanged))
    changed_at_ = glance.now();
  if (changed_at_ && glance.now() >= *changed_at_ + glance.reaction) {
    changed_at_.reset();
    listed_ = view.objectives;
    const Objective* chosen = choose(glance);
    duty_ = chosen != nullptr ? std::optional(*chosen) : std::nullopt;
  }
  if (!duty_) return {};
  if (duty_->kind == objective_kind::read_mail) computer_ = duty_->target;
  if (shopping && duty_->kind == objective_kind::leave_office && computer_ != EntityId::none)
    return finder_.reach_for(glance, computer_, glance.room, walk);

  Wish wish = carry_out(glance, *duty_, walk);
  if (changed_at_ && wish.use == duty_->target && view.self->effort == 0) wish.use = EntityId::none;
  if (!wish.request && temper_ != bots::Temper::careless) wish.request = remedy(glance);
  if (!wish.request) {
    next_key_ = glance.now() + key_time;
  } else if (glance.now() < next_key_) {
    wish.request.reset();
  } else {
    next_key_ = glance.now() + key_time;
    changed_at_ = glance.now();
  }
  return wish;
}

const Objective* Duties::choose(const Glance& glance) const {
  static const Objective give_up{.kind = std::string(objective_kind::return_to_office)};
  if (temper_ == bots::Temper::skipper && glance.view.stage != stage_kind::finale) {
    const Objective* leave = find_kind(listed_, objective_kind::leave_office);
    return leave != nullptr ? leave : &give_up;
  }
  const Fix here = glance.map.fix(glance.feet());
  const Objective* best = nullptr;
  float least = std::numeric_limits<float>::max();
  for (const Objective& duty : listed_) {
    std::optional<float> cost = duty.done == 0 ? cost_of(glance, here, duty) : std::nullopt;
    if (cost && duty_ && is_same(duty, *duty_)) *cost += habit;
    if (!cost || *cost >= least) continue;
    least = *cost;
    best = &duty;
  }
  return best;
}

std::optional<float> Duties::cost_of(const Glance& glance, const Fix& here,
                                     const Objective& duty) const {
  using namespace objective_kind;
  const View& view = glance.view;
  if (duty.kind == leave_office || duty.kind == keep_watch) return 2 * last_of_all;
  if (duty.kind == return_to_office) return is_late(view) ? 2 * urgent : last_of_all;
  const std::optional<std::size_t> room = glance.map.room_named(duty.room);
  if (view.stage == stage_kind::office)
    return duty.kind == read_mail || duty.kind == clue ? std::optional(0.0F) : std::nullopt;
  // A heart can be looked into only once its owner needs nothing else.
  if (duty.kind == objective_kind::examine && (!suspect_ || !is_due(view, return_to_office)))
    return std::nullopt;
  if (!room) return duty.kind == chore ? std::optional(2 * errand) : std::nullopt;

  std::optional<float> urgency = 0;
  if (needs_a_hand(duty)) {
    urgency = spare_slot(view) ? urgency_of_fetching(glance, duty.facts.item) : std::nullopt;
  } else if ((duty.kind == feed && !holds(view, item_kind::feed)) ||
             (duty.kind == wind && !holds(view, item_kind::winding_key))) {
    urgency.reset();
  } else if (duty.kind == visitor) {
    urgency = glance.has_power() ? urgent : last_of_all / 2;
  } else if (duty.kind == lead && std::ranges::count(followers_, duty.target) > 0) {
    urgency = urgent / 2;

  } else if (duty.kind == repair) {
    urgency = 2 * pressing;
  }
  if (urgency) *urgency += glance.map.walk_to_room(here, *room);
  return urgency;
}

// The bays are listed in the order of the cast.
Wish Duties::examine(const Glance& glance, std::size_t suspect, Walk& walk) {
  std::vector<std::size_t> bays;
  for (std::size_t room = 0; room < glance.map.rooms.size(); ++room) {
    if (glance.map.rooms[room].kind == room_kind::bay) bays.push_back(room);
  }
  const auto member = std::ranges::find_if(glance.view.entities, [&](const Entity& one) {
    return one.kind == entity_kind::cast && one.look == suspect;
  });
  const std::size_t bay = bays.at(suspect % bays.size());
  if (member == glance.view.entities.end())
    return walk.towards(glance, glance.map.ways.place(glance.map.floors[bay].front()));
  return finder_.reach_for(glance, member->id, glance.map.room_of(member->position), walk);
}

Wish Duties::carry_out(const Glance& glance, const Objective& duty, Walk& walk) {
  const Map& map = glance.map;
  const View& view = glance.view;
  const glm::vec3 door = home(map);
  if (duty.kind == objective_kind::return_to_office) {
    const bool there = !glance.in(room_kind::office) && glm::distance(glance.feet(), door) < 0.6F;
    return there ? work(office_door(map)) : walk.towards(glance, door);
  }
  if (duty.kind == objective_kind::leave_office) return walk.towards(glance, door);
  // With nothing to do, the bot waits where it has a way out on both sides.
  if (duty.kind == objective_kind::keep_watch && duty.room.empty())
    return walk.towards(glance, door);

  const std::optional<std::size_t> room = map.room_named(duty.room);
  if (!room)
    return fault_search_.search(glance, rooms_on(map, duty.facts.storey.value_or(0)), walk);
  if (duty.kind == objective_kind::examine && suspect_) return examine(glance, *suspect_, walk);
  if (duty.kind == objective_kind::lead) {
    const Entity* member = find_entity(view, duty.target);
    const bool led = std::ranges::count(followers_, duty.target) > 0;
    if (!led && member != nullptr && member->state == entity_state::following)
      followers_.push_back(duty.target);
    if (led && view.stage == stage_kind::finale) return escort(glance, member, *room, walk);
    if (led && map.rooms[*room].kind == room_kind::bay) {
      // The bot slows down to stay within earshot of the footsteps behind it.
      const bool lags = member == nullptr || glm::distance(member->position, glance.feet()) > 10;
      const std::vector<Waypoint>& bay = map.floors[*room];
      Wish wish = walk.towards(glance, bay.empty() ? door : map.ways.place(bay.front()));
      if (lags) wish.direction *= 0.5F;
      return wish;
    }
  }
  Wish wish = finder_.reach_for(glance, duty.target, *room, walk);
  if (needs_a_hand(duty) && wish.use == duty.target && !changed_at_ &&
      view.self->facts.topic == topic_kind::hands_full) {
    if (const auto slot = spare_slot(view)) wish.request = slot_key(interaction_kind::drop, *slot);
  }
  return wish;
}

}  // namespace nightshift::lab::patrol
