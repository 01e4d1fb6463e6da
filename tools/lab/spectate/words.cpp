#include "tools/lab/spectate/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "shared/text/plain_text.hpp"
#include "tools/lab/modes/registry.hpp"

namespace nightshift::lab::spectate {
namespace {

Caption gap_caption(const Event& reconnection) {
  return {
      fmt::format("Reconnected; {:.1f} s of play unseen", to_seconds(Ticks(reconnection.count)))};
}

constexpr auto phrases = std::to_array<Phrase>({
    {event_kind::tape_collected, "Player {0} collects tape {1}", Tone::good},
    {event_kind::tape_appeared, "A tape appears", Tone::quiet},
    {event_kind::tape_taken, "Player {0} takes the tape", Tone::plain},
    {event_kind::tape_loaded, "Player {0} loads the tape", Tone::quiet},
    {event_kind::tape_rewound, "Player {0} has rewound tape {1}", Tone::good},
    {event_kind::exit_opened, "The exit opens", Tone::good},
    {event_kind::escaped, "Player {0} escapes", Tone::good},
    {event_kind::flicker_warning, "Player {0}'s light falters", Tone::quiet},
    {event_kind::battery_low, "Player {0}'s battery is low", Tone::quiet},
    {event_kind::battery_dead, "Player {0}'s battery dies", Tone::plain},
    {event_kind::grinny_stirred, "Grinny stirs", Tone::quiet},
    {event_kind::grinny_woke, "Grinny wakes", Tone::danger},
    {event_kind::whisper, "Grinny whispers", Tone::quiet},
    {event_kind::laugh, "Grinny laughs", Tone::danger},
    {event_kind::teleport, "Grinny teleports away", Tone::danger},
    {event_kind::growl, "Grinny growls", Tone::danger},
    {event_kind::vent_entered, "Grinny climbs into a vent", Tone::plain},
    {event_kind::duct_thump, "A thump in the ducts", Tone::quiet},
    {event_kind::vent_rattle, "A vent rattles", Tone::danger},
    {event_kind::fell, "Player {0} falls out of the level", Tone::death},
    {event_kind::caught, "Grinny catches player {0}", Tone::death},
    {news_kind::reason, "Why: {2}", Tone::quiet, Telling::placeless},
    {news_kind::fallback_reason, "Fallback: {2}", Tone::quiet, Telling::placeless},
    {news_kind::script_failed, "The script fails: {2}", Tone::error, Telling::placeless},
    {news_kind::script_mended, "The fallback is no longer needed", Tone::good, Telling::placeless},
    {.kind = news_kind::reconnected, .telling = Telling::placeless, .compose = gap_caption},
});

const Phrase* phrase_for(const Event& event) {
  const auto look_in = [&](std::span<const Phrase> table) -> const Phrase* {
    const auto found = std::ranges::find(table, event.kind, &Phrase::kind);
    return found == table.end() ? nullptr : &*found;
  };
  for (const LabMode* mode : lab_modes()) {
    if (const Phrase* phrase = look_in(mode->display.phrases)) return phrase;
  }
  return look_in(phrases);
}

}  // namespace

std::string as_words(std::string_view kind) {
  std::string words = plain_text(kind);
  std::ranges::replace(words, '_', ' ');
  return words;
}

std::string clock_time(Ticks tick) {
  const std::int64_t tenths = tick.count() * 10 / ticks_per_second;
  return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

void append(std::string& list, std::string_view item) {
  if (!list.empty() && !item.empty()) list += ", ";
  list += item;
}

bool is_news(const Event& event) {
  const Phrase* phrase = phrase_for(event);
  return phrase == nullptr || phrase->telling != Telling::routine;
}

bool has_place(const Event& event) {
  const Phrase* phrase = phrase_for(event);
  return phrase == nullptr || phrase->telling != Telling::placeless;
}

Tone tone_of(const Event& event) {
  const Phrase* phrase = phrase_for(event);
  if (phrase == nullptr) return Tone::plain;
  return phrase->compose != nullptr ? phrase->compose(event).tone : phrase->tone;
}

Caption caption_of(Phase phase) {
  if (phase == Phase::playing) return {"playing"};
  if (phase == Phase::won) return {"won", Tone::good};
  return {phase == Phase::caught ? "caught" : "lost", Tone::danger};
}

Caption caption_of(const Event& event) {
  const Phrase* phrase = phrase_for(event);
  if (phrase != nullptr && phrase->compose != nullptr) return phrase->compose(event);
  if (phrase == nullptr || phrase->text.empty()) return {as_words(event.kind)};
  return {fmt::format(fmt::runtime(phrase->text), static_cast<std::uint32_t>(event.entity),
                      event.count, plain_text(event.text), as_words(event.facts.item_or_topic())),
          phrase->tone};
}

}  // namespace nightshift::lab::spectate
