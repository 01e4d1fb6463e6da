// A puppet: a figure or a prop that footage moves about.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "client/figure/gait.hpp"
#include "client/scene/scene.hpp"

namespace nightshift::scene {

// What a puppet is to do at one moment. It is always at life size.
struct PuppetCue {
  double seconds = 0;
  glm::vec3 place{0};
  float yaw = 0;
  std::string_view pose;  // one of its kind's, or empty for its usual pose
  std::optional<glm::vec3> watched;
  bool speaking = false;
};

// Make a new puppet after a cut.
class Puppet {
 public:
  virtual ~Puppet() = default;

  // Advances to a later time, and adds the puppet to the scene. Returns its footfalls since the
  // last call.
  virtual std::size_t play(const PuppetCue& cue, const figure::FloorHeight& floor,
                           Scene& scene) = 0;
};

struct PuppetKind {
  std::string_view name;
  std::span<const std::string_view> poses;
  audio::SoundId footfall = nullptr;
  // `size` is its height as a share of life size, in case that changes its proportions.
  std::unique_ptr<Puppet> (*make)(std::uint32_t look, float size);
  float size = 1;  // multiplies the size that is asked for
};

// The shared kinds, and every mode's.
const std::vector<PuppetKind>& puppet_kinds();
// Null if there is no such kind.
const PuppetKind* find_puppet(std::string_view name);

// Plays a puppet at a share of life size, with a cue in the level's own metres. Returns whether a
// foot has fallen.
bool play_at_size(Puppet& puppet, PuppetCue cue, float size, const Level& level, Scene& scene);

}  // namespace nightshift::scene
