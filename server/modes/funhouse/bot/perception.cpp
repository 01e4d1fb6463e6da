#include "server/modes/funhouse/bot/perception.hpp"

#include "server/modes/funhouse/noticing.hpp"

namespace nightshift::funhouse::duel {
namespace {

constexpr Ticks eye_lag{6};
constexpr Ticks afterimage{15};  // an enemy who has been out of sight for longer is lost

bool is_enemy(const Entity& entity, const Entity& self) {
  return entity.id != self.id &&
         (entity.kind == entity_kind::player || entity.kind == entity_kind::grinny);
}

// Any door slaps shut, including a door that the bot opened, so that sound is no sign of an enemy.
bool is_an_enemys(const Event& event) {
  using namespace event_kind;
  constexpr std::array kinds{footfall, whine,   panting, door_shoved, lamp_died, flash, tread,
                             wheeze,   lullaby, giggle,  whisper,     growl,     laugh};
  return event.entity == EntityId::none && std::ranges::count(kinds, event.kind) > 0;
}

}  // namespace

void Perception::take_in(const View& view, const Entity& self, std::span<const Event> events,
                         Random& random) {
  now_ = view.tick;
  cell_ = hex_grid::cell_at(self.position);
  last_in_.at(cell_) = now_ + Ticks(1);
  open_rings_ = static_cast<std::size_t>(reading_of(view, gauge_kind::open_rings));
  if (!surveyed_[cell_] && lights_cell(view, cell_)) {
    surveyed_.set(cell_);
    for (const hex_grid::Side& side : hex_grid::cells()[cell_].sides)
      doors_[side.door] = view.maze_doors[side.door];
  }
  look(view, self, random);
  listen(events, random);
}

void Perception::look(const View& view, const Entity& self, Random& random) {
  if (!glimpses_.empty() && now_ > glimpses_.back().tick + afterimage) glimpses_.clear();
  for (const Entity& entity : view.entities) {
    if (!is_enemy(entity, self) || !bots::is_ahead(self, entity.position)) continue;
    if (glimpses_.empty()) notices_ = now_ + bots::draw_reaction_time(random);
    glimpses_.push_back({now_, entity.position, entity.pose == pose_kind::hiding_face});
  }
  while (glimpses_.size() > 1 && glimpses_[1].tick <= now_ - eye_lag) glimpses_.pop_front();
}

void Perception::listen(std::span<const Event> events, Random& random) {
  for (const Event& event : events) {
    if (!is_an_enemys(event)) continue;
    const Ticks due = now_ + bots::draw_reaction_time(random);
    sounds_.push(due, {due, event.kind, static_cast<Loudness>(event.count), event.position, cell_});
  }
  while (std::optional<Heard> heard = sounds_.pop(now_)) {
    if (heard->kind == event_kind::giggle) giggling_until_ = now_ + fresh_sound;
    if (heard->kind == event_kind::whisper) expects_ambush_ = true;
    heard_ = std::move(heard);
  }
}

std::optional<glm::vec3> Perception::enemy() const {
  if (glimpses_.empty() || now_ < notices_) return std::nullopt;
  return glimpses_.front().position;
}

bool Perception::is_face_hidden() const {
  return enemy() ? glimpses_.front().face_hidden : now_ < giggling_until_;
}

const Heard* Perception::sound(Ticks within) const {
  return heard_ && heard_->cell == cell_ && now_ <= heard_->tick + within ? &*heard_ : nullptr;
}

std::optional<hex_grid::Side> Perception::side_of(const Heard& heard) const {
  if (heard.loudness == Loudness::here) return std::nullopt;
  const auto distance = [&](const hex_grid::Side& side) {
    return flat_distance(hex_grid::doorways()[side.door].sill, heard.from);
  };
  return std::ranges::min(hex_grid::cells()[cell_].sides, {}, distance);
}

bool Perception::is_door(const hex_grid::Side& side) const {
  return doors_[side.door] && side.beyond < hex_grid::cells_within(open_rings_);
}

}  // namespace nightshift::funhouse::duel
