#include "client/modes/funhouse/scene/maze_lights.hpp"

#include <glm/common.hpp>

#include "client/figure/noise.hpp"
#include "client/scene/death.hpp"
#include "shared/modes/funhouse/kinds.hpp"

namespace nightshift::scene {
namespace {

constexpr glm::vec3 tungsten{1.5F, 1.08F, 0.6F};
constexpr glm::vec3 ember{1.5F, 0.5F, 0.12F};
constexpr glm::vec3 alarm_red{1.7F, 0.26F, 0.2F};
constexpr glm::vec3 flash_white{4.2F, 4.5F, 5.2F};
constexpr glm::vec3 death_light{1.5F, 1.3F, 1.0F};
constexpr glm::vec3 viewing_light{0.16F, 0.2F, 0.3F};

constexpr float cooling_lag = 0.035F;  // seconds
constexpr float least_glow = 0.01F;
constexpr float deepest_shimmer = 0.06F;  // too faint to count as a flash

// A first-person camera shows only that player's light. Any other camera shows every player's.
bool shows_light_of(EntityId player, const Frame& frame) {
  return frame.mode != CameraMode::player || player == frame.subject->id;
}

bool is_dying(const Frame& frame) {
  return frame.mode == CameraMode::player && is_caught(*frame.subject);
}

}  // namespace

MazeLight flash_from(const Briefing& briefing, glm::vec3 lens, float yaw, float pitch) {
  return {.at = lens + glm::vec3(0, 0.12F, 0),
          .aim = view_direction(yaw, pitch),
          .colour = flash_white,
          .reach = briefing.player_gaze.lit_range};
}

void MazeLights::follow_lamps(const Frame& frame, const FlashLimiter& limiter) {
  if (frame.cut) bulbs_.clear();
  for (auto& [cell, bulb] : bulbs_) bulb.wanted = 0;
  for (const Entity& lamp : frame.view().entities) {
    if (lamp.kind != entity_kind::lamp || !shows_light_of(EntityId(lamp.look), frame)) continue;
    const auto [entry, is_new] = bulbs_.try_emplace(hex_grid::cell_at(lamp.position));
    Bulb& bulb = entry->second;
    if (is_new && !frame.cut) bulb.flasher.shown = 0;
    bulb.wanted = std::max(bulb.wanted, figure::ramp(0, 1, lamp.progress));
    // Skip the blink if the flash limiter could not relight the lamp in time. Otherwise the picture
    // would hide something that the rules count as seen.
    if (lamp.state == entity_state::catching && !limiter.has_room(Claim::player))
      bulb.wanted = std::max(bulb.wanted, bulb.flasher.shown.value_or(0));
    if (is_dying(frame)) bulb.wanted = std::min(bulb.wanted, 0.12F);
  }
}

void MazeLights::burn_bulbs(const Frame& frame, FlashLimiter& limiter, MazeScene& maze) {
  for (auto& [cell, bulb] : bulbs_) {
    const float alarm = cell >= maze.safe_cells ? 1 : 0;
    const float before = bulb.flasher.shown.value_or(0);
    bulb.alarm =
        before == 0 ? alarm : bulb.alarm + (alarm - bulb.alarm) * figure::catch_up(frame.dt, 0.4F);

    const float afterglow = before * (1 - figure::catch_up(frame.dt, cooling_lag));
    const float heat = limiter.pass(
        bulb.flasher, std::max(bulb.wanted, afterglow > least_glow ? afterglow : 0), Claim::player);
    if (heat == 0) continue;
    const float shimmer =
        frame.comfort.no_flash
            ? 0
            : deepest_shimmer * std::abs(figure::wander(frame.frame_state.seconds * 13, 400));
    const glm::vec3 colour =
        glm::mix(glm::mix(ember, tungsten, figure::ease(0.1F, 0.95F, heat)), alarm_red, bulb.alarm);
    maze.lights.push_back(
        {.at = hex_grid::cells()[cell].centre + glm::vec3(0, hex_grid::lamp_height, 0),
         .colour = colour * (heat * glm::mix(0.4F, 1.0F, heat) * (1 - shimmer)),
         .reach = lamp_reach,
         .hangs = true});
  }
  std::erase_if(bulbs_, [](const auto& entry) {
    return entry.second.wanted == 0 && entry.second.flasher.shown == 0.0F;
  });
}

void MazeLights::fire_flashes(const Frame& frame, FlashLimiter& limiter, MazeScene& maze) {
  // With the no-flash option, the flash is a slow swell, no brighter than a lamp.
  const bool gentle = frame.comfort.no_flash;
  const float length = gentle ? 0.8F : static_cast<float>(to_seconds(flash_time));
  for (const Entity& player : frame.view().entities) {
    if (player.kind != entity_kind::player || !shows_light_of(player.id, frame)) continue;
    const std::optional<float> age = frame.age(event_kind::flash, player);
    const float wanted = age ? figure::ramp(length, 0.6F * length, *age) : 0;
    const float strength = limiter.pass(flashes_[player.id], wanted, Claim::story);
    if (strength == 0) continue;
    maze.lights.push_back(
        flash_from(frame.briefing, frame.eyes_of(player), player.yaw, player.pitch));
    maze.lights.back().colour *= strength * (gentle ? 0.3F : 1);
  }
}

void MazeLights::shine(const Frame& frame, const Camera& camera, FlashLimiter& limiter,
                       MazeScene& maze) {
  // The most urgent lights go through the flash limiter first, so that the others can share their
  // flash.
  const Entity* victim = nearest(frame.view(), camera.eye, is_caught);
  const bool attacked = victim != nullptr && shows_light_of(victim->id, frame);
  if (const float strength = limiter.pass(death_, attacked ? 1 : 0, Claim::story); attacked) {
    const Beam beam = death_beam(death_of(*victim, frame));
    // The light is placed near the victim, whose position is never inside a wall.
    const glm::vec3 at = glm::mix(beam.origin, frame.eyes_of(*victim), glm::vec3(0.5F, 0, 0.5F));
    maze.lights.push_back({at, beam.direction, death_light * strength, 1.7F});
  }
  fire_flashes(frame, limiter, maze);
  follow_lamps(frame, limiter);
  burn_bulbs(frame, limiter, maze);
  if (frame.mode == CameraMode::grinny || frame.mode == CameraMode::free) {
    maze.lights.push_back(
        {camera.eye, view_direction(camera.yaw, camera.pitch), viewing_light, 2 * lamp_reach});
  }
}

}  // namespace nightshift::scene
