#include "client/ui/captions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>
#include <utility>

namespace nightshift::ui {
namespace {

constexpr double caption_seconds = 2.5;
constexpr std::size_t max_captions = 3;
constexpr float close_within = 5;  // metres
constexpr float far_beyond = 14;

// A sound of weight 0 is captioned only when someone else makes it.
audio::Wording wording(const scene::Cue& cue) {
  const audio::Wording& caption = cue.kind->caption;
  const bool slight = caption.weight == 0 && !cue.position;
  return slight || caption.only_if_graded != cue.grade.has_value() ? audio::Wording() : caption;
}

std::string_view range_of(const scene::Cue& cue, const scene::Camera& listener) {
  // In the order of Loudness.
  constexpr std::array<std::string_view, 4> grades{", IN HERE", ", through a doorway",
                                                   ", next door", ", far"};
  if (cue.grade) return grades.at(static_cast<std::size_t>(*cue.grade));
  const float distance = flat_distance(listener.eye, *cue.position);
  if (distance < close_within) return ", close";
  return distance > far_beyond ? ", far" : "";
}

std::string caption(const scene::Cue& cue, const scene::Camera& listener) {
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

void Captions::hear(const scene::Scene& scene, std::span<const scene::Cue> unheard) {
  listener_ = scene.camera;
  if (scene.cut || !scene.room) heard_.clear();
  std::erase_if(heard_,
                [&](const Heard& old) { return scene.seconds - old.seconds > caption_seconds; });
  for (const scene::Cue& cue : scene.cues) {
    if (cue.kind != audio::shared_sound("glitch") || !scene.ambience.hushed)
      note(cue, scene.seconds);
  }
  for (const scene::Cue& cue : unheard) note(cue, scene.seconds);
  // The player has to follow the hum, so its caption stays for as long as the hum lasts.
  const auto calling = std::ranges::find(scene.entities, entity_state::calling, &Entity::state);
  if (calling != scene.entities.end()) {
    note({audio::shared_sound("machine_wakes"), calling->position}, scene.seconds);
  }
  while (heard_.size() > max_captions) {
    heard_.erase(std::ranges::min_element(
        heard_, {}, [](const Heard& old) { return wording(old.cue).weight; }));
  }
}

void Captions::note(const scene::Cue& cue, double seconds) {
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
