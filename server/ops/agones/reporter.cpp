#include "server/ops/agones/reporter.hpp"

#include <fmt/core.h>

#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "server/ops/agones/session_counter.hpp"
#include "server/ops/agones/sidecar.hpp"
#include "shared/text/log.hpp"

namespace nightshift::ops::agones {
namespace {

using Clock = std::chrono::steady_clock;

// The game loop may answer after the reporter has been destroyed, so the two share this mailbox.
struct Mailbox {
  std::mutex mutex;
  std::condition_variable_any filled;
  std::optional<Reading> reading;
};

}  // namespace

class Reporter::Rounds {
 public:
  Rounds(const Settings& settings, AskForReading ask)
      : settings_(settings),
        ask_(std::move(ask)),
        sidecar_(settings.port),
        session_counter_(settings.allocation_patience),
        thread_([this](const std::stop_token& stop) { run(stop); }) {}

 private:
  void run(const std::stop_token& stop) {
    while (const std::optional<Reading> reading = await_reading(stop)) {
      const Clock::time_point next = Clock::now() + settings_.health_period;
      attempt([&] { report(*reading); });
      std::unique_lock lock(mailbox_->mutex);
      mailbox_->filled.wait_until(lock, stop, next, [] { return false; });
    }
    attempt([&] { sidecar_.shutdown(); });
  }

  // None once the server is stopping.
  std::optional<Reading> await_reading(const std::stop_token& stop) {
    if (stop.stop_requested()) return std::nullopt;
    ask_([mailbox = mailbox_](const Reading& reading) {
      const std::scoped_lock lock(mailbox->mutex);
      mailbox->reading = reading;
      mailbox->filled.notify_one();
    });
    std::unique_lock lock(mailbox_->mutex);
    mailbox_->filled.wait(lock, stop, [this] { return mailbox_->reading.has_value(); });
    return std::exchange(mailbox_->reading, std::nullopt);
  }

  // A failed call is not retried: the next round works out afresh which calls are needed.
  void attempt(const std::function<void()>& calls) {
    try {
      calls();
      if (!std::exchange(trouble_, "").empty()) log_info("the Agones sidecar answers");
    } catch (const SidecarError& error) {
      if (std::exchange(trouble_, error.what()) != error.what())
        log_warning(fmt::format("the Agones sidecar on port {}: {}", settings_.port, trouble_));
    }
  }

  void report(const Reading& reading) {
    sidecar_.health();
    if (!announced_) {
      sidecar_.ready();
      announced_ = true;
      log_info("told Agones that the server is ready");
    }
    const GameServer found = sidecar_.game_server();
    if (std::exchange(last_allocated_, found.last_allocated) != found.last_allocated)
      held_until_ = Clock::now() + settings_.allocation_patience;
    if (found.has_counter) {
      correct_counter(reading);
    } else if (!std::exchange(missed_counter_, true)) {
      log_warning("the GameServer has no counter named 'sessions', so they are not counted");
    }
    if (!reading.draining) correct_state(reading, found.state);
  }

  void correct_counter(const Reading& reading) {
    const Counter counter = sidecar_.counter();
    const std::int64_t difference = session_counter_.correction(reading, counter, Clock::now());
    if (difference != 0) sidecar_.add_to_counter(difference);
    session_counter_.confirm();
  }

  // Agones may delete a Ready server at any time, so a server that is needed must be Allocated. A
  // Ready server can be needed if a player came with no allocation, or if an allocation raced with
  // the call that made the server Ready.
  void correct_state(const Reading& reading, const std::string& state) {
    const bool wanted = reading.counts.sessions > 0 || session_counter_.awaits_anyone() ||
                        Clock::now() < held_until_;
    if (wanted && state == "Ready") sidecar_.allocate();
    if (!wanted && state == "Allocated") sidecar_.ready();
  }

  Settings settings_;
  AskForReading ask_;
  std::shared_ptr<Mailbox> mailbox_ = std::make_shared<Mailbox>();
  Sidecar sidecar_;
  SessionCounter session_counter_;
  bool announced_ = false;
  bool missed_counter_ = false;
  std::string trouble_;  // what was last logged, while calls fail
  std::string last_allocated_;
  // The server stays Allocated until then, as the last allocation may be uncounted.
  Clock::time_point held_until_;
  std::jthread thread_;
};

Reporter::Reporter(const Settings& settings, AskForReading ask)
    : rounds_(std::make_unique<Rounds>(settings, std::move(ask))) {}

Reporter::~Reporter() = default;

}  // namespace nightshift::ops::agones
