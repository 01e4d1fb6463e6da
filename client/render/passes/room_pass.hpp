// Draws the level, the tapes that hover in it, and the props.
#pragma once

#include <array>
#include <vector>

#include "client/render/gl/mesh.hpp"
#include "client/render/gl/program.hpp"
#include "client/render/gl/texture.hpp"
#include "client/render/passes/shot.hpp"
#include "client/render/room/props.hpp"
#include "client/render/room/room_mesh.hpp"

namespace nightshift::render {

// Where a tape hovers at this moment.
glm::vec3 hover_point(const Entity& tape, double seconds);

class RoomPass {
 public:
  RoomPass();

  void load(const Level& level, const Interior& interior);

  void draw_shadows(const Shot& shot) const;
  void draw(const Shot& shot);

  // Where the loaded level has small steady lights.
  const std::vector<Glimmer>& glimmers() const { return set_->glimmers; }

 private:
  struct Shape {
    Shape();
    void fill(const RoomMesh& from);

    Mesh mesh;
    std::vector<Batch> batches;
    std::vector<Batch> casters;
  };

  // All that is made from one level.
  struct Set {
    Level level;
    Texture atlas;
    Shape room;
    std::array<Shape, prop_kinds> props;  // in the order of `PropKind`
    std::vector<Glimmer> glimmers;
    std::vector<Leaf> leaves;
  };

  const Shape& shape_of(const scene::Prop& prop) const {
    return set_->props.at(static_cast<std::size_t>(prop.kind));
  }
  glm::mat4 placement_of(const Batch& batch, const Shot& shot) const;
  const scene::Upset* upset_of(const Batch& batch, const Shot& shot) const;
  bool is_gone(const Batch& batch, const Shot& shot) const;
  bool is_seen(const Batch& batch, const Shot& shot) const;
  void draw_props(const Shot& shot, const Program& program) const;
  void upload_lamps(const Shot& shot);
  void draw_batch(const Shape& shape, const Batch& batch) const;

  Noise noise_;
  std::vector<Texture> surfaces_;  // in the order of `Surface`, but for the prints
  Texture lamps_;
  Program one_beam_{"room.vert", "room.frag"};
  Program many_beams_{"room.vert", "room.frag", "#define MANY_BEAMS"};
  Program far_{"room.vert", "room_far.frag", "#define FAR"};
  Program shadow_{"room_shadow.vert", "shadow.frag"};
  std::unique_ptr<Set> set_;
  std::unique_ptr<Set> previous_;  // kept, so that a game comes back at once after its footage
};

}  // namespace nightshift::render
