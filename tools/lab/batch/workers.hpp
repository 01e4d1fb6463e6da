// Spreads numbered jobs over threads, with the same effect as doing them in order on one.
#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>

namespace nightshift::lab {

// How many cores this process is allowed to run on.
std::size_t usable_cores();

// A job runs beside others, and returns the part of its work that must be done in order. It may
// give up, by throwing, once it is asked to stop.
using Delivery = std::function<void()>;
using Job = std::function<Delivery(std::size_t number, const std::stop_token& stop)>;

// No job starts more than this far ahead of the deliveries, for each thread. That bounds memory.
inline constexpr std::size_t max_lead_per_thread = 128;

// Runs jobs 0 to count - 1 on up to `threads` threads, of which the caller's is one, and makes
// their deliveries one at a time and in order. If any throws, this throws what the lowest-numbered
// did, having delivered all before it and none after.
void run_in_order(std::size_t count, std::size_t threads, const Job& job);

}  // namespace nightshift::lab
