#include "client/scene/event_cues.hpp"

#include "client/scene/death.hpp"

namespace nightshift::scene {

std::optional<Cue> cue_from(std::span<const audio::Sound> table, const Event& event,
                            const Frame& frame) {
  const auto sound = std::ranges::find_if(table, [&](const audio::Sound& row) {
    return row.trigger.event == event.kind &&
           (row.trigger.topic.empty() || row.trigger.topic == event.facts.item_or_topic());
  });
  if (sound == table.end() || event.kind.empty()) return std::nullopt;
  const Entity* entity = find_entity(frame.view(), event.entity);
  Cue cue{.kind = &*sound,
          .look = entity != nullptr ? entity->look : 0,
          .count = event.count,
          .text = event.text,
          .variant = event.facts.item_or_topic()};
  const audio::Trigger& trigger = sound->trigger;
  const bool by_viewer = entity != nullptr && frame.is_seen_through(*entity);
  if (trigger.origin == audio::Origin::fixture ||
      (trigger.origin == audio::Origin::body && !by_viewer))
    cue.position = event.position + glm::vec3(0, trigger.height, 0);
  return cue;
}

EntityId hearer_of(const Frame& frame) {
  const bool through_eyes = frame.subject != nullptr && frame.is_seen_through(*frame.subject);
  return through_eyes ? frame.subject->id : EntityId::none;
}

void add_event_cues(const Frame& frame, const ModeScene& mode, std::vector<Cue>& cues) {
  for (const Event& event : frame.frame_state.fresh) {
    if (!event.is_for(hearer_of(frame))) continue;
    std::optional<Cue> cue = mode.cue_for(event, frame);
    if (!cue) cue = cue_from(audio::table::shared_sounds, event, frame);
    if (cue) cues.push_back(std::move(*cue));
  }

  for (const Entity& player : frame.view().entities) {
    if (!is_caught(player)) continue;
    const auto has_screamed = [&](double seconds) {
      return death_time(player, seconds) >= beat::scream;
    };
    if (has_screamed(frame.frame_state.seconds) && !has_screamed(frame.previous_seconds)) {
      cues.push_back({death_style(player).scream, frame.sound_source(player)});
    }
  }
}

}  // namespace nightshift::scene
