#include "client/render/passes/figure_pass.hpp"

#include <algorithm>
#include <array>
#include <glm/matrix.hpp>

#include "client/figure/glove.hpp"
#include "client/figure/noise.hpp"

namespace nightshift::render {
namespace {

using glm::vec3;

// The pixel width, in metres, below which the distant mesh is too coarse.
constexpr float finest_distant_pixel = 0.0045F;
constexpr int most_lines_without_close_mesh = 300;
constexpr float figure_reach = 2;  // no part lies farther than this from its chest
constexpr float chest_height = 1.5F;

float scale_of(const figure::Figure& figure) { return glm::length(vec3(figure.bones[0][0])); }

vec3 chest_of(const figure::Figure& figure) {
  return figure.position + vec3(0, chest_height * scale_of(figure), 0);
}

float reach_of(const figure::Figure& figure) { return figure_reach * scale_of(figure); }

figure::Detail detail_for(const figure::Figure& figure, const Shot& shot) {
  const float distance = glm::distance(chest_of(figure), shot.frame.eye);
  const float pixel = distance * 2 * shot.frame.lens.x / shot.frame.lens.z;
  const float finest =
      figure.kind->finest_distant_pixel.value_or(finest_distant_pixel * scale_of(figure));
  if (figure.kind->is_evidence)
    return pixel < finest ? figure::Detail::close : figure::Detail::distant;
  return shot.size.y > most_lines_without_close_mesh && pixel < finest ? figure::Detail::close
                                                                       : figure::Detail::distant;
}

}  // namespace

FigurePass::FigurePass() {
  const std::array always{figure::Figure{.kind = &figure::grinny_model},
                          figure::Figure{.kind = &figure::watchman_model}};
  meshes_.expect(always);
}

void FigurePass::prepare(std::vector<figure::Figure> expected) { expected_ = std::move(expected); }

void FigurePass::bind_bones(const figure::Figure& figure) {
  std::array<glm::mat3x4, figure::max_bones> rows{};
  std::ranges::transform(figure.bones, rows.begin(),
                         [](const glm::mat4& bone) { return glm::mat3x4(glm::transpose(bone)); });
  bones_.write({0, 0}, bones_.size(), rows.data());
  bones_.bind(Unit::bone);
}

void FigurePass::warm_up(bool shadows) {
  // One triangle in each winding order, a little north of the origin.
  const Mesh mesh = figure_mesh({{{{0, 0, -1}}, {{1, 0, -1}}, {{0, 1, -1}}}, {0, 1, 2, 2, 1, 0}});
  for (const Program* program : {&one_beam_, &many_beams_, &shadow_}) {
    if ((program == &shadow_) != shadows) continue;
    program->use();
    bind_bones({.bones = {glm::mat4(1)}});
    mesh.draw();
  }
}

void FigurePass::draw_shadows(const Shot& shot) {
  shadow_.use();
  for (const figure::Figure& figure : shot.scene->figures) {
    if (figure.kind->is_decal || figure::watchman::is_glove(figure) ||
        !is_in_sight(shot, chest_of(figure)))
      continue;
    if (!casts_a_seen_shadow(shot, chest_of(figure) - reach_of(figure),
                             chest_of(figure) + reach_of(figure)))
      continue;
    bind_bones(figure);
    meshes_.outfit(figure, figure::Detail::distant).mesh.draw();
  }
}

void FigurePass::expect(const Shot& shot) {
  std::vector<figure::Figure> wanted = shot.scene->figures;
  wanted.insert(wanted.end(), expected_.begin(), expected_.end());
  meshes_.expect(wanted);
}

void FigurePass::draw_mesh(const figure::Figure& figure, const Shot& shot, bool coarse) {
  bind_bones(figure);
  meshes_.outfit(figure, coarse ? figure::Detail::distant : detail_for(figure, shot)).mesh.draw();
}

void FigurePass::draw(const Shot& shot) {
  expect(shot);
  const Program& program = shot.beam_count > 1 ? many_beams_ : one_beam_;
  program.use();
  for (const figure::Figure& figure : shot.scene->figures) {
    if (!is_in_sight(shot, chest_of(figure)) ||
        !shot.view.touches(chest_of(figure) - reach_of(figure),
                           chest_of(figure) + reach_of(figure)))
      continue;
    const Downlight light = downlight(shot, chest_of(figure));
    program.set("gloom", std::span(&figure.gloom, 1));
    program.set("coarseness", figure.kind->coarseness);
    program.set("lamp_colour", light.colour);
    program.set("lamp_direction", light.direction);
    draw_mesh(figure, shot, false);
  }
}

std::vector<Ember> FigurePass::embers(const figure::Figure& figure) {
  std::vector<Ember> placed;
  for (const figure::FigureVertex& ember : meshes_.outfit(figure, figure::Detail::distant).embers) {
    const glm::mat4& bone = figure.bones.at(ember.bones[0]);
    // A light is dimmed, or put out, by shrinking its bone.
    const float lit = figure::ramp(0.3F, 0.85F, glm::length(vec3(bone[2])));
    if (lit == 0) continue;
    placed.push_back({bone * glm::vec4(ember.position, 1), -vec3(bone[2]), ember.colour * lit});
  }
  return placed;
}

}  // namespace nightshift::render
