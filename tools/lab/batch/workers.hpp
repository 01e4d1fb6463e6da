// Runs numbered jobs on several threads, with the same effect as running them in order on one
// thread.
#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>

namespace nightshift::lab {

// How many cores this process is allowed to run on.
std::size_t usable_cores();

// A job runs in parallel with other jobs, and returns a Delivery: the part of its work that must be
// done in order. A job that is asked to stop may give up by throwing.
using Delivery = std::function<void()>;
using Job = std::function<Delivery(std::size_t number, const std::stop_token& stop)>;

// Jobs run at most this many per thread ahead of the deliveries, which bounds memory.
inline constexpr std::size_t max_lead_per_thread = 128;

// Runs jobs 0 to count - 1 on up to `threads` threads, including the caller's, and runs their
// deliveries one at a time and in order. If any job throws, the exception of the lowest-numbered
// such job is rethrown, after all earlier deliveries and no later ones.
void run_in_order(std::size_t count, std::size_t threads, const Job& job);

}  // namespace nightshift::lab
