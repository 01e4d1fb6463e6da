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

struct SnapshotOutline {
  Ticks tick{0};
  std::string_view why;
  std::string_view error;
};

SnapshotOutline skim_snapshot(std::string_view snapshot) {
  SnapshotOutline outline;
  std::string_view mind;
  for (Fields field(snapshot); mind.empty() && field.next();) {
    if (field.number == pb::Snapshot::kTickFieldNumber) outline.tick = Ticks(field.value);
    if (field.number == pb::Snapshot::kMindFieldNumber) mind = field.bytes;
  }
  if (mind.empty()) return outline;
  for (Fields field(mind); field.next();) {
    if (field.number == pb::Mind::kWhyFieldNumber)
      outline.why = field.bytes.substr(0, max_why_bytes);
    if (field.number == pb::Mind::kScriptErrorFieldNumber)
      outline.error = field.bytes.substr(0, max_script_error_bytes);
  }
  return outline;
}

void note_reasoning(const SnapshotOutline& snapshot, std::vector<Reasoning>& noted) {
  if (!noted.empty() && noted.back().why == snapshot.why && noted.back().error == snapshot.error)
    return;
  if (noted.size() < max_replay_events)
    noted.push_back({snapshot.tick, std::string(snapshot.why), std::string(snapshot.error)});
}

void skim_frame(std::string_view frame, Ticks tick, ChunkOutline& outline) {
  std::vector<Event>& events = outline.events;
  SnapshotOutline snapshot;
  for (Fields field(frame); field.next();) {
    if (field.number == pb::ReplayFrame::kSnapshotFieldNumber)
      snapshot = skim_snapshot(field.bytes);
    if (field.number != pb::ReplayFrame::kEventsFieldNumber) continue;
    pb::Event event;
    if (events.size() == max_replay_events) throw net::BadMessage("it has too many events");
    if (!net::parse_frame(field.bytes, event)) throw net::BadMessage("a chunk is damaged");
    events.emplace_back(net::from_proto(event)).tick = tick;
  }
  if (snapshot.tick != tick) throw net::BadMessage("a chunk is missing");
  note_reasoning(snapshot, outline.reasonings);
}

}  // namespace

ChunkOutline skim_chunk(std::string_view serialised, Ticks first) {
  ChunkOutline outline;
  for (Fields field(serialised); field.next();) {
    if (field.number == pb::ReplayChunk::kLastFieldNumber) outline.last = field.value != 0;
    if (field.number == pb::ReplayChunk::kFramesFieldNumber)
      skim_frame(field.bytes, first + outline.frames++, outline);
  }
  return outline;
}

}  // namespace nightshift::replay
