// Funhouse's end-of-round page: the text above and below the photograph.
#pragma once

#include <string>

#include "client/ui/screens.hpp"
#include "shared/world/view.hpp"

namespace nightshift::ui {

// The wording addresses the player in a player's view, and is in the third person otherwise.
struct Verdict {
  std::string headline;
  std::string cause;
  glm::vec4 colour{0};
};
Verdict word_verdict(const View& view, const Style& style);

// Such as "ANN  2:1  BEN", with the viewer first. Empty unless it is a duel.
std::string score_line(const View& view);

// With no offers the page has no buttons, as between two rounds.
Page verdict_page(const Style& style, const View& view, const EndingOffers& offers = {});

// The y of the verdict page's main button.
inline constexpr float verdict_button_y = 408;

}  // namespace nightshift::ui
