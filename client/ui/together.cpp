#include "client/ui/together.hpp"

#include <algorithm>
#include <utility>

#include "client/modes/registry.hpp"
#include "shared/text/unicode.hpp"

namespace nightshift::ui {

Together::Together(const Settings& settings, std::string_view server)
    : FormMenu(settings.name.empty() ? Control::name : Control::open_host) {
  draft_.name.replace(settings.name);
  draft_.address.replace(server.empty() ? settings.server : server);
}

Form Together::form(const Context& context, const Style& style) const {
  switch (step_) {
    case Step::host:
    case Step::new_game:
      return host_form(style, draft_, step_ == Step::host);
    case Step::join:
      return join_form(style, draft_, server_.empty() ? nullptr : context.listing);
    case Step::password:
      return password_form(style, draft_, picked_);
    case Step::first:
      break;
  }
  return together_form(style, draft_);
}

Screen Together::screen() const {
  if (step_ == Step::host || step_ == Step::new_game) return Screen::host;
  if (step_ == Step::password) return Screen::password;
  return step_ == Step::join ? Screen::join : Screen::together;
}

std::vector<TextField*> Together::fields() {
  return {&draft_.name, &draft_.address, &draft_.password};
}

void Together::note_edit(Turn& turn) { turn.settings.name = trimmed(draft_.name.text()); }

void Together::paste(std::string_view text, Turn& turn) {
  if (selected().control != Control::paste) return FormMenu::paste(text, turn);
  if (trimmed(text).empty()) return;
  draft_.address.replace(text);
  connect(turn);
}

void Together::choose(const Form& shown, const Widget& widget, Turn& turn) {
  turn.requests.sound = audio::MenuSound::choose;
  switch (widget.id.control) {
    case Control::name:
    case Control::password:
      if (step_ == Step::password) {
        join(turn);
      } else {
        select(shown.next(widget, MenuMove::down).id);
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
    case Control::maze:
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
    default:
      break;
  }
}

void Together::change(Control control, int direction, Turn& turn) {
  if (control == Control::mode) turn_round(draft_.mode, direction, client::client_modes().size());
  if (control == Control::maze)
    turn_round(draft_.maze, direction, client::match_mode().match->sizes.size());
  if (control == Control::spectators) {
    draft_.spectators = spectators_in(draft_);
    turn_round(*draft_.spectators, direction, spectator_choices.size());
  }
  if (control == Control::sheet)
    turn_round(draft_.sheet, direction, count_sheets(turn.context.listing));
  if (control == Control::reach) draft_.open = !draft_.open;
  turn.requests.sound = audio::MenuSound::move;
}

void Together::go(Step step, Control first) {
  step_ = step;
  select({first});
}

void Together::go_back(Turn& turn) {
  turn.requests.sound = audio::MenuSound::back;
  if (step_ == Step::new_game || step_ == Step::password) {
    go(Step::join, Control::connect);
  } else if (step_ == Step::first) {
    close();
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
  picked_ = *std::ranges::find(turn.context.listing->games, id.entry, &client::ListedGame::session);
  watching_ = id.control == Control::watch || seats_in(picked_) == 1;
  draft_.password.replace("");
  if (picked_.locked) {
    go(Step::password, Control::password);
  } else {
    join(turn);
  }
}

void Together::host(Turn& turn) const {
  const client::ClientMode& mode = *client::client_modes()[draft_.mode];
  turn.requests.command = mode.campaign ? Command::book_campaign : Command::book;
  turn.requests.mode = mode.name;
  turn.requests.join_request = {.server = step_ == Step::host ? "" : server_,
                                .open = step_ == Step::host && draft_.open,
                                .password = draft_.password.text(),
                                .limits = spectator_choices.at(spectators_in(draft_)).limits};
  if (const client::MatchOffer* match = mode.match)
    turn.requests.match = {std::string(match->human_opponent), match->sizes[draft_.maze].cells};
}

void Together::join(Turn& turn) const {
  turn.requests.command = Command::book;
  turn.requests.mode = picked_.mode;
  turn.requests.join_request = {.server = server_,
                                .session = picked_.session,
                                .spectate = watching_,
                                .password = draft_.password.text()};
}

}  // namespace nightshift::ui
