#include "client/ui/form_menu.hpp"

namespace nightshift::ui {

scene::Overlay FormMenu::draw(const Context& context, const Style& style) const {
  return draw_form(form(context, style), style, selected_);
}

TextField* FormMenu::selected_field(const Turn& turn) {
  const TextField* shown = form_in(turn).find(selected_).field;
  for (TextField* field : fields()) {
    if (field == shown) return field;
  }
  return nullptr;
}

void FormMenu::type(std::string_view typed, Turn& turn) {
  TextField* field = selected_field(turn);
  if (field == nullptr) return;
  field->type(typed);
  turn.requests.paste = typed.find(paste_control) != std::string_view::npos;
  note_edit(turn);
}

void FormMenu::paste(std::string_view text, Turn& turn) {
  if (TextField* field = selected_field(turn)) {
    field->paste(text);
    note_edit(turn);
  }
}

void FormMenu::press(platform::Key key, Turn& turn) {
  TextField* field = selected_field(turn);
  if (field != nullptr && (key == platform::Key::space || field->press(key))) return;

  const Form shown = form_in(turn);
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
    turn.requests.sound = audio::MenuSound::move;
  }
}

void FormMenu::point(glm::vec2 pointer, Turn& turn) {
  // A nudge of the mouse must not take the keyboard away in the middle of a word.
  if (selected_field(turn) != nullptr) return;
  const Form shown = form_in(turn);
  const Widget* under = shown.at(pointer);
  if (under != nullptr && std::exchange(selected_, under->id) != under->id) {
    turn.requests.sound = audio::MenuSound::move;
  }
}

void FormMenu::click(glm::vec2 point, Turn& turn) {
  const Form shown = form_in(turn);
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

}  // namespace nightshift::ui
