#include "client/figure/glove.hpp"

#include <glm/gtc/quaternion.hpp>
#include "client/figure/clay.hpp"
#include "client/figure/trim.hpp"

namespace nightshift::figure::watchman {
namespace {

constexpr glm::vec3 glove_leather{0.075F, 0.042F, 0.024F};
constexpr glm::vec3 cuff_cloth{0.1F, 0.095F, 0.07F};

// The ends of the pressing hand's sleeve, which stretches between them.
constexpr Knot cuff{{0, -0.085F, 0.06F}, 0.036F};
constexpr Knot upper_arm{{0, -0.3F, 0.6F}, 0.06F};
constexpr Knot fist_sleeve{{0.3F, -0.42F, 0.42F}, 0.075F};

}  // namespace

FigureMesh build_glove(std::size_t side) {
  const auto knot = [&](glm::vec3 at, float radius) { return Knot{on_side(at, side), radius}; };
  const Knot wrist = knot({0.04F, -0.06F, 0.12F}, 0.046F);

  Clay hand;
  hand.add({{0, -0.03F, 0.015F}, {0.075F, 0.032F, 0.075F}}, glove_leather);
  hand.add(rod(knot({0.01F, -0.035F, 0.04F}, 0.036F), wrist), glove_leather);
  const auto add_finger = [&](glm::vec3 root, glm::vec3 joint, glm::vec3 tip, float radius) {
    hand.add(rod(knot(root, radius), knot(joint, radius)), glove_leather, 0.008F);
    hand.add(rod(knot(joint, radius), knot(tip, 0.85F * radius)), glove_leather, 0.004F);
  };
  for (const float z : {-0.05F, -0.012F, 0.026F, 0.062F}) {
    add_finger({-0.04F, -0.03F, z}, {-0.1F, -0.012F, z - 0.01F},
               {-0.105F, 0.05F - 0.3F * z, z - 0.01F}, 0.017F);
  }
  add_finger({0.05F, -0.035F, 0.05F}, {0.1F, 0, 0.025F}, {0.095F, 0.06F, 0}, 0.022F);

  FigureMesh mesh = hand.mesh(0.009F);
  add_cord(mesh,
           {wrist, knot({0.045F, -0.075F, 0.135F}, 0.06F), knot({0.12F, -0.25F, 0.27F}, 0.075F),
            knot({0.2F, -0.5F, 0.4F}, 0.08F)},
           {cuff_cloth}, 10);
  return mesh;
}

FigureMesh build_pressing_hand() {
  Clay hand;
  hand.add({{0, 0, 0.006F}, {0.046F, 0.056F, 0.02F}}, glove_leather);
  hand.add(rod({{0, -0.03F, 0.014F}, 0.026F}, {cuff.at, 0.028F}), glove_leather);
  const auto add_finger = [&](glm::vec2 root, glm::vec2 tip, float radius) {
    const Knot knuckle{{(root + tip) / 2.0F, 0.014F}, radius};
    hand.add(rod({{root, 0.008F}, radius}, knuckle), glove_leather, 0.006F);
    hand.add(rod(knuckle, {{tip, -0.004F}, 0.85F * radius}), glove_leather, 0.003F);
  };
  add_finger({-0.034F, 0.03F}, {-0.066F, 0.095F}, 0.0095F);
  add_finger({-0.013F, 0.04F}, {-0.028F, 0.128F}, 0.011F);
  add_finger({0.009F, 0.042F}, {0.008F, 0.138F}, 0.011F);
  add_finger({0.03F, 0.036F}, {0.045F, 0.124F}, 0.011F);
  add_finger({0.03F, -0.02F}, {0.092F, 0.03F}, 0.013F);

  FigureMesh mesh = hand.mesh(0.006F);
  const Knot sleeve{cuff.at + glm::vec3(0, -0.012F, 0.03F), 0.043F};
  add_tube(mesh, {.knots = {{cuff.at, 0.02F}, sleeve, upper_arm}, .sides = 10, .rings_per_span = 3},
           [](FigureVertex& vertex, float along) {
             vertex.colour = cuff_cloth;
             vertex.bones = {0, 1};
             vertex.blend = std::max(along - 1, 0.0F);
           });
  return mesh;
}

FigureMesh build_fist(std::size_t side) {
  const auto knot = [&](glm::vec3 at, float radius) { return Knot{on_side(at, side), radius}; };
  const Knot wrist = knot({0.085F, -0.04F, 0.1F}, 0.04F);
  Clay hand;
  hand.add({on_side({0.062F, -0.005F, 0.01F}, side), {0.028F, 0.062F, 0.058F}}, glove_leather);
  hand.add(rod(knot({0.062F, -0.015F, 0.03F}, 0.036F), wrist), glove_leather);
  const auto add_finger = [&](std::initializer_list<glm::vec3> joints, float radius) {
    for (const glm::vec3* joint = joints.begin() + 1; joint != joints.end(); ++joint)
      hand.add(rod(knot(joint[-1], radius), knot(*joint, 0.94F * radius)), glove_leather, 0.003F);
  };
  for (const float y : {0.036F, 0.004F, -0.028F, -0.058F})
    add_finger({{0.055F, y, -0.03F},
                {0.005F, y, -0.05F},
                {-0.04F, y, -0.02F},
                {-0.032F, y, 0.025F},
                {-0.006F, y, 0.04F}},
               0.0155F);
  add_finger({{0.066F, 0.01F, 0.06F}, {0.03F, 0.05F, 0.056F}, {-0.016F, 0.062F, 0.036F}}, 0.019F);
  FigureMesh mesh = hand.mesh(0.007F);
  add_tube(mesh,
           {.knots = {wrist, knot({0.092F, -0.05F, 0.118F}, 0.054F),
                      knot(fist_sleeve.at, fist_sleeve.radius)},
            .sides = 10,
            .rings_per_span = 3},
           [](FigureVertex& vertex, float along) {
             vertex.colour = cuff_cloth;
             vertex.bones = {0, 1};
             vertex.blend = std::max(along - 1, 0.0F);
           });
  return mesh;
}

Figure fist(std::size_t side, const glm::mat4& grip, std::optional<glm::vec3> shoulder) {
  glm::mat4 sleeve = grip;
  if (shoulder) {
    const glm::vec3 end = on_side(fist_sleeve.at, side);
    const glm::quat swing(glm::normalize(glm::mat3(grip) * end),
                          glm::normalize(*shoulder - glm::vec3(grip[3])));
    sleeve = bone_at(end, *shoulder, glm::mat3_cast(swing) * glm::mat3(grip));
  }
  return {.kind = &watchman_model,
          .position = grip[3],
          .bones = {grip, sleeve},
          .look = fist_look(side)};
}

Figure glove(std::size_t side, const glm::mat4& palm) {
  return {.kind = &watchman_model, .position = palm[3], .bones = {palm}, .look = glove_look(side)};
}

Figure pressing_hand(const glm::mat4& palm, glm::vec3 shoulder) {
  return {.kind = &watchman_model,
          .position = palm[3],
          .bones = {palm, bone_at(upper_arm.at, shoulder, glm::mat3(palm))},
          .look = pressing_look};
}

}  // namespace nightshift::figure::watchman
