// What is written at the end of a round in Funhouse, above and below the photograph.
#pragma once

#include <string>

#include "client/ui/screens.hpp"
#include "shared/world/view.hpp"

namespace nightshift::ui {

// To a player if the view is a player's, and otherwise to an onlooker.
struct Verdict {
  std::string headline;
  std::string cause;
  glm::vec4 colour{0};
};
Verdict word_verdict(const View& view, const Style& style);

// Such as "ANN  2:1  BEN", with the viewer first. Empty unless it is a duel.
std::string score_line(const View& view);

// With nothing on offer it is only a backdrop, as between two rounds.
Page verdict_page(const Style& style, const View& view, EndingOffers offers = {});

// The y of its main button.
inline constexpr float verdict_button_y = 408;

}  // namespace nightshift::ui
