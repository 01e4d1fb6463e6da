#include "server/session/mode_cache.hpp"

#include <fmt/core.h>

#include "shared/text/bad_input.hpp"
#include "shared/text/log.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::session {

ModeCache::ModeCache(std::vector<std::string> modes, Loader load, Post post)
    : modes_(std::move(modes)), load_(std::move(load)), post_(std::move(post)) {}

ModeCache::ModeCache(const std::vector<std::shared_ptr<const Setup>>& setups) {
  for (const auto& setup : setups) loaded_[modes_.emplace_back(setup->files.mode)] = setup;
}

bool ModeCache::fetch(const std::string& mode, std::vector<TextFile> tuning,
                      const std::shared_ptr<PendingLoad>& work) {
  const std::string& name = mode.empty() ? modes_.front() : mode;
  if (std::ranges::find(modes_, name) == modes_.end()) {
    throw ops::Refused(pb::Refusal::BAD_VALUE,
                       fmt::format("This server has no mode '{}'.", plain_text(mode, 64)));
  }
  const auto fill = [](PendingLoad& asker, const PendingLoad& made) {
    asker.setup = made.setup;
    asker.refusal = made.refusal;
  };
  if (!post_ || (tuning.empty() && find(name))) {
    fill(*work, make(name, tuning));
    return true;
  }
  worker_.add([this, fill, name, files = std::move(tuning), waiting = std::weak_ptr(work)] {
    if (waiting.expired()) return;
    post_([fill, waiting, made = make(name, files)] {
      const std::shared_ptr<PendingLoad> asker = waiting.lock();
      if (!asker) return;
      fill(*asker, made);
      asker->wake();
    });
  });
  return false;
}

std::shared_ptr<const Setup> ModeCache::find(const std::string& mode) {
  const std::scoped_lock lock(mutex_);
  const auto found = loaded_.find(mode);
  return found == loaded_.end() ? nullptr : found->second;
}

PendingLoad ModeCache::make(const std::string& mode, std::span<const TextFile> tuning) {
  std::shared_ptr<const Setup> setup = find(mode);
  try {
    if (!setup) {
      setup = load_(mode);
      const std::scoped_lock lock(mutex_);
      loaded_[mode] = setup;
    }
    return {.setup = tuning.empty() ? setup : retuned(*setup, tuning)};
  } catch (const BadInput& error) {
    if (setup) return {.refusal = ops::Refused(pb::Refusal::BAD_VALUE, error.what())};
    log_warning(fmt::format("{} cannot be played: {}", mode, error.what()));
    return {.refusal = ops::Refused(pb::Refusal::UNAVAILABLE,
                                    fmt::format("The server's files do not suit {}.", mode))};
  }
}

}  // namespace nightshift::session
