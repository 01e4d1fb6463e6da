// Draws the hall of mirrors and all who are in it, in place of the room and the figures.
#pragma once

#include "client/modes/funhouse/render/cell_mesh.hpp"
#include "client/modes/funhouse/render/lighting.hpp"
#include "client/modes/funhouse/render/portals.hpp"
#include "client/modes/funhouse/scene/maze_scene.hpp"
#include "client/render/level_pass.hpp"

namespace nightshift::render {

class MazePass final : public LevelPass {
 public:
  // Builds every texture and mesh, which takes a few tenths of a second.
  explicit MazePass(FigurePass& figures);

  Glows draw(const Shot& shot) override;
  std::vector<scene::Scene> warm_up_scenes() const override;

 private:
  struct Part {
    Skin skin{};
    std::size_t first_index = 0;
    std::size_t index_count = 0;
    glm::vec3 low{0};  // the corners of its bounds
    glm::vec3 high{0};
  };

  // One program for one light, and one for two.
  using Programs = std::array<Program, 2>;

  const Program& use(const Programs& programs, const PortalView& portal_view, const Lit& lit);
  void draw_part(const Part& part, const glm::mat4& placement, glm::vec3 glow = glm::vec3(0),
                 float opacity = 1);
  void draw_fixture(Fixture fixture, const glm::mat4& placement, glm::vec3 glow = glm::vec3(0));
  void draw_thing(const scene::MazeThing& thing);
  void draw_figure(const figure::Figure& figure, const PortalView& portal_view, const Lit& lit,
                   Glows& glows);
  void draw_figures(std::span<const PortalView> portal_views, Glows& glows);
  void draw_cell(const PortalView& portal_view);
  void draw_films(const PortalView& portal_view);
  void draw_from_inside(Glows& glows);
  void draw_from_above(Glows& glows);

  FigurePass* figures_;
  MazeLighting lighting_;
  std::vector<Texture> skins_;
  std::vector<Part> parts_;  // the fixtures, and then the things
  Mesh mesh_;
  Mesh plan_;
  Programs surface_programs_;
  Programs figure_programs_;

  // Valid only while a frame is being drawn.
  const Shot* shot_ = nullptr;
  const PortalView* portal_view_ = nullptr;
  const Program* program_ = nullptr;
};

}  // namespace nightshift::render
