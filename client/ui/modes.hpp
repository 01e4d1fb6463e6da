// The modes that the title offers. The client knows nothing of one but how to ask for it.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace nightshift::ui {

struct OfferedMode {
  std::string_view name;  // as servers know it
  std::string_view button;
  std::string_view about;
  bool campaign = false;  // it is for one player, and is saved under a profile
  bool maze = false;      // it has an opponent and a size to choose, and with others it is a duel
};

// The first has the main button. The rest share a row under it.
inline constexpr std::array offered_modes{
    OfferedMode{"classic", "BEGIN SHIFT", "Find six tapes and get out. Don’t look away."},
    OfferedMode{"overtime", "OVERTIME",
                "Find each tape and rewind it. Tonight it listens, and it runs."},
    OfferedMode{"night-watch", "NIGHT WATCH",
                "Five nights. Tend the cast, vet the crew, and name what wears one.", true},
    OfferedMode{.name = "funhouse",
                .button = "FUNHOUSE",
                .about = "A dark hall of mirrors, and a camera with one flash bulb.",
                .maze = true},
};

constexpr bool is_campaign(std::string_view mode) {
  return std::ranges::any_of(offered_modes, [&](const OfferedMode& offered) {
    return offered.campaign && offered.name == mode;
  });
}

constexpr bool has_maze(std::string_view mode) {
  return std::ranges::any_of(offered_modes, [&](const OfferedMode& offered) {
    return offered.maze && offered.name == mode;
  });
}

}  // namespace nightshift::ui
