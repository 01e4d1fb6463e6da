#include "shared/net/wire/framing.hpp"

#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/message_lite.h>
#include <google/protobuf/stubs/logging.h>

#include <algorithm>

#include "proto/protocol.pb.h"

namespace nightshift::net {

bool merge_frame(std::string_view frame, google::protobuf::MessageLite& message) {
  // Protobuf logs a line for each string that is not UTF-8, which would let any sender flood the
  // log.
  const google::protobuf::LogSilencer quiet;
  google::protobuf::io::CodedInputStream stream(reinterpret_cast<const std::uint8_t*>(frame.data()),
                                                static_cast<int>(frame.size()));
  return message.MergeFromCodedStream(&stream) && stream.ConsumedEntireMessage();
}

void append_frame(const google::protobuf::MessageLite& message, std::string& out) {
  using google::protobuf::io::CodedOutputStream;
  const auto size = static_cast<std::uint32_t>(message.ByteSizeLong());
  const std::size_t start = out.size();
  out.resize(start + CodedOutputStream::VarintSize32(size) + size);
  auto* bytes = reinterpret_cast<std::uint8_t*>(out.data() + start);
  message.SerializeWithCachedSizesToArray(CodedOutputStream::WriteVarint32ToArray(size, bytes));
}

bool parse_frame(std::string_view frame, google::protobuf::MessageLite& message) {
  message.Clear();
  return merge_frame(frame, message);
}

// Clearing a message frees its body. Nearly every message is a snapshot, so the old snapshot is
// emptied and reused, which saves an allocation for each entity and each string.
bool parse_server_frame(std::string_view frame, pb::ServerMessage& message) {
  std::unique_ptr<pb::Snapshot> spare(message.release_snapshot());
  if (!spare) return parse_frame(frame, message);
  spare->Clear();
  message.Clear();
  message.set_allocated_snapshot(spare.release());
  if (!merge_frame(frame, message)) return false;
  // If the reused snapshot is still set and still empty, the frame may have had no body that this
  // version knows, so parse the frame again from scratch.
  return !message.has_snapshot() || message.snapshot().entities_size() > 0 ||
         parse_frame(frame, message);
}

std::span<char> FrameReader::space() {
  if (begin_ > 0) {
    std::copy(buffer_.data() + begin_, buffer_.data() + end_, buffer_.data());
    end_ -= begin_;
    begin_ = 0;
  }
  constexpr std::size_t least_space = 2048;
  if (buffer_.size() - end_ < least_space) buffer_.resize(2 * end_ + least_space);
  return std::span(buffer_).subspan(end_);
}

std::optional<std::string_view> FrameReader::next() {
  constexpr unsigned longest_varint_shift = 28;
  std::size_t length = 0;
  unsigned shift = 0;
  for (std::size_t at = begin_; at < end_; shift += 7) {
    const auto byte = static_cast<unsigned char>(buffer_[at++]);
    length |= std::size_t{byte & 0x7FU} << shift;
    if (length > max_frame_ || shift > longest_varint_shift) {
      throw FrameTooLarge("the limit for a frame is " + std::to_string(max_frame_) + " bytes");
    }
    if ((byte & 0x80U) != 0) continue;
    if (end_ - at < length) break;
    begin_ = at + length;
    return std::string_view(buffer_).substr(at, length);
  }
  return std::nullopt;
}

}  // namespace nightshift::net
