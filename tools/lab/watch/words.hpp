// A view and its events, put into words for a spectator. All that comes out is plain text.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/world/view.hpp"

namespace nightshift::watch {

// How much a thing matters. A timeline marks all but the quiet events.
enum class Tone : std::uint8_t { quiet, plain, good, danger };

struct Caption {
  std::string text;
  Tone tone = Tone::plain;
};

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

// "tape player" for "tape_player". It is all that can be said of a kind from a newer mode.
std::string as_words(std::string_view kind);

// Minutes, seconds and tenths, as in "1:05.5".
std::string clock_time(Ticks tick);

// Adds to a list that commas part.
void append(std::string& list, std::string_view item);

// Doors and footfalls come every few seconds, and the map shows them.
bool is_news(const Event& event);

// False for an event that is told to all in a maze, and happens nowhere in particular.
bool has_place(const Event& event);

Tone tone_of(const Event& event);
Caption caption_of(Phase phase);
Caption caption_of(const Event& event);
Readout read_out(const Briefing& briefing, const View& view);

}  // namespace nightshift::watch
