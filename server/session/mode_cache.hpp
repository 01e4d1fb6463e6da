// The mode cache: the setups of the modes that a server offers. Each mode, site and difficulty is
// loaded on a worker thread when it is first asked for.
#pragma once

#include <map>

#include "server/session/pending_load.hpp"
#include "server/session/worker.hpp"

namespace nightshift::session {

// As modes::settled(), but it throws Refused.
modes::Variant checked_variant(std::string_view mode, const modes::Variant& asked);

class ModeCache {
 public:
  // A loader throws BadInput. Only one thread at a time calls the loader.
  using Loader =
      std::function<std::shared_ptr<const Setup>(const std::string& mode, const modes::Variant&)>;

  // The first mode is the default.
  ModeCache(std::vector<std::string> modes, Loader load, Post post);
  // A cache with these setups already loaded and no worker thread, so that fetch() never has to
  // wait. Other sites and difficulties of their modes come from the built-in files.
  explicit ModeCache(const std::vector<std::shared_ptr<const Setup>>& setups);

  const std::vector<std::string>& modes() const { return modes_; }

  // Gives `work` either the mode's setup, with a client's tuning applied, or a refusal. Returns
  // true if `work` is already filled; otherwise `work` is woken later. Throws Refused for an
  // unknown mode, site or difficulty. Only a setup that was fetched `with_bots` is sure to have
  // them.
  bool fetch(const std::string& mode, const modes::Variant& variant, std::vector<TextFile> tuning,
             const std::shared_ptr<PendingLoad>& work, bool with_bots);

 private:
  using Key = SetupName;  // with no name left to its default

  std::shared_ptr<const Setup> find(const Key& key);  // null until it is loaded
  // On the worker's thread, if there is one.
  PendingLoad make(const Key& key, std::span<const TextFile> tuning, bool with_bots);

  std::vector<std::string> modes_;
  Loader load_;
  Post post_;
  std::mutex mutex_;
  std::map<Key, std::shared_ptr<const Setup>> loaded_;  // under the mutex
  Worker worker_;
};

}  // namespace nightshift::session
