// Draws the figures of scares, with the puppets that footage uses.
#pragma once

#include <map>
#include <memory>

#include "client/scene/frame.hpp"
#include "client/scene/puppet.hpp"

namespace nightshift::scene {

class Apparitions {
 public:
  // Adds to the scene's figures, props and cues. It needs the scene's camera.
  void play(const Frame& frame, Scene& scene);

 private:
  struct Role {
    Entity entity;  // as it first appeared
    std::unique_ptr<Puppet> puppet;
  };

  std::map<EntityId, Role> roles_;
};

}  // namespace nightshift::scene
