// What the players have lately typed and pointed at. It is no part of the game, so it ages by real
// time, and no replay has it.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/world/entity_id.hpp"
#include "shared/world/geometry.hpp"

namespace nightshift::pb {
class Chat;
class Pin;
}  // namespace nightshift::pb

namespace nightshift::client {

inline constexpr std::size_t max_chat_lines = 12;
inline constexpr double pin_seconds = 8;

// Its strings are sanitised with plain_text().
struct ChatLine {
  EntityId speaker = EntityId::none;  // none for a refusal
  std::string name;
  std::string text;
  bool dead = false;  // only the dead can read it
  double age = 0;     // in seconds; 0 on the frame of its arrival
};

struct Pin {
  EntityId player = EntityId::none;
  glm::vec3 at{0};
  double age = 0;  // as a line's
};

struct Chatter {
  // Call once a frame, before that frame's messages are added.
  void advance(double dt);

  void add(const pb::Chat& chat);
  // Replaces that player's last pin. Throws BadMessage.
  void add(const pb::Pin& pin);
  // Shows why the server refused a line or a pin. It replaces the last refusal.
  void add_refusal(std::string_view reason);
  // Drops the lines and pins of muted players.
  void hide(const std::function<bool(EntityId)>& is_muted);

  bool carried = false;         // the server has chat and pins
  std::vector<ChatLine> lines;  // oldest first
  std::vector<Pin> pins;
};

}  // namespace nightshift::client
