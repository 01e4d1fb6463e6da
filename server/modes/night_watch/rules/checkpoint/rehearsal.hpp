// For the sandbox: puts a chosen kind of visitor at the window, with all that it takes to judge
// them.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night_watch {

// The guises, and then honest crew with a fault that a letter explains.
inline constexpr auto rehearsal_names =
    std::to_array<std::string_view>({"crew", "papers", "memory", "uv", "manner", "excused"});

void rehearse_arrival(const Context& context, std::size_t kind);

// With nobody inside, somebody is let in first.
void rehearse_exit(const Context& context, Guise guise);

// A line for each visitor, with the truth.
void describe_visitors(const ConstContext& context, Panel& panel);

}  // namespace nightshift::night_watch
