// The crew's comings and goings: the queue, the bell, their patience, and their stations.
//
// Nothing here reads a secret, so a stand-in walks and waits as anyone does.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night_watch {

inline constexpr std::size_t max_visitors = 32;

// The visitor who has been called to the window and has arrived there; or null.
template <typename Own>
auto* visitor_at_window(Own& mode_state) {
  auto& visitors = mode_state.checkpoint.visitors;
  const auto found = std::ranges::find_if(visitors, &Visitor::at_window);
  return found == visitors.end() ? nullptr : &*found;
}

void come_to_booth(const Context& context, Visitor& visitor);

// Gives the visitor a new purpose, and starts them walking to the place for that purpose.
void send(const Context& context, Visitor& visitor, Purpose purpose);

void move_visitors(const Context& context);

bool is_impatient(const ConstContext& context, const Visitor& visitor);

// At a hand-over: penalises the player for every visitor who went unseen, and removes all visitors
// but those at work.
void close_booth(const Context& context);

}  // namespace nightshift::night_watch
