#include "client/stage/event_cues.hpp"

#include "client/stage/death.hpp"

namespace nightshift::staging {
namespace {

struct EventSound {
  std::string_view event;
  CueKind cue;
  float height = 0;  // of the sound above the event's position
};

constexpr float mouth_height = 1.65F;
constexpr float waist_height = 1;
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
};

}  // namespace

void add_event_cues(const Frame& frame, std::vector<Cue>& cues) {
  for (const Event& event : frame.moment.fresh) {
    const auto sound = std::ranges::find(event_sounds, event.kind, &EventSound::event);
    if (sound == event_sounds.end()) continue;
    const Entity* entity = find_entity(frame.view(), event.entity);
    const bool own =
        entity != nullptr && frame.is_seen_through(*entity) && sound->cue != CueKind::exit_opened;
    Cue& cue = cues.emplace_back(Cue{sound->cue});
    if (!own) cue.position = event.position + glm::vec3(0, sound->height, 0);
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
