// Lets a test run the manual's examples as they are written.
#pragma once

#include <string>

#include "shared/text/text_file.hpp"

namespace nightshift {

// The text of a fenced example on a page of docs/, counting from 0 among those in its language.
inline std::string manual_example(const std::string& page, const std::string& language, int index) {
  const std::string text = read_text_file(NIGHTSHIFT_SOURCE "/docs/" + page).text;
  const std::string fence = "```" + language + "\n";
  std::size_t start = 0;
  for (; index >= 0; --index) start = text.find(fence, start) + fence.size();
  return text.substr(start, text.find("```", start) - start);
}

}  // namespace nightshift
