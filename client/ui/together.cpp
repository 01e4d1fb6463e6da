#include "client/ui/together.hpp"

#include <algorithm>
#include <utility>

#include "client/ui/modes.hpp"

namespace nightshift::ui {

Together::Together(const Settings& settings, std::string_view server)
    : selected_{settings.name.empty() ? Control::name : Control::open_host} {
  draft_.name.replace(settings.name);
  draft_.address.replace(server.empty() ? settings.server : server);
}

Form Together::form(const Situation& situation, const Style& style) const {
  switch (step_) {
    case Step::host:
    case Step::new_game:
      return host_form(style, draft_, step_ == Step::host);
    case Step::join:
      return join_form(style, draft_, server_.empty() ? nullptr : situation.listing);
    case Step::password:
      return password_form(style, draft_, picked_);
    case Step::first:
    case Step::closed:
      break;
  }
  return together_form(style, draft_);
}

Overlay Together::draw(const Situation& situation, const Style& style) const {
  return draw_form(form(situation, style), style, selected_);
}

TextField* Together::selected_field(const Turn& turn) {
  const TextField* shown = form(turn).find(selected_).field;
  for (TextField* field : {&draft_.name, &draft_.address, &draft_.password}) {
    if (field == shown) return field;
  }
  return nullptr;
}

void Together::type(std::string_view typed, Turn& turn) {
  TextField* field = selected_field(turn);
  if (field == nullptr) return;
  field->type(typed);
  turn.requests.paste = typed.find(paste_control) != std::string_view::npos;
  turn.settings.name = trimmed(draft_.name.text());
}

void Together::paste(std::string_view text, Turn& turn) {
  if (selected_.control == Control::paste) {
    if (trimmed(text).empty()) return;
    draft_.address.replace(text);
    connect(turn);
  } else if (TextField* field = selected_field(turn)) {
    field->paste(text);
    turn.settings.name = trimmed(draft_.name.text());
  }
}

void Together::press(Key key, Turn& turn) {
  TextField* field = selected_field(turn);
  if (field != nullptr && (key == Key::space || field->press(key))) return;

  const Form shown = form(turn);
  const Widget& widget = shown.find(selected_);
  const MenuMove move = menu_move(key);
  if (move == MenuMove::none) return;
  if (move == MenuMove::back) {
    go_back(turn);
  } else if (move == MenuMove::choose) {
    choose(shown, widget, turn);
  } else if (widget.kind == WidgetKind::choice &&
             (move == MenuMove::left || move == MenuMove::right)) {
    change(widget.id.control, move == MenuMove::left ? -1 : 1, turn);
  } else {
    selected_ = shown.next(widget, move).id;
    turn.requests.sound = MenuSound::move;
  }
}

void Together::point(glm::vec2 pointer, Turn& turn) {
  // A nudge of the mouse must not take the keyboard away in the middle of a word.
  if (selected_field(turn) != nullptr) return;
  const Form shown = form(turn);
  const Widget* under = shown.at(pointer);
  if (under != nullptr && std::exchange(selected_, under->id) != under->id) {
    turn.requests.sound = MenuSound::move;
  }
}

void Together::click(glm::vec2 point, Turn& turn) {
  const Form shown = form(turn);
  const Widget* under = shown.at(point);
  if (under == nullptr) return;
  selected_ = under->id;
  if (under->kind == WidgetKind::choice) {
    const float along = point.x - under->area.at.x - under->indent;
    change(under->id.control, along >= 0 && along < under->area.size.y ? -1 : 1, turn);
  } else if (under->kind != WidgetKind::field) {
    choose(shown, *under, turn);
  }
}

void Together::choose(const Form& shown, const Widget& widget, Turn& turn) {
  turn.requests.sound = MenuSound::choose;
  switch (widget.id.control) {
    case Control::name:
    case Control::password:
      if (step_ == Step::password) {
        join(turn);
      } else {
        selected_ = shown.next(widget, MenuMove::down).id;
      }
      break;
    case Control::open_host:
    case Control::open_new:
      draft_.password.replace("");
      go(widget.id.control == Control::open_host ? Step::host : Step::new_game, Control::mode);
      break;
    case Control::open_join:
      go(Step::join, Control::address);
      connect(turn);
      break;
    case Control::mode:
    case Control::spectators:
    case Control::reach:
    case Control::sheet:
      change(widget.id.control, 1, turn);
      break;
    case Control::host:
      host(turn);
      break;
    case Control::address:
    case Control::connect:
      connect(turn);
      break;
    case Control::paste:
      turn.requests.paste = true;
      break;
    case Control::join:
    case Control::watch:
      pick(widget.id, turn);
      break;
    case Control::unlock:
      join(turn);
      break;
    case Control::back:
      go_back(turn);
      break;
  }
}

void Together::change(Control control, int direction, Turn& turn) {
  const auto turn_round = [&](std::size_t& index, std::size_t count) {
    index = (std::min(index, count - 1) + (direction < 0 ? count - 1 : 1)) % count;
  };
  if (control == Control::mode) turn_round(draft_.mode, offered_modes.size());
  if (control == Control::spectators) turn_round(draft_.spectators, spectator_choices.size());
  if (control == Control::sheet) turn_round(draft_.sheet, count_sheets(turn.situation.listing));
  if (control == Control::reach) draft_.open = !draft_.open;
  turn.requests.sound = MenuSound::move;
}

void Together::go(Step step, Control selected) {
  step_ = step;
  selected_ = {selected};
}

void Together::go_back(Turn& turn) {
  turn.requests.sound = MenuSound::back;
  if (step_ == Step::new_game || step_ == Step::password) {
    go(Step::join, Control::connect);
  } else if (step_ == Step::first) {
    step_ = Step::closed;
  } else {
    go(Step::first, step_ == Step::host ? Control::open_host : Control::open_join);
    server_.clear();
    turn.requests.list = server_;
  }
}

void Together::connect(Turn& turn) {
  server_ = trimmed(draft_.address.text());
  draft_.sheet = 0;
  turn.requests.list = server_;
  turn.settings.server = server_;
}

void Together::pick(const WidgetId& id, Turn& turn) {
  picked_ = *std::ranges::find(turn.situation.listing->games, id.entry, &ListedGame::session);
  watching_ = id.control == Control::watch;
  draft_.password.replace("");
  if (picked_.locked) {
    go(Step::password, Control::password);
  } else {
    join(turn);
  }
}

void Together::host(Turn& turn) const {
  turn.requests.command = Command::book;
  turn.requests.mode = offered_modes.at(draft_.mode).name;
  turn.requests.booking = {.server = step_ == Step::host ? "" : server_,
                           .open = step_ == Step::host && draft_.open,
                           .password = draft_.password.text(),
                           .limits = spectator_choices.at(draft_.spectators).limits};
}

void Together::join(Turn& turn) const {
  turn.requests.command = Command::book;
  turn.requests.mode = picked_.mode;
  turn.requests.booking = {.server = server_,
                           .session = picked_.session,
                           .spectate = watching_,
                           .password = draft_.password.text()};
}

}  // namespace nightshift::ui
