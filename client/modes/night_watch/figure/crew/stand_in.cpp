#include "client/modes/night_watch/figure/crew/stand_in.hpp"

#include "client/figure/noise.hpp"
#include "client/figure/trim.hpp"
#include "client/modes/night_watch/figure/crew/anatomy.hpp"
#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::figure::crew {
namespace {

constexpr glm::vec3 collar{0, 1.42F, 0};
constexpr float knuckle_height = 1.78F;
constexpr glm::vec3 wadding{0.34F, 0.3F, 0.2F};
constexpr glm::vec3 thread{0.5F, 0.45F, 0.35F};
constexpr glm::vec3 grey_skin{0.025F, 0.035F, 0.055F};

// Moves bones together, by a transform of the world.
void shift_bones(Figure& figure, std::initializer_list<Bone> bones, const glm::mat4& move) {
  for (const Bone part : bones) figure.bones[part] = move * figure.bones[part];
}

glm::mat4 fall_by(float metres) { return bone_at(glm::vec3(0), {0, -metres, 0}, glm::mat3(1)); }

// A part slips for a while, and is put right with a jerk.
float slip_at(double seconds) {
  const auto phase = static_cast<float>(std::fmod(seconds, 4.5));
  return ease(0.3F, 3, phase) * ease(4.1F, 4, phase);
}

// Stitches round a joint, which stretch as its two bones part.
void add_stitches(FigureMesh& mesh, glm::vec3 joint, float radius, Pair<Bone> bones) {
  constexpr int stitches = 9;
  for (int stitch = 0; stitch < stitches; ++stitch) {
    const auto round = [&](float turn) {
      return joint +
             radius * view_direction(2 * pi * (static_cast<float>(stitch) + turn) / stitches, 0);
    };
    add_tube(mesh,
             {.knots = {{round(0) - glm::vec3(0, 0.02F, 0), 0.0028F},
                        {round(1.5F) + glm::vec3(0, 0.02F, 0), 0.0028F}},
              .sides = 3,
              .broad = {1, 0, 0.3F}},
             [&](FigureVertex& vertex, float along) {
               vertex.colour = thread;
               vertex.bones = bones;
               vertex.blend = along;
             });
  }
}

void add_wadding(FigureMesh& mesh, glm::vec3 middle, float radius, Bone part) {
  for (int tuft = 0; tuft < 12; ++tuft) {
    const glm::vec3 off =
        radius * (glm::vec3(chance(tuft, 341), chance(tuft, 342), chance(tuft, 343)) - 0.5F);
    add_bead(mesh, {middle + 1.8F * off, radius * (0.35F + 0.3F * chance(tuft, 344))}, 1,
             {.colour = wadding * (0.5F + chance(tuft, 345)), .bones = {part, part}});
  }
}

}  // namespace

void show_quirk(biped::Posture& posture, std::string_view pose, double seconds) {
  const float slip = slip_at(seconds);
  if (pose == pose_kind::lidless) {
    posture.lids = {-0.7F, -0.7F};
    posture.eyes = {};
    posture.head.pitch -= 0.2F;
    posture.eyes.pitch = 0.2F;
    posture.head.roll = 0.3F * fits(seconds, 0.6, 338);
  } else if (pose == pose_kind::loose_eye) {
    posture.lids[1] = -0.5F;
    posture.head.roll -= 0.35F * slip;
  } else if (pose == pose_kind::loose_jaw) {
    posture.jaw += 0.2F * slip;
    posture.jaw_drop = 0.07F * slip;
  } else if (pose == pose_kind::lolling) {
    posture.head.roll = 1.35F * slip;
  } else if (pose == pose_kind::strung) {
    posture.head.pitch -= 0.3F + 0.2F * fits(seconds, 0.7, 346);
    posture.chest.roll = 0.12F * fits(seconds, 0.9, 348);
    for (const std::size_t side : both_sides)
      posture.wrists[side] = {
          0.3F, 0.1F + 0.25F * fits(seconds, 0.8, static_cast<std::uint32_t>(350 + 2 * side)),
          -0.1F};
  }
}

void unseat_eyes(Figure& figure, std::string_view pose, double seconds) {
  if (pose != pose_kind::lidless && pose != pose_kind::loose_eye) return;
  const glm::mat4 head = figure.bones[bone::head];
  const float slip = slip_at(seconds);
  for (const std::size_t side : both_sides) {
    if (pose == pose_kind::loose_eye && side == 0) continue;
    const glm::vec3 socket = on_side(build.eye, side);
    const glm::vec3 shift = pose == pose_kind::lidless ? glm::vec3(0, 0, -0.008F)
                                                       : slip * glm::vec3(0.01F, -0.055F, -0.03F);
    const glm::mat4 move =
        bone_at(socket, socket + shift,
                glm::mat3(pose == pose_kind::lidless ? 1.3F + 0.3F * slip : 1.2F + 0.5F * slip));
    shift_bones(figure, {bone::eye[side]}, head * move * glm::inverse(head));
  }
}

void convulse(biped::Posture& posture, float undone, double seconds) {
  const float slack = ease(0.15F, 0.5F, undone);
  posture.chest.roll += 0.1F * fits(seconds, 0.35, 354);
  posture.shift.y -= 0.3F * ease(0.85F, 1, undone);
  posture.head.roll += 0.2F * fits(seconds, 0.3, 356) * (1 - slack);
  posture.lids = {-0.6F, -0.6F};
  posture.eyes.pitch = 1.3F * ease(0, 0.2F, undone);
  posture.jaw = 0.35F;
  posture.jaw_drop = 0.09F * ease(0.02F, 0.3F, undone);
  for (glm::vec3& wrist : posture.wrists) wrist = glm::mix(wrist, {0.42F, -0.1F, -0.1F}, slack);
}

void come_apart(Figure& figure, float undone, double seconds) {
  const glm::mat4 chest = figure.bones[bone::chest];
  // The head is pushed off the neck, and hangs over a shoulder.
  const float off = ease(0.25F, 0.6F, undone);
  const glm::mat4 toppled = bone_at(build.neck, build.neck + off * glm::vec3(0.2F, 0.06F, -0.08F),
                                    rotation({.roll = -1.9F * off}));
  shift_bones(figure,
              {bone::head, bone::jaw, bone::eye[0], bone::eye[1], bone::lid[0], bone::lid[1]},
              chest * toppled * glm::inverse(chest));
  for (const std::size_t side : both_sides) {
    const float start = side == 0 ? 0.2F : 0.45F;
    const float bounce = 1 + 0.12F * wander(seconds * 5, static_cast<std::uint32_t>(358 + side));
    shift_bones(figure, {bone::forearm[side], bone::hand[side]},
                fall_by(0.22F * bounce * ease(start, start + 0.12F, undone)));
  }
  const float out = std::max(ease(0.3F, 0.75F, undone), 0.001F);
  figure.bones[bone::innards] =
      hinged(chest, collar, rotation({.yaw = 0.3F * wander(seconds * 1.5, 360)}) * out);
  figure.bones[bone::talons] =
      hinged(figure.bones[bone::innards], {0, knuckle_height, 0},
             rotation({.pitch = -0.35F + 0.4F * wander(seconds * 3, 361)}));
}

FigureMesh build_stuffing() {
  FigureMesh mesh;
  add_stitches(mesh, build.neck, 0.06F, {bone::chest, bone::head});
  add_wadding(mesh, collar + glm::vec3(0, 0.06F, 0), 0.09F, bone::innards);
  for (const std::size_t side : both_sides) {
    const glm::vec3 elbow = on_side(build.arm.joint, side);
    add_stitches(mesh, elbow, 0.046F, {bone::forearm[side], bone::upper_arm[side]});
    add_wadding(mesh, elbow, 0.04F, bone::upper_arm[side]);
  }
  // Three long fingers, like the print that the UV lamp shows.
  for (const float across : {-1.0F, 0.0F, 1.0F}) {
    add_tube(mesh,
             {.knots = {{collar + glm::vec3(0.02F * across, 0, 0), 0.035F},
                        {{0.05F * across, 1.6F, 0.02F}, 0.022F},
                        {{0.11F * across, knuckle_height - 0.02F, 0}, 0.016F},
                        {{0.12F * across, knuckle_height, -0.01F}, 0.026F},
                        {{0.17F * across, 1.93F, -0.1F}, 0.014F},
                        {{0.18F * across, 1.94F, -0.12F}, 0.021F},
                        {{0.2F * across, 1.9F, -0.3F}, 0}},
              .sides = 7,
              .rings_per_span = 2},
             [](FigureVertex& vertex, float along) {
               vertex.colour = grey_skin * (1 + 0.5F * mottle(vertex.position * 30.0F));
               vertex.gloss = 0.7F;
               vertex.bones = {bone::innards, bone::talons};
               vertex.blend = ease(2, 3.5F, along);
             });
  }
  return mesh;
}

}  // namespace nightshift::figure::crew
