// A real server process on loopback, and what it has used so far.
#pragma once

#include "shared/process/child_process.hpp"
#include "shared/text/address.hpp"
#include "tools/lab/bench/figures.hpp"

namespace nightshift {

struct Usage {
  std::chrono::steady_clock::time_point time;
  double memory_bytes = 0;
  double cpu_seconds = 0;
  double bytes_sent = 0;
  double ticks = 0;  // in real time
  double ticks_on_time = 0;
};

class MeasuredServer {
 public:
  // Grinny hunts from the first tick there, so that a short run costs what a long one does.
  MeasuredServer();

  const Address& address() const { return address_; }

  // From its /metrics.
  Usage usage() const;

  // This does not wake it.
  Seconds cpu_time() const;

 private:
  // A file in memory, which goes when this process does.
  class Tuning {
   public:
    Tuning();
    Tuning(const Tuning&) = delete;
    Tuning& operator=(const Tuning&) = delete;
    ~Tuning();
    std::string path() const;

   private:
    int descriptor_;
  };

  Tuning tuning_;
  ChildProcess process_;
  Address address_;
  Address metrics_;
};

}  // namespace nightshift
