// The lines at the foot of the picture: what has just happened, and advice for a new player.
#pragma once

#include <string>
#include <vector>

#include "client/model/moment.hpp"
#include "client/ui/typography.hpp"

namespace nightshift::ui {

struct Subtitle {
  std::string text;
  glm::vec4 colour{0};
};

// Two at most, the most pressing first. `player` is whom the picture is about, or null.
std::vector<Subtitle> subtitles(const Moment& moment, const Entity* player, const Style& style);

}  // namespace nightshift::ui
