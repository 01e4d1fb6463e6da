// A live game's speech, both ways. A thread that uses the line moves speech to and from the sockets
// itself, so a voice never waits for the window's next frame.
#pragma once

#include <chrono>
#include <cstdint>
#include <glm/vec3.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/world/entity_id.hpp"

namespace nightshift::client {

// One packet of another player's voice. Packets may be lost, and may come out of order.
struct HeardSpeech {
  EntityId speaker = EntityId::none;
  std::uint32_t number = 0;  // counts the speaker's frames, the silent ones too
  std::string opus;
  std::optional<glm::vec3> at;  // none if the voice comes from no place in the game
  std::chrono::steady_clock::time_point arrived;
};

// Any thread may call these at any time, even after the game has gone. None waits or throws.
class SpeechLine {
 public:
  virtual ~SpeechLine() = default;

  // Whether this client has a player's seat in a session that carries speech.
  virtual bool is_open() const = 0;

  // Sends a packet at once. It is dropped if the line is shut, or it is empty or too long.
  virtual void send(std::uint32_t number, std::string_view opus) = 0;

  // Reads the sockets, and gives the packets that have come since the last call, oldest first.
  virtual std::vector<HeardSpeech> take() = 0;
};

}  // namespace nightshift::client
