// Reads a TOML file strictly, so that each mistake is reported with its file, line and cause.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "shared/text/bad_input.hpp"
#include "shared/text/text_file.hpp"

namespace nightshift::inline text {

// A warning as compilers word it, so that editors can find its line.
std::string warning_at(std::string_view file, std::size_t line, std::string_view cause);

// One table of a file. Each getter leaves `value` alone and returns false if the key is absent, and
// throws BadInput if it has the wrong type or is out of range. A key that no getter asks for is an
// error too.
class TomlTable {
 public:
  using Reader = std::function<void(TomlTable&)>;
  enum class Type : std::uint8_t { absent, text, number, list, table, other };

  // Parses the file and hands its top table to `reader`. Unless it is null, `warnings` is given
  // each warning, with its file and line.
  static void read(const TextFile& file, const Reader& reader,
                   std::vector<std::string>* warnings = nullptr);

  // The keys of a file's top table, and the keys that a reader asks for.
  static std::vector<std::string> keys_in(const TextFile& file);
  static std::vector<std::string> keys_read_by(const Reader& reader);

  TomlTable(const TomlTable&) = delete;
  TomlTable& operator=(const TomlTable&) = delete;
  ~TomlTable();

  bool get(std::string_view key, bool& value);
  bool get(std::string_view key, std::string& value);
  bool get(std::string_view key, std::vector<std::string>& value);
  bool get(std::string_view key, float& value, float low, float high);
  bool get(std::string_view key, int& value, int low, int high);
  bool get(std::string_view key, std::int64_t& value, std::int64_t low, std::int64_t high);
  bool get(std::string_view key, std::array<float, 3>& value, float low, float high);
  bool get(std::string_view key, std::vector<float>& value, float low, float high);

  // Reads a table whose keys are the user's own. Each value is text, a number or a boolean, and is
  // passed to `use` as text. The key is blamed if that throws BadInput.
  void each_value(const std::function<void(std::string_view key, const std::string& text)>& use);

  // Calls `check`. If that throws BadInput, the key's line is added to the error.
  template <typename Check>
  void blame(std::string_view key, Check check) const {
    try {
      check();
    } catch (const BadInput& error) {
      fail(key, error.what());
    }
  }

  // Passes the key's text to `use`, and blames the key if that throws.
  template <typename Use>
  bool use_text(std::string_view key, Use use) {
    std::string text;
    if (!get(key, text)) return false;
    blame(key, [&] { use(text); });
    return true;
  }

  // Calls `reader` for [key], if it is there.
  void table(std::string_view key, const Reader& reader);
  // Calls `reader` for each [[key]].
  void tables(std::string_view key, const Reader& reader);

  // For a key that may take several forms.
  Type type_of(std::string_view key) const;

  // The line on which the table starts, or the line of a key if the key is present.
  std::size_t line() const;
  std::size_t line(std::string_view key) const;

  // Sets an entry for each number in the table and the tables under it, with a key such as "a.b".
  void copy_numbers(std::map<std::string, double>& numbers) const;

  // The table, written out as a standalone TOML file.
  std::string text() const;

  // Makes it an error if the table lacks this key.
  void require(std::string_view key);
  // Reports an unknown or missing key now, and not when the reader returns.
  void check_keys() const;
  // Throws BadInput at the key's line, or at the table's if it is absent.
  [[noreturn]] void fail(std::string_view key, std::string_view cause) const;
  // Notes a likely mistake that leaves the file usable.
  void warn(std::string_view key, std::string_view cause) const;

 private:
  struct Source;
  explicit TomlTable(Source source);
  void visit(const Reader& reader);

  std::unique_ptr<Source> source_;
};

}  // namespace nightshift::inline text
