// Writes a player's choices into a join request.
#pragma once

#include "client/net/listing.hpp"
#include "proto/protocol.pb.h"

namespace nightshift::client {

// `asked` is an Invitation or a Launch.
void write_choices(const auto& asked, pb::Choices& choices) {
  choices.set_opponent(asked.match.opponent);
  choices.set_cells(asked.match.cells);
  choices.set_shift(asked.shift);
  choices.set_site(asked.site.site);
  choices.set_difficulty(asked.site.difficulty);
  choices.set_lesson(asked.site.lesson);
}

}  // namespace nightshift::client
