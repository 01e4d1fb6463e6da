// The functions that each fuzz target defines. Any exception that escapes a target is a bug.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace nightshift {

void fuzz(std::string_view input);

// Valid inputs, for the fuzzer's seed corpus.
std::vector<std::string> seed_inputs();

// Several inputs in one: each piece is a byte of choices, a byte of length and its bytes.
struct Piece {
  unsigned choices;
  std::string_view bytes;
};

inline Piece take_piece(std::string_view& input) {
  const auto take_byte = [&] {
    const unsigned byte = input.empty() ? 0 : static_cast<unsigned char>(input.front());
    input.remove_prefix(input.empty() ? 0 : 1);
    return byte;
  };
  const unsigned choices = take_byte();
  const unsigned length = take_byte();
  const std::string_view bytes = input.substr(0, length);
  input.remove_prefix(bytes.size());
  return {choices, bytes};
}

inline std::string piece(unsigned choices, const std::string& bytes) {
  return std::string{static_cast<char>(choices), static_cast<char>(bytes.size())} + bytes;
}

}  // namespace nightshift
