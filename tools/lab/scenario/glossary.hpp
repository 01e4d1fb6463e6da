// What each part of the vocabulary fills in: its quantities and its functions, by name.
#pragma once

#include "tools/lab/scenario/vocabulary.hpp"

namespace nightshift::scenarios {

using Words = std::vector<std::string>;

inline Words words(std::initializer_list<std::string_view> list) {
  return {list.begin(), list.end()};
}

// A function's arguments, which check themselves as they are taken. Each getter throws BadInput.
struct Call {
  std::string_view function;
  std::span<const Argument> arguments;
  Scope scope;

  // The only argument.
  std::string one_of(std::string_view what, const Words& choices) const;
  std::string any_text(std::string_view what, std::string_view example) const;
  // One of several.
  std::string word(std::size_t index, std::string_view what, const Words& choices) const;
  Place place(std::size_t index) const;
};

struct Glossary {
  std::map<std::string, Quantity, std::less<>> quantities;
  std::map<std::string, Quantity (*)(const Call&), std::less<>> functions;
};

// Where a body is and what it is doing, as NAME.x, NAME.state and so on.
void add_body(Glossary& glossary, const std::string& name, EntityId id, Words states);

// Night Watch's part.
void add_night_words(Glossary& glossary);
Words night_event_kinds();
Words interaction_kinds();
std::map<std::string, EntityId, std::less<>> night_bodies();

// Funhouse's.
void add_maze_words(Glossary& glossary, const Scope& scope);
Words maze_sound_kinds();
Words maze_event_kinds();

}  // namespace nightshift::scenarios
