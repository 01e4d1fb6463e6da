// The replay file's container format: a signature, followed by independent chunks. See
// docs/formats.md.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace nightshift::pb {
class ReplayChunk;
}

namespace nightshift::replay {

inline constexpr std::uint32_t replay_format_version = 1;
inline constexpr std::string_view replay_extension = ".nstape";
inline constexpr std::size_t max_replay_bytes = std::size_t{128} << 20U;
inline constexpr std::size_t max_chunk_bytes = std::size_t{8} << 20U;  // once inflated
// A crash or a damaged chunk costs at most this much of the game: two seconds.
inline constexpr std::size_t frames_in_chunk = 120;
// Replays leave this much free on the disk that has the saves.
inline constexpr std::uint64_t room_for_saves = std::uint64_t{16} << 20U;

// The bytes with which a file starts.
std::string replay_signature();

// Returns the format version, and moves `bytes` past the signature. Throws BadMessage.
std::uint32_t take_signature(std::string_view& bytes);

std::string pack_chunk(const pb::ReplayChunk& chunk);
std::string pack_serialised_chunk(std::string_view plain);

// Fills `chunk` from the start of `bytes`, and moves `bytes` past it. Throws BadMessage, with the
// cause, if it is cut short, damaged or too large.
void take_chunk(std::string_view& bytes, pb::ReplayChunk& chunk);
// Like take_chunk(), but only inflates the chunk and does not parse it.
void take_serialised_chunk(std::string_view& bytes, std::string& plain);

}  // namespace nightshift::replay
