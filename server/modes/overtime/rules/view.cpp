#include "server/modes/overtime/rules/view.hpp"

#include <cmath>

#include "server/modes/overtime/rules/balls.hpp"
#include "server/modes/overtime/rules/chores.hpp"
#include "server/modes/overtime/rules/furniture.hpp"
#include "server/modes/overtime/rules/giveaway.hpp"
#include "server/modes/overtime/rules/hands.hpp"
#include "server/modes/overtime/rules/lesson.hpp"
#include "server/sim/director.hpp"
#include "server/sim/perception.hpp"
#include "server/sim/senses.hpp"
#include "server/sim/views.hpp"

namespace nightshift::overtime {
namespace {

// For one stage of a tape: the state shown for its tape player, and the player's next objective.
struct StageWords {
  std::string_view machine;
  std::string_view objective;
};
constexpr std::array<StageWords, 5> stage_words{{
    {entity_state::idle, ""},
    {entity_state::calling, objective_kind::find_tape},
    {entity_state::idle, objective_kind::carry_tape},
    {entity_state::loaded, objective_kind::rewind_tape},
    {entity_state::rewinding, objective_kind::rewind_tape},
}};

const StageWords& words_for(const Errand& errand) {
  return stage_words.at(static_cast<std::size_t>(errand.stage));
}

// Fills in an Entity or a Machine.
void describe_machine(const sim::Rules& rules, const Errand& errand, std::size_t index, auto& out) {
  out.position = rules.places.tape_players[index].at;
  out.yaw = rules.places.tape_players[index].yaw;
  out.state = index == errand.tape_player ? words_for(errand).machine : entity_state::idle;
  if (out.state == entity_state::idle) return;
  out.progress = seconds_in(errand.wound) / seconds_in(rules.tuning.part<TapeTuning>().rewind_time);
}

// A hum carries through walls, so every tape player is listed.
void show_errand(const sim::Rules& rules, const Errand& errand, View& view) {
  const StageWords& words = words_for(errand);
  for (std::size_t index = 0; index < rules.places.tape_players.size(); ++index) {
    Entity& entity =
        sim::add_entity(view, sim::tape_player_entity(index), entity_kind::tape_player, {});
    describe_machine(rules, errand, index, entity);
    if (entity.state != entity_state::idle) entity.since = errand.since;
  }
  if (!words.objective.empty()) sim::add_objective(view, words.objective, 0, 1);
  // A display cannot point to a tape that is behind a wall.
  const std::vector<Room>& rooms = rules.level.rooms;
  if (errand.stage == TapeStage::hidden && !rooms.empty())
    view.objectives.back().room.append(rooms[room_at(rooms, errand.position)].name);
}

Entity* listed(View& view, EntityId id) {
  const auto found = std::ranges::find(view.entities, id, &Entity::id);
  return found == view.entities.end() ? nullptr : &*found;
}

void show_player(const ConstContext& context, sim::Seat seat, View& view) {
  Entity* entity = listed(view, sim::player_entity(seat));
  if (entity == nullptr) return;
  const Errand& errand = context.mode_state.errand;
  const Watchman& watchman = context.watchman(seat);
  entity->battery = context.mode_state.batteries[sim::index_of(seat)].charge;
  entity->carrying = errand.stage == TapeStage::carried && errand.hand == seat;
  if (context.player(seat).hidden) {
    entity->pose = pose_kind::hidden;
    entity->look = static_cast<std::uint32_t>(hideout_entity(watchman.hideout));
    entity->progress = 1 - watchman.breath;
  }
  if (const std::optional<Ball>& ball = watchman.ball) {
    sim::add_entity(view, ball_entity(seat), entity_kind::ball, ball->position).teleports =
        static_cast<std::uint32_t>(watchman.throws);
  }
}

void show_chore(const Chore& chore, View& view) {
  Entity* grinny = listed(view, sim::grinny_entity);
  if (grinny == nullptr) return;
  grinny->pose = name_of(chore.kind);
  grinny->look = static_cast<std::uint32_t>(target_of(chore));
  grinny->progress = seconds_in(view.tick - chore.began) / seconds_in(chore.ends - chore.began);
}

void show_doors(const ConstContext& context, View& view) {
  const OvertimeState& mode_state = context.mode_state;
  const DoorSet notable = mode_state.locked | mode_state.latched | mode_state.broken;
  if (notable.none()) return;
  for (const Gate& door : context.site.doors) {
    if (!notable[door.number]) continue;
    Entity& entity =
        sim::add_entity(view, door_entity(door.number), entity_kind::door, door.block.at);
    entity.yaw = door.block.yaw;
    entity.state = mode_state.broken[door.number] ? entity_state::broken : entity_state::latched;
    if (mode_state.locked[door.number]) entity.state = entity_state::locked;
  }
}

void add_gauge(View& view, std::string_view kind, auto value) {
  view.gauges.push_back({std::string(kind), static_cast<std::int32_t>(value)});
}

}  // namespace

void add_to_view(const sim::Rules& rules, const sim::State& state, const sim::Vantage& vantage,
                 View& view) {
  const ConstContext context(rules, state);
  const OvertimeState& mode_state = context.mode_state;
  const Errand& errand = mode_state.errand;
  for (const sim::Seat seat : sim::all_seats) show_player(context, seat, view);
  if (mode_state.chore) show_chore(*mode_state.chore, view);
  if (errand.stage == TapeStage::hidden)
    sim::show_tape(rules, vantage, state.progress.collected.count(), errand.position, view);
  show_errand(rules, errand, view);
  show_doors(context, view);
  show_lesson(mode_state.lesson, view);
  add_gauge(view, gauge_kind::lamp_pattern, mode_state.lamp_pattern);

  // A spectator is shown the first seat's, so that the replay of a solo game has them.
  const std::optional<sim::Seat> seat = vantage.seat();
  const Watchman& watchman = context.watchman(seat.value_or(sim::Seat{0}));
  add_gauge(view, gauge_kind::balls, watchman.balls);
  add_gauge(view, gauge_kind::breath, std::ceil(watchman.breath * 100));
  if (seat) {
    show_giveaway(context, *seat, view);
    show_prompt(context, *seat, *view.self);
  } else {
    for (const sim::Seat each : sim::all_seats) show_giveaway(context, each, view);
    view.mind->director = sim::mood_of(state.grinny);
    view.mind->pressure = mode_state.director.pressure;
  }
}

void sense(const sim::Rules& rules, const sim::State& state, Senses& senses) {
  sim::sense_visible_players(rules, state, senses);
  sim::sense_noises(rules.tuning.hearing, state_of(state).overheard, senses);
  sense_balls({rules, state}, senses);
  senses.hint = state_of(state).director.hint;
}

void complete_senses(const sim::Rules& rules, const sim::State& state, Senses& senses) {
  const OvertimeState& mode_state = state_of(state);
  senses.pressure = mode_state.director.pressure;
  if (mode_state.chore) senses.state = name_of(mode_state.chore->kind);
  for (std::size_t index = 0; index < rules.places.tape_players.size(); ++index)
    describe_machine(rules, mode_state.errand, index, senses.machines.emplace_back());
  sense_furniture({rules, state}, senses);
}

}  // namespace nightshift::overtime
