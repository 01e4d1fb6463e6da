#include "server/session/house_bot.hpp"

#include "server/sim/views.hpp"

namespace nightshift {
namespace {

constexpr Seat house_seat{1};

}  // namespace

void HouseBot::hear(std::span<const Event> events) {
  heard_.assign(events.begin(), events.end());
  keep_heard(player_entity(house_seat), heard_);
}

command::Steer HouseBot::steer(const Rules& rules, const State& state) {
  fill_view(rules, state, house_seat, view_);
  return {house_seat, bot_->play(view_, heard_)};
}

}  // namespace nightshift
