#include "tools/lab/batch/workers.hpp"

#include <sched.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

namespace nightshift::lab {
namespace {

// There is no coordinating thread. The thread that finishes the next job due for delivery also
// delivers every later job that is ready.
class Queue {
 public:
  Queue(std::size_t count, std::size_t threads, const Job& job)
      : job_(job), count_(count), ready_(threads * max_lead_per_thread) {}

  void work() {
    const std::stop_token stop = stop_.get_token();
    while (const std::optional<std::size_t> number = claim()) {
      try {
        finish(*number, job_(*number, stop));
      } catch (...) {
        finish(*number, [error = std::current_exception()] { std::rethrow_exception(error); });
      }
    }
  }

  void rethrow_failure() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  std::optional<std::size_t> claim() {
    std::unique_lock lock(mutex_);
    has_room_.wait(lock, [&] { return failure_ || claimed_ < delivered_ + ready_.size(); });
    if (failure_ || claimed_ == count_) return std::nullopt;
    return claimed_++;
  }

  void finish(std::size_t number, Delivery delivery) {
    const std::scoped_lock lock(mutex_);
    slot(number) = std::move(delivery);
    try {
      for (; !failure_ && slot(delivered_); ++delivered_) std::exchange(slot(delivered_), {})();
    } catch (...) {
      failure_ = std::current_exception();
      stop_.request_stop();
    }
    has_room_.notify_all();
  }

  Delivery& slot(std::size_t number) { return ready_[number % ready_.size()]; }

  const Job& job_;
  std::size_t count_;
  std::mutex mutex_;
  std::condition_variable has_room_;
  std::vector<Delivery> ready_;
  std::size_t claimed_ = 0;
  std::size_t delivered_ = 0;
  std::exception_ptr failure_;
  std::stop_source stop_;
};

}  // namespace

std::size_t usable_cores() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
    return static_cast<std::size_t>(CPU_COUNT(&allowed));
  return std::max(1U, std::thread::hardware_concurrency());
}

void run_in_order(std::size_t count, std::size_t threads, const Job& job) {
  threads = std::max<std::size_t>(1, std::min(threads, count));
  Queue queue(count, threads, job);
  std::vector<std::jthread> others;
  try {
    while (others.size() + 1 < threads) others.emplace_back([&] { queue.work(); });
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): fewer threads will do
  }
  queue.work();
  others.clear();
  queue.rethrow_failure();
}

}  // namespace nightshift::lab
