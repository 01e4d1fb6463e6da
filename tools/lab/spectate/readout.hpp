// A view, put into words for a spectator. All that comes out is plain text.
#pragma once

#include "tools/lab/spectate/words.hpp"

namespace nightshift::watch {

struct Fact {
  std::string label;
  Caption caption;
  std::optional<float> gauge;  // from 0 to 1
};

struct Readout {
  Caption status;  // empty while the game simply goes on
  std::string objectives;
  Caption verdict;  // on a round, while that is shown
  std::string why;
  std::string subject;     // what `game` is about, such as "The night"
  std::vector<Fact> game;  // none in a mode with no stages
  std::vector<Fact> grinny;
  std::vector<Fact> players;
};

Readout read_out(const Briefing& briefing, const View& view);

}  // namespace nightshift::watch
