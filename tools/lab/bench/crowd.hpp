// Many real-time clients of one server, driven by a few threads.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "shared/text/address.hpp"
#include "tools/lab/bench/figures.hpp"

namespace nightshift::lab {

// What one client does. A player is the careless bot, sends an input for every tick as the game's
// own client does, and retries when its game ends.
struct ClientRole {
  std::string session;  // a player with none starts one
  bool spectates = false;
  bool unrecorded = false;
  bool stalls = false;  // once it is in, it neither reads nor writes
  Seconds stay{0};      // above 0, it drops its connection after this long, and comes back as new
};

// So far, for a whole crowd.
struct Attendance {
  std::size_t arrivals = 0;
  std::uint64_t bytes_received = 0;    // before sealing
  std::uint64_t bytes_on_channel = 0;  // of those, while UDP was in use
};

// They come in when it is made, and go with it. Once one has failed, its functions throw the cause.
class Crowd {
 public:
  Crowd(const Address& server, const std::vector<ClientRole>& roles);
  ~Crowd();

  // Waits until each has had a snapshot.
  void await_arrival() const;
  void play_for(Seconds time) const;

  Attendance attendance() const;

 private:
  class Drivers;
  std::unique_ptr<Drivers> drivers_;
};

}  // namespace nightshift::lab
