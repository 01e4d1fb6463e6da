// A real server process on loopback, and what it has used so far.
#pragma once

#include "shared/process/child_process.hpp"
#include "shared/text/address.hpp"
#include "tools/lab/bench/figures.hpp"

namespace nightshift::lab {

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
  // On this server Grinny hunts from the first tick, so that a short run has the same load as a
  // long run. The constructor sets XDG_DATA_HOME, so call it while no other thread runs.
  explicit MeasuredServer(Transport transport = Transport::tls);

  const Address& address() const { return address_; }

  // Read from the server's /metrics.
  Usage usage() const;

  // Does not wake the server.
  Seconds cpu_time() const;

 private:
  // Holds the server's tuning and certificate, and this process's known_hosts, so that the user's
  // files are left alone.
  class DataFolder {
   public:
    DataFolder();
    DataFolder(const DataFolder&) = delete;
    DataFolder& operator=(const DataFolder&) = delete;
    ~DataFolder();
    std::string tuning() const { return path_ + "/tuning.toml"; }

   private:
    std::string path_;
  };

  DataFolder folder_;
  process::ChildProcess process_;
  Address address_;
  Address metrics_;
};

}  // namespace nightshift::lab
