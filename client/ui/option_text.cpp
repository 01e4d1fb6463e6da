#include "client/ui/option_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "client/ui/typography.hpp"
#include "shared/net/wire/framing.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::ui {

std::string allowed_values(const Option& option) {
  if (option.unit == Unit::on_off) return "true or false";
  if (option.unit == Unit::choice) {
    return fmt::format(R"(one of "{}")", fmt::join(option.choices, R"(", ")"));
  }
  return fmt::format("a {}number from {} to {}", option.unit == Unit::count ? "whole " : "",
                     option.range.low, option.range.high);
}

std::optional<float> parse_value(const Option& option, std::string_view text) {
  const std::string word = capitals(text);
  if (option.unit == Unit::on_off) {
    if (word == "TRUE" || word == "ON" || word == "1") return 1.0F;
    if (word == "FALSE" || word == "OFF" || word == "0") return 0.0F;
    return std::nullopt;
  }
  if (option.unit == Unit::choice) {
    const auto found = std::ranges::find(option.choices, word, capitals);
    if (found == option.choices.end()) return std::nullopt;
    return static_cast<float>(found - option.choices.begin());
  }
  float number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool valid = error == std::errc() && end == text.data() + text.size() &&
                     number >= option.range.low && number <= option.range.high &&
                     (option.unit != Unit::count || number == std::floor(number));
  return valid ? std::optional(number) : std::nullopt;
}

std::string format_value(const Option& option, const Settings& settings) {
  const float value = option.field.get(settings);
  if (option.unit == Unit::on_off) return value > 0 ? "true" : "false";
  if (option.is_slider()) return fmt::format("{}", value);
  return fmt::format(R"("{}")", option.choices[static_cast<std::size_t>(value)]);
}

std::string checked_text(std::string_view text, std::size_t max_bytes, std::string_view what) {
  if (!is_plain(text, max_bytes)) {
    throw BadInput(
        fmt::format("{} must be printable text of up to {} bytes of UTF-8", what, max_bytes));
  }
  return std::string(text);
}

void set_option(Settings& settings, std::string_view name, std::string_view value,
                std::string_view source) {
  if (name == "name") {
    settings.name =
        checked_text(value, net::max_player_name_bytes, fmt::format("{}: a name", source));
    return;
  }
  const auto option = std::ranges::find(all_options(), name, &Option::name);
  if (option == all_options().end()) {
    std::vector<std::string> names;
    for (const Option& known : all_options()) names.emplace_back(known.name);
    throw BadInput(fmt::format("{}: {}", source, unknown_word("option", name, names)));
  }
  const std::optional<float> number = parse_value(*option, value);
  if (!number) {
    throw BadInput(fmt::format("{}: '{}' must be {}, not '{}'", source, name,
                               allowed_values(*option), plain_text(value, 64)));
  }
  option->field.set(settings, *number);
}

}  // namespace nightshift::ui
