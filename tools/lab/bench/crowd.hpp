// Many real-time clients of one server, driven by a few threads.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "shared/text/address.hpp"
#include "tools/lab/bench/figures.hpp"

namespace nightshift::lab {

// What one client does. A player is the careless bot, sends an input for every tick as the game's
// own client does, and as the host retries when its game ends.
struct ClientRole {
  std::string session;  // a player with none starts one
  bool spectates = false;
  bool unrecorded = false;
  bool talks = false;   // without a pause
  bool stalls = false;  // once joined, it neither reads nor writes
  Seconds stay{0};      // if above 0, it disconnects after this long, and rejoins as a new client
};

// Running totals for a whole crowd.
struct Attendance {
  std::size_t arrivals = 0;
  std::uint64_t bytes_received = 0;    // without encryption overhead
  std::uint64_t bytes_on_channel = 0;  // of those, while UDP was in use
  std::uint64_t speech_heard = 0;      // packets
};

// The clients connect when the crowd is constructed, and leave when it is destroyed. Once any
// client has failed, the crowd's functions throw that error.
class Crowd {
 public:
  Crowd(const Address& server, const std::vector<ClientRole>& roles);
  ~Crowd();

  // Waits until every client has received a snapshot.
  void await_arrival() const;
  void play_for(Seconds time) const;

  Attendance attendance() const;

 private:
  class Drivers;
  std::unique_ptr<Drivers> drivers_;
};

}  // namespace nightshift::lab
