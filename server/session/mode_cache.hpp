// The modes that a server offers. Each is loaded on a thread of its own when it is first asked for.
#pragma once

#include <map>

#include "server/session/pending_load.hpp"
#include "server/session/worker.hpp"

namespace nightshift::session {

class ModeCache {
 public:
  // Throws BadInput. One thread at a time calls it.
  using Loader = std::function<std::shared_ptr<const Setup>(const std::string& mode)>;

  // The first mode is the default.
  ModeCache(std::vector<std::string> modes, Loader load, Post post);
  // With these loaded and no thread, so that fetch() never has to wait.
  explicit ModeCache(const std::vector<std::shared_ptr<const Setup>>& setups);

  const std::vector<std::string>& modes() const { return modes_; }

  // Gives `work` the setup of a mode, with a client's tuning on top, or else a refusal. True if it
  // has done so already; otherwise it will wake `work`. Throws Refused for an unknown mode.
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
