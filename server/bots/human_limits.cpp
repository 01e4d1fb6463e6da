#include "server/bots/human_limits.hpp"

#include "server/bots/hands.hpp"
#include "server/sim/views.hpp"
#include "shared/world/movement.hpp"

namespace nightshift::bots {
namespace {

// The picture's wear and the music show the threat only coarsely.
constexpr float threat_steps = 4;
// A sound is misplaced in the same way for this long, so quick repeats do not average to the truth.
constexpr Ticks error_life{30};

bool is_a_player(EntityId id) {
  return std::ranges::any_of(sim::all_seats,
                             [&](sim::Seat seat) { return sim::player_entity(seat) == id; });
}

// The picture does not show how near another player is to danger, or what Grinny did unwatched.
void keep_looks(Entity& entity) {
  entity.threat = 0;
  if (entity.kind != entity_kind::grinny) return;
  entity.teleports = 0;
  entity.since = Ticks(0);
}

}  // namespace

// The first seat reacts as quickly as a built-in bot does with the same seed.
HumanLimits::HumanLimits(const sim::Rules& rules, const Noticing& noticing, sim::Seat seat,
                         std::uint64_t seed)
    : rules_(&rules),
      noticing_(&noticing),
      seat_(seat),
      random_(random_stream(seed + sim::index_of(seat), bot_random_stream)),
      reaction_(draw_reaction_time(random_)) {}

bool HumanLimits::notice(const sim::State& state, std::span<const Event> events, View& view) {
  const glm::vec3 feet = state.players[sim::index_of(seat_)].body.position;
  for (const Event& event : events) {
    if (event.is_for(sim::player_entity(seat_))) hear(event, feet);
  }
  if (state.tick % glance_period != Ticks(0)) return false;
  sim::fill_view(*rules_, state, seat_, view);
  look(state, view);
  return true;
}

void HumanLimits::look(const sim::State& state, const View& view) {
  const Entity* self = find_entity(view, sim::player_entity(seat_));
  if (self == nullptr) return;
  newest_ = (newest_ + 1) % glances_.size();
  Glance& glance = glances_.at(newest_);
  glance.tick = state.tick;
  glance.hunted = view.hunted;
  glance.threat = std::round(self->threat * threat_steps) / threat_steps;
  glance.entities.clear();

  const Eyes eyes{rules_->solids, state.open_doors, *self, rules_->tuning.player.eye_height};
  for (const Entity& entity : view.entities) {
    if (&entity == self) continue;
    if (entity.kind == entity_kind::contestant || noticing_->sees(eyes, view, entity)) {
      keep_looks(glance.entities.emplace_back(entity));
    } else if (const std::optional<SteadySound> sound = noticing_->steady_sound(entity);
               sound && state.tick % sound->period < glance_period &&
               flat_distance(self->position, entity.position) < sound->range) {
      hear({state.tick, std::string(sound->kind), entity.id, entity.position}, self->position);
    }
  }
  look_at_doors(eyes, view, glance);
}

// A door that opens out of sight would show where Grinny is.
void HumanLimits::look_at_doors(const Eyes& eyes, const View& view, Glance& glance) const {
  glance.open_doors.reset();
  if (view.open_doors.none()) return;
  const std::vector<glm::vec3>& sills = rules_->solids.doorways();
  Entity door{.kind = std::string(entity_kind::door)};
  for (std::size_t number = 0; number < sills.size(); ++number) {
    if (!view.open_doors[number]) continue;
    door.id = door_entity(number);
    door.position = sills[number];
    glance.open_doors[number] = noticing_->sees(eyes, view, door);
  }
}

// An event keeps its entity only if that is a player or is in sight, since an id such as a door's
// would give the exact place.
void HumanLimits::hear(Event event, glm::vec3 listener) {
  event.hearers = 0;
  if (event.entity != sim::player_entity(seat_) && !noticing_->rules_place_sounds) {
    const bool in_sight =
        std::ranges::count(glances_.at(newest_).entities, event.entity, &Entity::id) > 0;
    const bool is_silent = event.kind == event_kind::teleport;
    if (!in_sight &&
        (is_silent || glm::distance(listener, event.position) > noticing_->earshot(event)))
      return;
    event.position = place(event, listener);
    if (!in_sight && !is_a_player(event.entity)) event.entity = EntityId::none;
  }
  const Ticks due = event.tick + reaction_;
  events_.push(due, std::move(event));
}

glm::vec3 HumanLimits::place(const Event& sound, glm::vec3 listener) const {
  Random error = random_stream(random_.state + static_cast<std::uint64_t>(sound.tick / error_life),
                               static_cast<std::uint64_t>(sound.entity));
  glm::vec3 source = guess_source(error, listener, sound.position);
  source.y += std::round(sound.position.y - listener.y);  // another floor sounds above or below
  return source;
}

void HumanLimits::filter(View& view) const {
  static const Glance blank;
  const Glance* known = &blank;
  for (const Glance& glance : glances_) {
    if (glance.tick > known->tick && *glance.tick + reaction_ <= view.tick) known = &glance;
  }
  std::erase_if(view.entities,
                [&](const Entity& entity) { return entity.id != sim::player_entity(seat_); });
  for (Entity& self : view.entities) self.threat = known->threat;
  view.entities.insert(view.entities.end(), known->entities.begin(), known->entities.end());
  view.open_doors = known->open_doors;
  view.hunted = known->hunted;
  noticing_->conceal(view);
}

void HumanLimits::take_events(Ticks now, sim::Events& events) {
  while (std::optional<Event> event = events_.pop(now)) events.push_back(std::move(*event));
}

Input HumanLimits::limit(const sim::State& state, const Input& wanted) const {
  const Body& body = state.players[sim::index_of(seat_)].body;
  Input input = limit_turn(sanitised(wanted), body.yaw, body.pitch);
  input.shown = 0;  // a flash that is judged in the past would undo the reaction time
  return input;
}

}  // namespace nightshift::bots
