// Asks for confirmation before a step that cannot be undone.
#pragma once

#include <optional>
#include <string_view>

#include "client/ui/context.hpp"

namespace nightshift::ui {

// What the player has asked for: a command, or else an interaction.
struct Step {
  Command command = Command::none;
  Interaction interaction;
  std::string item;  // what the command is about
};

struct Question {
  std::string_view heading;
  std::string_view text;
  std::string_view no;
  std::string_view yes;
};

// None if the step loses nothing.
std::optional<Question> question_before(const Step& step, const Context& context);

// The no button is selected at first, and Esc chooses it.
Page question_page(const Style& style, const Question& question);

}  // namespace nightshift::ui
