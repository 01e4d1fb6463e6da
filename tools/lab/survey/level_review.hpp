// Finds what is wrong with a level that the game would load.
#pragma once

#include <deque>
#include <optional>

#include "server/session/setup.hpp"
#include "tools/lab/survey/survey.hpp"

namespace nightshift::lab::survey {

struct Fault {
  bool is_error = false;  // otherwise it is a warning
  std::string message;    // with the file, and any line
  std::optional<glm::vec3> at;
};

struct LevelReview {
  std::deque<Survey> surveys;  // one for each mode
  std::vector<Fault> faults;   // those that have a place come first
};

// `setups` has the level in each mode that can play it, and must outlive the review.
LevelReview review_level(std::span<const std::shared_ptr<const session::Setup>> setups);

}  // namespace nightshift::lab::survey
