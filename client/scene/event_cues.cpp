#include "client/scene/event_cues.hpp"

#include "client/scene/death.hpp"

namespace nightshift::staging {
namespace {

struct EventSound {
  std::string_view event;
  CueKind cue;
  std::optional<float> height = 0;  // of the sound above the event's position
};

constexpr float mouth_height = 1.65F;
constexpr float waist_height = 1;
constexpr std::nullopt_t everywhere = std::nullopt;
constexpr std::array event_sounds{
    EventSound{event_kind::tape_collected, CueKind::tape_collected},
    EventSound{event_kind::exit_opened, CueKind::exit_opened},
    EventSound{event_kind::grinny_woke, CueKind::grinny_woke, mouth_height},
    EventSound{event_kind::whisper, CueKind::whisper, mouth_height},
    EventSound{event_kind::flicker_warning, CueKind::beam_warning},
    EventSound{event_kind::caught, CueKind::caught},
    EventSound{event_kind::escaped, CueKind::escaped},
    EventSound{event_kind::tape_appeared, CueKind::tape_appeared, waist_height},
    EventSound{event_kind::tape_taken, CueKind::tape_taken, waist_height},
    EventSound{event_kind::tape_loaded, CueKind::tape_loaded, waist_height},
    EventSound{event_kind::tape_rewound, CueKind::tape_rewound, waist_height},
    EventSound{event_kind::battery_low, CueKind::battery_low, waist_height},
    EventSound{event_kind::battery_dead, CueKind::battery_dead, waist_height},
    EventSound{event_kind::growl, CueKind::growl, mouth_height},
    EventSound{event_kind::duct_thump, CueKind::duct_thump},
    EventSound{event_kind::vent_entered, CueKind::vent_entered, waist_height},
    EventSound{event_kind::vent_rattle, CueKind::vent_rattle, waist_height},
    EventSound{event_kind::door_moved, CueKind::door_shut, waist_height},
    EventSound{event_kind::door_rattled, CueKind::door_rattled, waist_height},
    EventSound{event_kind::item_taken, CueKind::item_taken},
    EventSound{event_kind::item_dropped, CueKind::item_dropped},
    EventSound{event_kind::item_applied, CueKind::item_applied, waist_height},
    EventSound{event_kind::encounter, CueKind::encounter, mouth_height},
    EventSound{event_kind::breathing, CueKind::breathing, waist_height},
    EventSound{event_kind::bell, CueKind::bell, mouth_height},
    EventSound{event_kind::spoke, CueKind::spoke, mouth_height},
    EventSound{event_kind::admitted, CueKind::admitted, mouth_height},
    EventSound{event_kind::refused, CueKind::refused, mouth_height},
    EventSound{event_kind::locked_down, CueKind::locked_down, mouth_height},
    EventSound{event_kind::round_began, CueKind::round_began, everywhere},
    EventSound{event_kind::round_waning, CueKind::round_waning, everywhere},
    EventSound{event_kind::rage_began, CueKind::rage_began, everywhere},
    EventSound{event_kind::hour_changed, CueKind::hour_changed, everywhere},
    EventSound{event_kind::heart_failed, CueKind::heart_failed, everywhere},
    EventSound{event_kind::night_began, CueKind::night_began, everywhere},
    EventSound{event_kind::night_ended, CueKind::night_ended, everywhere},
    EventSound{event_kind::paged, CueKind::paged, everywhere},
    EventSound{event_kind::mail_came, CueKind::mail_came, everywhere},
    EventSound{event_kind::power_failed, CueKind::power_failed, everywhere},
    EventSound{event_kind::power_restored, CueKind::power_restored, everywhere},
    EventSound{event_kind::bought, CueKind::bought, everywhere},
    EventSound{event_kind::task_done, CueKind::task_done, everywhere},
    EventSound{event_kind::chore_found, CueKind::chore_found, everywhere},
    EventSound{event_kind::clue_found, CueKind::clue_found, everywhere},
    EventSound{event_kind::complained, CueKind::complained, everywhere},
    EventSound{event_kind::bays_locked, CueKind::bays_locked, everywhere},
};

// Empty if there is no door there.
std::string door_kind_at(const Level& level, glm::vec3 place) {
  std::string kind;
  float least = 3;
  for (const Block& block : level.blocks) {
    if (!block.door || glm::distance(block.at, place) >= least) continue;
    least = glm::distance(block.at, place);
    kind = block.kind;
  }
  return kind;
}

Cue cue_for(const Event& event, const EventSound& sound, const Frame& frame) {
  const Entity* entity = find_entity(frame.view(), event.entity);
  Cue cue{.kind = sound.cue,
          .look = entity != nullptr ? entity->look : 0,
          .count = event.count,
          .text = event.text};
  const bool door = event.kind == event_kind::door_moved;
  if (door) {
    if (event.count == 1) cue.kind = CueKind::door_opened;
    cue.text = door_kind_at(frame.level(), event.position);
  }
  const bool own = entity != nullptr && frame.is_seen_through(*entity) && !door &&
                   cue.kind != CueKind::exit_opened;
  if (sound.height && !own) cue.position = event.position + glm::vec3(0, *sound.height, 0);
  return cue;
}

}  // namespace

EntityId hearer_of(const Frame& frame) {
  const bool through_eyes = frame.subject != nullptr && frame.is_seen_through(*frame.subject);
  return through_eyes ? frame.subject->id : EntityId::none;
}

void add_event_cues(const Frame& frame, std::vector<Cue>& cues) {
  for (const Event& event : frame.moment.fresh) {
    const auto sound = std::ranges::find(event_sounds, event.kind, &EventSound::event);
    if (sound == event_sounds.end() || !event.is_for(hearer_of(frame))) continue;
    cues.push_back(cue_for(event, *sound, frame));
  }

  for (const Entity& player : frame.view().entities) {
    if (!is_caught(player)) continue;
    const auto has_screamed = [&](double seconds) {
      return death_time(player, seconds) >= beat::scream;
    };
    if (has_screamed(frame.moment.seconds) && !has_screamed(frame.previous_seconds)) {
      cues.push_back({CueKind::scream, frame.sound_source(player)});
    }
  }
}

}  // namespace nightshift::staging
