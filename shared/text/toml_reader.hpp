// Reads a TOML file strictly, so that each mistake is reported with its file, line and cause.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "shared/text/text_file.hpp"

namespace nightshift {

// One table of a file. Each getter leaves `value` alone and returns false if the key is absent, and
// throws BadInput if it has the wrong type or is out of range. A key that no getter asks for is an
// error too.
class TomlTable {
 public:
  using Reader = std::function<void(TomlTable&)>;

  // Parses the file and hands its top table to `reader`.
  static void read(const TextFile& file, const Reader& reader);

  TomlTable(const TomlTable&) = delete;
  TomlTable& operator=(const TomlTable&) = delete;
  ~TomlTable();

  bool get(std::string_view key, bool& value);
  bool get(std::string_view key, std::string& value);
  bool get(std::string_view key, std::vector<std::string>& value);
  bool get(std::string_view key, float& value, float low, float high);
  bool get(std::string_view key, int& value, int low, int high);
  bool get(std::string_view key, std::array<float, 3>& value, float low, float high);

  // Calls `reader` for [key], if it is there.
  void table(std::string_view key, const Reader& reader);
  // Calls `reader` for each [[key]].
  void tables(std::string_view key, const Reader& reader);

  // The line on which the table starts.
  std::size_t line() const;

  // Makes it an error if the table lacks this key.
  void require(std::string_view key);
  // Throws BadInput at the key's line, or at the table's if it is absent.
  [[noreturn]] void fail(std::string_view key, std::string_view cause) const;

 private:
  struct Source;
  explicit TomlTable(Source source);
  void visit(const Reader& reader);

  std::unique_ptr<Source> source_;
};

}  // namespace nightshift
