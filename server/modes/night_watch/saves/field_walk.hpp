// Visits every part of a state through the parts' field lists, so that a new field is never
// overlooked.
#pragma once

#include "server/modes/night_watch/rules/state.hpp"

namespace nightshift::night_watch {

template <typename Action>
class PartWalk {
 public:
  explicit PartWalk(const Action& action) : action_(action) {}

  void operator()(const char* /*name*/, auto& field) const { enter(field); }

  template <typename Part>
  void enter(Part& part) const {
    if constexpr (std::is_invocable_v<const Action&, Part&>) action_(part);
    if constexpr (requires { Part::fields(part, *this); }) Part::fields(part, *this);
  }

  template <typename Part>
  void enter(std::vector<Part>& list) const {
    for (Part& part : list) enter(part);
  }

  template <typename Part>
  void enter(std::optional<Part>& part) const {
    if (part) enter(*part);
  }

 private:
  const Action& action_;
};

// Calls `action` with each part that it has an overload for, at any depth, outermost first.
void for_each_part(NightState& mode_state, const auto& action) {
  PartWalk(action).enter(mode_state);
}

}  // namespace nightshift::night_watch
