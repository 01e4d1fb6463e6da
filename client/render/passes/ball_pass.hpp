// Moves and draws the loose balls in every pit.
#pragma once

#include <vector>

#include "client/render/gl/mesh.hpp"
#include "client/render/gl/program.hpp"
#include "client/render/passes/shot.hpp"
#include "client/render/room/ball_pit.hpp"

namespace nightshift::render {

class BallPass {
 public:
  BallPass();

  void load(const Level& level);
  void draw(const Shot& shot);

 private:
  struct Pit {
    Zone zone;
    std::vector<Ball> balls;
  };

  void move_balls(const scene::Scene& scene);

  std::vector<Pit> pits_;
  double seconds_ = 0;  // the time of the last frame
  Program program_{"ball.vert", "ball.frag"};
  Mesh mesh_;
};

}  // namespace nightshift::render
