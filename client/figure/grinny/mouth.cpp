// Grinny's mouth: rolled lips, gums, loose threads and two rows of teeth.
#include <glm/common.hpp>

#include "client/figure/grinny/anatomy.hpp"
#include "client/figure/grinny/felt.hpp"
#include "client/figure/grinny/parts.hpp"
#include "client/figure/grinny/skull.hpp"
#include "client/figure/noise.hpp"
#include "shared/world/random.hpp"

namespace nightshift::figure::grinny {
namespace {

constexpr glm::vec3 gum_colour{0.035F, 0.005F, 0.007F};

// The direction from a lip towards the other lip.
glm::vec3 biting(Lip lip) { return {0, lip == Lip::upper ? -1 : 1, 0}; }

glm::vec3 on_lip(Lip lip, float along) { return on_grin(along, lip_height(lip, along)); }

// Makes a vertex move as the lip does at `along`.
void bind_to_lip(FigureVertex& vertex, Lip lip, float along) {
  FigureVertex anchor{.position = out_of_grin(along) * 0.33F};
  anchor.position.z -= 0.05F;
  anchor.position.y = lip_height(lip, along);
  bind_to_skull(anchor);
  vertex.bones = anchor.bones;
  vertex.blend = anchor.blend;
}

// A roll that follows a lip from corner to corner.
struct Roll {
  float inset = 0;
  float overhang = 0;  // towards the other lip
  float radius = 0;
};

void add_roll(FigureMesh& mesh, Lip lip, Roll roll, Detail detail, const TubeFinish& paint) {
  const int spans = by_detail(detail, 18, 56);
  const auto along_at = [&](float knot) { return 2 * knot / static_cast<float>(spans) - 1; };
  Tube tube{.sides = by_detail(detail, 4, 6), .broad = {0, 1, 0}};
  for (int i = 0; i <= spans; ++i) {
    const float along = along_at(static_cast<float>(i));
    const glm::vec3 at =
        on_lip(lip, along) - out_of_grin(along) * roll.inset + biting(lip) * roll.overhang;
    const float taper = ease(1.001F, 0.9F, std::abs(along));
    tube.knots.push_back({at, roll.radius * taper * (1 + 0.35F * blotches(at * 55.0F))});
  }
  add_tube(mesh, tube, [&](FigureVertex& vertex, float knot) {
    paint(vertex, along_at(knot));
    bind_to_lip(vertex, lip, along_at(knot));
  });
}

// The mouth was sewn shut once. A few threads still span it, and stretch as it opens.
void add_threads(FigureMesh& mesh) {
  for (const Pair<float> ends : {Pair<float>{-0.9F, -0.86F},
                                 {-0.8F, -0.83F},
                                 {-0.72F, -0.66F},
                                 {0.64F, 0.7F},
                                 {0.8F, 0.77F},
                                 {0.88F, 0.9F}}) {
    const glm::vec3 top = on_grin(ends[0], lip_height(Lip::upper, ends[0]) + 0.025F);
    const glm::vec3 bottom = on_grin(ends[1], lip_height(Lip::lower, ends[1]) - 0.025F);
    add_stitch(mesh, top, bottom, out_of_grin(ends[0]), [&](FigureVertex& vertex, float along) {
      FigureVertex lower;
      bind_to_lip(lower, Lip::lower, ends[1]);
      bind_to_lip(vertex, Lip::upper, ends[0]);
      vertex.blend = glm::mix(vertex.blend, lower.blend, along / 2);
    });
  }
}

// Strings of something wet hang behind the teeth, and show when the jaw drops.
void add_drool(FigureMesh& mesh) {
  for (const float along : {-0.43F, -0.16F, 0.3F}) {
    const glm::vec3 inwards = out_of_grin(along) * -0.045F;
    const glm::vec3 top = on_lip(Lip::upper, along) + inwards;
    const glm::vec3 bottom = on_lip(Lip::lower, along * 0.8F) + inwards;
    const auto knot = [&](float share, float radius) {
      return Knot{
          glm::mix(top, bottom, share) + glm::vec3(0.1F * along * share * (1 - share), 0, 0),
          radius};
    };
    add_tube(mesh,
             {.knots = {knot(0, 0.007F), knot(0.25F, 0.002F), knot(0.55F, 0.0012F),
                        knot(0.62F, 0.003F), knot(0.7F, 0.0012F), knot(1, 0.005F)},
              .sides = 4},
             [&](FigureVertex& vertex, float /*along*/) {
               vertex.colour = {0.13F, 0.09F, 0.07F};
               vertex.gloss = 1;
               vertex.bones = {bone::head, bone::jaw};
               vertex.blend = ramp(top.y, bottom.y, vertex.position.y);
             });
  }
}

struct Row {
  Lip lip = Lip::upper;
  int teeth = 0;
  float spread = 0;  // how far along the grin it reaches
  float inset = 0;
  float size = 1;
  float openness = 1;
};

void add_tooth(FigureMesh& mesh, const Row& row, float along, Detail detail, Random& random) {
  constexpr glm::vec3 enamel{0.54F, 0.55F, 0.54F};
  constexpr glm::vec3 decay{0.17F, 0.115F, 0.05F};
  constexpr float afterglow = 0.035F;  // in the dark, the grin is the last thing to go
  // A four-sided tooth covers less of the picture than a round one.
  const float boldness = by_detail(detail, 1.25F, 1.0F);
  const glm::vec3 out = out_of_grin(along);
  const glm::vec3 across{out.z, 0, -out.x};
  const float gap = lip_height(Lip::upper, along) - lip_height(Lip::lower, along);
  const bool broken = random.unit() < 0.16F;
  const float length =
      row.size * (0.022F + 0.52F * gap) * (broken ? 0.55F : random.between(0.62F, 1.35F));
  const float width = row.size * random.between(0.013F, 0.025F) * (1 - 0.25F * along * along);

  const glm::vec3 root = on_lip(row.lip, along) - out * row.inset;
  // The upper teeth close in front of the lower.
  const float jut = random.between(0, 0.2F) + (row.lip == Lip::upper ? 0.1F : 0.05F);
  const glm::vec3 growth =
      glm::normalize(biting(row.lip) + out * jut +
                     across * (random.between(-0.2F, 0.2F) + biting(row.lip).y * -0.3F * along));
  const glm::vec3 hook = across * random.between(-0.16F, 0.16F) - out * 0.2F;
  const auto knot = [&](float share, float girth) {
    return Knot{root + (growth * share + hook * share * share) * length, width * girth * boldness};
  };
  const glm::vec3 crown = glm::mix(enamel, decay, ease(0.2F, 1.1F, random.unit()));

  add_tube(mesh,
           {.knots = {knot(0, 1.05F), knot(0.3F, 0.92F), knot(0.66F, broken ? 0.72F : 0.48F),
                      knot(1, 0)},
            .sides = by_detail(detail, 4, 6),
            .rings_per_span = row.size < 1 ? 1 : by_detail(detail, 1, 2),
            .broad = across,
            .flatness = 0.62F},
           [&](FigureVertex& vertex, float span) {
             const float chip = blotches(vertex.position * 75.0F);
             vertex.position += vertex.normal * (0.2F * width * chip * ease(3, 2.4F, span));
             const float stain = blotches(vertex.position * glm::vec3(130, 14, 130));
             vertex.colour = glm::mix(decay * 0.35F, crown, ease(0, 2.1F, span + 1.1F * stain));
             vertex.gloss = 0.8F;
             vertex.glow = afterglow * row.openness;
             vertex.openness = row.openness * glm::mix(0.4F, 1.0F, ease(0, 1.2F, span));
             bind_to_lip(vertex, row.lip, along);
           });
}

FigureMesh build_rows(std::initializer_list<Row> rows, Detail detail, Random random) {
  FigureMesh mesh;
  for (const Row& row : rows) {
    for (int i = 0; i < row.teeth; ++i) {
      const float place = static_cast<float>(i) + random.between(0.3F, 0.7F);
      add_tooth(mesh, row, (2 * place / static_cast<float>(row.teeth) - 1) * row.spread, detail,
                random);
    }
  }
  return mesh;
}

}  // namespace

FigureMesh build_lips(Detail detail) {
  FigureMesh mesh;
  for (const Lip lip : {Lip::upper, Lip::lower}) {
    add_roll(mesh, lip, {.inset = 0.005F, .radius = 0.0125F}, detail,
             [](FigureVertex& vertex, float /*along*/) {
               const float soaked = 0.88F + 0.12F * streaks(vertex.position);
               vertex.colour = glm::mix(worn(colour::blue, vertex.position), colour::rust, soaked);
             });
    add_roll(mesh, lip, {.inset = 0.024F, .overhang = 0.008F, .radius = 0.018F}, detail,
             [](FigureVertex& vertex, float along) {
               vertex.colour = gum_colour * (1 + 0.6F * blotches(vertex.position * 40.0F));
               vertex.gloss = 0.35F;
               vertex.openness = ease(-0.3F, 0.7F, glm::dot(vertex.normal, out_of_grin(along)));
             });
  }
  add_threads(mesh);
  if (detail == Detail::close) add_drool(mesh);
  return mesh;
}

FigureMesh build_outer_teeth(Detail detail) {
  return build_rows(
      {{.lip = Lip::upper, .teeth = 16, .spread = 0.9F, .inset = 0.024F},
       {.lip = Lip::lower, .teeth = 15, .spread = 0.86F, .inset = 0.027F, .size = 1.08F}},
      detail, Random{1997});
}

FigureMesh build_inner_teeth(Detail detail) {
  const auto inner = [](Lip lip, int teeth) {
    return Row{.lip = lip,
               .teeth = teeth,
               .spread = 0.7F,
               .inset = 0.06F,
               .size = 0.66F,
               .openness = 0.3F};
  };
  return build_rows({inner(Lip::upper, 11), inner(Lip::lower, 10)}, detail, Random{6});
}

}  // namespace nightshift::figure::grinny
