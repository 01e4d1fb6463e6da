// Fills the blanks in a template, such as "{name} is hungry."
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace nightshift::inline text {

using Blank = std::pair<std::string_view, std::string_view>;

// Puts each blank's value in place of its {name}.
inline std::string filled(std::string words, std::initializer_list<Blank> blanks) {
  for (const auto& [name, value] : blanks) {
    const std::string blank = std::string("{").append(name).append("}");
    for (std::size_t at = words.find(blank); at != std::string::npos;
         at = words.find(blank, at + value.size()))
      words.replace(at, blank.size(), value);
  }
  return words;
}

}  // namespace nightshift::inline text
