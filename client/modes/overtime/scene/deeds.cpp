#include "client/modes/overtime/scene/deeds.hpp"

#include "client/figure/noise.hpp"
#include "shared/modes/overtime/kinds.hpp"
#include "shared/world/furnishings.hpp"

namespace nightshift::scene {
namespace {

const Event* latest_of(std::string_view kind, const Frame& frame) {
  const std::vector<Event>& recent = frame.frame_state.recent;
  const auto found = std::ranges::find(recent.rbegin(), recent.rend(), kind, &Event::kind);
  return found != recent.rend() ? &*found : nullptr;
}

// How far the next blow to a door has got. Each lands with its thump, and the last with the latch.
float blow_progress(float progress, const Frame& frame) {
  constexpr float blow_seconds = 2.0F / 3;
  const Event* thump = latest_of(event_kind::door_battered, frame);
  const float swing = thump != nullptr ? figure::ramp(0, blow_seconds, frame.age(thump->tick)) : 0;
  return std::lerp(swing, 1.0F, figure::ramp(0.92F, 1, progress));
}

}  // namespace

std::optional<figure::grinny::Deed> deed_of(const Entity& grinny, const Frame& frame) {
  using enum figure::grinny::Deed::Kind;
  const float progress = figure::ramp(0, 1, grinny.progress);
  if (grinny.pose == pose_kind::toppling) return {{topple, progress}};
  if (grinny.pose == pose_kind::forcing) return {{force, blow_progress(progress, frame)}};
  if (grinny.pose != pose_kind::searching) return std::nullopt;
  // The event that began the search names the kind of hideout.
  const Event* rattle = latest_of(event_kind::hideout_rattled, frame);
  const bool locker = rattle != nullptr && rattle->facts.topic == hideout_kind::locker;
  return {{locker ? search_high : search_low, progress}};
}

}  // namespace nightshift::scene
