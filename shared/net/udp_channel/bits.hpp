// A bit stream that writes and reads flags and variable-length integers.
//
// Bits fill each byte from the least significant. A number that is w bits wide (w is 0 for zero) is
// written as w + 1 in Elias gamma code, followed by all its bits except the highest.
#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

#include "shared/net/wire/checked.hpp"

namespace nightshift::net {

class BitWriter {
 public:
  // The writer appends to `out`.
  explicit BitWriter(std::string& out) : out_(out) {}

  bool flag(bool value) {
    bits(value ? 1 : 0, 1);
    return value;
  }

  void number(std::uint64_t value) {
    const auto width = static_cast<unsigned>(std::bit_width(value));
    const auto zeros = static_cast<unsigned>(std::bit_width(width + 1)) - 1;
    bits(1U << zeros, zeros + 1);
    bits(width + 1, zeros);
    if (width > 1) bits(value, width - 1);
  }

  void text(std::string_view bytes) {
    number(bytes.size());
    for (const char byte : bytes) bits(static_cast<unsigned char>(byte), 8);
  }

 private:
  void bits(std::uint64_t value, unsigned count) {
    while (count > 0) {
      if (used_ == 0) out_.push_back(0);
      const unsigned taken = std::min(count, 8 - used_);
      const auto part = static_cast<unsigned>(value & ((1U << taken) - 1));
      out_.back() = static_cast<char>(static_cast<unsigned char>(out_.back()) | part << used_);
      value >>= taken;
      count -= taken;
      used_ = (used_ + taken) % 8;
    }
  }

  std::string& out_;
  unsigned used_ = 0;  // bits of the last byte
};

// Each read throws BadMessage if the bytes run out.
class BitReader {
 public:
  explicit BitReader(std::string_view bytes) : bytes_(bytes) {}

  bool flag() { return bits(1) != 0; }

  std::uint64_t number() {
    unsigned zeros = 0;
    while (!flag()) require(++zeros <= 6);
    const auto width = static_cast<unsigned>((1U << zeros | bits(zeros)) - 1);
    require(width <= 64);
    return width == 0 ? 0 : std::uint64_t{1} << (width - 1) | bits(width - 1);
  }

  // Appends the text to `out`.
  void text(std::string& out) {
    for (std::uint64_t left = number(); left > 0; --left) out.push_back(static_cast<char>(bits(8)));
  }

  static void require(bool holds) {
    if (!holds) throw BadMessage("a delta is damaged");
  }

 private:
  std::uint64_t bits(unsigned count) {
    require(at_ + count <= 8 * bytes_.size());
    std::uint64_t value = 0;
    for (unsigned bit = 0; bit < count; ++bit, ++at_)
      value |= (std::uint64_t{static_cast<unsigned char>(bytes_[at_ / 8])} >> at_ % 8 & 1U) << bit;
    return value;
  }

  std::string_view bytes_;
  std::size_t at_ = 0;
};

}  // namespace nightshift::net
