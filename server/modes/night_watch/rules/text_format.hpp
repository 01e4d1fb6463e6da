// Makes text for the player out of tuning's templates and the state's numbers.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "shared/text/blanks.hpp"
#include "shared/world/view.hpp"

namespace nightshift::night_watch {

std::string joined(std::initializer_list<std::string_view> parts);

// With a capital first letter.
std::string capitalised(std::string_view words);

// As in "06:04".
std::string clock_text(std::uint32_t second);

// As in "+3" or "-12".
std::string signed_text(int number);

// Parses an interaction's option as a number.
std::uint32_t number_in(std::string_view option);

// Facts with this topic.
Facts about(std::string_view topic, Facts facts = {});

// Building blocks for views.
Panel& add_panel(View& view, std::string_view kind, std::string title = {}, Facts facts = {});
void add_line(Panel& panel, std::string_view kind, std::string label, std::string text,
              std::int64_t value = 0, Facts facts = {});
void add_paragraphs(Panel& panel, std::string_view text);  // blank lines separate paragraphs
void offer(View& view, std::string_view kind, std::string label, std::string option = {},
           Facts facts = {});

}  // namespace nightshift::night_watch
