// Events, kinds and times, put into words for a spectator. All that comes out is plain text.
#pragma once

#include <string>

#include "shared/world/view.hpp"

namespace nightshift::watch {

// How much a thing matters. A timeline marks all but the quiet events.
enum class Tone : std::uint8_t { quiet, plain, good, danger };

struct Caption {
  std::string text;
  Tone tone = Tone::plain;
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

}  // namespace nightshift::watch
