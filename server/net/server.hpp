// Listens for clients, and drives every session from one thread.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <vector>

#include "server/net/tls_offer.hpp"
#include "server/ops/limits.hpp"
#include "server/ops/server_stats.hpp"
#include "server/session/mode_cache.hpp"
#include "server/session/policy.hpp"
#include "server/session/profiles.hpp"
#include "shared/text/address.hpp"

namespace nightshift::server {

struct ServerSettings {
  Address listen;
  bool discoverable = false;  // it answers searches of the local network
  TlsSettings tls;
  session::Policy policy;
  ops::Limits limits;
  std::chrono::milliseconds hello_patience{5000};
  std::chrono::milliseconds drain_patience{0};  // for running games, after SIGTERM
  std::string replay_folder;    // if empty, a replay lasts until its session's next game
  int replay_megabytes = 4096;  // on the disk, in all; 0 for no limit
  session::ProfileSettings profiles;
};

// Whether every address of this host is one that only this machine can reach. Throws BadInput.
bool is_loopback(const Address& address);

class Server {
 public:
  // Starts to listen. Throws std::runtime_error, with the cause, if it cannot.
  explicit Server(const ServerSettings& settings);
  ~Server();

  // The listening address. If port 0 was asked for, this has the port that the system picked.
  Address address() const;

  // The listening address with the certificate's fingerprint; none if TLS has been neither asked
  // for nor used.
  std::optional<Address> join_address() const;

  // Serves until one of the stop_signals() arrives, then ends the games, lets their players fetch
  // their replays, and returns. After any signal but SIGINT the server first drains, if the
  // settings give time for that. The first of `modes` is the default. Clients that connected before
  // this call are served first.
  void run(std::vector<std::string> modes, session::ModeCache::Loader load);

  // Runs `task` between ticks, on the server's thread. Any thread may call this.
  void post(std::function<void()> task);

  // Call this only from a task passed to post().
  ops::Reading reading() const;

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace nightshift::server
