// What a batch prints on standard error while it runs: scripts' output and errors, and its
// progress.
#pragma once

#include <chrono>
#include <cstdint>
#include <set>
#include <string>

#include "server/ai/brain.hpp"

namespace nightshift::lab {

// "[#####-----]  50%  500 of 1000 runs, 3 s left", cut to fit the columns.
std::string progress_line(std::size_t done, std::size_t total, std::chrono::duration<double> spent,
                          std::size_t columns);

class Commentary {
 public:
  // Progress is shown only if standard error is a terminal, and is wiped at the end.
  explicit Commentary(std::size_t runs);
  Commentary(const Commentary&) = delete;
  Commentary& operator=(const Commentary&) = delete;
  ~Commentary() { wipe(); }

  void run_ended();

  void script_printed(const std::string& line, std::uint64_t seed);

  // Prints the error, unless it was already printed for another seed or tick, or too many other
  // errors have been printed.
  void script_failed(const ai::ScriptFailure& error, std::uint64_t seed);

 private:
  using Clock = std::chrono::steady_clock;

  void wipe();

  std::size_t runs_;
  std::size_t done_ = 0;
  bool on_terminal_;
  Clock::time_point began_ = Clock::now();
  Clock::time_point drawn_ = began_;
  std::size_t width_ = 0;  // of the line that is showing
  std::set<std::string> errors_;
};

}  // namespace nightshift::lab
