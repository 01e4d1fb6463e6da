#include "server/night/schedule.hpp"

#include <algorithm>

#include "server/night/cast.hpp"
#include "server/night/clues.hpp"
#include "server/night/haunting.hpp"
#include "server/night/items.hpp"
#include "server/night/post.hpp"
#include "server/night/tasks.hpp"

namespace nightshift::night {

void strike_hour(const Shift& shift) {
  NightState& own = shift.own;
  const std::uint32_t stroke = own.clock.hour * seconds_in_hour;
  const auto last =
      stroke + static_cast<std::uint32_t>(shift.tuning.round.length.count() / ticks_per_second) - 1;
  for (const Occasion& planned : shift.plan().schedule) {
    if (planned.second / seconds_in_hour != own.clock.hour || own.random.unit() >= planned.chance)
      continue;
    Occasion occasion = planned;
    occasion.second = std::min(occasion.second + shift.draw(occasion.within + 1), last);
    if (occasion.second == stroke) {
      carry_out(shift, occasion);
    } else {
      const auto place =
          std::ranges::lower_bound(own.agenda, occasion.second, std::greater(), &Occasion::second);
      own.agenda.insert(place, std::move(occasion));
    }
  }
}

void run_agenda(const Shift& shift) {
  NightState& own = shift.own;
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
    case Deed::item:
      deliver(shift, static_cast<ItemKind>(occasion.which.value_or(0)));
  }
}

}  // namespace nightshift::night
