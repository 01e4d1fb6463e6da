// Frames on a byte stream: each is its length as a varint, and then that many bytes.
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

namespace capability {
inline constexpr std::string_view predicts = "predicts";
inline constexpr std::string_view deltas = "deltas";
inline constexpr std::string_view resumes = "resumes";
inline constexpr std::string_view stops = "stops";
}  // namespace capability

void append_frame(const google::protobuf::MessageLite& message, std::string& out);

// False if the bytes are no such message. It logs nothing.
bool parse_frame(std::string_view frame, google::protobuf::MessageLite& message);

// The same, and quicker for a message that is used for frame after frame.
bool parse_server_frame(std::string_view frame, pb::ServerMessage& message);

class FrameTooLarge : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Gathers bytes as they arrive, and hands out whole frames. It grows only by what has arrived,
// never by what a length claims.
class FrameReader {
 public:
  explicit FrameReader(std::size_t max_frame) : max_frame_(max_frame) {}

  // Read into this, and then say how many bytes came.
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
