// Gets a player the tapes of their games: the server's replay, or failing that what they were
// shown.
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
  // Its requests carry the id `request`. With `every_game`, it asks for each tape by itself.
  TapeFetcher(std::uint32_t request, bool every_game);
  ~TapeFetcher();

  // For each message from the server. Throws LinkError.
  void hear(const pb::ServerMessage& message, net::Link& link);

  // For the present game's tape, unless that has been asked for. With no link, it waits for one.
  void ask(net::Link* link);
  // Whether there has been play of which no tape has been asked for.
  bool has_unasked_game() const;

  // The link has gone. Its download will start again when a new one has the seat.
  void interrupt() { download_.reset(); }
  // No link will follow.
  void give_up(const std::string& problem);

  bool is_fetching() const { return !wanted_.empty(); }
  std::size_t bytes_fetched() const { return bytes_fetched_; }
  // Each tape once, in order.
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
