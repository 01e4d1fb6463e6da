// Who is on the crew, who is on tonight's list, and the letters that come about them.
#pragma once

#include <algorithm>

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night_watch {

template <typename Value>
bool has(const std::vector<Value>& list, const std::type_identity_t<Value>& value) {
  return std::ranges::find(list, value) != list.end();
}

// One of a list that is not empty.
template <typename List>
const auto& pick(Random& random, const List& list) {
  return list[random.below(list.size())];
}

// A blank person, if the crew file has lost the name since the game was saved.
const Person& person_named(const ConstContext& context, std::string_view name);

// Every visitor and every name on the rota has one.
template <typename Own>
auto& acquaintance(Own& mode_state, std::string_view name) {
  auto& crew = mode_state.checkpoint.crew;
  return crew.at(
      static_cast<std::size_t>(std::ranges::find(crew, name, &Acquaintance::name) - crew.begin()));
}

// Clears the building, mourns those who were lost, and draws up tonight's list.
void open_checkpoint(const Context& context);

void post_lesson(const Context& context, Lesson lesson);

// Gives one of the next to come a faulty pass, and a letter to explain it.
void excuse_somebody(const Context& context, std::optional<Flaw> field);

// Whether their department answers no personal questions tonight.
bool declines(const ConstContext& context, const Person& person);

// The whole list; or with a name, what it says of that one.
void describe_crew_list(const ConstContext& context, Panel& panel, std::string_view only = {});

}  // namespace nightshift::night_watch
