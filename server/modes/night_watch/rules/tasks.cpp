#include "server/modes/night_watch/rules/tasks.hpp"

#include <utility>

#include <algorithm>

#include "server/modes/night_watch/rules/items.hpp"
#include "server/modes/night_watch/rules/messages.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"
#include "server/sim/perception.hpp"

namespace nightshift::night {
namespace {

constexpr std::size_t max_tasks = 64;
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

void finish(const Shift& shift, Task& task) {
  NightState& own = shift.own;
  task.status = Status::done;
  ++own.ledger.done;
  own.standing += shift.tuning.standing.done;
  if (concerns_member(task))
    own.cast[task.subject].neglect = std::max(own.cast[task.subject].neglect - 1, 0);
  shift.tick.say(event_kind::task_done, player_entity(Seat{0}), shift.feet(),
                 std::string(name_in(task_names, task.kind)));
}

Prompt judge_generator(const Facts& facts, std::uint32_t /*index*/) {
  if (facts.own.power) return {false, "The generator is running"};
  if (facts.own.stage != Stage::round) return too_late;
  // No fuse is needed, so that nobody is ever left in the dark for want of money.
  if (held(facts.own, ItemKind::fuse) == nullptr)
    return {true, "Rewire the generator (a fuse is quicker)", {}, facts.tuning.tasks.repair_time};
  return {true, "Fit the fuse", {}, facts.tuning.tasks.fuse_time};
}

void repair_generator(const Shift& shift, std::uint32_t /*index*/) {
  if (held(shift.own, ItemKind::fuse) != nullptr) use_up(shift, ItemKind::fuse);
  shift.own.power = true;
  for (std::size_t index = 0; index < shift.building.doors.size(); ++index) {
    const DoorKind kind = shift.building.doors[index].kind;
    if (kind == DoorKind::powered || kind == DoorKind::bay) shift.own.doors.ajar.reset(index);
  }
  shift.tick.report(event_kind::power_restored,
                    fixture_entity(static_cast<std::size_t>(Fixture::generator)),
                    shift.building.fixture(Fixture::generator).at);
  finish_task(shift, TaskKind::repair);
}

void aim_at_chores(const Facts& facts, Aim& aim) {
  const std::vector<Task>& tasks = facts.own.tasks;
  for (std::size_t index = 0; index < tasks.size(); ++index) {
    if (tasks[index].kind == TaskKind::chore && tasks[index].status != Status::done)
      aim.consider(Usable::chore, index, chore_entity(index), above(tasks[index].position, 0.3F));
  }
}

Prompt judge_chore(const Facts& facts, std::uint32_t index) {
  if (facts.own.stage != Stage::round) return too_late;
  return {true, chore_orders.at(facts.own.tasks[index].subject), {}, facts.tuning.tasks.chore_time};
}

std::string_view floor_name(const Facts& facts, glm::vec3 point) {
  const float rise = point.y - facts.building.office.at.y;
  if (rise > 2) return "upstairs";
  return rise < -2 ? "in the basement" : "on the ground floor";
}

}  // namespace

void set_task(const Shift& shift, TaskKind kind, std::uint32_t subject) {
  if (!is_open(shift.own, kind, subject))
    shift.own.tasks.push_back({.kind = kind, .subject = subject});
}

bool is_open(const NightState& own, TaskKind kind, std::uint32_t subject) {
  return std::ranges::any_of(own.tasks, is_open_task(kind, subject));
}

void finish_task(const Shift& shift, TaskKind kind, std::uint32_t subject) {
  const auto task = std::ranges::find_if(shift.own.tasks, is_open_task(kind, subject));
  if (task != shift.own.tasks.end()) finish(shift, *task);
}

void cut_power(const Shift& shift) {
  if (!std::exchange(shift.own.power, false)) return;
  set_task(shift, TaskKind::repair);
  const Site& generator = shift.building.fixture(Fixture::generator);
  shift.tick.report(event_kind::power_failed,
                    fixture_entity(static_cast<std::size_t>(Fixture::generator)), generator.at);
  page(shift, joined({"Generator down. It is ", floor_name(shift, generator.at), "."}));
}

void set_chore(const Shift& shift, std::optional<std::uint32_t> chore) {
  if (shift.own.tasks.size() >= max_tasks) return;
  const Site& spot = free_spot(shift);
  shift.own.tasks.push_back({TaskKind::chore, Status::unfound,
                             chore ? *chore : shift.draw(chore_names.size()), spot.at, spot.room});
  page(shift, joined({"Sensor tripped ", floor_name(shift, spot.at), ". Find it."}));
}

void find_chores(const Shift& shift) {
  std::vector<Task>& tasks = shift.own.tasks;
  for (std::size_t index = 0; index < tasks.size(); ++index) {
    Task& task = tasks[index];
    if (task.status != Status::unfound ||
        glm::distance(task.position, shift.feet()) > shift.tuning.tasks.finding_range ||
        !shift.has_line_to(above(task.position, 0.5F)))
      continue;
    task.status = Status::open;
    shift.tick.report(event_kind::chore_found, chore_entity(index), task.position);
  }
}

std::string title_of(const Facts& facts, const Task& task) {
  switch (task.kind) {
    case TaskKind::feed:
      return joined({"Feed ", facts.member_name(task.subject)});
    case TaskKind::wind:
      return joined({"Wind ", facts.member_name(task.subject)});
    case TaskKind::lead:
      return joined({"Lead ", facts.member_name(task.subject), " home"});
    case TaskKind::repair:
      return "Repair the generator";
    case TaskKind::chore:
      break;
  }
  if (task.status == Status::unfound)
    return joined({"Find the fault ", floor_name(facts, task.position)});
  return std::string(chore_orders.at(task.subject));
}

bool sets_a_task(const Occasion& occasion) {
  constexpr std::array deeds{Deed::feed, Deed::wind, Deed::wander, Deed::power_cut, Deed::chore};
  return std::ranges::find(deeds, occasion.deed) != deeds.end();
}

int count_undone(const NightState& own) {
  const auto done = std::ranges::count(own.tasks, Status::done, &Task::status);
  return static_cast<int>(std::ssize(own.tasks) - done +
                          std::ranges::count_if(own.agenda, sets_a_task));
}

void close_tasks(const Shift& shift) {
  NightState& own = shift.own;
  const int undone = count_undone(own);
  own.ledger.undone += undone;
  own.standing -= undone * shift.tuning.standing.undone;
  for (const Task& task : own.tasks) {
    if (task.status != Status::done && concerns_member(task)) ++own.cast[task.subject].neglect;
  }
  own.tasks.clear();
}

constexpr Use generator_use{find_fixture<Usable::generator, Fixture::generator>, judge_generator,
                            repair_generator};
constexpr Use chore_use{aim_at_chores, judge_chore, [](const Shift& shift, std::uint32_t index) {
                          finish(shift, shift.own.tasks[index]);
                        }};

}  // namespace nightshift::night
