#include "server/bots/lua/lua_bot.hpp"

#include <fmt/core.h>

#include "server/bots/lua/senses.hpp"
#include "server/bots/skills/edges.hpp"
#include "server/bots/skills/perception.hpp"

namespace nightshift::bots {
namespace {

// The rules, Grinny's script and a person's limits have the streams before this one.
constexpr std::uint64_t lua_bot_random_stream = 3;

// The session offers these. They are no part of playing, and the lab's own games have no session.
bool is_of_the_session(const Interaction& offer) {
  return offer.kind == interaction_kind::pause || offer.kind == interaction_kind::resume;
}

std::string with_tick(std::string_view line, Ticks tick) {
  return fmt::format("{} (tick {})", line, tick.count());
}

}  // namespace

LuaBot::LuaBot(const ai::CompiledScript& script, const FloorPlan& floor_plan,
               const RuleNumbers& numbers, std::uint64_t seed, Print print, Informant informant)
    : script_(script),
      floor_plan_(floor_plan),
      seed_(seed),
      print_(std::move(print)),
      informant_(std::move(informant)),
      walker_(floor_plan.mesh),
      barred_(floor_plan.mesh.barred()),
      world_{floor_plan.level,
             floor_plan.solids,
             floor_plan.physique,
             floor_plan.physique.eye_height,
             0,
             numbers,
             [this](glm::vec3 from, glm::vec3 to) { return walker_.finder().measure(from, to); },
             [this](glm::vec3 feet) { return is_in_beam(feet); }} {}

void LuaBot::try_loading() const { ai::try_loading(script_, &world_); }

Input LuaBot::play(const View& view, std::span<const Event> events) {
  news_.insert(news_.end(), events.begin(), events.end());
  self_ = *find_entity(view, view.self->entity);
  if (view.tick >= next_thought_) {
    next_thought_ = view.tick + decision_period;
    note_doors(view);
    think(view);
  }
  return follow_plan(view.tick);
}

void LuaBot::note_doors(const View& view) {
  constexpr std::string_view locked = "locked";  // a door's state, and the topic of its prompt
  const auto bar = [&](EntityId door) {
    if (door_number(door) < barred_.size()) barred_.set(door_number(door));
  };
  for (const Entity& entity : view.entities) {
    if (entity.state == locked) bar(entity.id);
  }
  if (view.self->facts.topic == locked) bar(view.self->usable);
  barred_ &= ~view.open_doors;
  walker_.bar(barred_);
}

void LuaBot::think(const View& view) {
  std::vector<Interaction> offers = view.interactions;
  std::erase_if(offers, is_of_the_session);
  const std::optional<Entity> grinny = informant_ ? informant_() : std::nullopt;
  const BotSenses senses{floor_plan_, view, self_, news_, offers, grinny};
  world_.floor = self_.position.y;
  try {
    if (!host_) host_.emplace(script_, random_stream(seed_, lua_bot_random_stream), &world_);
    host_->think(
        &world_, [&](lua_State* lua) { push_bot_senses(lua, senses); },
        [&](lua_State* lua) { plan_ = read_bot_plan(lua, world_.floor, offers); });
  } catch (const ai::ScriptError& error) {
    if (host_) pass_on_printed(view.tick);
    throw BotFailed("the bot's script failed: " + with_tick(error.what(), view.tick));
  }
  pass_on_printed(view.tick);
  news_.clear();
  if (plan_.walk_to) plan_.walk_to = floor_plan_.floor_under(*plan_.walk_to);
}

void LuaBot::pass_on_printed(Ticks now) {
  for (const std::string& line : host_->take_printed()) print_(with_tick(line, now));
}

Input LuaBot::follow_plan(Ticks now) {
  const glm::vec3 here = self_.position;
  walker_.head_for(now, here, plan_.walk_to);
  const std::optional<glm::vec3> next = walker_.next(here);
  const std::optional<glm::vec3> subject = plan_.face ? plan_.face : next;

  Input wanted = plan_.controls;
  wanted.yaw = plan_.yaw.value_or(
      subject && flat_distance(here, *subject) > 0 ? bearing(here, *subject) : self_.yaw);
  // The keys are pressed for the way that the body will face on the next tick, part way round.
  const Hands hands(limit_turn(wanted, self_.yaw, self_.pitch).yaw);
  const glm::vec2 way = next ? direction_to(here, *next) * plan_.pace : glm::vec2(0);
  const Input keys = stop_at_edges(floor_plan_, here, hands.steer({}, way));
  wanted.forward = keys.forward;
  wanted.strafe = keys.strafe;
  return wanted;
}

bool LuaBot::is_in_beam(glm::vec3 feet) const {
  const DoorSet all_shut;
  const Eyes eyes{floor_plan_.solids, all_shut, self_, floor_plan_.physique.eye_height};
  return self_.beam && eyes.makes_out_small_thing(feet);
}

}  // namespace nightshift::bots
