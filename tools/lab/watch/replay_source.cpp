// A source with one game, from a file.
#include <filesystem>

#include "proto/replay.pb.h"
#include "shared/replay/replay.hpp"
#include "shared/wire/views.hpp"
#include "tools/lab/watch/source.hpp"

namespace nightshift::watch {
namespace {

class ReplayFootage final : public Footage {
 public:
  explicit ReplayFootage(Replay replay)
      : Footage(std::filesystem::path(replay.name()).filename().string(), replay.briefing()),
        replay_(std::move(replay)) {
    last = replay_.length();
    note = replay_.damage();
    events.assign(replay_.events().begin(), replay_.events().end());
    for (Ticks tick{0}; tick <= last; tick += sample_period) samples.emplace_back(view_at(tick));
  }

  View view_at(Ticks tick) override {
    View view;
    from_proto(replay_.frame(tick).snapshot(), view);
    return view;
  }

  Ticks tick_before(Ticks tick) const override { return std::max(tick - Ticks(1), first); }

 private:
  Replay replay_;
};

class ReplaySource final : public Source {
 public:
  explicit ReplaySource(Replay replay)
      : footage_(std::make_shared<ReplayFootage>(std::move(replay))) {}

  bool live() const override { return false; }
  Reception receive(const std::string& /*session*/) override { return {footage_}; }

 private:
  std::shared_ptr<Footage> footage_;
};

}  // namespace

std::unique_ptr<Source> open_replay(const std::string& path) {
  return std::make_unique<ReplaySource>(Replay::from_file(path));
}

}  // namespace nightshift::watch
