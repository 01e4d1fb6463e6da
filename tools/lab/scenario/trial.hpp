// Plays one scene of a scenario with one seed, and judges it.
#pragma once

#include "tools/lab/scenario/scenario.hpp"

namespace nightshift::lab::scenarios {

// One fact about the game at a failure, such as what Grinny was doing.
struct Circumstance {
  std::string subject;
  std::string text;
};

struct Breach {
  std::size_t line = 0;  // of the expectation or input; 0 for a script's error, which gives its own
  std::string expected;
  std::string happened;
  std::vector<Circumstance> circumstances;  // none for a script's error
};

struct Trial {
  std::vector<Breach> breaches;              // none if it passed
  std::vector<std::string> printed;          // the script's last lines, up to the first failure
  std::vector<session::ReplayPiece> replay;  // if the trial failed; each piece gives its bytes once
  bool script_failed = false;
};

Trial run_trial(const Scenario& scenario, const Scene& scene, std::uint64_t seed);

}  // namespace nightshift::lab::scenarios
