// The background tone and the reverb decay time of the room that the listener is in.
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

  // `room` is null in a level with no rooms.
  void listen(float dt, const scene::Scene& scene, const Room* room, Orders& orders);

  float decay() const { return decay_; }  // seconds

 private:
  std::optional<Blend> blend_;  // none while no room is audible
  float decay_ = hall_decay;
};

}  // namespace nightshift::audio
