#include "server/modes/night_watch/rules/schedule.hpp"

#include <utility>

#include <algorithm>

#include "server/modes/night_watch/rules/cameras.hpp"
#include "server/modes/night_watch/rules/cast.hpp"
#include "server/modes/night_watch/rules/checkpoint/arrivals.hpp"
#include "server/modes/night_watch/rules/checkpoint/roster.hpp"
#include "server/modes/night_watch/rules/clues.hpp"
#include "server/modes/night_watch/rules/grinny.hpp"
#include "server/modes/night_watch/rules/items.hpp"
#include "server/modes/night_watch/rules/messages.hpp"
#include "server/modes/night_watch/rules/tasks.hpp"

namespace nightshift::night_watch {

namespace {

template <typename Kind>
std::optional<Kind> which_of(const Occasion& occasion) {
  return occasion.which ? std::optional(static_cast<Kind>(*occasion.which)) : std::nullopt;
}

bool is_idle(const ConstContext& context) {
  return context.state.grinny.state == sim::GrinnyState::hiding &&
         std::ranges::count(context.mode_state.tasks, Status::done, &Task::status) ==
             std::ssize(context.mode_state.tasks) &&
         std::ranges::none_of(context.mode_state.checkpoint.visitors, &Visitor::wants_booth);
}

void shorten_lull(const Context& context) {
  std::vector<Occasion>& agenda = context.mode_state.agenda;
  const std::uint32_t latest = context.mode_state.clock.second() + context.plan().lull;
  if (context.plan().lull == 0 || agenda.empty() || agenda.back().second <= latest ||
      !is_idle(context))
    return;
  const std::uint32_t saved = agenda.back().second - latest;
  for (Occasion& occasion : agenda) occasion.second -= saved;
}

}  // namespace

void strike_hour(const Context& context) {
  NightState& mode_state = context.mode_state;
  for (const Occasion& planned : context.plan().schedule) {
    if (planned.second / seconds_in_hour != mode_state.clock.hour ||
        mode_state.random.unit() >= planned.chance)
      continue;
    Occasion occasion = planned;
    occasion.second += context.draw(occasion.within + 1);
    // Nobody rings until the round has begun.
    if (occasion.second == mode_state.clock.hour * seconds_in_hour && !brings_visitor(occasion)) {
      carry_out(context, occasion);
    } else {
      put_on_agenda(context, std::move(occasion));
    }
  }
  expect_replacement(context);
}

void put_on_agenda(const Context& context, Occasion occasion) {
  std::vector<Occasion>& agenda = context.mode_state.agenda;
  const auto length =
      static_cast<std::uint32_t>(context.tuning.round.length.count() / ticks_per_second);
  occasion.second =
      std::min(occasion.second, context.mode_state.clock.hour * seconds_in_hour + length - 1);
  const auto place =
      std::ranges::lower_bound(agenda, occasion.second, std::greater(), &Occasion::second);
  agenda.insert(place, std::move(occasion));
}

void run_agenda(const Context& context) {
  NightState& mode_state = context.mode_state;
  if (mode_state.stage == Stage::round && context.on_the_second()) shorten_lull(context);
  while (mode_state.stage == Stage::round && !mode_state.agenda.empty() &&
         mode_state.agenda.back().second <= mode_state.clock.second()) {
    const Occasion occasion = std::move(mode_state.agenda.back());
    mode_state.agenda.pop_back();
    carry_out(context, occasion);
  }
}

void close_agenda(const Context& context) {
  std::vector<Occasion> rest = std::exchange(context.mode_state.agenda, {});
  std::ranges::reverse(rest);
  for (const Occasion& occasion : rest) {
    if (occasion.deed == Deed::mail || occasion.deed == Deed::clue || occasion.deed == Deed::item)
      carry_out(context, occasion);
  }
}

void carry_out(const Context& context, const Occasion& occasion) {
  switch (occasion.deed) {
    case Deed::mail:
      if (occasion.which) post_lesson(context, static_cast<Lesson>(*occasion.which));
      return send_mail(context, {occasion.from, occasion.subject, occasion.text});
    case Deed::page:
      return page(context, occasion.text);
    case Deed::feed:
      return need_care(context, TaskKind::feed, occasion.which);
    case Deed::wind:
      return need_care(context, TaskKind::wind, occasion.which);
    case Deed::wander:
      return wander(context, occasion.which);
    case Deed::power_cut:
      return cut_power(context);
    case Deed::chore:
      return set_chore(context, occasion.which);
    case Deed::chase:
      return call_grinny(context, Encounter::chase);
    case Deed::ambush:
      return call_grinny(context, Encounter::ambush);
    case Deed::clue:
      return plant_clue(context, occasion);
    case Deed::visitor:
      arrive(context, which_of<Guise>(occasion), occasion.subject);
      return;
    case Deed::exit:
      call_to_exit(context, which_of<Guise>(occasion), occasion.subject);
      return;
    case Deed::excuse:
      // After a capture the player has no time in the office to read the letter.
      if (context.in_office()) excuse_somebody(context, which_of<Flaw>(occasion));
      return;
    case Deed::mislay:
      return mislay(context, static_cast<ItemKind>(occasion.which.value_or(0)));
    case Deed::item:
      deliver(context, static_cast<ItemKind>(occasion.which.value_or(0)));
  }
}

}  // namespace nightshift::night_watch
