#include "client/modes/night_watch/ui/changes.hpp"

#include <fmt/core.h>

#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::ui {
namespace {

constexpr double fresh_seconds = 4;

// A text that differs whenever the part would look different.
std::string summary_of(HudPart part, const View& view, const Entity* player) {
  switch (part) {
    case HudPart::tasks:
      return fmt::format("{} {} {}", view.stage, view.objectives.size(),
                         std::ranges::count(view.objectives, 0U, &Objective::done));
    case HudPart::sanity:
      return std::to_string(reading_of(view, gauge_kind::sanity));
    case HudPart::standing:
      return fmt::format("{} {}", reading_of(view, gauge_kind::standing),
                         reading_of(view, gauge_kind::money));
    case HudPart::slots: {
      std::string slots;
      if (const Panel* held = find_kind(view.panels, panel_kind::slots)) {
        for (const Line& slot : held->lines) slots += fmt::format(" {} {}", slot.kind, slot.value);
      }
      return slots;
    }
    default:
      return fmt::format("{} {}", view.stage, player != nullptr && player->light);
  }
}

}  // namespace

void Changes::observe(const client::FrameState& frame_state, const Entity* player) {
  for (std::size_t index = 0; index < parts_.size(); ++index) {
    Part& part = parts_.at(index);
    const std::string reading = summary_of(static_cast<HudPart>(index), frame_state.view, player);
    const bool is_first = part.reading.empty();
    if (std::exchange(part.reading, reading) != reading && !is_first)
      part.changed_at = frame_state.seconds;
  }
}

bool Changes::is_fresh(HudPart part, double seconds) const {
  const std::optional<double> changed_at = parts_.at(static_cast<std::size_t>(part)).changed_at;
  return changed_at && seconds >= *changed_at && seconds < *changed_at + fresh_seconds;
}

}  // namespace nightshift::ui
