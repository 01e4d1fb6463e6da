#include "tools/lab/modes/funhouse/scenario/extension.hpp"

#include <fmt/core.h>

#include "shared/modes/funhouse/kinds.hpp"
#include "tools/lab/modes/funhouse/scenario/guide.hpp"
#include "tools/lab/modes/funhouse/scenario/match_table.hpp"
#include "tools/lab/modes/funhouse/scenario/vocabulary.hpp"
#include "tools/lab/scenario/expectation_table.hpp"

namespace nightshift::lab::scenarios {
namespace {

constexpr auto top_keys = std::to_array<std::string_view>({"opponent", "cells"});
constexpr auto input_keys = std::to_array<std::string_view>({"shove", "flash", "shown"});

void read_buttons(TomlTable& table, const Scenario& scenario, Cue& cue) {
  table.get("shove", cue.shove);
  table.get("flash", cue.flash);
  const std::optional<Ticks> shown = read_time(table, "shown", scenario);
  if (!shown) return;
  if (!cue.flash) table.fail("shown", "'shown' goes with flash = true");
  // At least tick 1, because the rules read tick 0 as the newest tick.
  cue.shown = std::max(*shown, Ticks(1));
}

std::string state_of_the_maze(const Moment& now) {
  const View& view = now.view();
  std::string text = fmt::format("{} in round {}", view.stage, reading_of(view, gauge_kind::round));
  for (const sim::Seat seat : sim::all_seats) {
    const Entity* lamp = find_owned(view, entity_kind::lamp, sim::player_entity(seat));
    if (lamp == nullptr) continue;
    const Entity& player = now.body(sim::player_entity(seat));
    text +=
        fmt::format("; {} at [{:.1f}, {:.1f}], lamp {}, {}", player_name(seat), player.position.x,
                    player.position.z, lamp->state, player.carrying ? "a bulb" : "no bulb");
  }
  return text;
}

}  // namespace

constexpr Extension funhouse_extension{.event_kinds = maze_event_kinds,
                                       .noise_kinds = maze_noise_kinds,
                                       .add_words = add_maze_words,
                                       .top_keys = top_keys,
                                       .input_keys = input_keys,
                                       .read_top = read_match,
                                       .read_input = read_buttons,
                                       .random_starts = true,
                                       .check_scene = check_maze_scene,
                                       .destinations = maze_destinations,
                                       .make_guide = make_maze_guide,
                                       .describe = state_of_the_maze,
                                       .subject = "maze"};

}  // namespace nightshift::lab::scenarios
