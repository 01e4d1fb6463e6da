#include "shared/text/toml_reader.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/toml_nesting.hpp"
#include "shared/text/unicode.hpp"

namespace nightshift::inline text {

struct TomlTable::Source {
  const std::string& file;
  const toml::table& table;
  std::vector<std::string>* warnings = nullptr;
  std::vector<std::string> known_keys;
  std::vector<std::string> required_keys;

  const toml::node* find(std::string_view key) {
    known_keys.emplace_back(key);
    return table.get(key);
  }
};

namespace {

// Advice for the mistakes that toml++'s message does not explain.
std::string advice_on(std::string_view error) {
  const auto says = [&](std::string_view words) { return error.find(words) != std::string::npos; };
  if (says("inline table") && (says(R"(saw '\n')") || says("saw '#'")))
    return "a table in { } cannot have a line break; keep it on one line, or give it a [heading]";
  if (says("saw ','")) return "write decimals with a point, as in 4.5";
  if (says(R"(saw '\u00A0')")) return advice_on_character({U'\u00A0'});
  if (says("not representable")) return "a seed this large goes in quotes";
  // toml++ parses an unquoted word as a boolean, nan or inf if it starts with the same letter.
  if (says("value type") || says("parsing boolean") || says("expected 'nan'") ||
      says("expected 'inf'"))
    return R"(text goes in straight quotes, as in "north"; true and false go in none)";
  return "";
}

toml::table parse(const TextFile& file) {
  check_toml_nesting(file);
  try {
    return toml::parse(file.text);
  } catch (const toml::parse_error& error) {
    const std::string cause = plain_text(error.description());
    const std::string advice = advice_on(cause);
    throw BadInput(file.name, error.source().begin.line,
                   advice.empty() ? cause : fmt::format("{} ({})", cause, advice));
  }
}

std::optional<float> number_within(const toml::node& node, float low, float high) {
  const std::optional<double> wide = node.is_number() ? node.value<double>() : std::nullopt;
  // Compared as floats, so that a limit such as 0.1 is itself allowed. NaN fails both tests.
  if (!wide || !(std::abs(*wide) < 1e30)) return std::nullopt;
  const auto number = static_cast<float>(*wide);
  return number >= low && number <= high ? std::optional(number) : std::nullopt;
}

std::string_view about_quotes(const toml::node& node) {
  return node.is_string() ? ", with no quotes" : "";
}

void copy_numbers_under(const std::string& prefix, const toml::table& table,
                        std::map<std::string, double>& numbers) {
  for (const auto& [key, node] : table) {
    const std::string name = prefix + std::string(key.str());
    if (node.is_number()) numbers[name] = node.value_or(0.0);
    if (node.is_table()) copy_numbers_under(name + ".", *node.as_table(), numbers);
  }
}

}  // namespace

std::string warning_at(std::string_view file, std::size_t line, std::string_view cause) {
  return fmt::format("{}:{}: warning: {}", file, line, cause);
}

TomlTable::TomlTable(Source source) : source_(std::make_unique<Source>(std::move(source))) {}
TomlTable::~TomlTable() = default;

void TomlTable::read(const TextFile& file, const Reader& reader,
                     std::vector<std::string>* warnings) {
  const toml::table top = parse(file);
  TomlTable({file.name, top, warnings}).visit(reader);
}

std::vector<std::string> TomlTable::keys_in(const TextFile& file) {
  std::vector<std::string> keys;
  for (const auto& [key, node] : parse(file)) keys.emplace_back(key.str());
  return keys;
}

std::vector<std::string> TomlTable::keys_read_by(const Reader& reader) {
  const std::string no_file;
  const toml::table empty;
  TomlTable table({no_file, empty});
  reader(table);
  return table.source_->known_keys;
}

void TomlTable::visit(const Reader& reader) {
  reader(*this);
  check_keys();
}

void TomlTable::check_keys() const {
  // Unknown keys come first: a misspelt key is the likeliest reason for a missing one.
  const std::vector<std::string>& known = source_->known_keys;
  for (const auto& [key, node] : source_->table) {
    if (std::ranges::find(known, key.str()) == known.end()) {
      fail(key.str(), unknown_word("key", key.str(), known));
    }
  }
  for (const std::string& key : source_->required_keys) {
    if (!source_->table.contains(key)) fail(key, fmt::format("'{}' is missing", key));
  }
}

TomlTable::Type TomlTable::type_of(std::string_view key) const {
  const toml::node* node = source_->table.get(key);
  if (node == nullptr) return Type::absent;
  if (node->is_string()) return Type::text;
  if (node->is_number()) return Type::number;
  if (node->is_array()) return Type::list;
  return node->is_table() ? Type::table : Type::other;
}

std::size_t TomlTable::line() const {
  return std::max<std::size_t>(source_->table.source().begin.line, 1);
}

std::size_t TomlTable::line(std::string_view key) const {
  const toml::node* node = source_->table.get(key);
  return node != nullptr ? node->source().begin.line : line();
}

void TomlTable::copy_numbers(std::map<std::string, double>& numbers) const {
  copy_numbers_under("", source_->table, numbers);
}

std::string TomlTable::text() const {
  toml::table whole = source_->table;
  whole.is_inline(false);
  std::ostringstream stream;
  stream << whole << '\n';
  return stream.str();
}

void TomlTable::require(std::string_view key) { source_->required_keys.emplace_back(key); }

void TomlTable::fail(std::string_view key, std::string_view cause) const {
  throw BadInput(source_->file, line(key), cause);
}

void TomlTable::warn(std::string_view key, std::string_view cause) const {
  if (source_->warnings != nullptr)
    source_->warnings->push_back(warning_at(source_->file, line(key), cause));
}

bool TomlTable::get(std::string_view key, bool& value) {
  const toml::node* node = source_->find(key);
  if (node == nullptr) return false;
  if (!node->is_boolean())
    fail(key, fmt::format("'{}' must be true or false{}", key, about_quotes(*node)));
  value = node->as_boolean()->get();
  return true;
}

bool TomlTable::get(std::string_view key, std::string& value) {
  const toml::node* node = source_->find(key);
  if (node == nullptr) return false;
  if (!node->is_string()) fail(key, fmt::format("'{}' must be text in quotes", key));
  value = node->as_string()->get();
  return true;
}

bool TomlTable::get(std::string_view key, std::vector<std::string>& value) {
  const toml::node* node = source_->find(key);
  if (node == nullptr) return false;
  const toml::array* list = node->as_array();
  if (list == nullptr || !(list->empty() || list->is_homogeneous(toml::node_type::string))) {
    fail(key, fmt::format(R"('{}' must be a list of text, as in ["a", "b"])", key));
  }
  value.clear();
  for (const toml::node& item : *list) value.push_back(item.as_string()->get());
  return true;
}

bool TomlTable::get(std::string_view key, float& value, float low, float high) {
  const toml::node* node = source_->find(key);
  if (node == nullptr) return false;
  const std::optional<float> number = number_within(*node, low, high);
  if (!number)
    fail(key,
         fmt::format("'{}' must be a number from {} to {}{}", key, low, high, about_quotes(*node)));
  value = *number;
  return true;
}

bool TomlTable::get(std::string_view key, int& value, int low, int high) {
  std::int64_t wide = value;
  const bool given = get(key, wide, low, high);
  value = static_cast<int>(wide);
  return given;
}

bool TomlTable::get(std::string_view key, std::int64_t& value, std::int64_t low,
                    std::int64_t high) {
  const toml::node* node = source_->find(key);
  if (node == nullptr) return false;
  const std::optional<std::int64_t> number =
      node->is_number() ? node->value<std::int64_t>() : std::nullopt;
  if (!number || *number < low || *number > high) {
    fail(key, fmt::format("'{}' must be a whole number from {} to {}{}", key, low, high,
                          about_quotes(*node)));
  }
  value = *number;
  return true;
}

bool TomlTable::get(std::string_view key, std::array<float, 3>& value, float low, float high) {
  const toml::node* node = source_->find(key);
  if (node == nullptr) return false;
  const toml::array* list = node->as_array();
  const bool shaped = list != nullptr && list->size() == value.size();
  for (std::size_t i = 0; i < value.size(); ++i) {
    const std::optional<float> number =
        shaped ? number_within((*list)[i], low, high) : std::nullopt;
    if (!number) {
      fail(key, fmt::format("'{}' must be a list of three numbers from {} to {}", key, low, high));
    }
    value[i] = *number;
  }
  return true;
}

bool TomlTable::get(std::string_view key, std::vector<float>& value, float low, float high) {
  const toml::node* node = source_->find(key);
  if (node == nullptr) return false;
  const std::string cause =
      fmt::format("'{}' must be a list of numbers from {} to {}", key, low, high);
  if (!node->is_array()) fail(key, cause);
  value.clear();
  for (const toml::node& item : *node->as_array()) {
    const std::optional<float> number = number_within(item, low, high);
    if (!number) fail(key, cause);
    value.push_back(*number);
  }
  return true;
}

void TomlTable::each_value(
    const std::function<void(std::string_view key, const std::string& text)>& use) {
  for (const auto& entry : source_->table) {
    const std::string_view key = entry.first.str();
    const toml::node& node = *source_->find(key);
    std::string text = node.value_or(std::string());
    if (node.is_boolean()) {
      text = node.value_or(false) ? "true" : "false";
    } else if (node.is_integer()) {
      text = std::to_string(node.as_integer()->get());
    } else if (node.is_floating_point()) {
      text = fmt::format("{:#}", node.value_or(0.0));
    } else if (!node.is_string()) {
      fail(key, fmt::format("'{}' must be text, a number, true or false", plain_text(key, 64)));
    }
    blame(key, [&] { use(key, text); });
  }
}

void TomlTable::table(std::string_view key, const Reader& reader) {
  const toml::node* node = source_->find(key);
  if (node == nullptr) return;
  if (!node->is_table()) fail(key, fmt::format("'{0}' must be a table, as in [{0}]", key));
  TomlTable({source_->file, *node->as_table(), source_->warnings}).visit(reader);
}

void TomlTable::tables(std::string_view key, const Reader& reader) {
  const toml::node* node = source_->find(key);
  if (node == nullptr) return;
  const toml::array* list = node->as_array();
  if (list == nullptr || !(list->empty() || list->is_array_of_tables())) {
    fail(key, fmt::format("'{0}' must be a list of tables, as in [[{0}]]", key));
  }
  for (const toml::node& item : *list)
    TomlTable({source_->file, *item.as_table(), source_->warnings}).visit(reader);
}

}  // namespace nightshift::inline text
