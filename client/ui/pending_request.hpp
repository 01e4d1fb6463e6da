// Ignores a repeated request until the server has answered the first.
#pragma once

#include <algorithm>
#include <vector>

#include "client/ui/context.hpp"

namespace nightshift::ui {

class PendingRequest {
 public:
  // Call once a frame. Drops a repeated interaction until the view shows the answer, and drops
  // every interaction while a sheet is closing.
  void sift(const Context& context, Requests& requests) {
    if (!context.awaits_answer) asked_.clear();
    Interaction& request = requests.interaction;
    if (request.kind.empty()) return;
    const auto forestalls = [&](const Interaction& earlier) {
      return request.asks_for(earlier) || earlier.kind == interaction_kind::close;
    };
    if (std::ranges::none_of(asked_, forestalls)) {
      asked_.push_back(request);
    } else {
      request = {};
      requests.sound.reset();
    }
  }

 private:
  std::vector<Interaction> asked_;
};

}  // namespace nightshift::ui
