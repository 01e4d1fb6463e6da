#include "client/ui/question.hpp"

#include "client/ui/mode_ui.hpp"
#include "client/ui/player_list.hpp"
#include "client/ui/screen.hpp"
#include "shared/world/lobby_kinds.hpp"

namespace nightshift::ui {
namespace {

bool has_guests(const Context& context) {
  return context.source == Source::playing && context.hosting && context.stop_reason.empty() &&
         seats_of(context.frame_state->view).size() > 1;
}

std::optional<Question> before_leaving(const Context& context, bool quits) {
  if (has_guests(context)) {
    return Question{"END IT FOR EVERYONE?",
                    "This machine runs the shift, so it ends for the others when you leave.",
                    "STAY", "END THE SHIFT"};
  }
  const Screen under = screen_for(context, false);
  if ((under != Screen::play && under != Screen::sheet) ||
      has_ended(context.frame_state->view.phase))
    return std::nullopt;
  Question question{quits ? "QUIT THE GAME?" : "LEAVE THE SHIFT?",
                    "You cannot come back to this shift.", "STAY", quits ? "QUIT" : "LEAVE"};
  if (mode_of(context).campaign) {
    question.text = "All that you have done since the game was last saved will be lost.";
  } else if (seats_of(context.frame_state->view).size() > 1) {
    question.text = "You will give up your place in this shift.";
  }
  return question;
}

std::optional<Question> before_hosts_choice(const Interaction& asked, const View& view) {
  if (sets_up_a_game(asked.kind) && asked.facts.count > 0 && view.screen == screen_kind::lobby) {
    return Question{"LEAVE SOMEONE BEHIND?",
                    "A player has an older version, which cannot follow this change. They will "
                    "have to join again.",
                    "KEEP THIS GAME", "CHANGE IT"};
  }
  const auto is_kicked_person = [&](const Entity* seat) {
    return player_in(*seat) == asked.target && !seat->bot && !seat->away;
  };
  if (asked.kind != interaction_kind::kick ||
      std::ranges::none_of(seats_of(view), is_kicked_person))
    return std::nullopt;
  return Question{"KICK THIS PLAYER?",
                  "They leave the shift at once, and cannot come back for five minutes.",
                  "LET THEM STAY", "KICK"};
}

}  // namespace

std::optional<Question> question_before(const Step& step, const Context& context) {
  if (step.command == Command::restore_defaults) {
    return Question{"BACK TO THE DEFAULTS?", "All that you have set on this page will be lost.",
                    "KEEP MINE", "RESET THEM"};
  }
  if (step.command == Command::delete_replay)
    return Question{"DELETE THIS REPLAY?", "It cannot be brought back.", "KEEP IT", "DELETE IT"};
  if (context.source != Source::playing) return std::nullopt;
  if (step.command == Command::leave || step.command == Command::quit)
    return before_leaving(context, step.command == Command::quit);
  if (auto question = before_hosts_choice(step.interaction, context.frame_state->view))
    return question;
  const auto ask = ui_of(context).question_before;
  return ask != nullptr ? ask(step.interaction, context.frame_state->view) : std::nullopt;
}

// The yes button avoids the position of every menu's exit button, so that a double click cannot
// confirm.
Page question_page(const Style& style, const Question& question) {
  Page page{.on_back = order(Command::cancel)};
  add_veil(page.backdrop, style, style.high_contrast ? 0.92F : 0.75F);
  add_heading(page.backdrop, style, question.heading, 118, 30, style.colours.heading);
  add_prose(page.backdrop, style, question.text, 164);
  add_button(page, style, question.no, 244, order(Command::cancel));
  add_button(page, style, question.yes, 298, order(Command::confirm));
  return page;
}

}  // namespace nightshift::ui
