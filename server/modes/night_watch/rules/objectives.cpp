#include "server/modes/night_watch/rules/objectives.hpp"

#include <algorithm>

#include "server/modes/night_watch/rules/cast.hpp"
#include "server/modes/night_watch/rules/checkpoint/arrivals.hpp"
#include "server/modes/night_watch/rules/clues.hpp"
#include "server/modes/night_watch/rules/finale.hpp"
#include "server/modes/night_watch/rules/items.hpp"
#include "server/modes/night_watch/rules/tasks.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"

namespace nightshift::night_watch {
namespace {

class Lister {
 public:
  Lister(const ConstContext& context, std::vector<Objective>& list)
      : context_(context), mode_state_(context.mode_state), list_(list) {}

  void office() const {
    if (std::ranges::count(mode_state_.mail, false, &Letter::read) > 0)
      add(objective_kind::read_mail, "Read your mail", Fixture::computer);
    if (held(mode_state_, ItemKind::clue_tape) != nullptr)
      add(objective_kind::clue, "Play the tape", Fixture::vcr);
    if (const auto clue = unfound_clue(mode_state_, ClueSource::cctv); clue && mode_state_.power) {
      const Site& camera = context_.building.cameras[mode_state_.mystery.clues[*clue].place];
      add(objective_kind::clue, joined({"Check the CCTV: ", context_.room_name(camera.room)}),
          Fixture::computer, {.room = context_.room_name(camera.room)});
    }
    add(objective_kind::leave_office, "Start the round", office_door(),
        context_.building.office.room);
    tasks(false);
  }

  void round() const {
    const RoundTuning& tuning = context_.tuning.round;
    const bool late = mode_state_.clock.elapsed >= tuning.length - tuning.warning;
    if (late) way_back();
    const std::size_t before = list_.size();
    visitors();
    const std::size_t work = list_.size();
    tools();
    tasks(false);
    put_nearest_first(work);
    // The repair goes first, because neither the airlock nor the doors work until it is done.
    const auto first = list_.begin() + static_cast<std::ptrdiff_t>(before);
    const auto repair =
        std::ranges::find(first, list_.end(), objective_kind::repair, &Objective::kind);
    if (repair != list_.end()) std::rotate(first, repair, repair + 1);
    const bool idle = list_.size() == before;
    const auto optional = static_cast<std::ptrdiff_t>(list_.size());
    errands();
    // A clue or a delivery in this very room is not walked past.
    const auto here = std::ranges::find(list_.begin() + optional, list_.end(),
                                        context_.room_name(mode_state_.room), &Objective::room);
    if (here != list_.end() && here->target != EntityId::none)
      std::rotate(list_.begin() + static_cast<std::ptrdiff_t>(before), here, here + 1);
    if (count_undone(mode_state_) + count_unseen(mode_state_) == 0) {
      if (!late) way_back();
    } else if (idle) {
      keep_watch();
    }
    // Lost property comes last, so that the arrow never leads to it unasked.
    for (const Item& item : mode_state_.items) {
      if (item.mislaid && item.awaited) fetch(item);
    }
    tasks(true);
  }

  void finale() const {
    const std::uint32_t named = mode_state_.mystery.named.value_or(0);
    const Member& member = mode_state_.cast[named];
    const std::string& name = context_.member_name(named);
    const bool follows = member.habit == Habit::following;
    const bool behind = is_left_behind(context_);
    if (follows && (behind || mode_state_.finale.waits_since))
      add(objective_kind::examine,
          joined({name, behind ? " is waiting. Go back" : " has stopped. Turn round"}),
          member_entity(named), member.body.room, {.members = {named}});
    add(objective_kind::lead,
        mode_state_.finale.unmasked ? "RUN. Draw it to the van"
                                    : joined({"Lead ", name, " to the van"}),
        member_entity(named), follows ? context_.building.van.room : member.body.room,
        mode_state_.finale.unmasked ? Facts() : Facts{.members = {named}});
  }

  void way_back() const {
    add(objective_kind::return_to_office, "Get back to the office", office_door(),
        context_.building.threshold.room);
  }

 private:
  EntityId office_door() const { return door_entity(context_.building.office_door); }

  void add(std::string_view kind, std::string label, EntityId target, std::uint32_t room,
           Facts facts = {}) const {
    list_.push_back({std::string(kind), 0, 1, std::move(label), target, context_.room_name(room),
                     std::move(facts)});
  }

  void add(std::string_view kind, std::string label, Fixture fixture, Facts facts = {}) const {
    add(kind, std::move(label), fixture_entity(static_cast<std::size_t>(fixture)),
        context_.building.fixture(fixture).room, std::move(facts));
  }

  // Work that lacks its tool comes after all that can be done now.
  void put_nearest_first(std::size_t from) const {
    const Building& building = context_.building;
    const auto rank = [&](const Objective& work) {
      const bool waits =
          (work.kind == objective_kind::wind &&
           held(mode_state_, ItemKind::winding_key) == nullptr) ||
          (work.kind == objective_kind::feed && held(mode_state_, ItemKind::feed) == nullptr);
      const auto room = std::ranges::find(building.rooms, work.room, &Room::name);
      const bool placed = room != building.rooms.end();
      return std::tuple(
          waits, !placed,
          placed ? building.between(mode_state_.room,
                                    static_cast<std::uint32_t>(room - building.rooms.begin()))
                 : 0,
          std::string_view(work.label));
    };
    std::ranges::sort(std::span(list_).subspan(from), {}, rank);
  }

  void visitors() const {
    const auto count = std::ranges::count_if(mode_state_.checkpoint.visitors, &Visitor::has_rung);
    if (count > 0)
      add(objective_kind::visitor,
          count == 1 ? "See the visitor" : joined({"See ", std::to_string(count), " visitors"}),
          Fixture::booth, {.count = static_cast<std::int32_t>(count)});
  }

  void keep_watch() const {
    const auto last = std::ranges::find_if(mode_state_.agenda, sets_a_task);
    if (count_unseen(mode_state_) > 0) {
      add(objective_kind::keep_watch, "Wait for the next visitor", Fixture::booth);
    } else {
      list_.push_back({std::string(objective_kind::keep_watch), 0, 1,
                       joined({"Keep watch until ", clock_text(last->second + 59)})});
    }
  }

  bool lacks(TaskKind task, ItemKind tool) const {
    return held(mode_state_, tool) == nullptr &&
           std::ranges::any_of(mode_state_.tasks, [&](const Task& one) {
             return one.kind == task && one.status != Status::done;
           });
  }

  // Points to the item of this kind that is nearest to the bays and not in the office. Returns
  // false if there is none.
  bool fetch(ItemKind kind) const {
    const Item* nearest = nullptr;
    const auto distance = [&](const Item& item) {
      return glm::distance(item.position, context_.building.bays[0].at);
    };
    for (const Item& item : mode_state_.items) {
      if (item.kind != kind || item.slot || item.room == context_.building.office.room) continue;
      if (nearest == nullptr || distance(item) < distance(*nearest)) nearest = &item;
    }
    if (nearest != nullptr) fetch(*nearest);
    return nearest != nullptr;
  }

  void fetch(const Item& item) const {
    if (std::ranges::find(list_, item_entity(item), &Objective::target) != list_.end()) return;
    add(item.kind == ItemKind::clue_tape ? objective_kind::clue : objective_kind::fetch,
        joined({"Get the ", title_of(item.kind)}), item_entity(item), item.room,
        facts_of(item.kind));
  }

  void tools() const {
    if (lacks(TaskKind::wind, ItemKind::winding_key)) fetch(ItemKind::winding_key);
    if (lacks(TaskKind::feed, ItemKind::feed) && !fetch(ItemKind::feed))
      add(objective_kind::fetch, "Get feed from the hopper", Fixture::hopper,
          facts_of(ItemKind::feed));
  }

  void tasks(bool done) const {
    for (std::size_t index = 0; index < mode_state_.tasks.size(); ++index) {
      const Task& task = mode_state_.tasks[index];
      if ((task.status == Status::done) != done) continue;
      const std::string_view kind = name_in(task_names, task.kind);
      if (task.status != Status::open) {
        list_.push_back({std::string(kind), done ? 1U : 0U, 1, title_of(context_, task)});
      } else if (task.kind == TaskKind::repair) {
        add(kind, title_of(context_, task), Fixture::generator);
      } else if (task.kind == TaskKind::chore) {
        add(kind, title_of(context_, task), chore_entity(index), task.room);
      } else {
        const Member& member = mode_state_.cast[task.subject];
        const bool led = task.kind == TaskKind::lead && member.habit == Habit::following;
        add(kind, title_of(context_, task), member_entity(task.subject),
            led ? context_.building.bays[task.subject].room : member.body.room);
      }
      list_.back().facts = facts_of(context_, task);
    }
  }

  // The optional objectives: deliveries and clues.
  void errands() const {
    for (const Item& item : mode_state_.items) {
      if (!item.slot && !item.mislaid && (item.awaited || item.kind == ItemKind::clue_tape) &&
          item.room != context_.building.office.room)
        fetch(item);
    }
    if (const auto clue = unfound_clue(mode_state_, ClueSource::mark))
      add(objective_kind::clue, "Look at the marks", mark_entity(*clue),
          context_.building.bays[mode_state_.mystery.clues[*clue].place].room);
    if (const int looks = looks_left(context_); looks > 0 && !mode_state_.mystery.named)
      add(objective_kind::examine,
          joined({"Look into a suspect's heart (", std::to_string(looks), " left)"}),
          EntityId::none, context_.building.key_hook.room, {.count = looks});
    if (!unfound_clue(mode_state_, ClueSource::record)) return;
    if (mode_state_.doors.archive_unlocked || held(mode_state_, ItemKind::archive_key) != nullptr) {
      add(objective_kind::clue, "Search the records", Fixture::cabinet);
    } else {
      fetch(ItemKind::archive_key);
    }
  }

  const ConstContext& context_;
  const NightState& mode_state_;
  std::vector<Objective>& list_;
};

}  // namespace

void list_objectives(const ConstContext& context, std::vector<Objective>& list) {
  const Lister lister(context, list);
  if (context.mode_state.stage == Stage::office) lister.office();
  if (context.mode_state.stage == Stage::round) lister.round();
  if (context.mode_state.stage == Stage::rage) lister.way_back();
  if (context.mode_state.stage == Stage::finale) lister.finale();
}

}  // namespace nightshift::night_watch
