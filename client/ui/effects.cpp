#include "client/ui/effects.hpp"

#include <utility>

#include "client/modes/registry.hpp"
#include "client/ui/context.hpp"

namespace nightshift::ui {

Effect order(Command command, std::string_view mode) {
  return [command, mode](Turn& turn) {
    turn.requests.command = command;
    turn.requests.mode = mode;
    if (command == Command::resume || command == Command::leave || command == Command::cancel)
      turn.requests.sound = audio::MenuSound::back;
  };
}

Effect order_for(Command command, std::string item) {
  return [command, item = std::move(item)](Turn& turn) {
    turn.requests.command = command;
    turn.requests.item = item;
  };
}

Effect order_shift(std::uint32_t shift) {
  return [shift](Turn& turn) {
    order(Command::begin, client::shifts_mode().name)(turn);
    turn.requests.shift = shift;
  };
}

Effect ask(Interaction interaction) {
  return [interaction = std::move(interaction)](Turn& turn) {
    if (turn.requests.interaction.kind.empty()) turn.requests.interaction = interaction;
    if (interaction.kind == interaction_kind::close) turn.requests.sound = audio::MenuSound::back;
  };
}

}  // namespace nightshift::ui
