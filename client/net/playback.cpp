#include "client/net/playback.hpp"

#include <cmath>

#include "client/net/interpolation.hpp"
#include "proto/replay.pb.h"
#include "shared/net/wire/views.hpp"
#include "shared/replay/replay.hpp"

namespace nightshift::client {

struct Playback::Parts {
  explicit Parts(replay::Replay recording) : replay(std::move(recording)) { move_to(0, true); }

  void move_to(double ticks, bool cut) {
    const Ticks before = frame_state.view.tick;
    now = std::clamp(ticks, 0.0, static_cast<double>(replay.length().count()));
    // Adding up sixtieths of a second must land on whole ticks, and not a hair short of them.
    if (std::abs(now - std::round(now)) < 1e-6) now = std::round(now);
    const Ticks tick(static_cast<Ticks::rep>(now));
    load(tick);
    interpolate(from, to, static_cast<float>(now - std::floor(now)), frame_state.view);
    name_entities();
    frame_state.seconds = now / ticks_per_second;
    frame_state.cut = cut;
    copy_events(tick - event_memory - Ticks(1), tick, frame_state.recent);
    copy_events(cut ? tick : before, tick, frame_state.fresh);
  }

  void name_entities() {
    for (Entity& entity : frame_state.view.entities) {
      if (names.contains(entity.id)) entity.name = names.at(entity.id);
    }
  }

  void load(Ticks tick) {
    if (loaded == tick) return;
    loaded = tick;
    net::from_proto(replay.frame(tick).snapshot(), from);
    net::from_proto(replay.frame(std::min(tick + Ticks(1), replay.length())).snapshot(), to);
  }

  void copy_events(Ticks after, Ticks up_to, std::vector<Event>& out) const {
    const std::vector<Event>& events = replay.events();
    out.assign(std::ranges::upper_bound(events, after, {}, &Event::tick),
               std::ranges::upper_bound(events, up_to, {}, &Event::tick));
  }

  replay::Replay replay;
  std::map<EntityId, std::string> names;
  double now = 0;  // in ticks
  std::optional<Ticks> loaded;
  View from;
  View to;
  FrameState frame_state;
};

Playback Playback::from_file(const std::string& path) {
  return Playback(std::make_unique<Parts>(replay::Replay::from_file(path)));
}

Playback Playback::from_bytes(std::string bytes) {
  return Playback(std::make_unique<Parts>(replay::Replay("the tape", std::move(bytes))));
}

Playback::Playback(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Playback::Playback(Playback&&) noexcept = default;
Playback& Playback::operator=(Playback&&) noexcept = default;
Playback::~Playback() = default;

void Playback::advance(double seconds) {
  parts_->move_to(parts_->now + std::max(seconds, 0.0) * ticks_per_second, false);
}

void Playback::seek(Ticks tick) { parts_->move_to(static_cast<double>(tick.count()), true); }

void Playback::give_names(std::map<EntityId, std::string> names) {
  parts_->names = std::move(names);
  parts_->name_entities();
}

Ticks Playback::length() const { return parts_->replay.length(); }
const std::string& Playback::damage() const { return parts_->replay.damage(); }
const Briefing& Playback::briefing() const { return parts_->replay.briefing(); }
const FrameState& Playback::frame_state() const { return parts_->frame_state; }

}  // namespace nightshift::client
