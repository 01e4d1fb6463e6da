// Fetches the tapes of a player's games: the server's replay or, failing that, a recording of the
// player's view.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>

#include "client/net/listing.hpp"
#include "shared/replay/replay_download.hpp"

namespace nightshift::pb {
class Briefing;
}

namespace nightshift::client {

class TapeFetcher {
 public:
  // Requests carry the id `request`. With `every_game`, each game's tape is requested
  // automatically.
  TapeFetcher(std::uint32_t request, bool every_game);
  ~TapeFetcher();

  // For each message from the server. Throws LinkError.
  void hear(const pb::ServerMessage& message, net::Link& link);

  // Requests the current game's tape, unless already requested. With a null link, the request waits
  // for a link.
  void ask(net::Link* link);
  // Whether the current game has been played but its tape has not been requested.
  bool has_unasked_game() const;

  // Call when the link drops. The download restarts once a new link has resumed the seat.
  void interrupt() { download_.reset(); }
  // Call when there will be no new link. Pending tapes fall back to the player's view.
  void give_up(const std::string& problem);

  bool is_fetching() const { return !wanted_.empty(); }
  std::size_t bytes_fetched() const { return bytes_fetched_; }
  // Returns each tape once, in order.
  std::optional<Tape> take();

 private:
  struct Game;

  void follow(const pb::ServerMessage& message);
  void fetch_next(net::Link& link);
  void settle_for_own_view(const Game& game, const std::string& problem);

  std::uint32_t request_;
  bool every_game_;
  std::unique_ptr<pb::Briefing> briefing_;
  std::shared_ptr<Game> present_;
  std::deque<std::shared_ptr<Game>> wanted_;  // the first is being downloaded
  std::optional<replay::ReplayDownload> download_;
  std::size_t bytes_fetched_ = 0;
  std::deque<Tape> ready_;
};

}  // namespace nightshift::client
