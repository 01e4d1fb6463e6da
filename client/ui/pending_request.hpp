// Keeps a slow link from turning one wish into two requests.
#pragma once

#include <algorithm>
#include <vector>

#include "client/ui/context.hpp"

namespace nightshift::ui {

class PendingRequest {
 public:
  // Once a frame. What has been asked for is not asked for again until the view shows the answer,
  // and a sheet that is closing takes no more requests.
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
