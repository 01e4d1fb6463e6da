#include "client/ui/pause_switch.hpp"

namespace nightshift::ui {
namespace {

constexpr double patience = 2;  // seconds, before a request is made again

}  // namespace

std::string_view PauseSwitch::update(double dt, const View& view, bool& menu_open) {
  const bool paused = view.screen == screen_kind::paused;
  if (paused != was_paused_) {
    if (paused && asked_ != interaction_kind::pause) menu_open = true;
    was_paused_ = paused;
    asked_ = {};
  }
  waited_ += dt;
  const std::string_view wanted = menu_open ? interaction_kind::pause : interaction_kind::resume;
  const bool awaiting_answer = !asked_.empty() && waited_ < patience;
  if (awaiting_answer || find_kind(view.interactions, wanted) == nullptr) return {};
  asked_ = wanted;
  waited_ = 0;
  return wanted;
}

}  // namespace nightshift::ui
