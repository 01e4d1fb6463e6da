#include "server/session/house_bot.hpp"

#include "server/modes/funhouse/rules/state.hpp"
#include "server/sim/views.hpp"

namespace nightshift {
namespace {

constexpr Seat house_seat{1};

}  // namespace

std::unique_ptr<HouseBot> HouseBot::wanted_in(const State& state, std::uint64_t seed) {
  const funhouse::MazeState* own = funhouse::maze_of(state);
  if (own == nullptr || own->house_bot.empty()) return nullptr;
  return std::make_unique<HouseBot>(own->house_bot, seed);
}

void HouseBot::hear(std::span<const Event> events) {
  heard_.assign(events.begin(), events.end());
  keep_heard(player_entity(house_seat), heard_);
}

command::Steer HouseBot::steer(const Rules& rules, const State& state) {
  fill_view(rules, state, house_seat, view_);
  return {house_seat, duellist_.play(view_, heard_)};
}

}  // namespace nightshift
