#include <glm/common.hpp>

#include "client/figure/eye.hpp"
#include "client/figure/noise.hpp"
#include "client/figure/trim.hpp"
#include "client/modes/night_watch/figure/crew/anatomy.hpp"
#include "client/modes/night_watch/figure/crew/parts.hpp"

namespace nightshift::figure::crew {
namespace {

constexpr float mouth_height = -0.063F;
constexpr float eye_radius = 0.0135F;
constexpr std::array<glm::vec3, 3> irises{
    {{0.07F, 0.035F, 0.012F}, {0.06F, 0.11F, 0.16F}, {0.06F, 0.08F, 0.03F}}};

void add_jaw(Clay& skull, Jaw jaw, glm::vec3 skin) {
  switch (jaw) {
    case Jaw::oval:
      skull.add({{0, -0.03F, 0.016F}, {0.066F, 0.08F, 0.072F}}, skin, 0.015F);
      break;
    case Jaw::round:
      skull.add({{0, -0.036F, 0.012F}, {0.084F, 0.07F, 0.076F}}, skin, 0.015F);
      break;
    case Jaw::square:
      skull.add({{0, -0.03F, 0.016F}, {0.066F, 0.07F, 0.072F}}, skin, 0.015F);
      skull.add(paired(rod({{0.05F, -0.074F, 0.01F}, 0.022F}, {{0.026F, -0.088F, 0.052F}, 0.021F})),
                skin, 0.02F);
      skull.add(paired(rod({{0.05F, -0.01F, 0.02F}, 0.023F}, {{0.048F, -0.07F, 0.02F}, 0.021F})),
                skin, 0.01F);
      break;
    case Jaw::narrow:
      skull.add({{0, -0.03F, 0.02F},
                 {0.06F, 0.055F, 0.066F},
                 {0, -0.092F, 0.054F},
                 {0.021F, 0.024F, 0.024F}},
                skin, 0.015F);
      break;
  }
  if (jaw == Jaw::oval || jaw == Jaw::square)
    skull.add({{0, -0.09F, 0.06F}, {0.024F, 0.018F, 0.02F}}, skin, 0.015F);
}

void add_nose(Clay& skull, Nose nose, glm::vec3 skin) {
  struct Form {
    Knot bridge;
    Knot tip;
    Knot wing;
  };
  static constexpr std::array<Form, 4> forms{{
      {{{0, -0.005F, 0.083F}, 0.005F},
       {{0, -0.022F, 0.094F}, 0.009F},
       {{0.009F, -0.026F, 0.087F}, 0.006F}},
      {{{0, -0.005F, 0.084F}, 0.01F},
       {{0, -0.027F, 0.096F}, 0.0155F},
       {{0.02F, -0.032F, 0.087F}, 0.0115F}},
      {{{0, -0.004F, 0.104F}, 0.0105F},
       {{0, -0.039F, 0.111F}, 0.009F},
       {{0.012F, -0.028F, 0.088F}, 0.008F}},
      {{{0, -0.004F, 0.09F}, 0.006F},
       {{0, -0.027F, 0.13F}, 0.0055F},
       {{0.007F, -0.03F, 0.09F}, 0.007F}},
  }};
  const Form& form = forms.at(static_cast<std::size_t>(nose));
  const glm::vec3 flushed = skin * glm::vec3(1.12F, 0.92F, 0.9F);
  skull.add(rod({{0, 0.018F, 0.08F}, 0.006F}, form.bridge), skin, 0.008F);
  skull.add(rod(form.bridge, form.tip), flushed, 0.008F);
  skull.add(paired(rod(form.wing, {form.tip.at, 0.7F * form.tip.radius})), flushed, 0.005F);
  skull.dye(paired({form.wing.at + glm::vec3(-0.002F, -form.wing.radius, 0.006F),
                    {form.wing.radius, 0.004F, 0.016F}}),
            skin * 0.12F, 0.003F);
}

Clay sculpt_skull(const Face& face) {
  const glm::vec3 skin = colour_of(face.skin);
  Clay skull;
  skull.add({{0, 0.032F, -0.006F}, {0.075F, 0.083F, 0.092F}}, skin);
  add_jaw(skull, face.jaw, skin);
  skull.add(paired({{0.044F, -0.018F, 0.054F}, {0.022F, 0.018F, 0.022F}}), skin, 0.015F);
  if (!face.feminine)
    skull.add(paired(rod({{0.012F, 0.028F, 0.074F}, 0.011F}, {{0.048F, 0.03F, 0.06F}, 0.01F})),
              skin, 0.012F);
  skull.add(paired({{0.078F, -0.004F, -0.004F}, {0.011F, 0.024F, 0.014F}}),
            skin * glm::vec3(1, 0.85F, 0.8F), 0.006F);
  skull.dye(paired({{0.048F, -0.028F, 0.075F}, {0.012F, 0.008F, 0.02F}}),
            skin * glm::vec3(1.05F, 0.78F, 0.76F), 0.018F);
  // Nobody on the night crew has slept.
  skull.dye(paired({{0.033F, 0.004F, 0.078F}, {0.018F, 0.013F, 0.02F}}),
            skin * glm::vec3(0.55F, 0.48F, 0.52F), 0.008F);
  skull.cut(paired({{0.033F, 0.008F, 0.084F}, {0.018F, 0.0105F, 0.016F}}), skin * 0.45F, 0.006F);
  add_nose(skull, face.nose, skin);
  return skull;
}

// A line drawn on the skin, through points that each have an x, a y and a radius.
void draw(FigureMesh& mesh, const Clay& skull, std::initializer_list<glm::vec3> line,
          const Stuff& stuff) {
  std::vector<Knot> knots;
  for (const glm::vec3 point : line) knots.push_back({skull.front(point.x, point.y), point.z});
  add_cord(mesh, knots, stuff, 5, 2);
}

void add_brows(FigureMesh& mesh, const Face& face, const Clay& skull) {
  const float thick = face.feminine ? 0.0026F : 0.0046F;
  const float arch = face.feminine ? 0.037F : 0.032F;
  for (const float out : {-1.0F, 1.0F}) {
    draw(mesh, skull,
         {{0.012F * out, 0.027F, 0},
          {0.016F * out, 0.029F, thick},
          {0.038F * out, arch, thick},
          {0.057F * out, 0.026F, 0.001F}},
         {colour_of(face.hair_colour) * 0.75F});
  }
}

// The lower lip and the bottom edge of the dark gap between the lips move with the jaw.
FigureMesh build_mouth(const Face& face, const Clay& skull) {
  const glm::vec3 skin = colour_of(face.skin);
  const Stuff lip{face.feminine ? glm::mix(skin, {0.36F, 0.02F, 0.035F}, 0.75F)
                                : skin * glm::vec3(0.8F, 0.52F, 0.52F),
                  0.25F};
  const float full = face.feminine ? 0.0046F : 0.0034F;
  const auto line = [&](float rise, float radius, const Stuff& stuff) {
    FigureMesh mesh;
    draw(mesh, skull,
         {{-0.025F, mouth_height - 0.001F, 0.001F},
          {-0.011F, mouth_height + rise, radius},
          {0.011F, mouth_height + rise, radius},
          {0.025F, mouth_height - 0.001F, 0.001F}},
         stuff);
    return mesh;
  };
  FigureMesh mouth = on_bone(line(full + 0.0006F, full, lip), bone::head);
  append(mouth, on_bone(line(-full - 0.001F, 1.15F * full, lip), bone::jaw));
  FigureMesh gap = line(0, 0.0032F, {{0.012F, 0.003F, 0.003F}});
  for (FigureVertex& vertex : gap.vertices) {
    const Bone owner = vertex.position.y < mouth_height - 0.0005F ? bone::jaw : bone::head;
    vertex.bones = {owner, owner};
  }
  append(mouth, gap);
  // The teeth show once the jaw has dropped.
  for (const float x : {-0.012F, -0.004F, 0.004F, 0.012F}) {
    FigureMesh tooth;
    add_stud(tooth, {skull.front(x, mouth_height - 0.002F) + glm::vec3(0, 0, 0.0012F), 0.0036F},
             {{0.5F, 0.45F, 0.33F}, 0.6F});
    append(mouth, on_bone(tooth, bone::head));
  }
  return mouth;
}

void add_glasses(FigureMesh& mesh, Glasses glasses) {
  if (glasses == Glasses::none) return;
  const bool square = glasses == Glasses::square;
  const Stuff frame =
      square ? Stuff{{0.006F, 0.006F, 0.008F}, 0.5F} : Stuff{{0.5F, 0.36F, 0.1F}, 0.7F};
  const float wire = square ? 0.0036F : 0.0027F;
  const glm::vec2 lens = square ? glm::vec2(0.027F, 0.018F) : glm::vec2(0.024F, 0.024F);
  constexpr glm::vec3 middle{0.035F, 0.006F, 0.097F};
  for (const std::size_t side : both_sides) {
    add_hoop(mesh, {on_side(middle, side), wire}, lens, frame, square ? 0.9F : 0);
    // A dark edge, or gold would be lost against fair skin.
    add_hoop(mesh, {on_side(middle, side) - glm::vec3(0, 0, 0.002F), 0.0022F}, lens + 0.003F,
             {glm::vec3(0.01F)}, square ? 0.9F : 0);
    add_cord(mesh,
             {{on_side({middle.x + lens.x, 0.012F, middle.z}, side), wire},
              {on_side({0.076F, 0.014F, 0.06F}, side), wire},
              {on_side({0.08F, 0.014F, 0}, side), wire}},
             frame, 4, 1);
  }
  add_cord(mesh, {{{-0.011F, 0.014F, 0.1F}, wire}, {{0.011F, 0.014F, 0.1F}, wire}}, frame, 4);
}

void add_blemish(FigureMesh& mesh, const Face& face, const Clay& skull) {
  const glm::vec3 skin = colour_of(face.skin);
  // The face's left is the onlooker's right.
  const float out =
      face.blemish == Blemish::mole_left || face.blemish == Blemish::scar_left ? 1 : -1;
  if (face.blemish == Blemish::mole_left || face.blemish == Blemish::mole_right) {
    add_bead(mesh, {skull.front(0.04F * out, -0.033F), 0.0072F}, 0.8F,
             {.colour = {0.008F, 0.004F, 0.003F}});
  } else if (face.blemish == Blemish::scar_left || face.blemish == Blemish::scar_right) {
    const bool dark = face.skin >= Skin::brown;
    const Stuff weal{dark ? glm::vec3(0.6F, 0.36F, 0.32F) : glm::vec3(0.2F, 0.018F, 0.02F)};
    draw(mesh, skull,
         {{0.03F * out, 0.062F, 0.001F},
          {0.036F * out, 0.044F, 0.003F},
          {0.04F * out, 0.026F, 0.002F}},
         weal);
    draw(mesh, skull,
         {{0.044F * out, -0.006F, 0.002F},
          {0.047F * out, -0.028F, 0.0036F},
          {0.04F * out, -0.054F, 0.001F}},
         weal);
  } else if (face.blemish == Blemish::freckles) {
    for (int i = 0; i < 26; ++i) {
      const float x = 0.0043F * (static_cast<float>(i) - 12.5F);
      const float y = -0.01F - 0.0115F * static_cast<float>(i % 3) - 0.005F * chance(i, 301);
      add_stud(mesh, {skull.front(x, y) + glm::vec3(0, 0, 0.001F), 0.0031F},
               {skin * glm::vec3(0.3F, 0.16F, 0.1F)});
    }
  }
}

// Blotches, the shadow of a beard, and the lines of a face that has worked nights.
void weather(FigureVertex& vertex, const Face& face) {
  const glm::vec3 at = vertex.position;
  const float across = std::abs(at.x);
  const float front = ease(0.03F, 0.06F, at.z);
  const float age = face.hair_colour >= HairColour::grey ? 1 : 0.5F;
  const auto line = [](float off, float width) { return ease(width, 0, std::abs(off)); };
  const float furrows = ease(0.04F, 0.046F, at.y) * ease(0.085F, 0.07F, at.y) *
                        ease(0.3F, 1, std::sin(520 * (at.y + 0.9F * across * across)));
  const float folds =
      line(across - 0.017F + 0.5F * (at.y + 0.028F), 0.005F) * line(at.y + 0.047F, 0.032F);
  const float bags = line(at.y + 0.012F - 9 * (across - 0.033F) * (across - 0.033F), 0.005F) *
                     line(across - 0.035F, 0.026F);
  vertex.colour *= 1 - front * age * std::min(0.4F * furrows + 0.8F * folds + 0.7F * bags, 0.6F);
  vertex.colour *= glm::vec3(1) + glm::vec3(0.1F, 0.2F, 0.22F) * mottle(at * 55.0F);
  if (!face.feminine)
    vertex.colour *=
        glm::mix(glm::vec3(1), {0.58F, 0.64F, 0.7F},
                 ease(-0.04F, -0.055F, at.y + 0.25F * -across) * ease(-0.01F, 0.02F, at.z));
}

FigureMesh strands(const Clay& clay, float cell, float coarsening) {
  FigureMesh mesh = clay.mesh(cell, coarsening);
  for (FigureVertex& vertex : mesh.vertices) {
    vertex.colour *= 1 + 0.35F * blotches(vertex.position * glm::vec3(110, 18, 40));
    vertex.openness = glm::mix(0.55F, 1.0F, vertex.openness);
  }
  return mesh;
}

}  // namespace

glm::vec3 colour_of(Skin skin) {
  static constexpr std::array<glm::vec3, 6> colours{{{0.62F, 0.52F, 0.46F},
                                                     {0.58F, 0.33F, 0.29F},
                                                     {0.36F, 0.28F, 0.15F},
                                                     {0.37F, 0.19F, 0.09F},
                                                     {0.19F, 0.09F, 0.045F},
                                                     {0.085F, 0.046F, 0.032F}}};
  return colours.at(static_cast<std::size_t>(skin));
}

FigureMesh build_head(const Face& face, Detail detail) {
  const bool close = detail == Detail::close;
  const Clay skull = sculpt_skull(face);
  FigureMesh head = skull.mesh(close ? 0.0042F : 0.011F, close ? 4 : 3);
  for (FigureVertex& vertex : head.vertices) {
    vertex.openness = glm::mix(0.3F, 1.0F, vertex.openness);
    vertex.gloss = 0.3F;
    weather(vertex, face);
  }
  append(head, strands(sculpt_beard(face, skull), close ? 0.0045F : 0.008F, 8));
  for (FigureVertex& vertex : head.vertices) {
    const float slack = 0.002F + 0.5F * std::max(std::abs(vertex.position.x) - 0.022F, 0.0F);
    vertex.bones = {bone::head, bone::jaw};
    vertex.blend = ease(mouth_height + slack, mouth_height - slack, vertex.position.y) *
                   ease(-0.02F, 0.03F, vertex.position.z);
  }
  append(head, build_mouth(face, skull));

  FigureMesh fixed = strands(sculpt_hair(face), close ? 0.007F : 0.014F, 4);
  add_brows(fixed, face, skull);
  add_glasses(fixed, face.glasses);
  add_blemish(fixed, face, skull);
  append(head, on_bone(fixed, bone::head));

  FigureMesh mesh;
  attach(mesh, head, head_middle, head_scale);
  const biped::EyeLook look{.radius = eye_radius,
                            .white = {0.6F, 0.54F, 0.47F},
                            .iris = irises.at(packed(face) % 11 % irises.size()),
                            .iris_size = 0.56F,
                            .lid = colour_of(face.skin) * 0.6F,
                            .sides = close ? 12 : 6};
  for (const std::size_t side : both_sides) {
    attach(mesh, biped::build_eye(look, side), on_side(build.eye, side), head_scale);
  }
  return mesh;
}

}  // namespace nightshift::figure::crew
