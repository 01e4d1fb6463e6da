// The opponents and maze sizes that Funhouse's menus offer, each with a description.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "client/modes/mode.hpp"
#include "shared/modes/funhouse/kinds.hpp"

namespace nightshift::ui {

struct OfferedOpponent {
  std::string_view name;  // as servers know it
  std::string_view about;
};

inline constexpr std::array haunters{
    OfferedOpponent{opponent_kind::hunter,
                    "Several rounds, and Grinny learns from each. If it hears you, it hides its "
                    "face and comes running."},
    OfferedOpponent{opponent_kind::lurker,
                    "Grinny waits in one cell. When the light catches you have a moment, and no "
                    "second try."},
};

// From the easiest up.
inline constexpr std::array rivals{
    OfferedOpponent{"idle", "It stands where it was put. For practice."},
    OfferedOpponent{"careless", "It hurries and bangs doors. You will hear it coming."},
    OfferedOpponent{"camper", "It waits in the dark for you to open the wrong door."},
    OfferedOpponent{"careful", "It creeps, listens, and eases every door."},
};
inline constexpr std::size_t usual_rival = 1;
static_assert(std::ranges::is_permutation(rivals, duellist_names, {}, &OfferedOpponent::name));

inline constexpr std::array offered_mazes{
    client::OfferedSize{19, "SMALL · 19 CELLS", "It is never more than a few doors away."},
    client::OfferedSize{37, "MIDDLE · 37 CELLS", "Room to go round, and to be followed."},
    client::OfferedSize{91, "LARGE · 91 CELLS",
                        "A long, quiet search, until the outer rings close."},
};
inline constexpr std::size_t usual_maze = 1;
static_assert(std::ranges::equal(offered_mazes, maze_sizes, {}, &client::OfferedSize::cells));
static_assert(offered_mazes[usual_maze].cells == usual_maze_size);

}  // namespace nightshift::ui
