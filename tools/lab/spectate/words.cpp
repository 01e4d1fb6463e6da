#include "tools/lab/spectate/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "shared/text/plain_text.hpp"
#include "shared/modes/night_watch/kinds.hpp"
#include "tools/lab/modes/funhouse/spectate/readout.hpp"

namespace nightshift::watch {
namespace {

struct Phrase {
  std::string_view kind;
  std::string_view
      text;  // {0} is the event's entity, {1} its count, {2} its text and {3} its kind of thing
  Tone tone;
};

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
    {event_kind::grinny_woke, "Grinny wakes", Tone::danger},
    {event_kind::whisper, "Grinny whispers", Tone::quiet},
    {event_kind::teleport, "Grinny teleports away", Tone::danger},
    {event_kind::growl, "Grinny growls", Tone::danger},
    {event_kind::vent_entered, "Grinny climbs into a vent", Tone::plain},
    {event_kind::duct_thump, "A thump in the ducts", Tone::quiet},
    {event_kind::vent_rattle, "A vent rattles", Tone::danger},
    {event_kind::caught, "Grinny catches player {0}", Tone::danger},

    {event_kind::night_began, "Night {1} begins", Tone::plain},
    {event_kind::night_ended, "Night {1} is over", Tone::good},
    {event_kind::round_began, "The {1:02}:00 round begins", Tone::plain},
    {event_kind::round_waning, "Time is running out", Tone::plain},
    {event_kind::rage_began, "The rage begins", Tone::danger},
    {event_kind::bays_locked, "The bays lock", Tone::quiet},
    {event_kind::sanity_settled, "Sanity settles at {1}", Tone::quiet},
    {event_kind::hour_changed, "It is {1:02}:00", Tone::plain},
    {event_kind::heart_rolled, "A heart is put to the test", Tone::quiet},
    {event_kind::heart_failed, "A heart stops", Tone::danger},
    {event_kind::paged, "Pager: {2}", Tone::quiet},
    {event_kind::mail_came, "Mail comes", Tone::quiet},
    {event_kind::power_failed, "The power fails", Tone::danger},
    {event_kind::power_restored, "The power is back", Tone::good},
    {event_kind::door_rattled, "A door rattles", Tone::quiet},
    {event_kind::item_taken, "Takes the {3}", Tone::quiet},
    {event_kind::item_dropped, "Drops the {3}", Tone::quiet},
    {event_kind::item_applied, "Uses the {3}", Tone::quiet},
    {event_kind::bought, "Buys from the shop", Tone::quiet},
    {event_kind::task_done, "Task done: {3}", Tone::good},
    {event_kind::chore_found, "A chore is found", Tone::quiet},
    {event_kind::clue_found, "A clue is found", Tone::good},
    {event_kind::encounter, "Grinny shows itself: {3}", Tone::danger},
    {event_kind::breathing, "Grinny breathes in the dark", Tone::quiet},
    {event_kind::bell, "The booth's bell rings", Tone::quiet},
    {event_kind::spoke, "\"{2}\"", Tone::quiet},
    {event_kind::admitted, "A visitor is let through", Tone::plain},
    {event_kind::refused, "A visitor is refused", Tone::plain},
    {event_kind::locked_down, "The airlock is locked down", Tone::danger},
    {event_kind::complained, "The crew complain", Tone::plain},

    {event_kind::maze_opened, "Round {1} begins", Tone::plain},
    {event_kind::ring_warning, "Ring {1} is about to close", Tone::plain},
    {event_kind::ring_closed, "Ring {1} closes", Tone::plain},
    {event_kind::grinny_came, "Both missed: Grinny comes", Tone::danger},
    {event_kind::sighted, "Player {0} sees someone", Tone::danger},
    {event_kind::flash, "Player {0} fires the flash", Tone::danger},
    {event_kind::dry_click, "Player {0} has no bulb", Tone::quiet},
    {event_kind::bulb_appeared, "A spare bulb appears", Tone::plain},
    {event_kind::bulb_taken, "Player {0} takes the bulb", Tone::good},
    {event_kind::lamp_died, "Player {0}'s lamp dies", Tone::quiet},
});

constexpr std::array routine_events{
    event_kind::door_moved,  event_kind::footfall,     event_kind::whine,
    event_kind::panting,     event_kind::tread,        event_kind::wheeze,
    event_kind::door_eased,  event_kind::door_slapped, event_kind::lamp_caught,
    event_kind::door_shoved, event_kind::lullaby};
constexpr std::array placeless_events{event_kind::maze_opened, event_kind::ring_warning,
                                      event_kind::ring_closed, event_kind::grinny_came,
                                      event_kind::verdict};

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

bool is_news(const Event& event) { return std::ranges::count(routine_events, event.kind) == 0; }

bool has_place(const Event& event) { return std::ranges::count(placeless_events, event.kind) == 0; }

Tone tone_of(const Event& event) {
  if (!is_news(event)) return Tone::quiet;
  if (const std::optional<Caption> caption = maze_caption_of(event)) return caption->tone;
  const auto* phrase = std::ranges::find(phrases, event.kind, &Phrase::kind);
  return phrase == phrases.end() ? Tone::plain : phrase->tone;
}

Caption caption_of(Phase phase) {
  if (phase == Phase::playing) return {"playing"};
  if (phase == Phase::won) return {"won", Tone::good};
  return {phase == Phase::caught ? "caught" : "lost", Tone::danger};
}

Caption caption_of(const Event& event) {
  if (const std::optional<Caption> caption = maze_caption_of(event)) return *caption;
  const auto* phrase = std::ranges::find(phrases, event.kind, &Phrase::kind);
  if (phrase == phrases.end()) return {as_words(event.kind)};
  return {fmt::format(fmt::runtime(phrase->text), static_cast<std::uint32_t>(event.entity),
                      event.count, plain_text(event.text), as_words(event.text)),
          phrase->tone};
}

}  // namespace nightshift::watch
