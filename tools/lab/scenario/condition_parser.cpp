#include "tools/lab/scenario/condition_parser.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <utility>

#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"
#include "tools/lab/scenario/limits.hpp"

namespace nightshift::lab::scenarios {
namespace {

using Test = Clause::Test;

constexpr std::string_view signs = "<>=!&|";
constexpr std::string_view word_ends = " <>=!&|()[],'\"";
constexpr double largest_number = 1e9;

struct Comparison {
  std::string_view sign;
  Test test;
  bool negated;
};
constexpr std::array<Comparison, 6> number_comparisons{{{"==", Test::equal, false},
                                                        {"!=", Test::equal, true},
                                                        {"<", Test::below, false},
                                                        {">=", Test::below, true},
                                                        {">", Test::above, false},
                                                        {"<=", Test::above, true}}};
constexpr std::array<Comparison, 3> word_comparisons{
    {{"==", Test::equal, false}, {"!=", Test::equal, true}, {"contains", Test::contains, false}}};

bool is_quote(char letter) { return letter == '\'' || letter == '"'; }

// The length of the token that `text` starts with: a word, a run of signs, quoted text, or one
// bracket or comma.
std::size_t token_length(std::string_view text) {
  if (text.empty()) return 0;
  if (is_quote(text[0])) {
    const std::size_t end = text.find(text[0], 1);
    if (end == std::string_view::npos) throw BadInput("a closing quote is missing");
    return end + 1;
  }
  return std::max<std::size_t>({1, text.find_first_not_of(signs), text.find_first_of(word_ends)});
}

class Parser {
 public:
  Parser(std::string_view text, const Scope& scope) : rest_(text), scope_(scope) { advance(); }

  std::vector<std::vector<Clause>> alternatives() {
    std::vector<std::vector<Clause>> all;
    do {
      std::vector<Clause>& clauses = all.emplace_back();
      do clauses.push_back(clause());
      while (take("and"));
    } while (take("or"));
    if (token_ == ",") refuse("'and' or 'or'", " (write decimals with a point, as in 4.5)");
    if (!token_.empty()) refuse("'and' or 'or'");
    return all;
  }

 private:
  Clause clause() {
    Clause clause{.negated = take("not")};
    const std::string_view start = rest_;
    clause.quantity = quantity();
    clause.name = plain_text(start.substr(0, start.size() - rest_.size()));
    clause.name.erase(clause.name.find_last_not_of(' ') + 1);

    if (std::holds_alternative<Number>(clause.quantity)) {
      compare(clause, number_comparisons, "<, <=, ==, !=, >= or >");
      clause.number = number();
    } else if (const Word* word = std::get_if<Word>(&clause.quantity)) {
      const bool any_text = word->choices.empty();
      compare(clause, std::span(word_comparisons).first(any_text ? 3 : 2),
              any_text ? "==, != or contains" : "== or !=");
      clause.word = text();
      if (!any_text && std::ranges::count(word->choices, clause.word) == 0)
        throw BadInput(unknown_word(clause.name, clause.word, word->choices));
    } else if (token_ == "==" || token_ == "!=") {
      throw BadInput(fmt::format("write '{0}' or 'not {0}', with no {1}", clause.name, token_));
    }
    return clause;
  }

  Quantity quantity() {
    const std::string_view name = word("a word such as grinny.seen");
    if (!take("(")) return quantity_named(name, scope_);
    std::vector<Argument> arguments;
    do arguments.push_back(argument());
    while (take(","));
    if (!take(")")) refuse("')'");
    return quantity_from(name, arguments, scope_);
  }

  Argument argument() {
    if (!take("[")) return text();
    std::vector<float> numbers;
    do numbers.push_back(static_cast<float>(number()));
    while (take(","));
    if (!take("]")) refuse("']'");
    return point_from(numbers);
  }

  void compare(Clause& clause, std::span<const Comparison> allowed, std::string_view list) {
    const auto found = std::ranges::find(allowed, token_, &Comparison::sign);
    if (found == allowed.end()) refuse(fmt::format("{} after {}", list, clause.name));
    advance();
    clause.test = found->test;
    clause.negated = clause.negated != found->negated;
  }

  double number() {
    const std::string_view digits = token_.substr(token_.starts_with('+') ? 1 : 0);
    double value = 0;
    const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error != std::errc() || stop != digits.data() + digits.size() ||
        !(std::abs(value) <= largest_number))
      refuse("a number");
    advance();
    return value;
  }

  std::string text() {
    if (token_.empty() || !is_quote(token_[0])) return std::string(word("a word"));
    const std::string_view quoted = advance();
    return std::string(quoted.substr(1, quoted.size() - 2));
  }

  std::string_view word(std::string_view what) {
    if (token_.empty() || word_ends.find(token_[0]) != std::string_view::npos) refuse(what);
    return advance();
  }

  bool take(std::string_view token) {
    if (token_ != token) return false;
    advance();
    return true;
  }

  // Moves to the next token, and returns the previous token.
  std::string_view advance() {
    rest_.remove_prefix(token_.size());
    rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
    return std::exchange(token_, rest_.substr(0, token_length(rest_)));
  }

  [[noreturn]] void refuse(std::string_view expected, std::string_view advice = "") const {
    const std::string found = token_.empty() ? "the end" : "'" + plain_text(token_, 64) + "'";
    throw BadInput(fmt::format("expected {}, but found {}{}", expected, found, advice));
  }

  std::string_view rest_;  // from the start of the token
  std::string_view token_;
  Scope scope_;
};

}  // namespace

Condition parse_condition(std::string_view text, const Scope& scope) {
  if (text.size() > max_condition_bytes)
    throw BadInput(fmt::format("the limit for a condition is {} bytes", max_condition_bytes));
  // A long condition may be written on several lines.
  std::string line(text);
  std::ranges::replace_if(line, [](char letter) { return letter == '\n' || letter == '\t'; }, ' ');
  return {plain_text(line), Parser(line, scope).alternatives()};
}

}  // namespace nightshift::lab::scenarios
