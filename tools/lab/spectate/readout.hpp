// Describes a view in words for a spectator. All output is plain text.
#pragma once

#include "tools/lab/spectate/words.hpp"

namespace nightshift::lab::spectate {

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
  std::string why_label = "Why";  // says if it is an earlier reason, or not the author's
  std::string error;              // of the author's script, while a fallback drives Grinny
  std::string subject;            // what `game` is about, such as "The night"
  std::vector<Fact> game;         // none in a mode with no stages
  std::vector<Fact> grinny;
  std::vector<Fact> players;
};

Readout read_out(const Briefing& briefing, const View& view);

// The readout of a plain hunt, and its parts, which a mode can use to build another readout.
Readout read_out_hunt(const Briefing& briefing, const View& view);
void add_grinny(std::string label, const View& view, std::vector<Fact>& facts);
// The view must have a mind.
void add_thought(const Briefing& briefing, const View& view, Readout& readout);
void add_director(const Mind& mind, std::vector<Fact>& facts);
void add_players(const View& view, std::vector<Fact>& facts);

}  // namespace nightshift::lab::spectate
