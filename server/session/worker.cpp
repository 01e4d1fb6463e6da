#include "server/session/worker.hpp"

#include <sched.h>

namespace nightshift::session {

Worker::~Worker() {
  if (!thread_.joinable()) return;
  add([this] { stopping_ = true; });
  thread_.join();
}

void Worker::add(std::function<void()> job) {
  {
    const std::scoped_lock lock(mutex_);
    jobs_.push_back(std::move(job));
    if (!thread_.joinable()) thread_ = std::thread([this] { work(); });
  }
  wake_.notify_one();
}

std::size_t Worker::backlog() const {
  const std::scoped_lock lock(mutex_);
  return jobs_.size();
}

void Worker::work() {
  // With this scheduling policy a new job waits for its turn, and does not preempt the tick that
  // queued it.
  const sched_param no_priority{};
  sched_setscheduler(0, SCHED_BATCH, &no_priority);
  while (!stopping_) {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [this] { return !jobs_.empty(); });
    const std::function<void()> job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    job();
  }
}

}  // namespace nightshift::session
