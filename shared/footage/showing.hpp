// How a view says that a piece of footage plays: which one, from which tick, and with whom. It is a
// panel, which also holds the transcript.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "shared/footage/piece.hpp"
#include "shared/world/view.hpp"

namespace nightshift::inline world {

namespace panel_kind {
/// Its `topic` is the piece's name.
inline constexpr std::string_view footage = "footage";
}  // namespace panel_kind

namespace line_kind {
/// `text` is the cassette's label, and `value` the game's tick from which it is offered.
inline constexpr std::string_view start = "start";

inline constexpr std::string_view at_once = "at_once";
/// `topic` is the actor, `text` what it is called, and `value` a `look` in place of the file's.
inline constexpr std::string_view actor = "actor";
/// Words on the screen, or those of the speaker in `label`. `value` is their tick in the piece.
inline constexpr std::string_view title = "title";
inline constexpr std::string_view speech = "speech";
}  // namespace line_kind

}  // namespace nightshift::inline world

namespace nightshift::footage {

// Who plays an actor, in place of what the file says.
struct Casting {
  std::uint32_t look = 0;
  std::string called;

  bool operator==(const Casting&) const = default;
};

struct Showing {
  std::string piece;
  Ticks start{0};
  std::map<std::string, Casting> cast;  // by actor
  bool at_once = false;  // it plays from `start`, and does not wait for the player to choose it

  bool operator==(const Showing&) const = default;
};

// Gives the actors their looks, and fills each actor's blank in the lines and the titles.
void recast(Piece& piece, const std::map<std::string, Casting>& cast);

// The piece must be a built-in one.
Panel panel_of(const Showing& showing);

// None if the view shows no footage, or a piece that this version does not have.
std::optional<Showing> showing_in(const View& view);

}  // namespace nightshift::footage
