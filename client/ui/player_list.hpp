// Shows the players' names and status, during play and at an ending.
#pragma once

#include <string>
#include <vector>

#include "client/net/frame_state.hpp"
#include "client/scene/name_tags.hpp"
#include "client/ui/page.hpp"

namespace nightshift::ui {

std::vector<const Entity*> players_of(const View& view);

// Whether the view lists a contestant for each seat.
bool keeps_scores(const View& view);
// An entity for each occupied seat. This is normally the player. In a maze it is the contestant,
// because a player is not sent bodies that they cannot see.
std::vector<const Entity*> seats_of(const View& view);
EntityId player_in(const Entity& seat);
bool is_own(const Entity& player, const View& view);

// The player's name, sanitised and limited in length. A player with no name gets a number.
std::string name_of(const Entity& player, const View& view);

// Such as "CAUGHT" or "AWAY". Empty for a player who is still playing.
std::string_view fate_of(const Entity& player);

// The message that stands in for a button that only the host has.
std::string wait_for_host(const View& view, std::string_view verb);

// Lists each player's fate downwards from `y`, unless there was only one.
void add_fates(scene::Overlay& overlay, const Style& style, const View& view, float y);

void add_name_tags(scene::Overlay& overlay, const Style& style, const View& view,
                   const std::vector<scene::NameTag>& tags);

struct RosterLine {
  std::string text;
  EntityId player = EntityId::none;
};

// Tracks the other players who are away, caught, escaped or gone.
class Roster {
 public:
  void observe(const client::FrameState& frame_state);

  // Such as "Ann: AWAY", for all but the viewer.
  const std::vector<RosterLine>& lines() const { return lines_; }

 private:
  struct Seen {
    EntityId id = EntityId::none;
    std::string name;
    double seconds = 0;  // the game time when last seen
  };

  std::vector<Seen> seen_;
  std::vector<RosterLine> lines_;
};

}  // namespace nightshift::ui
