// The part of Session that seats bots and takes them out again. Game plays them.
#include "server/session/bot_seats.hpp"

#include <cassert>

#include "server/session/session.hpp"

namespace nightshift::session {
namespace {

bool suits_a_bot(sim::Seat seat, const SessionOptions& options) {
  return options.setup->bot_kit->kit() != nullptr && sim::index_of(seat) < options.seats;
}

}  // namespace

bool may_add_bot(const Roster& roster, const SessionOptions& options) {
  const std::optional<sim::Seat> seat = roster.free_seat();
  return seat && suits_a_bot(*seat, options) && *options.bot_quota.used < options.bot_quota.limit;
}

void Session::add_bot() {
  assert(gathering_ && may_add_bot(roster(), options_));
  const sim::Seat seat = roster().free_seat().value();
  roster().add_bot(seat, ops::Lease(options_.bot_quota.used));
  game_->apply(sim::command::Join{seat, true});
}

bool Session::remove_bot(EntityId player) {
  std::vector<SeatedBot>& seated_bots = roster().seated_bots;
  const auto bot = std::ranges::find(
      seated_bots, player, [](const SeatedBot& each) { return sim::player_entity(each.seat); });
  if (bot == seated_bots.end()) return false;
  game_->apply(sim::command::Leave{bot->seat});
  if (!over()) tally_.clock_out(bot->seat, state().tick);
  seated_bots.erase(bot);
  return true;
}

// A bot that is out of the game gives way before one that is still of use.
std::optional<sim::Seat> Session::seat_for_a_person() const {
  const std::optional<sim::Seat> seat = roster().free_seat();
  if (seat && sim::index_of(*seat) < options_.seats) return seat;
  const std::vector<SeatedBot>& seated_bots = roster().seated_bots;
  if (seated_bots.empty()) return std::nullopt;
  const auto is_alive = [&](const SeatedBot& bot) {
    return state().players[sim::index_of(bot.seat)].fate == sim::Fate::alive;
  };
  return std::ranges::min_element(seated_bots.rbegin(), seated_bots.rend(), {}, is_alive)->seat;
}

std::vector<sim::Command> Session::opening() {
  std::erase_if(roster().seated_bots,
                [&](const SeatedBot& bot) { return !suits_a_bot(bot.seat, options_); });
  std::vector<sim::Command> commands;
  for (const SeatedBot& bot : roster().seated_bots)
    commands.emplace_back(sim::command::Join{bot.seat, true});
  std::ranges::move(options_.opening(), std::back_inserter(commands));
  return commands;
}

}  // namespace nightshift::session
