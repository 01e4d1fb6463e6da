#include "client/ui/captions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>
#include <utility>

#include "client/ui/sound_words.hpp"
#include "shared/modes/funhouse/kinds.hpp"

namespace nightshift::ui {
namespace {

constexpr double caption_seconds = 2.5;
constexpr std::size_t max_captions = 3;
constexpr float close_within = 5;  // metres
constexpr float far_beyond = 14;

std::string_view range_of(const Cue& cue, const Camera& listener) {
  // In the order of Loudness.
  constexpr std::array<std::string_view, 4> grades{", IN HERE", ", through a doorway",
                                                   ", next door", ", far"};
  if (cue.grade) return grades.at(static_cast<std::size_t>(*cue.grade));
  const float distance = flat_distance(listener.eye, *cue.position);
  if (distance < close_within) return ", close";
  return distance > far_beyond ? ", far" : "";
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
  return fmt::format("{}[{}, {}{}]{}", direction.before, words, direction.name,
                     range_of(cue, listener), direction.after);
}

}  // namespace

void Captions::hear(const Scene& scene) {
  listener_ = scene.camera;
  if (scene.cut || !scene.room) heard_.clear();
  std::erase_if(heard_,
                [&](const Heard& old) { return scene.seconds - old.seconds > caption_seconds; });
  for (const Cue& cue : scene.cues) {
    // In the maze the tape's flaws are all but silent.
    if (cue.kind != CueKind::glitch || !scene.ambience.maze) note(cue, scene.seconds);
  }
  note_hinges(scene);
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

// A door that is being eased open outside the picture. A player's own is in it.
void Captions::note_hinges(const Scene& scene) {
  const std::map<EntityId, float> before = std::exchange(swings_, {});
  if (!scene.ambience.maze || scene.camera.cutaway) return;
  const Camera& camera = scene.camera;
  for (const Entity& door : scene.entities) {
    if (door.state != entity_state::eased ||
        std::ranges::count(scene.ambience.maze->doors, door.id) == 0)
      continue;
    swings_[door.id] = door.progress;
    const auto was = before.find(door.id);
    const float turn = wrap_angle(bearing(camera.eye, door.position) - camera.yaw);
    if (was == before.end() || door.progress <= was->second || std::abs(turn) < camera.fov / 2)
      continue;
    const bool here = flat_distance(camera.eye, door.position) < 2 * hex_grid::apothem;
    note({.kind = CueKind::door_eased,
          .position = door.position,
          .grade = here ? Loudness::here : Loudness::clear},
         scene.seconds);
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
