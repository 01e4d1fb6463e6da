// A fake Agones sidecar on its own loopback port, which also acts as the allocator.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

namespace nightshift {

// What the cluster holds, what the sidecar has been asked, and how it is to misbehave.
struct Cluster {
  void allocate() {
    state = "Allocated";
    ++count;
    ++allocations;
  }

  std::string state = "Scheduled";
  bool has_counter = true;
  std::int64_t count = 0;
  std::int64_t capacity = 10;
  int allocations = 0;

  int healths = 0;
  int readies = 0;
  int patches = 0;
  int bad_requests = 0;

  // Each of these happens once, at the next such call.
  bool allocation_crosses_patch = false;
  bool allocation_crosses_ready = false;
  bool patch_is_lost = false;
  bool answer_to_patch_is_lost = false;
  // If not empty, this is the answer to every GET.
  std::string nonsense;
};

class StandInSidecar {
 public:
  // Reserves the port at once, but refuses connections until the sidecar is started.
  StandInSidecar();
  ~StandInSidecar();

  void start();
  std::uint16_t port() const;

  Cluster now() const;
  void change(const std::function<void(Cluster&)>& how);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace nightshift
