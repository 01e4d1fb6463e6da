// A client's connection to a server. The game and the bots both use it.
#pragma once

#include <chrono>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "shared/net/udp_channel/link_quality.hpp"
#include "shared/text/address.hpp"

namespace nightshift::pb {
class ClientMessage;
class ServerMessage;
}  // namespace nightshift::pb

namespace nightshift::net {

// The connection can no longer be used. The message is a sentence for the user.
class LinkError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The network failed, with no refusal from either side, so reconnecting may succeed.
class LinkLost : public LinkError {
 public:
  using LinkError::LinkError;
};

// The constructor starts to connect, trying each of the host's addresses, and the link then sends
// the hello. The connection makes progress only inside receive(). Threads may share a link, and
// their calls take turns.
class Link {
 public:
  explicit Link(const Address& server, const std::vector<std::string>& capabilities = {});
  ~Link();

  // Never blocks. Whatever cannot be sent now is queued.
  void send(const pb::ClientMessage& message);

  // Gives the next message after the welcome, or false if none comes within `patience`, which may
  // be zero. Throws LinkError.
  bool receive(pb::ServerMessage& message, std::chrono::milliseconds patience);

  // Whether the welcome listed this capability. False until the welcome has come.
  bool server_offers(const std::string& capability) const;

  // Quality is measured only if the connection has the "deltas" capability.
  LinkQuality quality() const;

 private:
  class Socket;
  std::unique_ptr<Socket> socket_;
};

}  // namespace nightshift::net
