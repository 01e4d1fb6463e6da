#include "client/scene/vents.hpp"

#include <glm/common.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "client/figure/grinny/manners.hpp"
#include "client/figure/noise.hpp"

namespace nightshift::scene {
namespace {

constexpr std::string_view vent_kind = "vent";
constexpr float usual_gap = 0.9F;  // from where Grinny stands to the opening
constexpr float widest_gap = 2;
constexpr float crawler_length = 2;  // either way from its middle
constexpr float gloom_depth = 0.7F;
constexpr float wide_open = 2.5F;  // radians

// When each thing happens, in shares of the climb.
struct Beats {
  float opens;
  float crawls;
  float arrives;
  float slams;
};
constexpr Beats going_in{.opens = 0.06F, .crawls = 0.26F, .arrives = 0.86F, .slams = 0.9F};
constexpr Beats coming_out{.opens = 0.41F, .crawls = 0.41F, .arrives = 0.86F, .slams = 0.96F};

const Beats& beats_of(const Climb& climb) { return climb.inwards ? going_in : coming_out; }

float share_at(const Entity& grinny, double seconds) {
  const auto allowed = static_cast<float>(to_seconds(grinny.until - grinny.since));
  return figure::ramp(0, std::max(allowed, 0.1F),
                      static_cast<float>(seconds - to_seconds(grinny.since)));
}

const Block* vent_at(const Level& level, glm::vec3 feet) {
  const Block* found = nullptr;
  float least = widest_gap;
  for (const Block& block : level.decor) {
    if (block.kind != vent_kind || glm::distance(block.at, feet) >= least) continue;
    found = &block;
    least = glm::distance(block.at, feet);
  }
  return found;
}

// How far a leaf stands open, in radians.
float swing(const Climb& climb, std::size_t side, const Frame& frame) {
  const Beats& beats = beats_of(climb);
  const float share = climb.share;
  if (share < beats.opens) {
    const double rate = frame.comfort.no_flash ? 4 : 15;
    const float shove = std::abs(
        figure::wander(frame.frame_state.seconds * rate, 75 + static_cast<std::uint32_t>(side)));
    return 0.3F * shove * figure::ramp(-0.1F, beats.opens, share);
  }
  const float since = share - beats.opens;
  const float rebound = 0.4F * figure::ease(0.035F, 0.2F, since);
  const float closing = figure::ramp(beats.slams - 0.08F, beats.slams, share);
  return (wide_open - rebound) * figure::ramp(0, 0.035F, since) * (1 - closing * closing);
}

Prop leaf_of(const Block& vent, std::size_t side, float swing) {
  const glm::vec3 half = vent.size / 2.0F;
  const glm::mat4 front =
      figure::bone_at(glm::vec3(0), vent.at, figure::rotation({.yaw = vent.yaw + pi}));
  const glm::mat4 leaf =
      figure::bone_at(glm::vec3(0), figure::on_side(half, side),
                      figure::rotation({.yaw = side == 0 ? -swing : pi + swing}));
  return {PropKind::grille,
          glm::scale(front * leaf, {half.x / grille_leaf.x, vent.size.y / grille_leaf.y, 1})};
}

}  // namespace

std::optional<Climb> climb_of(const Entity& entity, const Frame& frame) {
  const bool inwards = entity.state == entity_state::vanishing;
  if (entity.kind != entity_kind::grinny || (!inwards && entity.state != entity_state::emerging)) {
    return std::nullopt;
  }
  Climb climb{.inwards = inwards,
              .share = share_at(entity, frame.frame_state.seconds),
              .vent = vent_at(frame.level(), entity.position),
              .outwards = view_direction(inwards ? entity.yaw + pi : entity.yaw, 0)};
  climb.mouth =
      climb.vent != nullptr ? climb.vent->at : entity.position - climb.outwards * usual_gap;
  return climb;
}

float crouch(const Climb& climb) {
  return climb.inwards ? figure::ease(0.08F, 0.34F, climb.share)
                       : figure::ease(1, 0.78F, climb.share);
}

std::optional<figure::Figure> climbing_figure(const figure::grinny::Pose& standing,
                                              const Climb& climb, double seconds, glm::vec3 eye) {
  const Beats& beats = beats_of(climb);
  const float gone = figure::ramp(beats.crawls, beats.arrives, climb.share);
  if (gone == (climb.inwards ? 1.0F : 0.0F)) return std::nullopt;

  const float length = flat_distance(standing.position, climb.mouth) + crawler_length;
  // Grinny accelerates on the way in. On the way out it lunges, then slows.
  const float back = climb.inwards ? 0.4F - (length + 0.4F) * gone * std::sqrt(gone)
                                   : length * std::pow(1 - gone, 1.7F);
  const float low = crouch(climb);
  figure::Figure figure =
      figure::grinny::posed(mix(standing, figure::grinny::crawling(standing, back, seconds), low));
  const glm::vec4 plane(climb.outwards, -glm::dot(climb.outwards, climb.mouth));
  figure.gloom = glm::mix(figure.gloom, plane / gloom_depth, low);
  // Teeth sweeping past the camera would flash, so a climb close to the camera is kept in shadow.
  const float near = figure::ease(2.8F, 1.8F, flat_distance(eye, standing.position)) *
                     figure::ease(0, 0.08F, climb.share) * figure::ease(1, 0.94F, climb.share);
  figure.gloom = glm::mix(figure.gloom, glm::vec4(0, 0, 0, 0.3F), near);
  return figure;
}

void hang_grilles(const Frame& frame, Scene& scene) {
  std::optional<Climb> climb;
  if (const Entity* grinny = find_kind(frame.view().entities, entity_kind::grinny)) {
    climb = climb_of(*grinny, frame);
    const float before = share_at(*grinny, frame.previous_seconds);
    const auto passes = [&](float beat) { return before < beat && climb->share >= beat; };
    if (climb && (passes(beats_of(*climb).opens) || passes(beats_of(*climb).slams))) {
      scene.cues.push_back({audio::shared_sound("vent_bang"), climb->mouth + glm::vec3(0, 1, 0)});
    }
  }
  for (const Block& vent : frame.level().decor) {
    if (vent.kind != vent_kind) continue;
    for (const std::size_t side : figure::both_sides) {
      const bool in_use = climb && climb->vent == &vent;
      scene.props.push_back(leaf_of(vent, side, in_use ? swing(*climb, side, frame) : 0));
    }
  }
}

}  // namespace nightshift::scene
