// Length-prefixed frames on a byte stream: each is a varint length, followed by that many bytes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace google::protobuf {
class MessageLite;
}

namespace nightshift::pb {
class ServerMessage;
}

namespace nightshift::net {

inline constexpr std::uint32_t protocol_version = 1;
inline constexpr std::size_t max_client_frame = std::size_t{64} << 10U;
inline constexpr std::size_t max_server_frame = std::size_t{4} << 20U;
inline constexpr std::size_t max_session_name_bytes = 32;
inline constexpr std::size_t max_player_name_bytes = 24;
inline constexpr std::size_t max_password_bytes = 64;
inline constexpr std::size_t max_chat_bytes = 160;

namespace capability {
inline constexpr std::string_view predicts = "predicts";
inline constexpr std::string_view deltas = "deltas";
inline constexpr std::string_view resumes = "resumes";
inline constexpr std::string_view stops = "stops";
inline constexpr std::string_view voice = "voice";
inline constexpr std::string_view chat = "chat";
inline constexpr std::string_view follows = "follows";
}  // namespace capability

void append_frame(const google::protobuf::MessageLite& message, std::string& out);

// Returns false if the bytes are not a valid message of this type. Logs nothing.
bool parse_frame(std::string_view frame, google::protobuf::MessageLite& message);

// Like parse_frame(), but keeps what `message` already holds.
bool merge_frame(std::string_view frame, google::protobuf::MessageLite& message);

// Like parse_frame(), but faster when `message` is reused for frame after frame.
bool parse_server_frame(std::string_view frame, pb::ServerMessage& message);

class FrameTooLarge : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Buffers bytes as they arrive, and hands out whole frames. The buffer grows only with the bytes
// received, never with the size that a length prefix claims.
class FrameReader {
 public:
  explicit FrameReader(std::size_t max_frame) : max_frame_(max_frame) {}

  // Read into this buffer, then report how many bytes were read.
  std::span<char> space();
  void received(std::size_t count) { end_ += count; }

  // The frame is valid until the next call to space(). Throws FrameTooLarge.
  std::optional<std::string_view> next();

 private:
  std::size_t max_frame_;
  std::string buffer_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
};

}  // namespace nightshift::net
