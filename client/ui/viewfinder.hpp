// All that lies over a game's picture and is not worked: the HUD or the map, names, subtitles and
// captions. It remembers what those need from frame to frame.
#pragma once

#include <vector>

#include "client/ui/captions.hpp"
#include "client/ui/player_list.hpp"
#include "client/modes/funhouse/ui/hud.hpp"
#include "client/modes/night_watch/ui/guide.hpp"
#include "client/ui/context.hpp"

namespace nightshift::ui {

class Viewfinder {
 public:
  // Once a frame.
  void observe(const Context& context, const Scene& scene, std::vector<NameTag> tags = {});

  // The map stays down in a level that has no rooms.
  void show_map(bool wanted) { map_up_ = wanted && !guide_.plan().rooms.empty(); }
  bool shows_map() const { return map_up_; }
  void hold_door(bool held) { maze_hud_.hold(held); }

  // `covered` is the height at the bottom of the canvas that something else takes.
  Overlay draw(const FrameState& moment, const Style& style, float covered = 0) const;
  // What a player must not miss under the server's screen, where that leaves room for it.
  void add_warnings(Overlay& overlay, const FrameState& moment, const Style& style) const;

 private:
  // The mode's own. Returns the room that is left for subtitles.
  Rect add_hud(Overlay& overlay, const FrameState& moment, const Entity* player, const Style& style,
               float covered) const;
  std::vector<std::string> captions(const Style& style) const;

  EntityId subject_ = EntityId::none;
  bool map_up_ = false;
  Captions captions_;
  Roster roster_;
  Guide guide_;
  MazeHud maze_hud_;
  std::vector<NameTag> tags_;
};

}  // namespace nightshift::ui
