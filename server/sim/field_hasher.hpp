// Hashes state field by field. A mode's types list their fields in `static void fields(self,
// visit)`.
#pragma once

#include <xxhash.h>

#include <bit>
#include <memory_resource>
#include <string>

#include "server/sim/state.hpp"

namespace nightshift::sim {

static_assert(std::endian::native == std::endian::little, "hashes are of little-endian words");

// Collects fields as one 64-bit word each, so that padding and layout do not affect the hash.
class FieldHasher {
 public:
  FieldHasher() { words_.reserve(usual_words); }

  void add(const auto&... values) { (put(values), ...); }

  void operator()(std::string_view /*name*/, const auto& value) { put(value); }

  std::uint64_t hash() const {
    return XXH3_64bits(words_.data(), words_.size() * sizeof words_[0]);
  }

 private:
  static constexpr std::size_t usual_words = 2048;  // up to so many need no allocation

  template <typename Value>
  void put(const Value& value) {
    if constexpr (std::is_class_v<Value>) {
      Value::fields(value, *this);
    } else {
      words_.push_back(static_cast<std::uint64_t>(value));
    }
  }

  // Adding zero turns -0 into 0.
  void put(float value) { put(std::bit_cast<std::uint32_t>(value + 0.0F)); }
  void put(Ticks ticks) { put(ticks.count()); }
  void put(const std::string& text) { put(XXH3_64bits(text.data(), text.size())); }
  void put(glm::vec3 vector) { add(vector.x, vector.y, vector.z); }
  void put(const Body& body) { add(body.position, body.velocity, body.yaw, body.pitch); }
  // Facts only restate a text, which is hashed.
  void put(const Facts& /*facts*/) {}
  void put(const Hint& hint) { add(hint.position, hint.radius, hint.tick); }

  template <std::size_t Bits>
  void put(std::bitset<Bits> rest) {
    for (; rest.any(); rest >>= 64U) put((rest & std::bitset<Bits>(~0ULL)).to_ullong());
    put(Bits);
  }

  template <typename Value>
  void put(const std::optional<Value>& value) {
    put(value.has_value());
    if (value) put(*value);
  }

  template <typename Value>
  void put(const std::vector<Value>& list) {
    put(list.size());
    for (const Value& value : list) put(value);
  }

  template <typename Value, std::size_t Size>
  void put(const std::array<Value, Size>& list) {
    if constexpr (std::is_same_v<Value, std::int8_t>) {
      put(XXH3_64bits(list.data(), Size));
    } else {
      for (const Value& value : list) put(value);
    }
  }

  alignas(std::uint64_t) std::array<std::byte, usual_words * sizeof(std::uint64_t)> room_;
  std::pmr::monotonic_buffer_resource memory_{room_.data(), room_.size()};
  std::pmr::vector<std::uint64_t> words_{&memory_};
};

// Wraps a mode's state, whose type lists its fields, for State::mode_state.
template <typename Part>
ModeState hashed_by_fields(Part part) {
  return {std::move(part), [](const State& state, FieldHasher& fields) {
            FieldHasher inner;
            Part::fields(std::any_cast<const Part&>(state.mode_state.value), inner);
            fields.add(state.grinny.top_speed, state.players[0].input.use, inner.hash());
          }};
}

}  // namespace nightshift::sim
