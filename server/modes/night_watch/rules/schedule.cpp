#include "server/modes/night_watch/rules/schedule.hpp"

#include <utility>

#include <algorithm>

#include "server/modes/night_watch/rules/cast.hpp"
#include "server/modes/night_watch/rules/checkpoint/arrivals.hpp"
#include "server/modes/night_watch/rules/checkpoint/roster.hpp"
#include "server/modes/night_watch/rules/clues.hpp"
#include "server/modes/night_watch/rules/grinny.hpp"
#include "server/modes/night_watch/rules/items.hpp"
#include "server/modes/night_watch/rules/messages.hpp"
#include "server/modes/night_watch/rules/tasks.hpp"

namespace nightshift::night {

namespace {

template <typename Kind>
std::optional<Kind> which_of(const Occasion& occasion) {
  return occasion.which ? std::optional(static_cast<Kind>(*occasion.which)) : std::nullopt;
}

bool is_idle(const Facts& facts) {
  return facts.state.grinny.state == GrinnyState::hiding &&
         std::ranges::count(facts.own.tasks, Status::done, &Task::status) ==
             std::ssize(facts.own.tasks) &&
         std::ranges::none_of(facts.own.checkpoint.visitors, &Visitor::wants_booth);
}

void shorten_lull(const Shift& shift) {
  std::vector<Occasion>& agenda = shift.own.agenda;
  const std::uint32_t latest = shift.own.clock.second() + shift.plan().lull;
  if (shift.plan().lull == 0 || agenda.empty() || agenda.back().second <= latest || !is_idle(shift))
    return;
  const std::uint32_t saved = agenda.back().second - latest;
  for (Occasion& occasion : agenda) occasion.second -= saved;
}

}  // namespace

void strike_hour(const Shift& shift) {
  NightState& own = shift.own;
  for (const Occasion& planned : shift.plan().schedule) {
    if (planned.second / seconds_in_hour != own.clock.hour || own.random.unit() >= planned.chance)
      continue;
    Occasion occasion = planned;
    occasion.second += shift.draw(occasion.within + 1);
    // Nobody rings until the round has begun.
    if (occasion.second == own.clock.hour * seconds_in_hour && !brings_visitor(occasion)) {
      carry_out(shift, occasion);
    } else {
      put_on_agenda(shift, std::move(occasion));
    }
  }
  expect_replacement(shift);
}

void put_on_agenda(const Shift& shift, Occasion occasion) {
  std::vector<Occasion>& agenda = shift.own.agenda;
  const auto length =
      static_cast<std::uint32_t>(shift.tuning.round.length.count() / ticks_per_second);
  occasion.second = std::min(occasion.second, shift.own.clock.hour * seconds_in_hour + length - 1);
  const auto place =
      std::ranges::lower_bound(agenda, occasion.second, std::greater(), &Occasion::second);
  agenda.insert(place, std::move(occasion));
}

void run_agenda(const Shift& shift) {
  NightState& own = shift.own;
  if (own.stage == Stage::round && shift.on_the_second()) shorten_lull(shift);
  while (own.stage == Stage::round && !own.agenda.empty() &&
         own.agenda.back().second <= own.clock.second()) {
    const Occasion occasion = std::move(own.agenda.back());
    own.agenda.pop_back();
    carry_out(shift, occasion);
  }
}

void close_agenda(const Shift& shift) {
  std::vector<Occasion> rest = std::exchange(shift.own.agenda, {});
  std::ranges::reverse(rest);
  for (const Occasion& occasion : rest) {
    if (occasion.deed == Deed::mail || occasion.deed == Deed::clue || occasion.deed == Deed::item)
      carry_out(shift, occasion);
  }
}

void carry_out(const Shift& shift, const Occasion& occasion) {
  switch (occasion.deed) {
    case Deed::mail:
      if (occasion.which) post_lesson(shift, static_cast<Lesson>(*occasion.which));
      return send_mail(shift, {occasion.from, occasion.subject, occasion.text});
    case Deed::page:
      return page(shift, occasion.text);
    case Deed::feed:
      return need_care(shift, TaskKind::feed, occasion.which);
    case Deed::wind:
      return need_care(shift, TaskKind::wind, occasion.which);
    case Deed::wander:
      return wander(shift, occasion.which);
    case Deed::power_cut:
      return cut_power(shift);
    case Deed::chore:
      return set_chore(shift, occasion.which);
    case Deed::chase:
      return call_grinny(shift, Encounter::chase);
    case Deed::ambush:
      return call_grinny(shift, Encounter::ambush);
    case Deed::clue:
      return plant_clue(shift, occasion);
    case Deed::visitor:
      arrive(shift, which_of<Guise>(occasion), occasion.subject);
      return;
    case Deed::exit:
      call_to_exit(shift, which_of<Guise>(occasion), occasion.subject);
      return;
    case Deed::excuse:
      // After a capture there is no time in the office in which to read it.
      if (shift.in_office()) excuse_somebody(shift, which_of<Flaw>(occasion));
      return;
    case Deed::item:
      deliver(shift, static_cast<ItemKind>(occasion.which.value_or(0)));
  }
}

}  // namespace nightshift::night
