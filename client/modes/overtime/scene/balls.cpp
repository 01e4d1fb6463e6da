#include "client/modes/overtime/scene/balls.hpp"

#include <array>

#include "client/figure/noise.hpp"
#include "shared/modes/overtime/kinds.hpp"

namespace nightshift::scene {
namespace {

constexpr float resting_height = 0.095F;  // of a ball's middle

glm::vec3 ball_colour(std::int64_t number) {
  constexpr std::array<glm::vec3, 5> colours{{{0.77F, 0.02F, 0.03F},
                                              {0.02F, 0.54F, 0.69F},
                                              {0.9F, 0.6F, 0.02F},
                                              {0.04F, 0.52F, 0.06F},
                                              {0.9F, 0.14F, 0.43F}}};
  return colours.at(static_cast<std::size_t>(figure::chance(number, 330) * colours.size()));
}

// The rules throw a ball from the eye, and stop it where it lands. It is drawn leaving a hand, and
// bouncing.
glm::vec3 drawn_place(const Entity& ball, const Frame& frame) {
  glm::vec3 place = ball.position + glm::vec3(0, resting_height, 0);
  const float landed = frame.age(event_kind::ball_landed, ball).value_or(1);
  place.y += 0.35F * std::pow(figure::ramp(1, 0, landed), 2.0F) *
             std::abs(std::sin(pi * landed * (2.5F + 2 * landed)));
  if (const Entity* thrower = nearest(frame.view(), place, is_in_play)) {
    const float held = figure::ramp(2.5F, 0, glm::distance(frame.eyes_of(*thrower), ball.position));
    place += held * (0.35F * view_direction(thrower->yaw - 1, 0) - glm::vec3(0, 0.4F, 0)) *
             figure::ramp(0.5F, 1.2F, ball.position.y - thrower->position.y);
  }
  return place;
}

// Grinny digs with both hands, and each ball is flung again as soon as it has come down.
void fling_balls(glm::vec3 pit, float force, const Frame& frame, Scene& scene) {
  constexpr int flying = 18;
  constexpr double flight_seconds = 0.7;
  for (int ball = 0; ball < flying; ++ball) {
    const double flights = frame.frame_state.seconds / flight_seconds + figure::chance(ball, 331);
    const std::int64_t flight = static_cast<std::int64_t>(flights) * flying + ball;
    const auto share = static_cast<float>(flights - std::floor(flights));
    const float height = 4 * share * (1 - share) * force * (0.5F + figure::chance(flight, 332));
    const glm::vec3 place =
        along(pit, heading(2 * pi * figure::chance(flight, 333)), 0.75F + share);
    scene.balls.push_back({place + glm::vec3(0, 0.25F + height, 0), 0.4F * ball_colour(flight)});
  }
}

}  // namespace

void add_loose_balls(const Frame& frame, const Places& places, Scene& scene) {
  for (const Entity& entity : frame.view().entities) {
    if (entity.kind == entity_kind::ball) {
      scene.balls.push_back({drawn_place(entity, frame), 0.6F * ball_colour(entity.teleports)});
    }
    const Nook* nook = places.nook(EntityId(entity.look));
    if (entity.pose == pose_kind::searching && nook != nullptr && !nook->block)
      fling_balls(nook->hideout.middle, search_of(EntityId(entity.look), frame).rattle, frame,
                  scene);
  }
}

void heap_balls(glm::vec3 eye, float heaped, Search search, const Frame& frame, Scene& scene) {
  struct Ring {
    float elevation;
    int count;
    float distance;
  };
  // The eye looks out between the rings below it and above it, past a few balls that join them.
  constexpr std::array<Ring, 7> rings{{{-0.75F, 8, 0.27F},
                                       {-0.44F, 12, 0.34F},
                                       {-0.08F, 4, 0.36F},
                                       {0.3F, 4, 0.36F},
                                       {0.74F, 11, 0.33F},
                                       {0.95F, 7, 0.42F},
                                       {1.35F, 3, 0.36F}}};
  std::int64_t number = 0;
  for (const auto& [elevation, count, distance] : rings) {
    for (int place = 0; place < count; ++place, ++number) {
      const auto jitter = [&](std::uint32_t stream) {
        return figure::chance(number, stream) - 0.5F;
      };
      const float yaw = 2 * pi * (static_cast<float>(place) + 0.5F) / static_cast<float>(count);
      const float shake =
          0.06F * search.rattle *
          figure::wander(frame.frame_state.seconds * 7, 340 + static_cast<std::uint32_t>(number));
      const glm::vec3 way =
          view_direction(yaw + 0.2F * jitter(334), elevation + 0.14F * jitter(335) + shake);
      const glm::vec3 sunk(0, 0.6F * (1 - heaped), 0);
      const glm::vec3 swept = glm::vec3(way.x, -0.3F, way.z) * search.torn;
      scene.balls.push_back({eye + way * distance + swept - sunk,
                             (0.07F + 0.06F * jitter(336)) * ball_colour(number)});
    }
  }
}

}  // namespace nightshift::scene
