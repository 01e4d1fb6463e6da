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

// The connection is of no more use. The message is a sentence for the user.
class LinkError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The network failed, and nobody refused: another connection may do better.
class LinkLost : public LinkError {
 public:
  using LinkError::LinkError;
};

// It starts to connect when it is made, trying each of the host's addresses, and says hello. It
// makes progress only inside receive().
class Link {
 public:
  explicit Link(const Address& server, const std::vector<std::string>& capabilities = {});
  ~Link();

  // Never waits. What cannot go now is kept for later.
  void send(const pb::ClientMessage& message);

  // Gives the next message after the welcome, or false if none comes within `patience`, which may
  // be zero. Throws LinkError.
  bool receive(pb::ServerMessage& message, std::chrono::milliseconds patience);

  // It is measured only with the capability "deltas".
  LinkQuality quality() const;

 private:
  class Socket;
  std::unique_ptr<Socket> socket_;
};

}  // namespace nightshift::net
