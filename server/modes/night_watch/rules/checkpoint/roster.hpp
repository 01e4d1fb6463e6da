// Who is on the crew, who is on tonight's list, and the letters that come about them.
#pragma once

#include <algorithm>

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night_watch {

template <typename Value>
bool has(const std::vector<Value>& list, const std::type_identity_t<Value>& value) {
  return std::ranges::find(list, value) != list.end();
}

// Picks an item from `list`, which must not be empty.
template <typename List>
const auto& pick(Random& random, const List& list) {
  return list[random.below(list.size())];
}

// Returns a blank person if the name has been removed from the crew file since the game was saved.
const Person& person_named(const ConstContext& context, std::string_view name);

// Every visitor and every name on the rota has an Acquaintance.
template <typename Own>
auto& acquaintance(Own& mode_state, std::string_view name) {
  auto& crew = mode_state.checkpoint.crew;
  return crew.at(
      static_cast<std::size_t>(std::ranges::find(crew, name, &Acquaintance::name) - crew.begin()));
}

// Clears the building, mourns those who were lost, and draws up tonight's list.
void open_checkpoint(const Context& context);

void post_lesson(const Context& context, Lesson lesson);

// Gives one of the next visitors a faulty pass, and sends a letter that explains the fault.
void excuse_somebody(const Context& context, std::optional<Flaw> field);

// Whether their department answers no personal questions tonight.
bool declines(const ConstContext& context, const Person& person);

// Describes the whole crew list or, if `only` is given, just that person's entry.
void describe_crew_list(const ConstContext& context, Panel& panel, std::string_view only = {});

}  // namespace nightshift::night_watch
