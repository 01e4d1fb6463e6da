// The crew's comings and goings: the queue, the bell, their patience, and their stations.
//
// Nothing here reads a secret, so a stand-in walks and waits as anyone does.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night {

inline constexpr std::size_t max_visitors = 32;

// The one who has been called to the window, and has got there; or null.
template <typename Own>
auto* visitor_at_window(Own& own) {
  auto& visitors = own.checkpoint.visitors;
  const auto found = std::ranges::find_if(visitors, &Visitor::at_window);
  return found == visitors.end() ? nullptr : &*found;
}

void come_to_booth(const Shift& shift, Visitor& visitor);

// Gives them a new purpose, and sets them on the way to where it takes them.
void send(const Shift& shift, Visitor& visitor, Purpose purpose);

void move_visitors(const Shift& shift);

bool is_impatient(const Facts& facts, const Visitor& visitor);

// At a hand-over: charges for all who went unseen, and leaves only those at work.
void close_booth(const Shift& shift);

}  // namespace nightshift::night
