// The lines at the foot of the picture: what has just happened, and advice for a new player.
#pragma once

#include <string>
#include <vector>

#include "client/net/frame_state.hpp"
#include "client/ui/typography.hpp"

namespace nightshift::ui {

struct Subtitle {
  std::string text;
  glm::vec4 colour{0};
  bool locates_grinny = false;  // the sound tells this, so it is shown only with captions
};

// The subtitle for one of a mode's own events, if it needs one.
using News = std::optional<Subtitle> (*)(const Event&, const View&, const Entity* player,
                                         const Palette&);

// Whether a player is near enough to a tape player to be working it.
inline bool is_at(const Entity& machine, const Entity& player) {
  return glm::distance(machine.position, player.position) < 2;
}

// Whether the event is a growl that is meant for this player.
bool is_growl_at(const Event& event, const Entity& player);

// Two at most, the most pressing first. `player` is whom the picture is about, or null.
std::vector<Subtitle> subtitles(const client::FrameState& frame_state, const Entity* player,
                                const Style& style, News mode_news = nullptr);

// Upwards from the foot of `room`, as many as fit: the subtitles, and then the captions. Returns
// the room that is left.
Rect add_subtitles(scene::Overlay& overlay, const std::vector<Subtitle>& lines,
                   const std::vector<std::string>& captions, Rect room, const Style& style);

}  // namespace nightshift::ui
