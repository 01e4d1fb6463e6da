#include "tools/lab/modes/night_watch/spectate/display.hpp"

#include "tools/lab/modes/night_watch/spectate/readout.hpp"

namespace nightshift::lab::spectate {
namespace {

constexpr auto phrases = std::to_array<Phrase>({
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
    {event_kind::unravelled, "The visitor comes apart", Tone::good},
    {event_kind::pleaded, "The visitor was one of the crew", Tone::danger},
    {event_kind::scare, "Scare: {3}", Tone::plain},
    {event_kind::announced, "\"{2}\"", Tone::quiet},
    {event_kind::unmasked, "A grin comes through one of the cast", Tone::danger},
    {event_kind::heart_opened, "A heart is only clockwork", Tone::plain},
    {event_kind::spotted, "Grinny is spotted on a camera", Tone::good},
    {event_kind::finale_began, "The van has come", Tone::plain},
    {.kind = event_kind::shutter_moved, .telling = Telling::routine},
    {.kind = event_kind::vanished, .telling = Telling::routine},
    {.kind = event_kind::noise, .telling = Telling::routine},
    {.kind = event_kind::door_moved, .telling = Telling::routine},
});

constexpr auto pin_looks = std::to_array<Look>({
    {entity_kind::cast, {L'C', Ink::mind, Paper::floor, true}, L"cast"},
    {entity_kind::crew, {L'@', Ink::good}, L"crew"},
    {entity_kind::apparition, {L'?', Ink::grinny}, L"scare", true},
    {entity_kind::item, {L'i', Ink::tape}, L"item"},
    {entity_kind::chore, {L'&', Ink::tape, Paper::floor, true}, L"chore"},
    {entity_kind::mark, {L'%', Ink::mind}, L"clue"},
    {entity_kind::camera, {L'V', Ink::player}, L"camera"},
});

// Looks for cast members in abnormal states, keyed by state.
constexpr auto cast_looks = std::to_array<Look>({
    {entity_state::husk, {L'X', Ink::faint, Paper::floor, true}, L"husk", true},
    {entity_state::prowling, {L'X', Ink::grinny, Paper::floor, true}, L"husk", true},
    {entity_state::raging, {L'R', Ink::grinny, Paper::floor, true}, L"possessed", true},
});

Readout read_out_night(const Briefing& briefing, const View& view) {
  Readout readout{.objectives = stage_of(view),
                  .subject = "The night",
                  .game = night_facts(briefing.level, view)};
  if (view.phase != Phase::playing) {
    readout.status = caption_of(view.phase);
  } else if (view.screen == screen_kind::paused) {
    readout.status.text = "game " + as_words(view.screen);
  }
  const Entity* grinny = find_kind(view.entities, entity_kind::grinny);
  if (grinny != nullptr && grinny->state == entity_state::hiding) {
    readout.grinny.push_back({"Grinny", {"away", Tone::quiet}});
  } else {
    add_grinny("Grinny", view, readout.grinny);
  }
  if (view.mind && view.hunted) {
    add_thought(briefing, view, readout);
    add_director(*view.mind, readout.grinny);
  }
  add_players(view, readout.players);
  return readout;
}

bool adjust_pin(const Entity& entity, Pin& pin) {
  if (is_fixture(entity)) pin.kind = pin_kind::fixture;
  if (entity.kind != entity_kind::player) pin.label = name_of(entity);
  // Between its encounters Grinny is nowhere, not even in the ducts.
  return entity.state != entity_state::hiding;
}

}  // namespace

constexpr ModeDisplay night_watch_display{.phrases = phrases,
                                          .read_out = read_out_night,
                                          .adjust_pin = adjust_pin,
                                          .pin_looks = pin_looks,
                                          .state_looks = cast_looks};

}  // namespace nightshift::lab::spectate
