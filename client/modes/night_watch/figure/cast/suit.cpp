#include "client/modes/night_watch/figure/cast/suit.hpp"

#include <glm/common.hpp>

#include "client/figure/eye.hpp"
#include "client/figure/grinny/felt.hpp"
#include "client/figure/noise.hpp"
#include "client/modes/night_watch/figure/cast/design.hpp"

namespace nightshift::figure::cast {
namespace {

constexpr float port_radius = 0.098F;  // of the opening in the chest

// Damp, mould and moth, in different places on each of the six.
void wear_out(FigureMesh& mesh, Species species) {
  const glm::vec3 elsewhere(7.3F * static_cast<float>(species));
  for (FigureVertex& vertex : mesh.vertices) {
    const glm::vec3 point = vertex.position + elsewhere;
    const float lightness = glm::dot(vertex.colour, glm::vec3(0.33F));
    const float damp = mottle(point * glm::vec3(9, 5, 9));
    const float dirt = 0.9F * ease(-0.05F, 0.32F, damp) +
                       0.4F * grinny::streaks(point) * ease(-0.3F, 0.1F, damp) +
                       0.4F * ease(0.5F, 0, vertex.position.y) +
                       0.5F * ease(0.3F, 0.7F, blotches(point * 38.0F)) * ease(-0.3F, 0.2F, damp);
    glm::vec3 colour = glm::mix(vertex.colour, glm::vec3(lightness),
                                0.14F + 0.36F * ease(-0.1F, 0.5F, mottle(point * 4.0F)));
    colour *= glm::mix(glm::vec3(1), {0.16F, 0.12F, 0.07F},
                       std::min(dirt, 1.0F) * (1 - 0.6F * vertex.gloss));
    vertex.colour = colour * (0.56F + 0.1F * blotches(point * 80.0F));
  }
}

// Oil has run from the sockets.
void stain_cheeks(FigureMesh& head, Knot eye) {
  for (FigureVertex& vertex : head.vertices) {
    const glm::vec3 offset = folded(vertex.position) - eye.at;
    const float under = ease(1.3F * eye.radius, 0.4F * eye.radius, std::abs(offset.x)) *
                        ease(0, -0.02F, offset.y) * ease(-0.22F, -0.04F, offset.y) *
                        ease(-0.06F, 0, offset.z);
    const float ring = ease(2.1F * eye.radius, 1.3F * eye.radius, glm::length(offset));
    vertex.colour *= 1 - 0.92F * std::max(under * grinny::streaks(vertex.position), 0.75F * ring);
  }
}

void add_head(FigureMesh& mesh, const Design& design, Costume& costume, Detail detail) {
  const float cell = detail == Detail::close ? 0.0125F : 0.026F;
  const Knot eye = design.eye;
  costume.head.cut(paired({eye.at, eye.radius * glm::vec3(1.3F, 1.3F, 1.6F)}), hollow, 0.012F);
  FigureMesh head = costume.head.mesh(cell, 2);
  stain_cheeks(head, eye);
  append(head, costume.on_head);
  attach(mesh, on_bone(head, bone::head), head_middle);

  FigureMesh jaw = costume.jaw.mesh(cell * 1.1F);
  append(jaw, costume.on_jaw);
  attach(mesh, on_bone(jaw, bone::jaw), head_middle);
}

void add_eyes(FigureMesh& mesh, const Design& design, Detail detail) {
  const float radius = design.eye.radius;
  const biped::EyeLook look{.radius = radius,
                            .white = {0.36F, 0.32F, 0.22F},
                            .iris = design.iris * 0.55F,
                            .iris_size = radius > 0.06F ? 0.8F : 0.5F,
                            .lid = design.hide * 0.25F,
                            .sides = detail == Detail::close ? 14 : 8};
  for (const std::size_t side : both_sides) {
    FigureMesh eye = biped::build_eye(look, side);
    FigureMesh glint;
    add_stud(glint, {{0, 0, radius}, 0.004F}, {{0.11F, 0.1F, 0.07F}, 0, 1});
    append(eye, on_bone(glint, bone::glint[side]));
    FigureMesh coal;
    add_stud(coal, {glm::vec3(0), 0.009F}, {{1, 0.02F, 0.01F}, 0, 1});
    append(eye, on_bone(coal, bone::coal[side]));
    attach(mesh, eye, on_side(build_of(design).eye, side));
  }
}

Clay plain_trunk(const Design& design) {
  const float girth = design.girth;
  Clay trunk;
  trunk.add({{0, 1.14F, 0}, {girth, 0.25F, 0.8F * girth}}, design.coat);
  trunk.add({{0, 0.84F, 0}, {0.92F * girth, 0.2F, 0.78F * girth}}, design.coat, 0.08F);
  trunk.add(paired({{0.72F * girth, 1.28F, 0}, glm::vec3(0.09F)}), design.coat, 0.06F);
  return trunk;
}

void add_body(FigureMesh& mesh, const Design& design, Costume& costume, Detail detail) {
  const glm::vec3 heart = turned_round(heart_place(design));
  Clay& clay = costume.body;
  add_stud(costume.on_body, {clay.front(0, heart_height - 0.165F), 0.04F}, brass);
  const glm::vec3 keyhole = clay.front(0, heart_height - 0.158F) + glm::vec3(0, 0, 0.02F);
  add_stud(costume.on_body, {keyhole, 0.012F}, {hollow});
  add_cord(costume.on_body, {{keyhole, 0.004F}, {keyhole - glm::vec3(0, 0.032F, 0), 0.009F}},
           {hollow}, 4);
  add_hoop(costume.on_body, {{0, heart_height, clay.front(port_radius, heart_height).z}, 0.013F},
           glm::vec2(port_radius), brass);
  add_cord(costume.on_body, {{{0, 1.3F, 0}, 0.045F}, {{0, 1.56F, 0.02F}, 0.04F}}, lacquer, 6);
  clay.cut({heart, {port_radius, port_radius, 0.07F}, heart + glm::vec3(0, 0, 0.2F)}, hollow);
  const glm::vec3 tear = clay.front(design.stripped % 2 == 0 ? 0.13F : -0.14F, 0.86F);
  clay.dye({tear, {0.065F, 0.085F, 0.08F}}, grinny::colour::stuffing * 0.6F);
  clay.cut({tear, {0.04F, 0.06F, 0.05F}}, hollow);

  FigureMesh body = clay.mesh(detail == Detail::close ? 0.024F : 0.048F, 1.5F);
  append(body, costume.on_body);
  for (FigureVertex& vertex : body.vertices) {
    vertex.bones = {bone::pelvis, bone::chest};
    vertex.blend = ease(0.78F, 0.98F, vertex.position.y);
  }
  append(body, on_bone(costume.tail, bone::tail));
  attach(mesh, body, glm::vec3(0));
}

FigureMesh heart_shape(float size, const Stuff& stuff) {
  FigureMesh heart;
  for (const std::size_t side : both_sides) {
    add_turned(heart, {0, -size, 0}, on_side({0.33F, 1, 0}, side),
               {{0, 0},
                {0.7F * size, 0.38F * size},
                {1.35F * size, 0.55F * size},
                {1.75F * size, 0.4F * size},
                {1.92F * size, 0}},
               stuff, 7);
  }
  return heart;
}

void add_heart(FigureMesh& mesh, const Design& design) {
  attach(mesh, on_bone(heart_shape(0.05F, {{0.07F, 0.025F, 0.015F}, 0.7F}), bone::heart),
         heart_place(design));
  // The heart's glow is too weak to be drawn as a point of light, except for one spark in the
  // middle.
  FigureMesh flame = heart_shape(0.056F, {{0.4F, 0.012F, 0.008F}, 0.6F, 0.45F});
  add_stud(flame, {{0, 0, 0.03F}, 0.006F}, {{0.6F, 0.09F, 0.02F}, 0, 1});
  attach(mesh, on_bone(flame, bone::flame), heart_place(design));

  for (const std::size_t side : both_sides) {
    FigureMesh cog;
    add_stud(cog, {glm::vec3(0), 0.036F}, brass);
    for (int spoke = 0; spoke < 4; ++spoke) {
      const glm::vec3 tip =
          rotation({.roll = pi / 4 * static_cast<float>(spoke)}) * glm::vec3(0.05F, 0, 0);
      add_cord(cog, {{-tip, 0.008F}, {tip, 0.008F}}, brass, 4);
    }
    attach(mesh, on_bone(cog, bone::cog[side]), cog_place(design, side));
  }
}

struct Cover {
  glm::vec3 colour{0};
  float radius = 0;
};

// One length of a limb: a rod with a ball joint, which shows between the padded covers.
void add_segment(FigureMesh& mesh, const Design& design, Bone owner, Pair<glm::vec3> ends,
                 const Cover& cover, int sides) {
  const auto [from, to] = ends;
  const float length = glm::distance(from, to);
  const float radius = cover.radius;
  FigureMesh part;
  add_turned(part, from, to - from,
             {{-0.04F, 0}, {-0.02F, 0.038F}, {0.02F, 0.038F}, {0.04F, 0.017F}, {length, 0.017F}},
             steel, 6);
  if (owner == design.stripped) {
    for (const std::size_t side : both_sides) {
      const glm::vec3 slack = on_side({0.04F, 0, 0.02F}, side);
      add_cord(part, {{from, 0.006F}, {(from + to) / 2.0F + slack, 0.006F}, {to, 0.006F}},
               {side == 0 ? glm::vec3(0.3F, 0.02F, 0.01F) : brass.colour, 0.4F}, 3, 3);
    }
  } else {
    add_turned(part, from, to - from,
               {{0.015F, 0},
                {0.025F, 0.8F * radius},
                {0.25F * length, radius},
                {0.5F * length, radius},
                {0.72F * length, 0.92F * radius},
                {length - 0.04F, 0.78F * radius},
                {length - 0.035F, 0}},
               {cover.colour}, sides);
  }
  append(mesh, on_bone(part, owner));
}

FigureMesh paw(const Design& design, std::size_t side) {
  FigureMesh hand;
  add_turned(hand, glm::vec3(0), {0, -1, 0},
             {{0, 0}, {0.01F, 0.045F}, {0.07F, 0.062F}, {0.12F, 0.045F}, {0.13F, 0}}, {design.paws},
             7);
  for (const float across : {-0.036F, 0.0F, 0.036F}) {
    const glm::vec3 inwards = on_side({1, 0, 0}, side);
    const glm::vec3 knuckle{0, -0.1F, across};
    const glm::vec3 splay{0, -0.07F, 0.35F * across};
    add_cord(hand,
             {{knuckle, 0.022F},
              {knuckle + splay, 0.021F},
              {knuckle + splay * 1.7F + inwards * 0.03F, 0.016F},
              {knuckle + splay * 1.85F + inwards * 0.045F, 0}},
             {design.paws}, 5, 1);
  }
  add_cord(hand,
           {{{0, -0.04F, 0.04F}, 0.024F},
            {on_side({0.025F, -0.1F, 0.09F}, side), 0.02F},
            {on_side({0.035F, -0.125F, 0.1F}, side), 0}},
           {design.paws}, 5, 1);
  return hand;
}

void add_limbs(FigureMesh& mesh, const Design& design, const Costume& costume, Detail detail) {
  const int sides = detail == Detail::close ? 12 : 7;
  const biped::Build build = build_of(design);
  const float thick = 0.02F + 0.22F * design.girth;
  for (const std::size_t side : both_sides) {
    const Limb arm = on_side(build.arm, side);
    const Limb leg = on_side(build.leg, side);
    add_segment(mesh, design, bone::upper_arm[side], {arm.root, arm.joint}, {design.coat, thick},
                sides);
    add_segment(mesh, design, bone::forearm[side], {arm.joint, arm.tip},
                {design.coat, 0.9F * thick}, sides);
    add_segment(mesh, design, bone::thigh[side], {leg.root, leg.joint}, {design.legs, 1.4F * thick},
                sides);
    add_segment(mesh, design, bone::shin[side], {leg.joint, leg.tip}, {design.legs, 1.15F * thick},
                sides);

    FigureMesh hand = paw(design, side);
    append(hand, costume.in_hand[side]);
    attach(mesh, on_bone(hand, bone::hand[side]), arm.tip);
    FigureMesh foot;
    add_tube(foot,
             {.knots = {{{0, -0.04F, -0.1F}, 0},
                        {{0, -0.035F, -0.07F}, 0.08F},
                        {{0, -0.035F, 0.05F}, 0.1F},
                        {{0, -0.04F, 0.17F}, 0.095F},
                        {{0, -0.06F, 0.23F}, 0}},
              .sides = sides,
              .flatness = 0.65F},
             plain({.colour = design.paws}));
    attach(mesh, on_bone(foot, bone::foot[side]), leg.tip);
  }
}

}  // namespace

FigureMesh build_mesh(Species species, Detail detail) {
  const Design& design = design_of(species);
  Costume costume{.body = plain_trunk(design)};
  design.dress(costume);
  FigureMesh mesh;
  add_head(mesh, design, costume, detail);
  add_body(mesh, design, costume, detail);
  add_limbs(mesh, design, costume, detail);
  wear_out(mesh, species);
  add_eyes(mesh, design, detail);
  add_heart(mesh, design);
  return mesh;
}

}  // namespace nightshift::figure::cast
