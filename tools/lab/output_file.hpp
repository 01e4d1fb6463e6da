// A file that the lab writes for one run.
#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

namespace nightshift {

inline constexpr std::string_view seed_placeholder = "{seed}";

class OutputFile {
 public:
  // Makes any missing folders. Throws BadInput if the file cannot be created.
  OutputFile(std::string pattern, std::uint64_t seed);

  // These throw std::runtime_error if the disk will not take it.
  void write(std::string_view bytes);
  void close();

 private:
  [[noreturn]] void fail() const;

  std::string path_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
};

}  // namespace nightshift
