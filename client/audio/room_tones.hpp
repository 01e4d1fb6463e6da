// The air of the room that the listener is in: its tone, and how long it echoes.
#pragma once

#include <array>

#include "client/audio/orders.hpp"
#include "client/audio/reverb.hpp"
#include "client/scene/scene.hpp"

namespace nightshift::audio {

class RoomTones {
 public:
  static constexpr std::array tones{shared_sound("room_tone"), shared_sound("office_tone"),
                                    shared_sound("cellar_tone"), shared_sound("loft_tone"),
                                    shared_sound("rain")};
  using Blend = std::array<float, tones.size()>;

  // `room` is null in a level that has none.
  void listen(float dt, const scene::Scene& scene, const Room* room, Orders& orders);

  float decay() const { return decay_; }  // seconds

 private:
  std::optional<Blend> blend_;  // none until it has been heard
  float decay_ = hall_decay;
};

}  // namespace nightshift::audio
