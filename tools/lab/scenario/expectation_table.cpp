#include "tools/lab/scenario/expectation_table.hpp"

#include <fmt/core.h>

#include "tools/lab/scenario/condition_parser.hpp"

namespace nightshift::lab::scenarios {
namespace {

using Kind = Expectation::Kind;

std::optional<Edge> read_edge(TomlTable& table, std::string_view key, const Scenario& scenario) {
  if (table.type_of(key) == TomlTable::Type::text) return read_condition(table, key, scenario);
  return read_time(table, key, scenario);
}

// A key that would be ignored, or that contradicts another key, is an error.
void check_window(const TomlTable& table, const Expectation& expectation, Ticks duration) {
  const auto given = [&](const char* key) { return table.type_of(key) != TomlTable::Type::absent; };
  const bool eventually = expectation.kind == Kind::eventually;
  for (const char* key : {"after", "until", "for", "within", "while"}) {
    if (expectation.kind == Kind::at_end && given(key))
      table.fail(key, fmt::format("'at_end' takes no '{}'", key));
  }
  if (eventually && given("for")) table.fail("for", "'eventually' takes 'within', not 'for'");
  if (!eventually && given("within"))
    table.fail("within", "'always' and 'never' take 'for', not 'within'");

  const char* length = eventually ? "within" : "for";
  if (expectation.until && expectation.length)
    table.fail("until", fmt::format("give either 'until' or '{}'", length));

  const auto time_of = [](const std::optional<Edge>& edge) {
    return edge ? std::get_if<Ticks>(&*edge) : nullptr;
  };
  const Ticks start =
      time_of(expectation.after) != nullptr ? *time_of(expectation.after) : Ticks(0);
  if (const Ticks* until = time_of(expectation.until); until != nullptr && *until <= start)
    table.fail("until", "'until' must be later than the window's start");
  if (expectation.length && start + *expectation.length > duration) {
    table.fail(length, fmt::format("this window ends after the scenario's duration of {:g} s",
                                   to_seconds(duration)));
  }
}

}  // namespace

Expectation read_expectation(TomlTable& table, const Scenario& scenario) {
  Expectation expectation;
  for (std::size_t kind = 0; kind < expectation_keys.size(); ++kind) {
    const std::string_view key = expectation_keys[kind];
    std::optional<Condition> condition = read_condition(table, key, scenario);
    if (!condition) continue;
    if (expectation.line != 0)
      table.fail(key, fmt::format("'{}' needs an [[expect]] of its own", key));
    expectation = {table.line(key), static_cast<Kind>(kind), std::move(*condition)};
  }
  expectation.after = read_edge(table, "after", scenario);
  expectation.until = read_edge(table, "until", scenario);
  for (const char* key : {"for", "within"}) {
    if (const std::optional<Ticks> length = read_time(table, key, scenario))
      expectation.length = length;
  }
  expectation.only_while = read_condition(table, "while", scenario);

  table.check_keys();
  if (expectation.line == 0)
    table.fail("always", "an [[expect]] needs 'always', 'never', 'eventually' or 'at_end'");
  check_window(table, expectation, scenario.duration);
  return expectation;
}

std::optional<Condition> read_condition(TomlTable& table, std::string_view key,
                                        const Scenario& scenario) {
  std::optional<Condition> condition;
  table.use_text(
      key, [&](const std::string& text) { condition = parse_condition(text, scenario.scope); });
  return condition;
}

std::optional<Ticks> read_time(TomlTable& table, std::string_view key, const Scenario& scenario) {
  float seconds = 0;
  if (!table.get(key, seconds, 0, longest_scenario_seconds)) return std::nullopt;
  if (to_ticks(seconds) > scenario.duration) {
    table.fail(key, fmt::format("'{}' is past the scenario's duration of {:g} s", key,
                                to_seconds(scenario.duration)));
  }
  return to_ticks(seconds);
}

}  // namespace nightshift::lab::scenarios
