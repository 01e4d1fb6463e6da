// libFuzzer's entry point. It first writes the target's seeds to the folder named by
// NIGHTSHIFT_CORPUS.
#include <cstdint>
#include <cstdlib>
#include <fstream>

#include "tests/fuzz/target.hpp"

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const char* folder = std::getenv("NIGHTSHIFT_CORPUS");
  if (folder == nullptr) return 0;
  int count = 0;
  for (const std::string& seed : nightshift::seed_inputs())
    std::ofstream(folder + ("/seed-" + std::to_string(++count)), std::ios::binary) << seed;
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  nightshift::fuzz({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
// NOLINTEND(readability-identifier-naming)
