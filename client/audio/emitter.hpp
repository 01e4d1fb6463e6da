// Places an OpenAL source: gives it a direction, a gain, a filter and a share of the room's echo.
#pragma once

#include <optional>

#include "client/audio/acoustics.hpp"
#include "client/audio/placement.hpp"
#include "client/audio/reverb.hpp"

namespace nightshift::audio {

// What decides how the listener hears a sound during one frame.
struct Hearing {
  const scene::Camera& listener;
  const Acoustics& acoustics;
  const Reverb& reverb;
  float muffling = 0;  // of every sound that has a position, from 0 to 1
};

// The source must outlive its emitter.
class Emitter {
 public:
  explicit Emitter(unsigned source);
  ~Emitter();
  Emitter(const Emitter&) = delete;
  Emitter& operator=(const Emitter&) = delete;

  // A route changes in one frame when a door opens or a corner is turned, so this smooths it.
  Placement follow(float dt, const scene::Camera& listener, glm::vec3 position, const Route& wanted,
                   float reach);
  // The next route is taken at once.
  void forget_route() { route_.reset(); }

  // `echo` is how much of the sound the room echoes, from 0 to 1.
  void apply(const Placement& placement, float gain, const Reverb& reverb, float echo) const;

 private:
  unsigned source_;
  unsigned filter_ = 0;
  std::optional<Route> route_;
};

}  // namespace nightshift::audio
