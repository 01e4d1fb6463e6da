// The mode cache: the setups of the modes that a server offers. Each mode is loaded on a worker
// thread when it is first asked for.
#pragma once

#include <map>

#include "server/session/pending_load.hpp"
#include "server/session/worker.hpp"

namespace nightshift::session {

class ModeCache {
 public:
  // A loader throws BadInput. Only one thread at a time calls the loader.
  using Loader = std::function<std::shared_ptr<const Setup>(const std::string& mode)>;

  // The first mode is the default.
  ModeCache(std::vector<std::string> modes, Loader load, Post post);
  // A cache with these setups already loaded and no worker thread, so that fetch() never has to
  // wait.
  explicit ModeCache(const std::vector<std::shared_ptr<const Setup>>& setups);

  const std::vector<std::string>& modes() const { return modes_; }

  // Gives `work` either the mode's setup, with a client's tuning applied, or a refusal. Returns
  // true if `work` is already filled; otherwise `work` is woken later. Throws Refused for an
  // unknown mode.
  bool fetch(const std::string& mode, std::vector<TextFile> tuning,
             const std::shared_ptr<PendingLoad>& work);

 private:
  std::shared_ptr<const Setup> find(const std::string& mode);  // null until it is loaded
  // On the worker's thread, if there is one.
  PendingLoad make(const std::string& mode, std::span<const TextFile> tuning);

  std::vector<std::string> modes_;
  Loader load_;
  Post post_;
  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<const Setup>> loaded_;  // under the mutex
  Worker worker_;
};

}  // namespace nightshift::session
