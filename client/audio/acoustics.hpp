// Sound propagation in a building: a sound reaches the listener in a straight line, round by the
// doorways, or through the walls. In a level with no rooms it takes the straight line.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "shared/world/solids.hpp"

namespace nightshift::audio {

struct Route {
  glm::vec3 detour{0};  // the offset from the true position to the apparent position
  float gain = 1;
  float treble = 1;  // the extra gain at 5 kHz
};

class Acoustics {
 public:
  Acoustics() = default;
  explicit Acoustics(const Level& level);

  // Call once a frame, before `route_from`.
  void listen_from(glm::vec3 ear, const DoorSet& open_doors);

  Route route_from(glm::vec3 source) const;
  // The same, but where a level has no rooms, any block in the way muffles a player's voice.
  Route route_of_speech(glm::vec3 mouth) const;

  // The listener's room; null in a level with no rooms.
  const Room* room() const { return rooms_.empty() ? nullptr : &rooms_[room_]; }

 private:
  // The loudest path from the listener to an opening and through it.
  struct Way {
    float length = 0;
    float gain = 0;  // 0 if there is no path
    float treble = 1;
    glm::vec3 first{0};  // the opening in the listener's own room

    float strength() const { return gain / (1 + length); }
  };

  struct Opening {
    glm::vec3 at;
    std::array<std::size_t, 2> rooms;
    std::optional<std::size_t> door;
    Way way;
  };

  void join(std::size_t one, std::size_t other);
  void add_opening(Opening opening);
  void improve(Opening& opening, Way way, glm::vec3 from) const;
  std::size_t room_of(glm::vec3 point) const;

  std::vector<Room> rooms_;
  std::optional<Solids> solids_;
  std::vector<Opening> openings_;
  glm::vec3 ear_{0};
  std::size_t room_ = 0;
  DoorSet furniture_;
  DoorSet open_doors_;
};

}  // namespace nightshift::audio
