#include "shared/replay/skim.hpp"

#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/wire_format_lite.h>

#include "proto/replay.pb.h"
#include "shared/net/wire/checked.hpp"
#include "shared/net/wire/framing.hpp"
#include "shared/net/wire/views.hpp"

namespace nightshift::replay {
namespace {

using Wire = google::protobuf::internal::WireFormatLite;

// Reads a serialised message's fields, one at a time.
class Fields {
 public:
  explicit Fields(std::string_view message)
      : message_(message),
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): protobuf's bytes
        in_(reinterpret_cast<const std::uint8_t*>(message.data()),
            static_cast<int>(message.size())) {}

  bool next() {
    if (position() == message_.size()) return false;
    const std::uint32_t tag = in_.ReadTag();
    number = Wire::GetTagFieldNumber(tag);
    value = 0;
    bytes = {};
    if (!read(tag)) throw net::BadMessage("a chunk is damaged");
    return true;
  }

  int number = 0;
  std::uint32_t value = 0;  // of a varint
  std::string_view bytes;   // of a message

 private:
  std::size_t position() const { return static_cast<std::size_t>(in_.CurrentPosition()); }

  bool read(std::uint32_t tag) {
    const Wire::WireType type = Wire::GetTagWireType(tag);
    if (number == 0) return false;
    if (type == Wire::WIRETYPE_VARINT) return in_.ReadVarint32(&value);
    if (type != Wire::WIRETYPE_LENGTH_DELIMITED) return Wire::SkipField(&in_, tag);
    int length = 0;
    if (!in_.ReadVarintSizeAsInt(&length)) return false;
    bytes = message_.substr(position(), static_cast<std::size_t>(length));
    return in_.Skip(length);
  }

  std::string_view message_;
  google::protobuf::io::CodedInputStream in_;
};

Ticks tick_of(std::string_view snapshot) {
  for (Fields field(snapshot); field.next();) {
    if (field.number == pb::Snapshot::kTickFieldNumber) return Ticks(field.value);
  }
  return Ticks(0);
}

void skim_frame(std::string_view frame, Ticks tick, std::vector<Event>& events) {
  Ticks recorded{0};
  for (Fields field(frame); field.next();) {
    if (field.number == pb::ReplayFrame::kSnapshotFieldNumber) recorded = tick_of(field.bytes);
    if (field.number != pb::ReplayFrame::kEventsFieldNumber) continue;
    pb::Event event;
    if (events.size() == max_replay_events) throw net::BadMessage("it has too many events");
    if (!net::parse_frame(field.bytes, event)) throw net::BadMessage("a chunk is damaged");
    events.emplace_back(net::from_proto(event)).tick = tick;
  }
  if (recorded != tick) throw net::BadMessage("a chunk is missing");
}

}  // namespace

ChunkOutline skim_chunk(std::string_view serialised, Ticks first) {
  ChunkOutline outline;
  for (Fields field(serialised); field.next();) {
    if (field.number == pb::ReplayChunk::kLastFieldNumber) outline.last = field.value != 0;
    if (field.number == pb::ReplayChunk::kFramesFieldNumber)
      skim_frame(field.bytes, first + outline.frames++, outline.events);
  }
  return outline;
}

}  // namespace nightshift::replay
