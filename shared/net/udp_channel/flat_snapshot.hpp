// A flat snapshot: a snapshot's protobuf fields in one list, with floats rounded, so that two
// snapshots can be compared. No field is known by name, so adding a field to the schema needs no
// change here.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace nightshift::net {

inline constexpr std::size_t max_flat_snapshot_bytes = std::size_t{32} << 10U;
inline constexpr double float_steps = 2048;  // per unit; a step is 0.5 mm, or 0.03°

struct FlatSnapshot {
  struct Field {
    std::uint32_t tag = 0;     // protobuf tag: field number and wire type
    std::uint32_t offset = 0;  // in `text`, for bytes
    std::uint64_t value = 0;   // a whole number, a count of steps, or a length of bytes

    bool is_bytes() const { return (tag & 7U) == 2; }
  };

  // The fields of one message in the snapshot; or, with tag 0, of the snapshot itself.
  struct Record {
    std::uint32_t tag = 0;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
  };

  std::span<const Field> fields_of(const Record& record) const {
    return std::span(fields).subspan(record.begin, record.end - record.begin);
  }
  std::string_view bytes_of(const Field& field) const {
    return std::string_view(text).substr(field.offset, field.value);
  }

  // These build a flat snapshot, one record at a time.
  void clear();
  void begin_record(std::uint32_t tag);
  void add_number(std::uint32_t tag, std::uint64_t value);
  void add_bytes(std::uint32_t tag, std::string_view bytes);

  std::uint32_t number = 0;  // its delta's number, from 1
  std::vector<Record> records;
  std::vector<Field> fields;
  std::string text;
};

// These flatten a serialised Snapshot that this program made, and serialise it again.
void flatten_snapshot(std::string_view snapshot, FlatSnapshot& flat);
std::string serialised(const FlatSnapshot& flat);

}  // namespace nightshift::net
