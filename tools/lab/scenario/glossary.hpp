// The Glossary that each mode's vocabulary fills in: quantities and functions, by name.
#pragma once

#include "shared/text/toml_reader.hpp"
#include "tools/lab/scenario/vocabulary.hpp"

namespace nightshift::lab::scenarios {

inline Words words(std::initializer_list<std::string_view> list) {
  return {list.begin(), list.end()};
}

template <std::size_t Count>
Words words_in(const std::array<std::string_view, Count>& names) {
  return {names.begin(), names.end()};
}

// The value of a Word when there is nothing to name.
inline constexpr std::string_view none = "none";

// A function call's arguments. Each getter checks its argument, and throws BadInput.
struct Call {
  std::string_view function;
  std::span<const Argument> arguments;
  Scope scope;

  // Reads the only argument.
  std::string one_of(std::string_view what, const Words& choices) const;
  std::string any_text(std::string_view what, std::string_view example) const;
  // Reads one of several arguments.
  std::string word(std::size_t index, std::string_view what, const Words& choices) const;
  Place place(std::size_t index) const;
};

struct Glossary {
  std::map<std::string, Quantity, std::less<>> quantities;
  std::map<std::string, Quantity (*)(const Call&), std::less<>> functions;
};

// Where a body is and what it is doing, as NAME.x, NAME.state and so on.
void add_body(Glossary& glossary, const std::string& name, EntityId id, Words states);

// Adds each gauge as a number, named after its kind.
void add_gauges(Glossary& glossary, std::initializer_list<std::string_view> kinds);

// The error for a word or key that only this mode has.
std::string needs_mode(std::string_view word, const LabMode& mode);

// Throws BadInput if the table has a key that belongs to another mode's `keys`.
void refuse_other_modes_keys(const TomlTable& table, Keys Extension::* keys, const Scope& scope);

}  // namespace nightshift::lab::scenarios
