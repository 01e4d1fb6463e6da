// How a view says that a piece of footage plays: which one, from which tick, and with whom. It is a
// panel, which also holds the transcript.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "shared/world/view.hpp"

namespace nightshift::inline world {

namespace panel_kind {
inline constexpr std::string_view footage = "footage";  // its title is the piece's name
}

}  // namespace nightshift::inline world

namespace nightshift::footage {

struct Showing {
  std::string piece;
  Ticks start{0};
  std::map<std::string, std::uint32_t> looks;  // of actors, in place of those in the file

  bool operator==(const Showing&) const = default;
};

// The piece must be a built-in one.
Panel panel_of(const Showing& showing);

// None if the view shows no footage, or a piece that this version does not have.
std::optional<Showing> showing_in(const View& view);

}  // namespace nightshift::footage
