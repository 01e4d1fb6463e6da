#include "tools/lab/modes/funhouse/spectate/display.hpp"

#include <fmt/core.h>

#include "tools/lab/modes/funhouse/map/cell_shapes.hpp"
#include "tools/lab/modes/funhouse/spectate/readout.hpp"
#include "tools/lab/modes/funhouse/spectate/sketch.hpp"

namespace nightshift::lab::spectate {
namespace {

Caption ring_caption(const Event& warning) {
  if (warning.count == 0) return {"Closing time is near"};
  return {fmt::format("Ring {} is about to close", warning.count)};
}

constexpr auto phrases = std::to_array<Phrase>({
    {event_kind::maze_opened, "Round {1} begins", Tone::plain, Telling::placeless},
    {.kind = event_kind::ring_warning, .telling = Telling::placeless, .compose = ring_caption},
    {.kind = event_kind::verdict, .telling = Telling::placeless, .compose = verdict_caption},
    {event_kind::ring_closed, "Ring {1} closes", Tone::plain, Telling::placeless},
    {event_kind::grinny_came, "Both missed: Grinny comes", Tone::danger, Telling::placeless},
    {event_kind::sighted, "Player {0} sees someone", Tone::danger},
    {event_kind::flash, "Player {0} fires the flash", Tone::danger},
    {event_kind::dry_click, "Player {0} has no bulb", Tone::quiet},
    {event_kind::bulb_appeared, "A spare bulb appears", Tone::plain},
    {event_kind::bulb_taken, "Player {0} takes the bulb", Tone::good},
    {event_kind::lamp_died, "Player {0}'s lamp dies", Tone::quiet},
    {.kind = event_kind::footfall, .telling = Telling::routine},
    {.kind = event_kind::whine, .telling = Telling::routine},
    {.kind = event_kind::panting, .telling = Telling::routine},
    {.kind = event_kind::tread, .telling = Telling::routine},
    {.kind = event_kind::wheeze, .telling = Telling::routine},
    {.kind = event_kind::lullaby, .telling = Telling::routine},
    {.kind = event_kind::giggle, .telling = Telling::routine},
    {.kind = event_kind::door_eased, .telling = Telling::routine},
    {.kind = event_kind::door_shoved, .telling = Telling::routine},
    {.kind = event_kind::door_slapped, .telling = Telling::routine},
    {.kind = event_kind::lamp_caught, .telling = Telling::routine},
});

constexpr auto pin_looks = std::to_array<Look>({
    {entity_kind::landmark, {L'&', Ink::mind}, L"landmark"},
    {entity_kind::bulb, {L'B', Ink::tape, Paper::floor, true}, L"spare bulb"},
    {entity_kind::chalk, {L'\0'}},
});

Bounds bounds_in(const View& view) {
  const glm::vec2 corner = maze_plan::half_extent(shown_rings_in(view));
  return {-corner, corner};
}

constexpr MazeDisplay maze{draw_maze, bounds_in, {1.5F * hex_grid::wall_length, hex_grid::apothem}};

}  // namespace

constexpr ModeDisplay funhouse_display{
    .phrases = phrases, .read_out = read_out_maze, .pin_looks = pin_looks, .maze = &maze};

}  // namespace nightshift::lab::spectate
