#include "shared/replay/replay.hpp"

#include <fmt/core.h>

#include <cassert>

#include "proto/replay.pb.h"
#include "shared/replay/replay_format.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/text_file.hpp"
#include "shared/wire/briefing.hpp"
#include "shared/wire/checked.hpp"
#include "shared/wire/views.hpp"

namespace nightshift {
namespace {

constexpr std::size_t max_events = 500'000;

}  // namespace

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
  } catch (const BadMessage& fault) {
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
    throw BadMessage(
        fmt::format("its format is version {}, and this program reads up to version {}",
                    format_version_, replay_format_version));
  }
  take_chunk(rest, *inflated_);
  if (!inflated_->has_header()) throw BadMessage("the header is missing");
  header_ = std::make_unique<pb::ReplayHeader>(inflated_->header());
  briefing_ = from_proto(header_->briefing());
}

void Replay::index_chunks(std::string_view rest) {
  View view;
  do {
    const ChunkPlace place{length_ + Ticks(1), bytes_.size() - rest.size()};
    take_chunk(rest, *inflated_);
    // A chunk counts only if all of it is sound.
    std::vector<Event> events;
    Ticks tick = length_;
    for (const pb::ReplayFrame& frame : inflated_->frames()) {
      from_proto(frame.snapshot(), view);
      if (view.tick != ++tick) throw BadMessage("a chunk is missing");
      for (const pb::Event& event : frame.events()) {
        if (events_.size() + events.size() == max_events)
          throw BadMessage("it has too many events");
        events.push_back(from_proto(event));
        events.back().tick = tick;
      }
    }
    const bool closes = inflated_->last() && !chunks_.empty();
    if (tick == length_ && !closes) throw BadMessage("a chunk is empty");
    if (tick != length_) chunks_.push_back(place);
    events_.insert(events_.end(), events.begin(), events.end());
    length_ = tick;
  } while (!inflated_->last());
}

const pb::ReplayFrame& Replay::frame(Ticks tick) {
  assert(tick >= Ticks(0) && tick <= length_);
  const ChunkPlace& place =
      *std::prev(std::ranges::upper_bound(chunks_, tick, {}, &ChunkPlace::first));
  if (inflated_->frames().empty() || Ticks(inflated_->frames(0).snapshot().tick()) != place.first) {
    std::string_view rest = std::string_view(bytes_).substr(place.offset);
    take_chunk(rest, *inflated_);
  }
  return inflated_->frames(static_cast<int>((tick - place.first).count()));
}

}  // namespace nightshift
