#include "client/ui/interface.hpp"

#include <algorithm>
#include <utility>

#include "client/ui/chat_lines.hpp"
#include "client/ui/readout.hpp"
#include "client/ui/shelf_menu.hpp"
#include "client/ui/speech_signs.hpp"
#include "client/ui/time_cards.hpp"
#include "client/ui/together.hpp"
#include "client/ui/watching.hpp"

namespace nightshift::ui {
namespace {

// Keys that operate a sheet are ignored for this long after it closes, so that a late press does
// not act in the game.
constexpr double afterglow_seconds = 0.25;
constexpr double note_seconds = 6;

bool opens_menu(platform::Key key) {
  return key == platform::Key::escape || key == platform::Key::pad_start;
}

const Entity* own_entity(const Context& context) {
  if (context.source != Source::playing) return nullptr;
  const View& view = context.frame_state->view;
  return view.self ? find_entity(view, view.self->entity) : nullptr;
}

bool can_act(const Context& context) {
  const Entity* player = own_entity(context);
  return player != nullptr && player->state == entity_state::alive && !shows_verdict(context);
}

Kit kit_in(const Context& context) {
  if (context.frame_state == nullptr) return Kit::flashlight;
  if (mode_of(context).holds_camera) return Kit::camera;
  return mode_of(context).has_hideouts ? Kit::flashlight_and_balls : Kit::flashlight;
}

bool is_armed(const Context& context) {
  const auto test = ui_of(context).is_armed;
  return can_act(context) && test != nullptr && test(context.frame_state->view);
}

const Interaction* offer_for_key(platform::Key key, const Bindings& bindings,
                                 const Context& context) {
  const auto find = ui_of(context).offer_for;
  return find != nullptr ? find(key, bindings, context.frame_state->view) : nullptr;
}

}  // namespace

Requests Interface::update(double dt, platform::Devices devices, const Context& context,
                           Settings& settings) {
  if (!settings.gamepad) devices.ignore_gamepad();
  // A key that was held as the focus left may still repeat, and must not work the menu.
  if (!devices.focused)
    std::erase_if(devices.presses,
                  [](platform::Key key) { return key != platform::Key::mouse_left; });
  if (!notice_) note_age_ += dt;
  if (note_age_ > note_seconds) note_.clear();
  follow(context);
  if (!devices.focused && (screen_ == Screen::play || screen_ == Screen::sheet)) {
    menu_open_ = true;
    follow(context);
  }

  if (!devices.presses.empty()) on_gamepad_ = platform::is_on_gamepad(devices.presses.back());

  controls_.equip(dt, kit_in(context), screen_ == Screen::play && is_armed(context));
  Turn turn{context, settings};
  chat_.update(screen_, devices, turn);
  if (screen_ == Screen::title && !first_game_.mode.empty()) {
    turn.requests = std::exchange(first_game_, {});
    open_menu_of_mode(turn, true);
    follow(context);
  }
  if (Menu* menu = shown_menu()) menu->update(dt, turn);
  talk_key_.update(dt, screen_, is_typing() || (options_ && options_->awaits_key()), devices, turn);
  const std::vector<platform::Key> repeats = repeat_.update(dt, devices);
  // Key repeats apply only in menus. During play the stick and held arrows mean movement, and a
  // repeat must not be taken as a key to bind.
  if (!is_in_world(screen_) && !(options_ && options_->awaits_key())) {
    devices.presses.insert(devices.presses.end(), repeats.begin(), repeats.end());
  }
  if (!is_in_world(screen_)) cursor().update(dt, page(turn), devices, turn);
  for (const platform::Key key : devices.presses) {
    // Once a command has been issued, ignore the remaining presses: the screen that they were meant
    // for is gone.
    if (turn.requests.command != Command::none || confirmed_) {
      controls_.withhold(key);
    } else if (key == platform::Key::mouse_left && screen_ != Screen::play) {
      controls_.withhold(key);
      click(devices.clicked_at, turn);
    } else {
      press(key, turn);
    }
    open_menu_of_mode(turn, false);
    ask_first(false, turn);
    follow(context);
  }
  if (devices.close) ask_first(true, turn);
  confirmed_ = false;
  steer(dt, devices, turn);
  pending_request_.sift(context, turn.requests);
  if (context.source == Source::playing && turn.requests.interaction.kind.empty()) {
    turn.requests.interaction.kind = pause_.update(dt, context.frame_state->view, menu_open_);
  }
  if (notice_) turn.requests.sound.reset();
  return turn.requests;
}

// Asks for confirmation of a request that cannot be undone. Closing the window a second time
// confirms.
void Interface::ask_first(bool closing, Turn& turn) {
  Requests& requests = turn.requests;
  if (closing) {
    requests.command = Command::quit;
    if (questioned_ && questioned_->command == Command::quit) return;
  }
  const Step step{requests.command, requests.interaction, requests.item};
  if (confirmed_ || !question_before(step, turn.context)) return;
  questioned_ = step;
  requests.command = Command::none;
  requests.interaction = {};
  follow(turn.context);
}

void Interface::answer(bool yes, Turn& turn) {
  const Step step = std::exchange(questioned_, std::nullopt).value();
  if (!yes) return;
  confirmed_ = true;
  if (step.command == Command::restore_defaults) return options_->restore_defaults(turn.settings);
  turn.requests.command = step.command;
  turn.requests.interaction = step.interaction;
  turn.requests.item = step.item;
}

void Interface::open_menu_of_mode(Turn& turn, bool at_once) {
  const auto menu_before = ui_of(client::client_mode(turn.requests.mode)).menu_before;
  if (menu_before == nullptr) return;
  if (auto menu = menu_before(turn.requests, turn.settings, at_once)) {
    menus_.push_back(std::move(menu));
    turn.requests.command = Command::none;
  }
}

Requests Interface::paste(std::string_view text, const Context& context, Settings& settings) {
  Turn turn{context, settings};
  if (is_typing()) chat_.paste(text);
  Menu* menu = shown_menu();
  if (menu != nullptr && !menu->paste(text, turn)) menu->cursor().paste(page(turn), text, turn);
  return turn.requests;
}

void Interface::observe(const Context& context, const scene::Scene& scene,
                        std::vector<scene::NameTag> tags) {
  follow(context);
  viewfinder_.observe(context, scene, std::move(tags));
  viewfinder_.hold_use(controls_.input().use);
  if (context.frame_state == nullptr) return;
  spectator_controls_.observe(scene, *context.frame_state);
  const Entity* player = own_entity(context);
  if (player == nullptr) return;
  const bool moved = std::exchange(teleports_, player->teleports) != player->teleports;
  if (context.frame_state->cut || (moved && mode_of(context).match != nullptr)) {
    controls_.adopt(player->yaw, player->pitch, player->light);
  }
  controls_.confine(scene.outlook);
}

Screen Interface::due_screen(const Context& context) const {
  if (questioned_) return Screen::question;
  if (options_) return Screen::options;
  if (notice_) return Screen::notice;
  if (!menus_.empty() && context.source == Source::none) return menus_.back()->screen();
  const Screen due = screen_for(context, menu_open_);
  if (due == Screen::pause && players_open_) return Screen::players;
  // Until the server lifts a pause, the view does not say which screen the pause covered.
  const bool covered = under_sheet_ && due == Screen::play;
  return covered ? Screen::sheet : due;
}

Menu* Interface::shown_menu() const {
  if (questioned_) return nullptr;
  if (options_) return options_.get();
  return !menus_.empty() && source_ == Source::none && !notice_ ? menus_.back().get() : nullptr;
}

const Cursor& Interface::cursor() const {
  if (Menu* menu = shown_menu()) return menu->cursor();
  return screen_ == Screen::sheet ? sheet_cursor_ : cursor_;
}

void Interface::follow(const Context& context) {
  if (std::exchange(source_, context.source) != context.source) {
    menu_open_ = false;
    chat_ = {};
    pause_ = {};
    spectator_controls_ = {};
  }
  if (screen_for(context, menu_open_) != Screen::pause) players_open_ = false;
  if (options_ && options_->closed()) options_.reset();
  if (questioned_ && !question_before(*questioned_, context)) questioned_.reset();
  if (context.frame_state != nullptr && context.source != Source::tape) menus_.clear();
  if (!menus_.empty()) {
    if (std::unique_ptr<Menu> opened = menus_.back()->take_opened())
      menus_.push_back(std::move(opened));
    if (menus_.back()->closed()) menus_.pop_back();
  }
  const View* view = context.source == Source::playing ? &context.frame_state->view : nullptr;
  if (view == nullptr || view->screen != screen_kind::paused) {
    under_sheet_ = view != nullptr && shows_sheet(context);
  }
  const Screen due = due_screen(context);
  // A sheet keeps its cursor under a question or the pause menu.
  if (due == Screen::sheet && view != nullptr && view->screen != screen_kind::paused &&
      std::exchange(sheet_name_, view->screen) != view->screen)
    sheet_cursor_ = Cursor(Entrance::guarded);
  if (!under_sheet_) sheet_name_.clear();
  if (std::exchange(screen_, due) == due) return;
  cursor_ = Cursor(is_ending(due) ? Entrance::fading : Entrance::at_once);
  repeat_.cancel();
  if (is_ending(due)) menu_open_ = false;
}

Page Interface::page(const Context& context, const Settings& settings, const Style& style) const {
  if (questioned_) return question_page(style, question_before(*questioned_, context).value());
  if (Menu* menu = shown_menu()) return menu->page(context, settings, style);
  return page_of(screen_, context, style, !menus_.empty());
}

void Interface::press(platform::Key key, Turn& turn) {
  if (key == platform::Key::f11) {
    turn.settings.window.fullscreen = !turn.settings.window.fullscreen;
  } else if (!is_in_world(screen_)) {
    press_on_page(key, turn);
  } else if (afterglow_ > 0 && works_a_screen(key)) {
    controls_.withhold(key);
  } else {
    press_in_world(key, turn);
  }
}

void Interface::press_in_world(platform::Key key, Turn& turn) {
  const Bindings& bindings = turn.settings.bindings;
  const bool watching = screen_ == Screen::watching;
  if (key == platform::Key::escape && viewfinder_.shows_map()) {
    viewfinder_.show_map(false);
  } else if (opens_menu(key)) {
    menu_open_ = true;
  } else if (watching && spectator_controls_.press(key, turn.context, turn.requests)) {
    flying_.withhold(key);
  } else if (bindings.does(key, Action::map)) {
    viewfinder_.show_map(!viewfinder_.shows_map());
  } else if (watching) {
    flying_.press(key, bindings);
  } else if (const Interaction* offer = offer_for_key(key, bindings, turn.context)) {
    turn.requests.interaction = *offer;
  } else if (can_act(turn.context)) {
    turn.requests.pin |= bindings.does(key, Action::pin) && has_pins(*turn.context.frame_state);
    controls_.press(key, bindings);
  }
}

void Interface::press_on_page(platform::Key key, Turn& turn) {
  const Page shown = page(turn);
  if (screen_ == Screen::sheet &&
      (key == platform::Key::pad_start || (key == platform::Key::escape && !shown.on_back))) {
    menu_open_ = true;
    return;
  }
  if (menu_move(key) != MenuMove::none) {
    controls_.withhold(key);
    flying_.withhold(key);
  }
  cursor().press(shown, key, turn);
  obey(turn);
}

void Interface::click(glm::vec2 point, Turn& turn) {
  if (screen_ == Screen::watching) {
    spectator_controls_.click(point, turn.context, Style(turn.settings), turn.requests);
  } else {
    cursor().click(page(turn), point, turn);
    obey(turn);
  }
}

// Carries out the commands that concern only the interface, and leaves the others for the caller.
void Interface::obey(Turn& turn) {
  const Command command = std::exchange(turn.requests.command, Command::none);
  if (command == Command::confirm || command == Command::cancel) {
    answer(command == Command::confirm, turn);
  } else if (command == Command::open_options) {
    options_ = std::make_unique<OptionsMenu>(notice_ ? Topic::comfort : Topic::controls);
  } else if (command == Command::open_together) {
    menus_.push_back(std::make_unique<Together>(turn.settings, turn.context.usual_server));
  } else if (command == Command::open_players || command == Command::close_players) {
    players_open_ = command == Command::open_players;
  } else if (command == Command::resume) {
    menu_open_ = false;
  } else if (command != Command::none) {
    if (command == Command::accept_notice) notice_ = false;
    if (command == Command::open_shelf) menus_.push_back(std::make_unique<ShelfMenu>());
    note_.clear();
    turn.requests.command = command;
  }
}

void Interface::steer(double dt, platform::Devices devices, const Turn& turn) {
  // Ignore mouse motion from the previous frame, when the pointer was not captured.
  if (afterglow_ == afterglow_seconds) devices.travel = {0, 0};
  afterglow_ = under_sheet_ ? afterglow_seconds : afterglow_ - dt;
  if (under_sheet_) controls_.withhold_all(devices, turn.settings.bindings);
  if (screen_ == Screen::play && can_act(turn.context)) {
    controls_.steer(dt, devices, turn.settings);
  } else {
    controls_.rest();
  }
  const scene::Viewpoint& watched_from = spectator_controls_.viewpoint();
  if (screen_ == Screen::watching && watched_from.mode == scene::CameraMode::free) {
    flying_.adopt(watched_from.free.yaw, watched_from.free.pitch, true);
    flying_.steer(dt, devices, turn.settings);
    spectator_controls_.fly(dt, flying_.input());
  } else {
    flying_.rest();
  }
}

scene::Overlay Interface::draw(const Context& context, const Settings& settings,
                               const platform::KeyLabels& labels) const {
  Style style(settings, labels);
  style.on_gamepad = on_gamepad_ && (screen_ == Screen::play || screen_ == Screen::sheet);
  scene::Overlay overlay;
  if (is_in_world(screen_)) {
    overlay = screen_ == Screen::play
                  ? viewfinder_.draw(*context.frame_state, style, 0, chat_.draft())
                  : draw_watching(context, viewfinder_, spectator_controls_, style, note_);
    if (settings.network_readout && context.source != Source::tape) {
      add_readout(overlay, style, context.network);
    }
    if (screen_ == Screen::play) {
      add_speakers(overlay, style, *context.speech, context.frame_state->view);
      add_note(overlay, style, talk_key_.advice());
    }
    return overlay;
  }

  overlay = cursor().draw(page(context, settings, style), style);
  if (screen_ == Screen::sheet) viewfinder_.add_warnings(overlay, *context.frame_state, style);
  if (shows_chat(screen_) && context.frame_state != nullptr)
    add_chat(overlay, style, *context.frame_state, chat_.draft(), chat_area_at_foot(style));
  // Time cards have signs of their own.
  if (context.source == Source::playing &&
      (screen_ == Screen::pause ||
       (is_ending(screen_) && !has_time_cards(context.frame_state->view))))
    add_speakers(overlay, style, *context.speech, context.frame_state->view);
  add_note(overlay, style, talk_key_.advice().empty() ? note_ : talk_key_.advice());
  return overlay;
}

void Interface::tell(std::string note) {
  note_ = std::move(note);
  note_age_ = 0;
}

bool Interface::wants_pointer() const {
  return screen_ == Screen::play ||
         (screen_ == Screen::watching &&
          spectator_controls_.viewpoint().mode == scene::CameraMode::free);
}

audio::MicrophoneUse Interface::microphone_use() const {
  const auto on_page = options_ ? options_->microphone_use() : audio::MicrophoneUse::none;
  return on_page != audio::MicrophoneUse::none ? on_page : talk_key_.use();
}

scene::Viewpoint Interface::viewpoint() const {
  return source_ == Source::playing ? scene::Viewpoint{.creeping = controls_.stoops()}
                                    : spectator_controls_.viewpoint();
}

}  // namespace nightshift::ui
