#include "client/modes/overtime/scene/displays.hpp"

#include "client/figure/noise.hpp"

namespace nightshift::scene {
namespace {

constexpr glm::vec3 green{0.16F, 1, 0.3F};
constexpr glm::vec3 amber{1, 0.5F, 0.08F};
constexpr float counter_start = 1997;
constexpr double breath_seconds = 2;

std::string digits(float number, char padding) {
  const std::string text = std::to_string(std::clamp(std::lround(number), 0L, 9999L));
  return std::string(4 - text.size(), padding) + text;
}

// A slow pulse in brightness that catches the eye, but is too small to count as a flash.
float breath(const Frame& frame) {
  if (frame.comfort.no_flash) return 1;
  const auto turn = static_cast<float>(std::fmod(frame.frame_state.seconds / breath_seconds, 1.0));
  return 0.85F + 0.15F * std::cos(2 * pi * turn);
}

// The display's text is empty if the machine shows only its clock.
Display display_of(const Entity& machine, const Frame& frame) {
  Display display{.machine = machine.position, .yaw = machine.yaw, .colour = green, .glow = 1};
  if (machine.state == entity_state::calling) {
    display.text = "FInd";
    if (const Entity* tape = find_kind(frame.view().entities, entity_kind::tape)) {
      display.target = tape->position;
      display.text = digits(std::min(flat_distance(machine.position, tape->position), 99.0F), ' ');
    }
  } else if (machine.state == entity_state::loaded || machine.state == entity_state::rewinding) {
    display.text = digits(counter_start * figure::ramp(1, 0, machine.progress), '0');
    display.colour = amber;
    display.glow = 0.8F;
  } else if (frame.subject != nullptr && frame.subject->carrying) {
    display.text = "LOAd";
    display.glow = 0.4F;
  } else {
    display.glow = 0;
  }
  return display;
}

}  // namespace

void Displays::light(const Frame& frame, FlashLimiter& limiter, Scene& scene) {
  std::erase_if(glows_, [&](const auto& glow) { return !find_entity(frame.view(), glow.first); });
  for (const Entity& machine : frame.view().entities) {
    if (machine.kind != entity_kind::tape_player) continue;
    Display display = display_of(machine, frame);
    // The room goes dark behind Grinny's face.
    if (scene.mood == Mood::dying && frame.mode == CameraMode::player) display.glow = 0;
    display.glow = limiter.pass(glows_[machine.id], display.glow, Claim::player) * breath(frame);
    if (!display.text.empty()) scene.displays.push_back(std::move(display));
  }
}

}  // namespace nightshift::scene
