// A client for Agones's REST SDK, which the sidecar in the server's pod serves.
#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>

namespace nightshift::ops::agones {

// The call may or may not have taken effect.
struct SidecarError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct GameServer {
  std::string state;
  std::string last_allocated;  // changes with each allocation
  bool has_counter = false;
};

struct Counter {
  std::int64_t count = 0;
  std::int64_t capacity = 0;
};

// Each call waits for its answer, and throws SidecarError if no good one comes.
class Sidecar {
 public:
  explicit Sidecar(std::uint16_t port);
  ~Sidecar();

  void health() { post("/health"); }
  // These take effect some time after they return.
  void ready() { post("/ready"); }
  void allocate() { post("/allocate"); }
  void shutdown() { post("/shutdown"); }

  GameServer game_server();

  // The counter of sessions, with any changes that the sidecar has yet to pass on.
  Counter counter();
  void add_to_counter(std::int64_t difference);

 private:
  void post(const std::string& path);

  struct Http;
  std::unique_ptr<Http> http_;
};

}  // namespace nightshift::ops::agones
