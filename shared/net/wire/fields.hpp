// Serialises a message one field at a time, so that the whole message need never be in memory.
#pragma once

#include "shared/net/wire/framing.hpp"

namespace nightshift::net {

// The byte that opens the field with that number, if the field is a message.
template <int Number>
constexpr char tag_of_field() {
  static_assert(Number < 16, "a larger tag takes more than a byte");
  constexpr int length_delimited = 2;
  return static_cast<char>(Number * 8 + length_delimited);
}

// Adds `value` as the field with that number.
template <int Number>
void append_field(const google::protobuf::MessageLite& value, std::string& out) {
  out += tag_of_field<Number>();
  append_frame(value, out);
}

}  // namespace nightshift::net
