// The character and the colours that stand for each kind in a drawing.
#pragma once

#include <array>

#include "shared/world/view.hpp"
#include "tools/lab/spectate/drawing.hpp"
#include "tools/lab/spectate/terminal/look.hpp"

namespace nightshift::lab::spectate {

inline constexpr auto shape_looks = std::to_array<Look>({
    {area_kind::floor, {L' ', Ink::faint, Paper::floor}},
    {area_kind::platform, {L'_', Ink::faint, Paper::raised}, L"platform"},
    {area_kind::zone, {L'~', Ink::faint, Paper::zone}},
    {area_kind::ramp, {L'_', Ink::faint, Paper::raised}},
    {area_kind::furniture, {L'▒', Ink::wall, Paper::floor}, L"furniture", true},
    {area_kind::wreckage, {L'░', Ink::faint, Paper::floor}, L"wreckage", true},
    {area_kind::wall, {L'█', Ink::wall}, L"", true},
    {area_kind::door, {L'+', Ink::bright, Paper::raised}, L"door", true},
    {area_kind::open_door, {L'\'', Ink::bright, Paper::floor}, L"open door", true},
    {area_kind::hint, {L'?', Ink::mind}, L"hint"},
    {area_kind::lit_gaze, {L',', Ink::gaze, Paper::gaze}, L"sees if lit"},
    {area_kind::dark_gaze, {L';', Ink::gaze, Paper::near_gaze}, L"sees always"},
    {area_kind::beam, {L'·', Ink::tape, Paper::beam}, L"beam"},
    {area_kind::glimpse, {L':', Ink::player, Paper::raised}, L"no beam"},
    {line_kind::path, {L'•', Ink::grinny}, L"path"},
    {line_kind::jump, {L'-', Ink::mind}, L"teleport"},
    {line_kind::script_line, {L'◦', Ink::script}, L"script's line"},
    {area_kind::cell, {L' ', Ink::faint, Paper::floor}},
    {area_kind::closing_cell, {L',', Ink::grinny, Paper::near_gaze}, L"closing"},
    {area_kind::closed_cell, {L'░', Ink::faint}, L"closed"},
    {area_kind::lamplight, {L'·', Ink::tape, Paper::lamp}, L"lit"},
    {area_kind::frame, {L':', Ink::player}, L"frame"},
    {area_kind::flash, {L'▒', Ink::bright}, L"flash"},
});

// A maze's walls. A slash is turned to lie along its wall.
inline constexpr auto wall_looks = std::to_array<Look>({
    {line_kind::mirror, {L'/', Ink::text}, L"mirror", true},
    {line_kind::unknown_wall, {L'.', Ink::faint}, L"not known", true},
    {line_kind::shut_door, {L'+', Ink::door}, L"door", true},
    {line_kind::sill, {L'\'', Ink::bright}, L"open door", true},
});

inline constexpr float dim_light = 0.5F;  // a lamp below this is drawn paler
inline constexpr Ink rivals_ink = Ink::good;

// These pins have no glyph at their position. A player's camera frame shows that they hold a bulb.
inline constexpr std::array unmarked_pins{pin_kind::slope, pin_kind::sound, pin_kind::held_bulb,
                                          pin_kind::script_label};

inline constexpr auto pin_looks = std::to_array<Look>({
    {entity_kind::player, {L'1', Ink::player, Paper::floor, true}, L"player"},
    {entity_kind::grinny, {L'G', Ink::grinny, Paper::floor, true}, L"Grinny"},
    {entity_kind::tape, {L'T', Ink::tape, Paper::floor, true}, L"tape"},
    {entity_kind::tape_player, {L'P', Ink::tape}, L"tape player"},
    {entity_kind::exit, {L'E', Ink::good, Paper::floor, true}, L"exit"},
    {pin_kind::vent, {L'≡', Ink::text}, L"vent"},
    {pin_kind::hideout, {L'h', Ink::player}, L"hideout"},
    {pin_kind::haunt, {L'o', Ink::faint}, L"haunt"},
    {pin_kind::open_haunt, {L'O', Ink::mind}, L"allowed haunt"},
    {pin_kind::goal, {L'×', Ink::grinny}, L"goal"},
    {pin_kind::noise, {L'!', Ink::bright}, L"noise"},
    {pin_kind::fixture, {L'F', Ink::bright}, L"fixture"},
    {pin_kind::script_point, {L'◆', Ink::script}, L"script's point"},
});

}  // namespace nightshift::lab::spectate
