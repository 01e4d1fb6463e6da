#include "server/ai/lua/pattern_meter.hpp"

#include <array>
#include <cctype>
#include <utility>

#include "server/ai/lua/sandbox.hpp"

namespace nightshift::ai {
namespace {

// Lua refuses a pattern before it nests this deep.
constexpr int deepest_match = 250;

// Whether a byte is what "%" and `name` stand for.
bool is_in_class(unsigned char byte, unsigned char name) {
  constexpr std::string_view names = "acdglpsuwxz";
  using Test = int (*)(int);
  constexpr std::array<Test, names.size()> tests{isalpha,
                                                 iscntrl,
                                                 isdigit,
                                                 isgraph,
                                                 islower,
                                                 ispunct,
                                                 isspace,
                                                 isupper,
                                                 isalnum,
                                                 isxdigit,
                                                 [](int code) { return code == 0 ? 1 : 0; }};
  const std::size_t found = names.find(static_cast<char>(std::tolower(name)));
  if (found == std::string_view::npos) return byte == name;
  return (tests.at(found)(byte) != 0) == (std::islower(name) != 0);
}

// `set` is what lies between the brackets.
bool is_in_set(unsigned char byte, std::string_view set) {
  const bool wanted = !set.starts_with('^');
  const auto code = [&](std::size_t index) { return static_cast<unsigned char>(set[index]); };
  for (std::size_t index = wanted ? 0 : 1; index < set.size(); ++index) {
    if (set[index] == '%') {
      if (is_in_class(byte, ++index < set.size() ? code(index) : ']')) return wanted;
    } else if (index + 2 < set.size() && set[index + 1] == '-') {
      index += 2;
      if (byte >= code(index - 2) && byte <= code(index)) return wanted;
    } else if (byte == code(index)) {
      return wanted;
    }
  }
  return !wanted;
}

}  // namespace

std::optional<std::size_t> PatternMeter::match_at(std::size_t at) {
  captures_.clear();
  const End end = match(at, 0, 0);
  return faulty_ ? text_.size() : end;
}

// `item` is a position in the pattern. After a fault, every attempt succeeds.
PatternMeter::End PatternMeter::match(std::size_t at, std::size_t item, int depth) {
  faulty_ = faulty_ || depth > deepest_match;
  while (item < pattern_.size() && !faulty_) {
    spend(lua_, 1);
    const std::string_view rest = pattern_.substr(item);
    if (rest[0] == '(' || rest[0] == ')') return match_capture(at, item, depth);
    if (rest == "$") return at == text_.size() ? End(at) : std::nullopt;
    if (rest.size() > 1 && rest[0] == '%' &&
        std::string_view("bf0123456789").find(rest[1]) != std::string_view::npos) {
      if (!pass_special(at, item)) return std::nullopt;
      continue;
    }
    const std::size_t after = class_end(item);
    if (after > pattern_.size()) return give_up();
    const char suffix = after < pattern_.size() ? pattern_[after] : ' ';
    const bool is_optional = suffix == '*' || suffix == '-' || suffix == '?';
    if (!fits_at(at, item, after)) {
      if (!is_optional) return std::nullopt;
      item = after + 1;
    } else if (suffix == '?') {
      if (const End end = match(at + 1, after + 1, depth + 1)) return end;
      item = after + 1;
    } else if (is_optional || suffix == '+') {
      return match_repeated(at, item, after, depth);
    } else {
      ++at;
      item = after;
    }
  }
  return at;
}

PatternMeter::End PatternMeter::match_capture(std::size_t at, std::size_t item, int depth) {
  if (pattern_[item] == '(') {
    const bool is_position = pattern_.substr(item).starts_with("()");
    captures_.push_back({at, is_position ? End(at) : std::nullopt, is_position});
    const End end = match(at, item + (is_position ? 2 : 1), depth + 1);
    if (!end) captures_.pop_back();
    return end;
  }
  std::size_t open = captures_.size();
  while (open > 0 && captures_[open - 1].end) --open;
  if (open == 0) return give_up();
  captures_[open - 1].end = at;
  const End end = match(at, item + 1, depth + 1);
  if (!end) captures_[open - 1].end.reset();
  return end;
}

// The class is known to fit at `at`.
PatternMeter::End PatternMeter::match_repeated(std::size_t at, std::size_t item, std::size_t after,
                                               int depth) {
  if (pattern_[after] == '-') {
    for (;; ++at) {
      if (const End end = match(at, after + 1, depth + 1)) return end;
      if (!fits_at(at, item, after)) return std::nullopt;
    }
  }
  const std::size_t least = pattern_[after] == '+' ? at + 1 : at;
  while (fits_at(at, item, after)) ++at;
  for (++at; at > least;) {
    if (const End end = match(--at, after + 1, depth + 1)) return end;
  }
  return std::nullopt;
}

// Moves past %b, %f or a capture's number, and returns whether it matched.
bool PatternMeter::pass_special(std::size_t& at, std::size_t& item) {
  const char kind = pattern_[item + 1];
  item += 2;
  if (kind == 'b') {
    if (item + 1 >= pattern_.size()) return give_up().has_value();
    const char opens = pattern_[item++];
    const char closes = pattern_[item++];
    if (at >= text_.size() || text_[at] != opens) return false;
    int open = 1;
    for (++at; open > 0 && at < text_.size(); ++at) {
      spend(lua_, 1);
      open += text_[at] == closes ? -1 : static_cast<int>(text_[at] == opens);
    }
    return open == 0;
  }
  if (kind == 'f') {
    if (!pattern_.substr(item).starts_with('[') || class_end(item) > pattern_.size())
      return give_up().has_value();
    const std::size_t set = std::exchange(item, class_end(item));
    return !fits(at > 0 ? text_[at - 1] : '\0', set, item) &&
           fits(at < text_.size() ? text_[at] : '\0', set, item);
  }
  const auto number = static_cast<std::size_t>(kind - '0');
  if (number == 0 || number > captures_.size()) return give_up().has_value();
  const auto [start, end, is_position] = captures_[number - 1];
  if (!end) return give_up().has_value();
  const std::string_view captured = text_.substr(start, *end - start);
  spend(lua_, static_cast<std::int64_t>(captured.size() / 16));
  if (is_position || !text_.substr(at).starts_with(captured)) return false;
  at += captured.size();
  return true;
}

// Where the class that starts at `item` ends; past the end of the pattern if it is unfinished.
std::size_t PatternMeter::class_end(std::size_t item) const {
  if (pattern_[item] != '[') return item + (pattern_[item] == '%' ? 2 : 1);
  std::size_t end = item + (pattern_.substr(item).starts_with("[^") ? 2 : 1);
  // The first character of a set stands for itself, even if it is a bracket.
  for (const std::size_t first = end;
       end < pattern_.size() && (end == first || pattern_[end] != ']');) {
    end += pattern_[end] == '%' ? 2U : 1U;
  }
  spend(lua_, static_cast<std::int64_t>((end - item) / 4));
  return end + 1;
}

bool PatternMeter::fits(char letter, std::size_t item, std::size_t after) {
  spend(lua_, static_cast<std::int64_t>(1 + (after - item) / 4));
  const auto byte = static_cast<unsigned char>(letter);
  switch (pattern_[item]) {
    case '.':
      return true;
    case '%':
      return is_in_class(byte, static_cast<unsigned char>(pattern_[item + 1]));
    case '[':
      return is_in_set(byte, pattern_.substr(item + 1, after - item - 2));
    default:
      return letter == pattern_[item];
  }
}

bool PatternMeter::fits_at(std::size_t at, std::size_t item, std::size_t after) {
  return at < text_.size() && fits(text_[at], item, after);
}

// Reports a match, which ends the search.
PatternMeter::End PatternMeter::give_up() {
  faulty_ = true;
  return text_.size();
}

}  // namespace nightshift::ai
