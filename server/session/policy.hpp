// What the operator of a server allows.
#pragma once

#include <chrono>

namespace nightshift {

struct Policy {
  int max_sessions = 2000;
  int max_spectators = 256;  // in each session
  bool lockstep = true;
  bool seeds = true;
  bool tuning = true;
  bool grinny = true;  // a client may take its seat
  bool replays = true;
  std::chrono::milliseconds lockstep_patience{10'000};
};

}  // namespace nightshift
