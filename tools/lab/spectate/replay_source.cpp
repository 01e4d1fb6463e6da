// The Source for one game in a replay file.
#include <filesystem>
#include <set>

#include "proto/replay.pb.h"
#include "shared/net/wire/views.hpp"
#include "shared/replay/replay.hpp"
#include "tools/lab/spectate/source.hpp"

namespace nightshift::lab::spectate {
namespace {

// Longer replays are sampled sparsely. Full sampling reads the whole file again, which for a
// campaign would take as long as opening it did.
constexpr Ticks longest_sampled = std::chrono::minutes(20);
constexpr int sparse_samples = 120;

// Evenly spread, and then at the growls and captures, where the pressure peaks.
std::set<Ticks> sparse_ticks(const replay::Replay& replay) {
  std::set<Ticks> ticks;
  for (int sample = 0; sample <= sparse_samples; ++sample)
    ticks.insert(replay.length() * sample / sparse_samples);
  for (const Event& event : replay.events()) {
    const bool peak = event.kind == event_kind::growl || event.kind == event_kind::caught;
    if (peak && std::ssize(ticks) < Ticks::rep{2} * sparse_samples)
      ticks.insert(std::clamp(event.tick, Ticks(0), replay.length()));
  }
  return ticks;
}

class ReplayFootage final : public Footage {
 public:
  explicit ReplayFootage(replay::Replay replay)
      : Footage(std::filesystem::path(replay.name()).filename().string(), replay.briefing()),
        replay_(std::move(replay)) {
    last = replay_.length();
    note = replay_.damage();
    std::vector<Event> news;
    for (const auto& [tick, why, error] : replay_.reasonings())
      std::ranges::move(reasons.note(tick, why, error), std::back_inserter(news));
    const auto is_told = [](const Event& event) { return event.is_for(EntityId::none); };
    std::ranges::merge(replay_.events() | std::views::filter(is_told), news,
                       std::back_inserter(events), {}, &Event::tick, &Event::tick);
    if (last > longest_sampled) {
      for (const Ticks tick : sparse_ticks(replay_)) samples.emplace_back(view_at(tick));
      return;
    }
    for (Ticks tick{0}; tick <= last; tick += sample_period) samples.emplace_back(view_at(tick));
  }

  const std::deque<Sample>& trail_before(Ticks tick) override {
    if (last <= longest_sampled) return samples;
    const Ticks start = std::max(tick - trail_time, first) / sample_period * sample_period;
    if (!trail_.empty() && trail_.front().tick > start) trail_.clear();
    while (!trail_.empty() && trail_.front().tick < start) trail_.pop_front();
    for (Ticks next = start + sample_period * std::ssize(trail_); next <= tick;
         next += sample_period)
      trail_.emplace_back(view_at(next));
    return trail_;
  }

  View view_at(Ticks tick) override {
    View view;
    net::from_proto(replay_.frame(tick).snapshot(), view);
    return view;
  }

  Ticks tick_before(Ticks tick) const override { return std::max(tick - Ticks(1), first); }

 private:
  replay::Replay replay_;
  std::deque<Sample> trail_;
};

class ReplaySource final : public Source {
 public:
  explicit ReplaySource(replay::Replay replay)
      : footage_(std::make_shared<ReplayFootage>(std::move(replay))) {}

  bool live() const override { return false; }
  Reception receive(const std::string& /*session*/) override { return {footage_}; }

 private:
  std::shared_ptr<Footage> footage_;
};

}  // namespace

std::unique_ptr<Source> open_replay(const std::string& path) {
  return std::make_unique<ReplaySource>(replay::Replay::from_file(path));
}

}  // namespace nightshift::lab::spectate
