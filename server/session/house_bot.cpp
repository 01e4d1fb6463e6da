#include "server/session/house_bot.hpp"

#include "server/sim/views.hpp"

namespace nightshift::session {
namespace {

constexpr sim::Seat house_seat{1};

}  // namespace

void HouseBot::hear(std::span<const Event> events) {
  heard_.assign(events.begin(), events.end());
  sim::keep_heard(sim::player_entity(house_seat), heard_);
}

sim::command::Steer HouseBot::steer(const sim::Rules& rules, const sim::State& state) {
  sim::fill_view(rules, state, house_seat, view_);
  return {house_seat, bot_->play(view_, heard_)};
}

}  // namespace nightshift::session
