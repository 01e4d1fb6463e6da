// Grinny's head: the felt over the skull, the rims of its sockets, its nose and its ears.
#include <glm/common.hpp>

#include "client/figure/grinny/anatomy.hpp"
#include "client/figure/grinny/felt.hpp"
#include "client/figure/grinny/parts.hpp"
#include "client/figure/grinny/skull.hpp"
#include "client/figure/noise.hpp"
#include "client/figure/surface_net.hpp"
#include "shared/world/geometry.hpp"

namespace nightshift::figure::grinny {
namespace {

// The ends of the split in the muzzle, as seen from the front.
constexpr std::pair<glm::vec3, glm::vec3> muzzle_split{{0.058F, 0.03F, 0}, {0.1F, -0.06F, 0}};

float nearest_socket(glm::vec3 point) { return socket(point, point.x > 0 ? 0 : 1); }

float head_tears(glm::vec3 point) {
  const float scalp =
      capsule(point, {{0.1F, 0.31F, 0.09F}, 0.03F}, {{0.22F, 0.27F, -0.05F}, 0.06F});
  const float cheek =
      capsule(point, {{-0.12F, 0.02F, 0.27F}, 0.004F}, {{-0.25F, 0.06F, 0.18F}, 0.022F});
  const float nearest = std::min(scalp, cheek);
  return nearest > 0.05F ? nearest : nearest + 0.022F * mottle(point * 30.0F);
}

// The seam that runs from the nose over the crown wanders, as if sewn by hand.
float crown_seam_x(float y) { return 0.008F * wander(y * 14, 3); }

float seams(glm::vec3 point) {
  const float split = capsule({point.x, point.y, std::min(point.z, 0.0F)}, {muzzle_split.first},
                              {muzzle_split.second});
  return std::min({std::abs(point.x - crown_seam_x(point.y)), std::abs(point.z + 0.04F), split});
}

// How far the felt lies below the skull's smooth form.
float creases(glm::vec3 point, float to_maw, float to_socket) {
  const float drift = blotches(point * 16.0F);
  const float bags = std::sin(to_socket * 170 + 2.5F * drift) * ease(0.075F, 0.025F, to_socket);
  const float pucker = std::sin(along_grin(point) * 62 + 4 * drift) * ease(0.07F, 0.01F, to_maw);
  const float snarl = std::sin((point.z + point.y - 0.9F * std::abs(point.x)) * 150) *
                      ease(0.1F, 0.03F, glm::distance(point, glm::vec3(0, 0.07F, 0.27F)));
  return 0.003F * (bags + pucker + snarl) + 0.004F * drift +
         0.006F * ease(0.014F, 0, seams(point)) + 0.013F * ease(0.004F, -0.008F, head_tears(point));
}

float head(glm::vec3 point) {
  constexpr float crease_range = 0.04F;
  float solid = skull(point);
  if (solid > 2 * crease_range) return solid;
  const float to_maw = maw(point);
  const float to_socket = nearest_socket(point);
  if (std::abs(solid) < crease_range) solid += creases(point, to_maw, to_socket);
  return carve(carve(solid, to_maw, 0.01F), to_socket, 0.012F);
}

glm::vec3 face_colour(glm::vec3 point) {
  const glm::vec3 half = folded(point);
  const float to_socket = nearest_socket(point);
  const float muzzle = ellipsoid(point, {0, -0.11F, 0.3F}, {0.235F, 0.19F, 0.2F});
  const float blush = glm::distance(half, glm::vec3(0.285F, 0.085F, 0.12F));
  glm::vec3 dye = glm::mix(colour::blue, colour::cream, ease(0.012F, -0.012F, muzzle));
  dye = glm::mix(dye, colour::pink, 0.6F * ease(0.06F, 0.04F, blush));
  glm::vec3 felt = worn(dye, point);

  felt = glm::mix(felt, colour::grime, 0.6F * ease(0, 0.5F, mottle(point * 19.0F)));

  const float run = streaks(point);
  const float weeping = ease(0.085F, 0.025F, std::abs(half.x - 0.125F)) *
                        ease(0.15F, 0.1F, point.y) * ease(-0.16F, 0.02F, point.y) *
                        ease(0.05F, 0.1F, point.z);
  const float drool = point.y < lip_height(Lip::lower, along_grin(point)) ? 0.13F : 0.035F;
  felt = glm::mix(felt, colour::grime * 0.3F, ramp(0, 1, weeping * (0.15F + 1.2F * run)));
  felt = glm::mix(felt, colour::rust, 0.94F * ease(0.025F + drool * run, 0.005F, maw(point)));
  felt *= glm::mix(0.12F, 1.0F, ease(0.008F, 0.06F, to_socket + 0.02F * mottle(point * 22.0F)));
  felt *= 1 - 0.45F * ease(0.001F, 0.008F, creases(point, maw(point), to_socket));
  return felt * glm::mix(0.15F, 1.0F, ease(0, 0.012F, seams(point)));
}

void paint_head(FigureVertex& vertex) {
  const glm::vec3 point = vertex.position;
  vertex.colour = face_colour(point);
  paint_tear(vertex, head_tears(point));
  const float depth = -skull(point);
  const float near_hole = ease(0.025F, 0.012F, std::min(maw(point), nearest_socket(point)));
  const float lit =
      1 - std::max(near_hole * ease(0.006F, 0.022F, depth), ease(0.03F, 0.04F, depth));
  vertex.colour *= lit;
  vertex.openness *= lit;
  bind_to_skull(vertex);
}

const FigureVertex on_head{.bones = {bone::head, bone::head}};

void add_socket_rim(FigureMesh& mesh, std::size_t side, Detail detail) {
  const int knots = by_detail(detail, 16, 40);
  Tube rim{.sides = by_detail(detail, 4, 6), .broad = {0, 0, 1}};
  for (int i = 0; i <= knots; ++i) {
    const float angle = 2 * pi * static_cast<float>(i % knots) / static_cast<float>(knots);
    const glm::vec3 at = on_socket_rim(side, angle);
    rim.knots.push_back({at - glm::vec3(0, 0, 0.004F), 0.0095F + 0.007F * blotches(at * 60.0F)});
  }
  add_tube(mesh, rim, [&](FigureVertex& vertex, float along) {
    plain(on_head)(vertex, along);
    vertex.colour =
        worn(colour::blue, vertex.position) * (0.55F + 0.5F * blotches(vertex.position * 38.0F));
    vertex.colour *= 1 - 0.8F * streaks(vertex.position) * ease(0.14F, 0.08F, vertex.position.y);
    vertex.openness = ease(-0.016F, 0.004F, socket(vertex.position, side));
  });

  // The eyes were sewn in, and some of the thread is left.
  if (detail == Detail::distant) return;
  for (int i = 0; i < knots; i += 3) {
    if (chance(i, 5 + static_cast<std::uint32_t>(side)) < 0.3F) continue;
    const glm::vec3 edge = rim.knots[static_cast<std::size_t>(i)].at;
    const glm::vec3 out = glm::normalize((edge - face::pupils[side]) * glm::vec3(1, 1, 0));
    add_stitch(mesh, edge - out * 0.012F + glm::vec3(0, 0, 0.004F),
               on_face(edge.x + out.x * 0.026F, edge.y + out.y * 0.026F), {0, 0, 1},
               plain(on_head));
  }
}

void add_pupil(FigureMesh& mesh, std::size_t side) {
  add_bead(mesh, {face::pupils[side], face::pupil_radius}, 1,
           {.colour = {0.9F, 0.008F, 0.005F},
            .openness = 0,
            .glow = 1,
            .bones = {bone::pupil[side], bone::pupil[side]}});
}

// Black rubber, scuffed through in places.
void add_nose(FigureMesh& mesh, Detail detail) {
  const Tube nose{.knots = {{{0.001F, -0.028F, 0.368F}, 0},
                            {{0.002F, -0.012F, 0.364F}, 0.016F},
                            {{0.004F, 0.012F, 0.35F}, 0.037F},
                            {{0.005F, 0.028F, 0.342F}, 0.034F},
                            {{0.005F, 0.038F, 0.335F}, 0}},
                  .sides = by_detail(detail, 6, 14),
                  .rings_per_span = by_detail(detail, 1, 2),
                  .flatness = 0.7F};
  add_tube(mesh, nose, [](FigureVertex& vertex, float along) {
    const float scuff = ease(0.2F, 0.6F, blotches(vertex.position * 70.0F));
    plain(on_head)(vertex, along);
    vertex.position -= vertex.normal * 0.003F * scuff;
    vertex.colour = glm::mix(glm::vec3(0.003F), colour::pink * 0.12F, scuff);
    vertex.gloss = 0.4F * (1 - scuff);
  });
}

// `fold` is how far along the ear its hanging half begins.
void add_ear(FigureMesh& mesh, std::vector<Knot> knots, float fold, Detail detail) {
  const Tube ear{.knots = std::move(knots),
                 .sides = by_detail(detail, 6, 12),
                 .rings_per_span = by_detail(detail, 2, 4),
                 .broad = {1, 0, 0.25F},
                 .flatness = 0.3F};
  add_tube(mesh, ear, [&](FigureVertex& vertex, float along) {
    const float lining = ease(0.93F, 0.995F, vertex.normal.z) * ease(fold, fold - 0.6F, along);
    vertex.position += vertex.normal * (0.012F * mottle(vertex.position * 26.0F) - 0.018F * lining);
    vertex.colour = worn(glm::mix(colour::blue, colour::pink * 0.6F, lining), vertex.position);
    vertex.openness = 1 - 0.5F * lining;
    vertex.bones = {bone::head, bone::ear};
    vertex.blend = ease(fold - 0.3F, fold + 0.5F, along);
  });
}

// One ear has snapped and hangs forwards. The other is torn off, down to its wire.
void add_ears(FigureMesh& mesh, Detail detail) {
  add_ear(mesh,
          {{{-0.15F, 0.26F, -0.05F}, 0.04F},
           {{-0.2F, 0.42F, -0.06F}, 0.068F},
           {face::ear_fold, 0.06F},
           {{-0.33F, 0.55F, 0.07F}, 0.07F},
           {{-0.42F, 0.4F, 0.12F}, 0.052F},
           {{-0.45F, 0.27F, 0.12F}, 0}},
          2, detail);
  add_ear(mesh,
          {{{0.15F, 0.25F, -0.06F}, 0.04F},
           {{0.2F, 0.38F, -0.07F}, 0.066F},
           {{0.22F, 0.45F, -0.07F}, 0.058F},
           {{0.27F, 0.5F, -0.06F}, 0}},
          10, detail);
  FigureVertex wire = on_head;
  wire.colour = {0.12F, 0.07F, 0.04F};
  wire.gloss = 0.5F;
  add_tube(mesh,
           {.knots = {{{0.19F, 0.42F, -0.07F}, 0.005F},
                      {{0.21F, 0.56F, -0.08F}, 0.005F},
                      {{0.27F, 0.66F, -0.05F}, 0.005F},
                      {{0.31F, 0.63F, -0.02F}, 0.004F}},
            .sides = 4,
            .rings_per_span = 2,
            .broad = {0, 0, 1}},
           plain(wire));
}

// The muzzle has split below the nose, and been mended badly.
void add_muzzle_stitches(FigureMesh& mesh) {
  constexpr int stitches = 5;
  for (int i = 0; i < stitches; ++i) {
    const glm::vec3 middle =
        glm::mix(muzzle_split.first, muzzle_split.second, static_cast<float>(i) / (stitches - 1));
    const float slant = 0.02F * chance(i, 7) - 0.018F;
    add_stitch(mesh, on_face(middle.x - 0.018F, middle.y + slant),
               on_face(middle.x + 0.018F, middle.y - slant), {0, 0.3F, 1}, plain(on_head));
  }
}

void add_crown_stitches(FigureMesh& mesh) {
  constexpr int stitches = 8;
  for (int i = 0; i < stitches; ++i) {
    const float y = 0.115F + 0.026F * static_cast<float>(i);
    const float slant = 0.018F * (chance(i, 4) - 0.5F);
    const float x = crown_seam_x(y);
    add_stitch(mesh, on_face(x - 0.017F, y - slant), on_face(x + 0.017F, y + slant), {0, 0.3F, 1},
               plain(on_head));
  }
}

}  // namespace

FigureMesh build_head(Detail detail) {
  FigureMesh mesh = surface_net(head, {.low = {-0.4F, -0.38F, -0.4F},
                                       .high = {0.4F, 0.38F, 0.44F},
                                       .cell = by_detail(detail, 0.0195F, 0.0105F),
                                       .coarsening = 2.4F});
  for (FigureVertex& vertex : mesh.vertices) paint_head(vertex);
  for (const std::size_t side : both_sides) {
    add_socket_rim(mesh, side, detail);
    add_pupil(mesh, side);
  }
  add_nose(mesh, detail);
  add_ears(mesh, detail);
  add_crown_stitches(mesh);
  add_muzzle_stitches(mesh);
  return mesh;
}

}  // namespace nightshift::figure::grinny
