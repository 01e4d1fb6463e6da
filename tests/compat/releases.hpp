// The folders of files that each release wrote. See docs/formats.md.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

namespace nightshift {

inline std::vector<std::string> releases() {
  std::vector<std::string> folders;
  for (const auto& entry : std::filesystem::directory_iterator(NIGHTSHIFT_SOURCE "/tests/compat")) {
    if (std::filesystem::exists(entry.path() / "names.txt")) folders.push_back(entry.path());
  }
  if (folders.empty()) throw std::runtime_error("tests/compat has no release");
  return folders;
}

}  // namespace nightshift
