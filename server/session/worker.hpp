// A thread that does slow jobs in the order given, so that no tick waits for them.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace nightshift::session {

// Runs a task on the sessions' thread. Worker threads call this function.
using Post = std::function<void(std::function<void()>)>;

class Worker {
 public:
  Worker() = default;
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  // Finishes all the queued jobs.
  ~Worker();

  // The job must not throw. It is destroyed on the worker's thread, before the next one begins.
  void add(std::function<void()> job);

  std::size_t backlog() const;

 private:
  void work();

  mutable std::mutex mutex_;
  std::condition_variable wake_;
  std::deque<std::function<void()>> jobs_;
  bool stopping_ = false;
  std::thread thread_;  // started by the first job
};

}  // namespace nightshift::session
