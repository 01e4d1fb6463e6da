// Stands in for the server's loop: workers' answers wait here until a test takes them.
#pragma once

#include <stdexcept>

#include "server/session/worker.hpp"

namespace nightshift {

class Mailbox {
 public:
  session::Post post() {
    return [this](std::function<void()> task) {
      const std::scoped_lock lock(mutex_);
      tasks_.push_back(std::move(task));
      came_.notify_one();
    };
  }

  void run_until(const std::function<bool()>& done) {
    while (!done()) {
      std::unique_lock lock(mutex_);
      if (!came_.wait_for(lock, std::chrono::minutes(2), [&] { return !tasks_.empty(); }))
        throw std::runtime_error("no answer came");
      const std::function<void()> task = std::move(tasks_.front());
      tasks_.pop_front();
      lock.unlock();
      task();
    }
  }

 private:
  std::mutex mutex_;
  std::condition_variable came_;
  std::deque<std::function<void()>> tasks_;
};

}  // namespace nightshift
