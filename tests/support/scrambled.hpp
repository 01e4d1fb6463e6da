// Makes the text for people meaningless, so that a test can show that no program depends on it.
#pragma once

#include <string>

#include "shared/world/view.hpp"

namespace nightshift {

// It keeps the spaces and the length, which decide the layout and the time that reading takes.
// Different texts stay different. The cipher depends on the length and on the `key`, so a text is
// no longer found inside a longer one, or in a field with another key.
inline void scramble(std::string& text, std::size_t key) {
  constexpr std::size_t printable = '~' - '!' + 1;
  std::size_t shift = key + 7 * text.size();
  for (char& letter : text) {
    shift += 13;
    if (letter >= '!' && letter <= '~')
      letter = static_cast<char>('!' + (static_cast<std::size_t>(letter) + shift) % printable);
  }
}

inline void scramble(View& view, std::vector<Event>& events) {
  if (view.self) scramble(view.self->prompt, 1);
  for (Entity& entity : view.entities) scramble(entity.name, 2);
  for (Objective& objective : view.objectives) scramble(objective.label, 3);
  for (Interaction& offer : view.interactions) scramble(offer.label, 4);
  for (Panel& panel : view.panels) {
    scramble(panel.title, 5);
    for (Line& line : panel.lines) {
      scramble(line.label, 6);
      scramble(line.text, 7);
    }
  }
  for (Event& event : events) scramble(event.text, 8);
}

}  // namespace nightshift
