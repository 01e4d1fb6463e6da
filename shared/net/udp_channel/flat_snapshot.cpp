#include "shared/net/udp_channel/flat_snapshot.hpp"

#include <google/protobuf/io/coded_stream.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace nightshift::net {
namespace {

using google::protobuf::io::CodedInputStream;
using google::protobuf::io::CodedOutputStream;

enum WireType : std::uint8_t { varint = 0, fixed64 = 1, bytes = 2, fixed32 = 5 };

// Whether the tag is one of Snapshot's message fields: you, entities, objectives, interactions,
// mind, gauges and panels. Any other nested message is treated as bytes.
bool is_record(std::uint32_t tag) {
  constexpr std::array numbers{6U, 7U, 8U, 9U, 11U, 13U, 14U};
  return std::ranges::find(numbers, tag >> 3U) != numbers.end();
}

std::uint64_t steps_in(std::uint32_t float_bits) {
  const double steps = std::bit_cast<float>(float_bits) * float_steps;
  return std::abs(steps) < 1e15 ? static_cast<std::uint64_t>(std::llround(steps)) : 0;
}

// Calls `visit` with each field's tag, and its number or its bytes.
template <typename Visit>
void for_each_field(std::string_view message, Visit visit) {
  CodedInputStream in(reinterpret_cast<const std::uint8_t*>(message.data()),
                      static_cast<int>(message.size()));
  while (const std::uint32_t tag = in.ReadTag()) {
    std::uint64_t value = 0;
    std::string_view text;
    if (std::uint32_t bits = 0; (tag & 7U) == fixed32 && in.ReadLittleEndian32(&bits)) {
      value = steps_in(bits);
    } else if ((tag & 7U) == fixed64) {
      in.ReadLittleEndian64(&value);
    } else if (in.ReadVarint64(&value) && (tag & 7U) == bytes) {
      text = message.substr(static_cast<std::size_t>(in.CurrentPosition()), value);
      in.Skip(static_cast<int>(value));
    }
    visit(tag, value, text);
  }
}

void append_varint(std::uint64_t value, std::string& out) {
  std::array<std::uint8_t, 10> digits{};
  out.append(digits.data(), CodedOutputStream::WriteVarint64ToArray(value, digits.data()));
}

template <typename Value>
void append_fixed(Value value, std::string& out) {
  static_assert(std::endian::native == std::endian::little);
  out.append(std::bit_cast<std::array<char, sizeof value>>(value).data(), sizeof value);
}

void append_field(const FlatSnapshot& flat, const FlatSnapshot::Field& field, std::string& out) {
  append_varint(field.tag, out);
  if ((field.tag & 7U) == fixed32) {
    const auto steps = static_cast<double>(static_cast<std::int64_t>(field.value));
    append_fixed(static_cast<float>(steps / float_steps), out);
  } else if ((field.tag & 7U) == fixed64) {
    append_fixed(field.value, out);
  } else {
    append_varint(field.value, out);
    if (field.is_bytes()) out += flat.bytes_of(field);
  }
}

}  // namespace

void FlatSnapshot::clear() {
  records.clear();
  fields.clear();
  text.clear();
}

void FlatSnapshot::begin_record(std::uint32_t tag) {
  const auto here = static_cast<std::uint32_t>(fields.size());
  records.push_back({tag, here, here});
}

void FlatSnapshot::add_number(std::uint32_t tag, std::uint64_t value) {
  fields.push_back({tag, static_cast<std::uint32_t>(text.size()), value});
  ++records.back().end;
}

void FlatSnapshot::add_bytes(std::uint32_t tag, std::string_view bytes) {
  add_number(tag, bytes.size());
  text += bytes;
}

void flatten_snapshot(std::string_view snapshot, FlatSnapshot& flat) {
  const auto add = [&](std::uint32_t tag, std::uint64_t value, std::string_view text) {
    flat.add_number(tag, value);
    flat.text += text;
  };
  flat.clear();
  flat.begin_record(0);
  for_each_field(snapshot, [&](std::uint32_t tag, std::uint64_t value, std::string_view text) {
    if (is_record(tag)) {
      flat.begin_record(tag);
      for_each_field(text, add);
      return;
    }
    if (flat.records.back().tag != 0) flat.begin_record(0);
    add(tag, value, text);
  });
}

std::string serialised(const FlatSnapshot& flat) {
  std::string out;
  std::string body;
  constexpr std::size_t usual_field_bytes = 6;
  out.reserve(flat.text.size() + flat.fields.size() * usual_field_bytes);
  for (const FlatSnapshot::Record& record : flat.records) {
    body.clear();
    for (const FlatSnapshot::Field& field : flat.fields_of(record)) append_field(flat, field, body);
    if (record.tag != 0) {
      append_varint(record.tag, out);
      append_varint(body.size(), out);
    }
    out += body;
  }
  return out;
}

}  // namespace nightshift::net
