#include "shared/replay/replay_format.hpp"

#include <zstd.h>
#include <zstd_errors.h>

#include <memory>

#include "proto/replay.pb.h"
#include "shared/net/wire/checked.hpp"
#include "shared/net/wire/framing.hpp"

namespace nightshift::replay {
namespace {

using namespace std::string_view_literals;

// The start of a zstd skippable frame of 12 bytes, so that `zstd -t` accepts the whole file. The
// format version fills the last four, little-endian.
constexpr std::string_view magic = "\x50\x2A\x4D\x18\x0C\0\0\0NSTAPE\r\n"sv;
constexpr std::size_t version_bytes = 4;

constexpr int compression_level = 1;

// Real chunks inflate 10 to 300 times. Small chunks are exempt from the limit, since they are
// harmless.
constexpr std::size_t max_inflation = 1000;
constexpr std::size_t harmless_bytes = std::size_t{64} << 10U;

}  // namespace

std::string replay_signature() {
  std::string signature(magic);
  for (std::size_t byte = 0; byte < version_bytes; ++byte) {
    signature += static_cast<char>(replay_format_version >> (8 * byte));
  }
  return signature;
}

std::uint32_t take_signature(std::string_view& bytes) {
  if (!bytes.starts_with(magic) || bytes.size() < magic.size() + version_bytes) {
    throw net::BadMessage("this is not a NIGHT SHIFT replay");
  }
  std::uint32_t version = 0;
  for (std::size_t byte = 0; byte < version_bytes; ++byte) {
    version |= std::uint32_t{static_cast<unsigned char>(bytes[magic.size() + byte])} << (8 * byte);
  }
  bytes.remove_prefix(magic.size() + version_bytes);
  return version;
}

std::string pack_chunk(const pb::ReplayChunk& chunk) {
  return pack_serialised_chunk(chunk.SerializeAsString());
}

std::string pack_serialised_chunk(std::string_view plain) {
  const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                     ZSTD_freeCCtx);
  if (!context) throw std::bad_alloc();
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, compression_level);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  std::string packed(ZSTD_compressBound(plain.size()), '\0');
  const std::size_t size =
      ZSTD_compress2(context.get(), packed.data(), packed.size(), plain.data(), plain.size());
  if (ZSTD_isError(size) != 0) throw std::runtime_error(ZSTD_getErrorName(size));
  packed.resize(size);
  return packed;
}

void take_chunk(std::string_view& bytes, pb::ReplayChunk& chunk) {
  std::string plain;
  take_serialised_chunk(bytes, plain);
  if (!net::parse_frame(plain, chunk)) throw net::BadMessage("a chunk is damaged");
}

void take_serialised_chunk(std::string_view& bytes, std::string& plain) {
  const std::size_t packed = ZSTD_findFrameCompressedSize(bytes.data(), bytes.size());
  if (bytes.empty() || ZSTD_getErrorCode(packed) == ZSTD_error_srcSize_wrong) {
    throw net::BadMessage("the file is cut short");
  }
  if (ZSTD_isError(packed) != 0) throw net::BadMessage("a chunk is damaged");

  // zstd reports an unknown or unreadable size as a huge number.
  const unsigned long long size = ZSTD_getFrameContentSize(bytes.data(), packed);
  if (size > max_chunk_bytes || size > harmless_bytes + packed * max_inflation) {
    throw net::BadMessage("a chunk inflates past the limit");
  }
  plain.resize(size);
  const std::size_t inflated = ZSTD_decompress(plain.data(), plain.size(), bytes.data(), packed);
  if (inflated != size) throw net::BadMessage("a chunk is damaged");
  bytes.remove_prefix(packed);
}

}  // namespace nightshift::replay
