// Describes events, kinds and times in words for a spectator. All output is plain text.
#pragma once

#include <string>

#include "shared/world/view.hpp"

namespace nightshift::lab::spectate {

// Events that the spectator adds to the game's.
namespace news_kind {
inline constexpr std::string_view reason = "reason";  // text: the script's new `why`
inline constexpr std::string_view fallback_reason = "fallback_reason";
inline constexpr std::string_view script_failed = "script_failed";  // text: the error
inline constexpr std::string_view script_mended =
    "script_mended";  // an edit or a client has taken over
inline constexpr std::string_view reconnected = "reconnected";  // count: the ticks that were missed
}  // namespace news_kind

// How much a thing matters, from the least. A timeline marks all but the quiet events, and where
// marks meet, it shows the one that matters most.
enum class Tone : std::uint8_t { quiet, plain, good, danger, error, death };

struct Caption {
  std::string text;
  Tone tone = Tone::plain;
};

enum class Telling : std::uint8_t {
  usual,
  routine,    // it comes every few seconds, so only the map shows it
  placeless,  // it happens nowhere in particular
};

// How one kind of event is put into words.
struct Phrase {
  std::string_view kind;
  // {0} is the event's entity, {1} its count, {2} its text, and {3} its item or topic as words.
  std::string_view text;
  Tone tone = Tone::quiet;
  Telling telling = Telling::usual;
  Caption (*compose)(const Event&) = nullptr;  // replaces the text and the tone
};

// "tape player" for "tape_player". This is also the fallback for a kind from a newer mode.
std::string as_words(std::string_view kind);

// Minutes, seconds and tenths, as in "1:05.5".
std::string clock_time(Ticks tick);

// Appends to a comma-separated list.
void append(std::string& list, std::string_view item);

// These two functions depend on the event's Telling.
bool is_news(const Event& event);
bool has_place(const Event& event);

Tone tone_of(const Event& event);
Caption caption_of(Phase phase);
Caption caption_of(const Event& event);

}  // namespace nightshift::lab::spectate
