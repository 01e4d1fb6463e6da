// Parses and formats an option's value, for flags, environment variables and the settings file.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "client/ui/options.hpp"

namespace nightshift::ui {

// Such as "a number from 0 to 1".
std::string allowed_values(const Option& option);

// None for a value that is not allowed.
std::optional<float> parse_value(const Option& option, std::string_view text);
std::string format_value(const Option& option, const Settings& settings);

// Throws BadInput, with a message that starts with `what`, unless the text is plain and fits.
std::string checked_text(std::string_view text, std::size_t max_bytes, std::string_view what);

// Sets one option from a user's text. Throws BadInput, with a message that starts with `source`.
void set_option(Settings& settings, std::string_view name, std::string_view value,
                std::string_view source);

}  // namespace nightshift::ui
