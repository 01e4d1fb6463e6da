#include "client/net/nearby_directory.hpp"

#include <algorithm>

#include "client/net/listed_game.hpp"
#include "client/net/timeouts.hpp"
#include "shared/net/discovery/search.hpp"

namespace nightshift::client {

NearbyServer nearby_server(const net::discovery::FoundServer& found) {
  NearbyServer server{.address = to_string(found.address),
                      .dedicated = found.answer.dedicated(),
                      .game_count = found.answer.session_count()};
  for (const auto& session : found.answer.sessions()) server.games.push_back(listed_game(session));
  // A game keeps its place when it leaves its lobby.
  std::ranges::sort(server.games, {}, &ListedGame::session);
  // The menu tells games apart by name, which only a forged answer repeats.
  const auto repeats = std::ranges::unique(server.games, {}, &ListedGame::session);
  server.games.erase(repeats.begin(), repeats.end());
  return server;
}

NearbyDirectory::NearbyDirectory() : search_(std::make_unique<net::discovery::Search>()) {}

NearbyDirectory::~NearbyDirectory() = default;

void NearbyDirectory::update(double dt) {
  search_->update(counted(dt));
  listing_ = {.offline = search_->offline()};
  for (const auto& found : search_->servers()) listing_.servers.push_back(nearby_server(found));
}

}  // namespace nightshift::client
