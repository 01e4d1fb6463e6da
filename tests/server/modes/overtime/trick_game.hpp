// A game of Overtime in a small level that has one of everything, with no brain for Grinny.
#pragma once

#include "server/modes/overtime/rules/site.hpp"
#include "shared/modes/overtime/kinds.hpp"
#include "tests/server/modes/overtime/overtime_game.hpp"

namespace nightshift {

// Three rooms in a ring of doors, and a cupboard with only one.
inline constexpr std::string_view ring_of_rooms = R"(
name = "Rooms"
sight = 35
opening = [{ glyph = "+", block = "door", door = true }]
symbol = [
  { glyph = "p", marker = [{ kind = "player", at = [0, 0, 0] }] },
  { glyph = "g", marker = [{ kind = "grinny", at = [0, 0, 0] }] },
  { glyph = "h", marker = [{ kind = "hiding_place", at = [0, 0, 0] }] },
  { glyph = "m", on = "wall", marker = [{ kind = "tape_player", at = [0, 0, -1] }] },
  { glyph = "d", on = "wall", marker = [{ kind = "vent", at = [0, 0, -1] }, { kind = "exit", at = [0, 1.4, -0.3] }] },
  { glyph = "s", block = [{ kind = "shelf", at = [0, 0, 0], size = [3, 2.6, 0.8], opaque = false }] },
  { glyph = "t", block = [{ kind = "party_table", at = [0, 0, 0], size = [2, 0.8, 1], opaque = false }] },
  { glyph = "k", on = "wall", block = [{ kind = "lockers", at = [0, 0, -0.22], size = [2, 1.9, 0.42] }] },
  { glyph = "b", zone = [{ kind = "ball_pit", at = [0, 0, 0], radius = 1.5 }] },
]
room = [
  { key = "A", name = "Hall", kind = "hall" },
  { key = "B", name = "Left", kind = "store" },
  { key = "C", name = "Right", kind = "store" },
  { key = "D", name = "Cupboard", kind = "store" },
]
[[floor]]
y = 0
drawing = """
#########################
#...k.........m.....d...#
#.......................#
#.......................#
#..p......s.......t.....#
#.......................#
#.......................#
#.A..................b..#
#.......................#
####+#########+##########
#.........#.......#.....#
#.........#.......#.....#
#..B......+...C...+..D..#
#.g.......#.......#...h.#
#########################
"""
)";

struct TrickGame : OvertimeGame {
  explicit TrickGame(std::string_view tuning = "", std::uint64_t seed = 1)
      : OvertimeGame(rules_with(tuning), seed) {}

  static sim::Rules rules_with(std::string_view tuning) {
    return overtime_rules("grinny.grace = 0\ntapes.count = 1\n" + std::string(tuning),
                          ring_of_rooms);
  }

  const overtime::Site& site() const { return overtime::site_of(rules); }
  const overtime::TrickTuning& tricks() const { return tuning().part<overtime::TrickTuning>(); }

  const Hideout& hideout(std::string_view kind) const {
    return *std::ranges::find(site().hideouts, kind, &Hideout::kind);
  }

  void press(Input input) {
    input.yaw = player().body.yaw;
    input.light = false;
    steer(input);
    run(1);
    steer({.yaw = input.yaw, .light = false});
    run(1);
  }

  void hide_in(std::string_view kind) {
    const Hideout& place = hideout(kind);
    place_player(place.front.x, place.front.z, wrap_angle(place.yaw + pi));
    press({.use = true});
  }

  // Grinny faces the hideout from this far beyond its front.
  void bring_grinny_to(std::string_view kind, float gap) {
    const Hideout& place = hideout(kind);
    const glm::vec3 feet = along(place.front, heading(place.yaw), gap);
    place_grinny(feet.x, feet.z, wrap_angle(place.yaw + pi));
  }

  void ask(Deed deed) { command(sim::command::Drive{{.yaw = grinny().body.yaw, .deed = deed}}); }
  void hold_breath() { steer({.light = false, .hold_breath = true}); }

  void talk() {
    command(sim::command::Talk{sim::Seat{0}});
    run(1);
  }

  std::string noise() const {
    const std::vector<Noise> noises = senses().noises;
    return noises.empty() ? "" : noises.back().kind;
  }

  std::string giveaway() {
    run_until([&] { return state.phase == Phase::caught; });
    const View last = view();
    const Panel* panel = find_kind(last.panels, panel_kind::giveaway);
    return panel == nullptr || panel->title.empty() ? "" : panel->facts.topic;
  }

  // The door from the hall to the room on the left.
  const overtime::Gate& door() const {
    return *std::ranges::min_element(site().doors, {}, [](const overtime::Gate& gate) {
      return flat_distance(gate.block.at, {4, 0, 9});
    });
  }
};

}  // namespace nightshift
