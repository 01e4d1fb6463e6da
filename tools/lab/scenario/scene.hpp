// Where everyone stands when a scenario starts.
#pragma once

#include "tools/lab/scenario/vocabulary.hpp"

namespace nightshift::lab::scenarios {

// A yaw, or a place to look at.
using Facing = std::variant<float, Place>;

float yaw_of(const Facing& facing, EntityId who, const View& view);

// A scene as written in its file. Whatever the scene leaves out is as in a normal game.
struct SceneDraft {
  struct Pose {
    std::size_t line = 0;
    std::optional<glm::vec3> at;
    std::optional<Facing> facing;
  };

  struct Preset {
    std::size_t line = 0;
    sim::command::Preset command;
  };

  std::size_t line = 0;
  sim::BySeat<std::optional<Pose>> players;
  std::optional<Pose> grinny;
  bool awake = false;
  int tapes = 0;
  std::size_t tapes_line = 0;
  std::vector<Preset> presets;
  sim::Choices choices{.sandbox = true, .candid = true};
};

struct Scene {
  std::size_t line = 0;
  std::shared_ptr<const session::Setup> setup;
  std::vector<sim::Command> commands;
};

// Throws BadInput, with a line of `file`, if the rules would refuse any part of the scene.
Scene set_scene(const SceneDraft& draft, const std::shared_ptr<const session::Setup>& setup,
                const Scope& scope, const std::string& file);

}  // namespace nightshift::lab::scenarios
