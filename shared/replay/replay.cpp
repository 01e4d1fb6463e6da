#include "shared/replay/replay.hpp"

#include <fmt/core.h>

#include <cassert>

#include "proto/replay.pb.h"
#include "shared/net/wire/briefing.hpp"
#include "shared/net/wire/checked.hpp"
#include "shared/net/wire/views.hpp"
#include "shared/replay/replay_format.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/text_file.hpp"

namespace nightshift::replay {

Replay Replay::from_file(const std::string& path) {
  return {plain_text(path), read_file(path, max_replay_bytes)};
}

Replay::Replay(std::string name, std::string bytes)
    : name_(std::move(name)),
      bytes_(std::move(bytes)),
      inflated_(std::make_unique<pb::ReplayChunk>()) {
  try {
    std::string_view rest = bytes_;
    read_header(rest);
    index_chunks(rest);
  } catch (const net::BadMessage& fault) {
    if (chunks_.empty()) throw BadInput(name_ + ": " + fault.what());
    damage_ = fmt::format("The recording stops at tick {}: {}.", length_.count(), fault.what());
  }
  inflated_->Clear();
}

Replay::Replay(Replay&&) noexcept = default;
Replay& Replay::operator=(Replay&&) noexcept = default;
Replay::~Replay() = default;

void Replay::read_header(std::string_view& rest) {
  format_version_ = take_signature(rest);
  if (format_version_ == 0 || format_version_ > replay_format_version) {
    throw net::BadMessage(
        fmt::format("its format is version {}, and this program reads up to version {}",
                    format_version_, replay_format_version));
  }
  take_chunk(rest, *inflated_);
  if (!inflated_->has_header()) throw net::BadMessage("the header is missing");
  header_ = std::make_unique<pb::ReplayHeader>(inflated_->header());
  briefing_ = net::from_proto(header_->briefing());
}

void Replay::index_chunks(std::string_view rest) {
  std::string plain;
  for (bool last = false; !last;) {
    const ChunkPlace place{length_ + Ticks(1), bytes_.size() - rest.size()};
    take_serialised_chunk(rest, plain);
    const ChunkOutline chunk = skim_chunk(plain, place.first);
    if (events_.size() + chunk.events.size() > max_replay_events)
      throw net::BadMessage("it has too many events");
    last = chunk.last;
    if (chunk.frames > Ticks(0)) {
      chunks_.push_back(place);
    } else if (!last || chunks_.empty()) {
      throw net::BadMessage("a chunk is empty");
    }
    events_.insert(events_.end(), chunk.events.begin(), chunk.events.end());
    if (reasonings_.size() < max_replay_events)
      reasonings_.insert(reasonings_.end(), chunk.reasonings.begin(), chunk.reasonings.end());
    length_ += chunk.frames;
  }
}

const pb::ReplayFrame& Replay::frame(Ticks tick) {
  assert(tick >= Ticks(0) && tick <= length_);
  const auto next = std::ranges::upper_bound(chunks_, tick, {}, &ChunkPlace::first);
  const ChunkPlace& place = *std::prev(next);
  if (inflated_->frames().empty() || Ticks(inflated_->frames(0).snapshot().tick()) != place.first)
    inflate(place, next == chunks_.end() ? length_ + Ticks(1) : next->first);
  return inflated_->frames(static_cast<int>((tick - place.first).count()));
}

// A checksum has ruled out accidents, so only a forged chunk can fail here.
void Replay::inflate(const ChunkPlace& place, Ticks end) {
  try {
    std::string_view rest = std::string_view(bytes_).substr(place.offset);
    take_chunk(rest, *inflated_);
    View view;
    Ticks tick = place.first;
    for (const pb::ReplayFrame& frame : inflated_->frames()) {
      net::from_proto(frame.snapshot(), view);
      if (view.tick != tick++) throw net::BadMessage("a frame is out of place");
    }
    if (tick != end) throw net::BadMessage("a frame is missing");
  } catch (const net::BadMessage& fault) {
    damage_ = fmt::format("The recording is blank from tick {} to {}: {}.", place.first.count(),
                          end.count() - 1, fault.what());
    inflated_->Clear();
    for (Ticks tick = place.first; tick < end; ++tick)
      inflated_->add_frames()->mutable_snapshot()->set_tick(
          static_cast<std::uint32_t>(tick.count()));
  }
}

}  // namespace nightshift::replay
