#include "client/ui/captions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

namespace nightshift::ui {
namespace {

constexpr double caption_seconds = 2.5;
constexpr std::size_t max_captions = 3;
constexpr float close_within = 5;  // metres
constexpr float far_beyond = 14;

struct Wording {
  std::string_view words;  // empty if the sound tells the player nothing
  int weight = 0;          // the lightest gives way when there are too many
};

Wording wording(const Cue& cue) {
  switch (cue.kind) {
    case CueKind::step_tile:
    case CueKind::step_carpet:
    case CueKind::step_balls:
      return {cue.position ? "footsteps" : "", 0};
    case CueKind::grinny_step:
      return {"dragging steps", 3};
    case CueKind::grinny_woke:
      return {"something stirs", 3};
    case CueKind::whisper:
      return {"whispering", 3};
    case CueKind::beam_warning:
      return {"flashlight sputters", 2};
    case CueKind::exit_opened:
      return {"a door hums", 2};
    case CueKind::glitch:
      return {"static crackles", 1};
    case CueKind::tape_collected:
      return {"cassette rattles", 1};
    case CueKind::caught:
      return {"it has you", 4};
    case CueKind::scream:
      return {"shrieking", 4};
    case CueKind::tape_appeared:
      return {"a tape player hums", 1};
    case CueKind::tape_taken:
    case CueKind::tape_loaded:
      return {"cassette clatters", 1};
    case CueKind::tape_rewound:
      return {"the tape clunks to a stop", 1};
    case CueKind::battery_low:
      return {"battery beeps", 2};
    case CueKind::battery_dead:
      return {"flashlight dies", 2};
    case CueKind::growl:
      return {"GROWLING", 4};
    case CueKind::duct_thump:
      return {"thumping overhead", 3};
    case CueKind::vent_entered:
      return {"scrabbling in a vent", 3};
    case CueKind::vent_rattle:
      return {"a vent rattles", 4};
    case CueKind::vent_bang:
      return {"a grille bangs", 2};
    case CueKind::lamp_flicker:
    case CueKind::light_switch:
    case CueKind::escaped:
    default:
      break;
  }
  return {};
}

std::string caption(const Cue& cue, const Camera& listener) {
  const std::string_view words = wording(cue).words;
  if (!cue.position) return fmt::format("[{}]", words);

  struct Direction {
    std::string_view name, before, after;
  };
  // In the order in which yaw grows.
  constexpr std::array<Direction, 8> directions{{{"ahead", "▲ ", " ▲"},
                                                 {"ahead left", "◀ ", ""},
                                                 {"left", "◀ ", ""},
                                                 {"behind left", "◀ ", ""},
                                                 {"behind", "▼ ", " ▼"},
                                                 {"behind right", "", " ▶"},
                                                 {"right", "", " ▶"},
                                                 {"ahead right", "", " ▶"}}};
  const float turns = wrap_angle(bearing(listener.eye, *cue.position) - listener.yaw) / (2 * pi);
  const auto sector = static_cast<std::size_t>(std::lround((turns + 1) * directions.size()));
  const Direction& direction = directions[sector % directions.size()];
  const float distance = flat_distance(listener.eye, *cue.position);
  std::string_view range;
  if (distance < close_within) range = ", close";
  if (distance > far_beyond) range = ", far";
  return fmt::format("{}[{}, {}{}]{}", direction.before, words, direction.name, range,
                     direction.after);
}

}  // namespace

void Captions::hear(const Scene& scene) {
  listener_ = scene.camera;
  if (scene.cut || !scene.room) heard_.clear();
  std::erase_if(heard_,
                [&](const Heard& old) { return scene.seconds - old.seconds > caption_seconds; });
  for (const Cue& cue : scene.cues) note(cue, scene.seconds);
  // The hum is there to be followed, so its caption stays for as long as it does.
  const auto calling = std::ranges::find(scene.entities, entity_state::calling, &Entity::state);
  if (calling != scene.entities.end()) {
    note({CueKind::tape_appeared, calling->position}, scene.seconds);
  }
  while (heard_.size() > max_captions) {
    heard_.erase(std::ranges::min_element(
        heard_, {}, [](const Heard& old) { return wording(old.cue).weight; }));
  }
}

void Captions::note(const Cue& cue, double seconds) {
  const std::string_view words = wording(cue).words;
  if (words.empty()) return;
  // A sound that repeats keeps its line, so that the lines do not shuffle.
  const auto same =
      std::ranges::find(heard_, words, [](const Heard& old) { return wording(old.cue).words; });
  (same != heard_.end() ? *same : heard_.emplace_back()) = {cue, seconds};
}

std::vector<std::string> Captions::lines() const {
  std::vector<std::string> lines;
  lines.reserve(heard_.size());
  for (const Heard& heard : heard_) lines.push_back(caption(heard.cue, listener_));
  return lines;
}

}  // namespace nightshift::ui
