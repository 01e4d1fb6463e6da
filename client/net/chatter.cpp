#include "client/net/chatter.hpp"

#include "proto/protocol.pb.h"
#include "shared/net/wire/framing.hpp"
#include "shared/net/wire/vectors.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::client {
namespace {

// A server that floods must not fill the client's memory.
constexpr std::size_t max_pins = 8;

template <typename Item>
void keep_newest(std::vector<Item>& items, Item item, std::size_t most) {
  if (items.size() == most) items.erase(items.begin());
  items.push_back(std::move(item));
}

}  // namespace

void Chatter::advance(double dt) {
  for (ChatLine& line : lines) line.age += dt;
  for (Pin& pin : pins) pin.age += dt;
  std::erase_if(pins, [](const Pin& pin) { return pin.age >= pin_seconds; });
}

void Chatter::add(const pb::Chat& chat) {
  keep_newest(lines,
              {.speaker = EntityId(chat.speaker()),
               .name = plain_text(chat.name(), net::max_player_name_bytes),
               .text = plain_text(chat.text(), net::max_chat_bytes),
               .dead = chat.dead()},
              max_chat_lines);
}

void Chatter::add(const pb::Pin& pin) {
  const Pin placed{EntityId(pin.player()), net::from_proto(pin.at())};
  std::erase_if(pins, [&](const Pin& old) { return old.player == placed.player; });
  keep_newest(pins, placed, max_pins);
}

void Chatter::add_refusal(std::string_view reason) {
  std::erase_if(lines, [](const ChatLine& line) { return line.speaker == EntityId::none; });
  keep_newest(lines, {.text = plain_text(reason, net::max_chat_bytes)}, max_chat_lines);
}

void Chatter::hide(const std::function<bool(EntityId)>& is_muted) {
  std::erase_if(lines, [&](const ChatLine& line) { return is_muted(line.speaker); });
  std::erase_if(pins, [&](const Pin& pin) { return is_muted(pin.player); });
}

}  // namespace nightshift::client
