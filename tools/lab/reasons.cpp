#include "tools/lab/reasons.hpp"

namespace nightshift::lab {

std::string without_numbers(std::string_view why) {
  std::string reason;
  for (const char letter : why) {
    if (letter < '0' || letter > '9') {
      reason += letter;
      continue;
    }
    if (reason.ends_with("#.") || reason.ends_with(" -")) reason.pop_back();
    if (!reason.ends_with('#')) reason += '#';
  }
  return reason;
}

}  // namespace nightshift::lab
