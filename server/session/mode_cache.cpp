#include "server/session/mode_cache.hpp"

#include <fmt/core.h>

#include "shared/text/bad_input.hpp"
#include "shared/text/log.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::session {

modes::Variant checked_variant(std::string_view mode, const modes::Variant& asked) {
  try {
    return modes::settled(mode, asked);
  } catch (const BadInput& error) {
    throw ops::Refused(pb::Refusal::BAD_VALUE, error.what());
  }
}

ModeCache::ModeCache(std::vector<std::string> modes, Loader load, Post post)
    : modes_(std::move(modes)), load_(std::move(load)), post_(std::move(post)) {}

ModeCache::ModeCache(const std::vector<std::shared_ptr<const Setup>>& setups)
    : load_([](const std::string& mode, const modes::Variant& variant) {
        return load_setup(mode, {}, variant);
      }) {
  for (const auto& setup : setups)
    loaded_[{modes_.emplace_back(setup->files.mode),
             modes::settled(setup->files.mode, setup->files.variant)}] = setup;
}

bool ModeCache::fetch(const std::string& mode, const modes::Variant& variant,
                      std::vector<TextFile> tuning, const std::shared_ptr<PendingLoad>& work,
                      bool with_bots) {
  const std::string& name = mode.empty() ? modes_.front() : mode;
  if (std::ranges::find(modes_, name) == modes_.end()) {
    throw ops::Refused(pb::Refusal::BAD_VALUE,
                       fmt::format("This server has no mode '{}'.", plain_text(mode, 64)));
  }
  const Key key{name, checked_variant(name, variant)};
  const auto fill = [](PendingLoad& asker, const PendingLoad& made) {
    asker.setup = made.setup;
    asker.refusal = made.refusal;
  };
  const std::shared_ptr<const Setup> loaded = find(key);
  if (!post_ || (tuning.empty() && loaded && (!with_bots || loaded->bot_kit->is_filled()))) {
    fill(*work, make(key, tuning, with_bots));
    return true;
  }
  worker_.add(
      [this, fill, key, with_bots, files = std::move(tuning), waiting = std::weak_ptr(work)] {
        if (waiting.expired()) return;
        post_([fill, waiting, made = make(key, files, with_bots)] {
          const std::shared_ptr<PendingLoad> asker = waiting.lock();
          if (!asker) return;
          fill(*asker, made);
          asker->wake();
        });
      });
  return false;
}

std::shared_ptr<const Setup> ModeCache::find(const Key& key) {
  const std::scoped_lock lock(mutex_);
  const auto found = loaded_.find(key);
  return found == loaded_.end() ? nullptr : found->second;
}

PendingLoad ModeCache::make(const Key& key, std::span<const TextFile> tuning, bool with_bots) {
  std::shared_ptr<const Setup> setup = find(key);
  try {
    if (!setup) {
      setup = load_(key.mode, key.variant);
      const std::scoped_lock lock(mutex_);
      loaded_[key] = setup;
    }
    if (with_bots) load_bot_kit(*setup);
    return {.setup = tuning.empty() ? setup : retuned(*setup, tuning)};
  } catch (const BadInput& error) {
    if (setup) return {.refusal = ops::Refused(pb::Refusal::BAD_VALUE, error.what())};
    log_warning(fmt::format("{} cannot be played: {}", key.mode, error.what()));
    return {.refusal = ops::Refused(pb::Refusal::UNAVAILABLE,
                                    fmt::format("The server's files do not suit {}.", key.mode))};
  }
}

}  // namespace nightshift::session
