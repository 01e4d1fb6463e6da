#include "tools/lab/modes/overtime/spectate/display.hpp"

#include <fmt/core.h>

#include "shared/modes/overtime/kinds.hpp"
#include "shared/text/plain_text.hpp"
#include "tools/lab/spectate/footage.hpp"

namespace nightshift::lab::spectate {
namespace {

Caption hiding_caption(const Event& event) {
  const std::string& kind = event.facts.topic;
  return {fmt::format("Player {} hides {} the {}", static_cast<std::uint32_t>(event.entity),
                      kind == hideout_kind::table ? "under" : "in", as_words(kind))};
}

constexpr auto phrases = std::to_array<Phrase>({
    {.kind = event_kind::hideout_entered, .compose = hiding_caption},
    {event_kind::hideout_left, "Player {0} leaves the {3}", Tone::quiet},
    {event_kind::gasp, "Player {0} gasps for breath", Tone::danger},
    {event_kind::hideout_rattled, "Grinny searches the {3}", Tone::danger},
    {event_kind::hideout_opened, "Grinny has searched the {3}", Tone::quiet},
    {event_kind::ball_thrown, "Player {0} throws a ball", Tone::plain},
    {event_kind::ball_landed, "The ball lands", Tone::quiet},
    {event_kind::balls_taken, "Player {0} takes more balls", Tone::quiet},
    {event_kind::furniture_creaked, "Grinny pulls at the furniture", Tone::quiet},
    {event_kind::furniture_fell, "The furniture crashes down", Tone::danger},
    {event_kind::wreckage_step, "Player {0} treads on wreckage", Tone::quiet},
    {event_kind::door_slammed, "A door is slammed and latched", Tone::plain},
    {event_kind::door_unlatched, "A door is unlatched", Tone::quiet},
    {event_kind::door_tried, "A locked door is tried", Tone::quiet},
    {event_kind::door_battered, "Grinny batters a door", Tone::quiet},
    {event_kind::door_broken, "Grinny breaks a door open", Tone::danger},
    {event_kind::lesson_learnt, "A step of the lesson is learnt; {1} to go", Tone::good},
});

constexpr auto pin_looks = std::to_array<Look>({
    {entity_kind::ball, {L'o', Ink::tape, Paper::floor, true}, L"ball"},
    {"locked_door", {L'L', Ink::door}, L"locked door"},
    {"latched_door", {L'B', Ink::door}, L"latched door"},
    {"broken_door", {L'/', Ink::door}, L"broken door"},
});

constexpr auto pose_looks = std::to_array<Look>({
    {pose_kind::hidden, {L'@', Ink::player, Paper::floor, true}, L"hidden player", true},
});

const Hideout* hideout_of(std::span<const Hideout> hideouts, const Entity& entity) {
  const std::size_t number = entity.look - first_hideout_id;
  return entity.pose == pose_kind::hidden && number < hideouts.size() ? &hideouts[number] : nullptr;
}

bool adjust_pin(const Entity& entity, Pin& pin) {
  if (!entity.pose.empty()) pin.state = plain_text(entity.pose);
  if (entity.kind == entity_kind::door) pin.kind = pin.state + "_door";
  return true;
}

// A body's progress is a chore's or a breath's, which get words of their own.
Readout read_out_overtime(const Briefing& briefing, const View& view) {
  View shown = view;
  for (Entity& entity : shown.entities) {
    if (is_body(entity)) entity.progress = 0;
    if (entity.kind == entity_kind::grinny && !entity.pose.empty()) entity.state = entity.pose;
  }
  Readout readout = read_out_hunt(briefing, shown);
  if (const Gauge* breath = find_kind(view.gauges, gauge_kind::breath)) {
    const float left = static_cast<float>(breath->value) / 100;
    readout.players.push_back({"Breath", {fmt::format("{}%", breath->value)}, left});
  }
  if (const Gauge* balls = find_kind(view.gauges, gauge_kind::balls))
    readout.players.push_back({"Balls", {std::to_string(balls->value)}});
  for (const Panel& panel : view.panels) {
    if (panel.kind == panel_kind::giveaway)
      readout.players.push_back({"Giveaway", {as_words(panel.facts.topic), Tone::danger}});
  }
  return readout;
}

}  // namespace

constexpr ModeDisplay overtime_display{.phrases = phrases,
                                       .read_out = read_out_overtime,
                                       .adjust_pin = adjust_pin,
                                       .hideout_of = hideout_of,
                                       .pin_looks = pin_looks,
                                       .state_looks = pose_looks};

}  // namespace nightshift::lab::spectate
