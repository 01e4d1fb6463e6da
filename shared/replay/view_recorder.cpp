#include "shared/replay/view_recorder.hpp"

#include "proto/protocol.pb.h"
#include "proto/replay.pb.h"
#include "shared/net/wire/fields.hpp"
#include "shared/replay/replay_format.hpp"
#include "shared/world/lobby_kinds.hpp"

namespace nightshift::replay {
namespace {

constexpr std::uint32_t longest_gap = 600;  // ticks; the longest step of a lockstep game
constexpr int max_coming_events = 4096;

}  // namespace

ViewRecorder::ViewRecorder(const pb::Briefing& briefing) : coming_(std::make_unique<pb::Events>()) {
  pb::ReplayChunk chunk;
  *chunk.mutable_header()->mutable_briefing() = briefing;
  chunk.mutable_header()->set_sealed(true);
  file_ = replay_signature() + pack_chunk(chunk);
}

ViewRecorder::~ViewRecorder() = default;

void ViewRecorder::add(const pb::Events& events) {
  if (coming_->events_size() < max_coming_events) coming_->MergeFrom(events);
}

void ViewRecorder::add(const pb::Snapshot& snapshot) {
  const bool stands = snapshot.screen() == screen_kind::lobby ||
                      (snapshot.screen() == screen_kind::paused && held_);
  const bool full = file_.size() + 2 * max_chunk_bytes > max_replay_bytes;
  if (stands || full || snapshot.tick() < cut_ticks_ + frames_) return;
  if (snapshot.tick() - cut_ticks_ - frames_ > longest_gap)
    cut_ticks_ = snapshot.tick() - frames_ - (held_ ? 1 : 0);
  if (!held_) hold(snapshot);

  const std::uint32_t tick = snapshot.tick() - cut_ticks_;
  int taken = 0;
  while (frames_ < tick) {
    write_frame();
    for (; taken < coming_->events_size(); ++taken) {
      const pb::Event& event = coming_->events(taken);
      if (event.tick() > cut_ticks_ + frames_) break;
      (*held_->add_events() = event).set_tick(frames_);
    }
  }
  coming_->mutable_events()->DeleteSubrange(0, taken);
  hold(snapshot);
}

std::string ViewRecorder::replay() const {
  if (empty()) return {};
  pb::ReplayChunk ending;
  *ending.add_frames() = *held_;
  ending.set_last(true);
  return file_ + pack_serialised_chunk(chunk_ + ending.SerializeAsString());
}

void ViewRecorder::hold(const pb::Snapshot& snapshot) {
  if (!held_) held_ = std::make_unique<pb::ReplayFrame>();
  pb::Snapshot& kept = *held_->mutable_snapshot() = snapshot;
  kept.set_tick(frames_);
  kept.clear_take();
  kept.clear_you();
  if (kept.screen() == screen_kind::paused) kept.clear_screen();
  // A replay keeps no names.
  auto& panels = *kept.mutable_panels();
  const auto is_card = [](const pb::Panel& panel) { return panel.kind() == panel_kind::time_card; };
  panels.erase(std::remove_if(panels.begin(), panels.end(), is_card), panels.end());
  const auto renumbered = [&](std::uint32_t tick) { return tick - std::min(tick, cut_ticks_); };
  for (pb::Entity& entity : *kept.mutable_entities()) {
    entity.set_since(renumbered(entity.since()));
    entity.set_until(renumbered(entity.until()));
    entity.clear_name();
    entity.clear_host();
    entity.clear_away();
    entity.clear_ready();
    entity.clear_bot();
  }
}

void ViewRecorder::write_frame() {
  net::append_field<pb::ReplayChunk::kFramesFieldNumber>(*held_, chunk_);
  held_->clear_events();
  held_->mutable_snapshot()->set_tick(++frames_);
  if (frames_ % frames_in_chunk != 0 && chunk_.size() < max_chunk_bytes / 4) return;
  file_ += pack_serialised_chunk(chunk_);
  chunk_.clear();
}

}  // namespace nightshift::replay
