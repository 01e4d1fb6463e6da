#include "server/modes/night_watch/rules/tasks.hpp"

#include <utility>

#include <algorithm>

#include "server/modes/night_watch/rules/items.hpp"
#include "server/modes/night_watch/rules/messages.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"
#include "server/sim/perception.hpp"

namespace nightshift::night_watch {
namespace {

constexpr auto chore_orders = std::to_array<std::string_view>(
    {"Shut the music box", "Mop up the spill", "Unplug the heater", "Switch off the radio"});

auto is_open_task(TaskKind kind, std::uint32_t subject) {
  return [=](const Task& task) {
    return task.kind == kind && task.subject == subject && task.status != Status::done;
  };
}

bool concerns_member(const Task& task) {
  return task.kind == TaskKind::feed || task.kind == TaskKind::wind || task.kind == TaskKind::lead;
}

void finish(const Context& context, Task& task) {
  NightState& mode_state = context.mode_state;
  task.status = Status::done;
  ++mode_state.ledger.done;
  mode_state.standing += context.tuning.standing.done;
  if (concerns_member(task))
    mode_state.cast[task.subject].neglect = std::max(mode_state.cast[task.subject].neglect - 1, 0);
  context.events.name(event_kind::task_done, sim::player_entity(sim::Seat{0}), context.feet(),
                      about(name_in(task_names, task.kind)));
}

Prompt judge_generator(const ConstContext& context, std::uint32_t /*index*/) {
  if (context.mode_state.power) return {false, "The generator is running"};
  if (context.mode_state.stage != Stage::round) return too_late;
  // No fuse is needed, so that nobody is ever left in the dark for want of money.
  if (held(context.mode_state, ItemKind::fuse) == nullptr)
    return {true, "Rewire the generator (a fuse is quicker)", {}, context.tuning.tasks.repair_time};
  return {true, "Fit the fuse", {}, context.tuning.tasks.fuse_time};
}

void repair_generator(const Context& context, std::uint32_t /*index*/) {
  if (held(context.mode_state, ItemKind::fuse) != nullptr) use_up(context, ItemKind::fuse);
  context.mode_state.power = true;
  for (std::size_t index = 0; index < context.building.doors.size(); ++index) {
    const DoorKind kind = context.building.doors[index].kind;
    if (kind == DoorKind::powered || kind == DoorKind::bay)
      context.mode_state.doors.ajar.reset(index);
  }
  context.events.report(event_kind::power_restored,
                        fixture_entity(static_cast<std::size_t>(Fixture::generator)),
                        context.building.fixture(Fixture::generator).at);
  finish_task(context, TaskKind::repair);
}

void aim_at_chores(const ConstContext& context, Aim& aim) {
  const std::vector<Task>& tasks = context.mode_state.tasks;
  for (std::size_t index = 0; index < tasks.size(); ++index) {
    if (tasks[index].kind == TaskKind::chore && tasks[index].status != Status::done)
      aim.consider(Usable::chore, index, chore_entity(index),
                   sim::above(tasks[index].position, 0.3F));
  }
}

Prompt judge_chore(const ConstContext& context, std::uint32_t index) {
  if (context.mode_state.stage != Stage::round) return too_late;
  return {true,
          chore_orders.at(context.mode_state.tasks[index].subject),
          {},
          context.tuning.tasks.chore_time};
}

std::int32_t storey_of(const ConstContext& context, glm::vec3 point) {
  const float rise = point.y - context.building.office.at.y;
  if (rise > 2) return 1;
  return rise < -2 ? -1 : 0;
}

std::string_view floor_name(const ConstContext& context, glm::vec3 point) {
  const std::int32_t storey = storey_of(context, point);
  if (storey > 0) return "upstairs";
  return storey < 0 ? "in the basement" : "on the ground floor";
}

}  // namespace

void set_task(const Context& context, TaskKind kind, std::uint32_t subject) {
  if (!is_open(context.mode_state, kind, subject))
    context.mode_state.tasks.push_back({.kind = kind, .subject = subject});
}

bool is_open(const NightState& mode_state, TaskKind kind, std::uint32_t subject) {
  return std::ranges::any_of(mode_state.tasks, is_open_task(kind, subject));
}

void finish_task(const Context& context, TaskKind kind, std::uint32_t subject) {
  const auto task = std::ranges::find_if(context.mode_state.tasks, is_open_task(kind, subject));
  if (task != context.mode_state.tasks.end()) finish(context, *task);
}

bool has_enough_of(const ConstContext& context, TaskKind kind) {
  return std::ranges::count(context.mode_state.tasks, kind, &Task::kind) >=
         context.tuning.tasks.most_of_a_kind;
}

void cut_power(const Context& context) {
  if (has_enough_of(context, TaskKind::repair)) return;
  if (!std::exchange(context.mode_state.power, false)) return;
  set_task(context, TaskKind::repair);
  const Site& generator = context.building.fixture(Fixture::generator);
  context.events.report(event_kind::power_failed,
                        fixture_entity(static_cast<std::size_t>(Fixture::generator)), generator.at);
  page(context, joined({"Generator down. It is ", floor_name(context, generator.at), "."}),
       about(objective_kind::repair, {.storey = storey_of(context, generator.at)}));
}

void set_chore(const Context& context, std::optional<std::uint32_t> chore) {
  if (has_enough_of(context, TaskKind::chore)) return;
  const Site& spot = free_spot(context);
  context.mode_state.tasks.push_back({TaskKind::chore, Status::unfound,
                                      chore ? *chore : context.draw(chore_names.size()), spot.at,
                                      spot.room});
  page(context, joined({"Sensor tripped ", floor_name(context, spot.at), ". Find it."}),
       about(objective_kind::chore, {.storey = storey_of(context, spot.at)}));
}

void find_chores(const Context& context) {
  std::vector<Task>& tasks = context.mode_state.tasks;
  for (std::size_t index = 0; index < tasks.size(); ++index) {
    Task& task = tasks[index];
    if (task.status != Status::unfound ||
        glm::distance(task.position, context.feet()) > context.tuning.tasks.finding_range ||
        !context.has_line_to(sim::above(task.position, 0.5F)))
      continue;
    task.status = Status::open;
    context.events.report(event_kind::chore_found, chore_entity(index), task.position);
  }
}

std::string title_of(const ConstContext& context, const Task& task) {
  switch (task.kind) {
    case TaskKind::feed:
      return joined({"Feed ", context.member_name(task.subject)});
    case TaskKind::wind:
      return joined({"Wind ", context.member_name(task.subject)});
    case TaskKind::lead:
      return joined({"Lead ", context.member_name(task.subject), " home"});
    case TaskKind::repair:
      return "Repair the generator";
    case TaskKind::chore:
      break;
  }
  if (task.status == Status::unfound)
    return joined({"Find the fault ", floor_name(context, task.position)});
  return std::string(chore_orders.at(task.subject));
}

Facts facts_of(const ConstContext& context, const Task& task) {
  if (concerns_member(task)) return {.members = {task.subject}};
  if (task.kind != TaskKind::chore) return {};
  if (task.status == Status::unfound) return {.storey = storey_of(context, task.position)};
  return about(chore_names.at(task.subject));
}

bool sets_a_task(const Occasion& occasion) {
  constexpr std::array deeds{Deed::feed, Deed::wind, Deed::wander, Deed::power_cut, Deed::chore};
  return std::ranges::find(deeds, occasion.deed) != deeds.end();
}

int count_undone(const NightState& mode_state) {
  const auto done = std::ranges::count(mode_state.tasks, Status::done, &Task::status);
  return static_cast<int>(std::ssize(mode_state.tasks) - done +
                          std::ranges::count_if(mode_state.agenda, sets_a_task));
}

void close_tasks(const Context& context) {
  NightState& mode_state = context.mode_state;
  const int undone = count_undone(mode_state);
  mode_state.ledger.undone += undone;
  mode_state.standing -= undone * context.tuning.standing.undone;
  for (const Task& task : mode_state.tasks) {
    if (task.status != Status::done && concerns_member(task))
      ++mode_state.cast[task.subject].neglect;
  }
  mode_state.tasks.clear();
}

constexpr Use generator_use{find_fixture<Usable::generator, Fixture::generator>, judge_generator,
                            repair_generator};
constexpr Use chore_use{aim_at_chores, judge_chore,
                        [](const Context& context, std::uint32_t index) {
                          finish(context, context.mode_state.tasks[index]);
                        }};

}  // namespace nightshift::night_watch
