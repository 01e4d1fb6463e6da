#include "client/ui/interface.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "client/ui/hud.hpp"
#include "client/ui/readout.hpp"

namespace nightshift::ui {
namespace {

constexpr double ending_fade_seconds = 0.8;
// A key that was being hit in the chase must not dismiss the ending unseen.
constexpr double ending_deaf_seconds = 0.4;
constexpr double note_seconds = 6;

bool is_ending(Screen screen) { return screen == Screen::signal_lost || screen == Screen::escaped; }

bool opens_menu(Key key) { return key == Key::escape || key == Key::pad_start; }

bool offers(const Situation& situation, std::string_view interaction) {
  return find_kind(situation.moment->view.interactions, interaction) != nullptr;
}

const Entity* own_entity(const Situation& situation) {
  if (situation.source != Source::playing) return nullptr;
  const View& view = situation.moment->view;
  return view.self ? find_entity(view, view.self->entity) : nullptr;
}

bool can_act(const Situation& situation) {
  const Entity* player = own_entity(situation);
  return player != nullptr && player->state == entity_state::alive;
}

void ignore_gamepad(Devices& devices) {
  std::erase_if(devices.presses, is_on_gamepad);
  for (auto code = static_cast<std::size_t>(Key::pad_a); code < key_codes; ++code) {
    devices.held.set(static_cast<Key>(code), false);
  }
  devices.move_stick = devices.look_stick = {0, 0};
}

Screen screen_of(Together::Step step) {
  using Step = Together::Step;
  if (step == Step::host || step == Step::new_game) return Screen::host;
  if (step == Step::password) return Screen::password;
  return step == Step::join ? Screen::join : Screen::together;
}

std::optional<std::size_t> button_at(const Page& page, glm::vec2 point) {
  for (std::size_t i = 0; i < page.buttons.size(); ++i) {
    if (page.buttons[i].area.contains(point)) return i;
  }
  return std::nullopt;
}

}  // namespace

std::string window_title(Screen screen) {
  constexpr std::array<std::string_view, 17> names{
      "warning",  "",     "options",     "connecting", "waiting",     "no signal",
      "on shift", "menu", "signal lost", "escaped",    "watching",    "together",
      "host",     "join", "password",    "lobby",      "reconnecting"};
  const std::string name(names[static_cast<std::size_t>(screen)]);
  return name.empty() ? "NIGHT SHIFT" : "NIGHT SHIFT - " + name;
}

Requests Interface::update(double dt, Devices devices, const Situation& situation,
                           Settings& settings) {
  if (!settings.gamepad) ignore_gamepad(devices);
  // A key that was held as the focus left may still repeat, and must not work the menu.
  if (!devices.focused)
    std::erase_if(devices.presses, [](Key key) { return key != Key::mouse_left; });
  screen_age_ += dt;
  if (!notice_) note_age_ += dt;
  if (note_age_ > note_seconds) note_.clear();
  follow(situation);
  if (!devices.focused && screen_ == Screen::play) {
    menu_open_ = true;
    follow(situation);
  }

  if (!devices.presses.empty()) on_gamepad_ = is_on_gamepad(devices.presses.back());

  Turn turn{situation, settings};
  if (screen_ == Screen::title && !first_mode_.empty()) {
    turn.requests = {.command = Command::begin, .mode = std::exchange(first_mode_, "")};
  }
  const std::vector<Key> repeats = repeat_.update(dt, devices);
  // In the world the stick and a held arrow mean motion; nor is a repeat a key to bind.
  const bool in_world = screen_ == Screen::play || screen_ == Screen::watching;
  if (!in_world && !(options_ && options_->awaits_key())) {
    devices.presses.insert(devices.presses.end(), repeats.begin(), repeats.end());
  }
  if (is_on_form() && devices.focused && !devices.typed.empty())
    together_->type(devices.typed, turn);
  if (devices.pointer_moved) point(devices, turn);
  for (const Key key : devices.presses) {
    // Once the program has been asked for something, the screen that the rest were for is gone.
    if (turn.requests.command != Command::none) {
      controls_.withhold(key);
    } else if (key == Key::mouse_left) {
      click(devices.clicked_at, turn);
    } else {
      press(key, turn);
    }
    follow(situation);
  }
  steer(dt, devices, turn);

  if (situation.source == Source::playing && turn.requests.interaction.empty()) {
    turn.requests.interaction = pause_.update(dt, situation.moment->view, menu_open_);
  }
  if (devices.close) turn.requests.command = Command::quit;
  if (notice_) turn.requests.sound.reset();
  return turn.requests;
}

Requests Interface::paste(std::string_view text, const Situation& situation, Settings& settings) {
  Turn turn{situation, settings};
  if (is_on_form()) together_->paste(text, turn);
  return turn.requests;
}

void Interface::observe(const Situation& situation, const Scene& scene, std::vector<NameTag> tags) {
  follow(situation);
  subject_ = scene.subject;
  tags_ = std::move(tags);
  captions_.hear(scene);
  if (situation.moment == nullptr) return;
  roster_.observe(*situation.moment);
  remote_.observe(scene, *situation.moment);
  if (const Entity* player = own_entity(situation); player != nullptr && situation.moment->cut) {
    controls_.adopt(player->yaw, player->pitch, player->light);
  }
}

Screen Interface::due_screen(const Situation& situation) const {
  if (options_) return Screen::options;
  if (notice_) return Screen::notice;
  switch (situation.source) {
    case Source::none:
      return together_ ? screen_of(together_->step()) : Screen::title;
    case Source::resuming:
      return Screen::resuming;
    case Source::connecting:
      return Screen::connecting;
    case Source::waiting:
      return Screen::waiting;
    case Source::failed:
      return Screen::problem;
    case Source::playing:
      if (situation.moment->view.screen == screen_kind::lobby) return Screen::lobby;
      if (situation.moment->view.screen == screen_kind::signal_lost) return Screen::signal_lost;
      if (situation.moment->view.screen == screen_kind::escaped) return Screen::escaped;
      return menu_open_ ? Screen::pause : Screen::play;
    case Source::spectating:
      if (situation.moment->view.screen == screen_kind::lobby) return Screen::lobby;
      break;
    case Source::tape:
      break;
  }
  return menu_open_ ? Screen::pause : Screen::watching;
}

bool Interface::is_on_form() const { return together_ && source_ == Source::none && !options_; }

void Interface::follow(const Situation& situation) {
  if (std::exchange(source_, situation.source) != situation.source) {
    menu_open_ = false;
    pause_ = {};
    remote_ = {};
  }
  if (options_ && options_->closed()) options_.reset();
  if (together_ && (together_->step() == Together::Step::closed || situation.moment != nullptr)) {
    together_.reset();
  }
  const Screen due = due_screen(situation);
  if (std::exchange(screen_, due) == due) return;
  screen_age_ = 0;
  selected_ = 0;
  repeat_.cancel();
  if (is_ending(due)) menu_open_ = false;
}

Page Interface::page(const Situation& situation, const Style& style) const {
  switch (screen_) {
    case Screen::notice:
      return notice_page(style);
    case Screen::title:
      return title_page(style, situation.spectator);
    case Screen::connecting:
      return connecting_page(style, situation.detail);
    case Screen::waiting:
      return waiting_page(style, situation.detail);
    case Screen::problem:
      return problem_page(style, situation.detail, together_ ? "BACK" : "MAIN MENU");
    case Screen::resuming:
      return resuming_page(style, situation.detail, situation.seconds_left);
    case Screen::lobby:
      return lobby_page(style, situation);
    case Screen::pause: {
      if (situation.source == Source::tape) return pause_page(style, Interrupted::tape);
      const bool stops =
          offers(situation, interaction_kind::pause) || offers(situation, interaction_kind::resume);
      return pause_page(style, stops ? Interrupted::paused_game : Interrupted::running_game,
                        !situation.join_address.empty());
    }
    case Screen::signal_lost:
    case Screen::escaped: {
      const EndingOffers offered{.retry = offers(situation, interaction_kind::retry),
                                 .tape = has_ended(situation.moment->view.phase),
                                 .menu = true};
      Page ending = screen_ == Screen::escaped ? escaped_page(style, offered)
                                               : signal_lost_page(style, offered);
      const View& view = situation.moment->view;
      add_fates(ending.backdrop, style, view, 380);
      if (!offered.retry && players_of(view).size() > 1)
        add_wait_for_host(ending.backdrop, style, view, "retry", 292);
      return ending;
    }
    default:
      return {};
  }
}

void Interface::press(Key key, Turn& turn) {
  const bool in_world = screen_ == Screen::play || screen_ == Screen::watching;
  if (key == Key::f11) {
    turn.settings.window.fullscreen = !turn.settings.window.fullscreen;
  } else if (in_world && opens_menu(key)) {
    menu_open_ = true;
  } else if (screen_ == Screen::play) {
    if (can_act(turn.situation)) controls_.press(key, turn.settings.bindings);
  } else if (screen_ == Screen::watching) {
    if (remote_.press(key, turn.situation, turn.requests)) {
      flying_.withhold(key);
    } else {
      flying_.press(key, turn.settings.bindings);
    }
  } else {
    press_on_page(key, turn);
  }
}

void Interface::press_on_page(Key key, Turn& turn) {
  const MenuMove move = menu_move(key);
  if (move != MenuMove::none) {
    controls_.withhold(key);
    flying_.withhold(key);
  }
  if (options_) {
    turn.requests.sound = options_->press(key, turn.settings);
    return;
  }
  if (is_on_form()) {
    together_->press(key, turn);
    return;
  }
  const Page shown = page(turn.situation, Style(turn.settings));
  const std::size_t count = shown.buttons.size();
  if (move == MenuMove::none || (is_ending(screen_) && screen_age_ < ending_deaf_seconds)) return;
  if (move == MenuMove::back) {
    obey(shown.on_back, turn);
  } else if (move == MenuMove::choose) {
    choose(shown.buttons[selected_ % count], turn);
  } else {
    const bool backwards =
        move == MenuMove::up || move == MenuMove::left || move == MenuMove::previous_page;
    selected_ = (selected_ + (backwards ? count - 1 : 1)) % count;
    turn.requests.sound = MenuSound::move;
  }
}

void Interface::point(const Devices& devices, Turn& turn) {
  if (options_) {
    turn.requests.sound =
        options_->point(devices.pointer, devices.held.has(Key::mouse_left), turn.settings);
    return;
  }
  if (is_on_form()) {
    together_->point(devices.pointer, turn);
    return;
  }
  // The pointer comes back wherever the game left it, which is no choice of the player's.
  if (is_ending(screen_) && screen_age_ < ending_deaf_seconds) return;
  const auto under = button_at(page(turn.situation, Style(turn.settings)), devices.pointer);
  if (under && std::exchange(selected_, *under) != *under) turn.requests.sound = MenuSound::move;
}

void Interface::click(glm::vec2 point, Turn& turn) {
  const Style style(turn.settings);
  if (options_) {
    turn.requests.sound = options_->click(point, turn.settings);
  } else if (is_on_form()) {
    together_->click(point, turn);
  } else if (screen_ == Screen::watching) {
    remote_.click(point, turn.situation, style, turn.requests);
  } else if (!is_ending(screen_) || screen_age_ >= ending_deaf_seconds) {
    const Page shown = page(turn.situation, style);
    if (const auto under = button_at(shown, point)) choose(shown.buttons[*under], turn);
  }
}

void Interface::choose(const Button& button, Turn& turn) {
  turn.requests.mode = button.mode;
  obey(button.command, turn);
}

void Interface::obey(Command command, Turn& turn) {
  if (command == Command::none) return;
  const bool goes_back = command == Command::resume || command == Command::leave;
  turn.requests.sound = goes_back ? MenuSound::back : MenuSound::choose;
  if (command == Command::open_options) {
    options_.emplace(notice_ ? Topic::comfort : Topic::controls);
  } else if (command == Command::open_together) {
    together_.emplace(turn.settings, turn.situation.usual_server);
  } else if (command == Command::start) {
    turn.requests.interaction = interaction_kind::start;
  } else if (command == Command::resume) {
    menu_open_ = false;
  } else if (command == Command::retry) {
    turn.requests.interaction = interaction_kind::retry;
  } else {
    if (command == Command::accept_notice) notice_ = false;
    note_.clear();
    turn.requests.command = command;
  }
}

void Interface::steer(double dt, const Devices& devices, const Turn& turn) {
  if (screen_ == Screen::play && can_act(turn.situation)) {
    controls_.steer(dt, devices, turn.settings);
  } else {
    controls_.rest();
  }
  const Viewpoint& watched_from = remote_.viewpoint();
  if (screen_ == Screen::watching && watched_from.mode == CameraMode::free) {
    flying_.adopt(watched_from.free.yaw, watched_from.free.pitch, true);
    flying_.steer(dt, devices, turn.settings);
    remote_.fly(dt, flying_.input());
  } else {
    flying_.rest();
  }
}

Overlay Interface::draw(const Situation& situation, const Settings& settings,
                        const KeyLabels& labels) const {
  Style style(settings, labels);
  style.on_gamepad = on_gamepad_ && screen_ == Screen::play;
  if (options_) return options_->draw(settings, style, notice_ ? "" : note_);
  const auto captions = settings.captions ? captions_.lines() : std::vector<std::string>();
  Overlay overlay;
  if (screen_ == Screen::play || screen_ == Screen::watching) {
    overlay = screen_ == Screen::play ? draw_play(situation, style, captions)
                                      : draw_watching(situation, style, captions);
    if (settings.network_readout && situation.source != Source::tape) {
      add_readout(overlay, style, situation.network);
    }
    return overlay;
  }

  if (is_on_form()) {
    overlay = together_->draw(situation, style);
  } else {
    const Page shown = page(situation, style);
    const double age = is_ending(screen_) ? screen_age_ / ending_fade_seconds : 1;
    append(overlay, draw_page(shown, style, selected_ % shown.buttons.size()),
           static_cast<float>(std::min(age, 1.0)));
  }
  add_note(overlay, style, note_);
  return overlay;
}

Overlay Interface::draw_play(const Situation& situation, const Style& style,
                             const std::vector<std::string>& captions, float covered) const {
  Overlay overlay;
  add_name_tags(overlay, style, situation.moment->view, tags_);
  append(overlay, draw_hud(*situation.moment, subject_, captions, style, covered, roster_.lines()));
  return overlay;
}

Overlay Interface::draw_watching(const Situation& situation, const Style& style,
                                 const std::vector<std::string>& captions) const {
  const std::string& covering = situation.moment->view.screen;
  const bool through_their_eyes = remote_.viewpoint().mode == CameraMode::player;
  Overlay overlay;
  if (through_their_eyes && covering == screen_kind::signal_lost) {
    overlay = signal_lost_page(style, {}).backdrop;
  } else if (through_their_eyes && covering == screen_kind::escaped) {
    overlay = escaped_page(style, {}).backdrop;
  } else {
    overlay = draw_play(situation, style, captions, remote_.covered(situation, style));
  }
  if (through_their_eyes && has_ended(situation.moment->view.phase)) {
    add_fates(overlay, style, situation.moment->view, 300);
  }
  append(overlay, remote_.draw(situation, style, note_));
  return overlay;
}

void Interface::tell(std::string note) {
  note_ = std::move(note);
  note_age_ = 0;
}

bool Interface::wants_pointer() const {
  return screen_ == Screen::play ||
         (screen_ == Screen::watching && remote_.viewpoint().mode == CameraMode::free);
}

Viewpoint Interface::viewpoint() const {
  return source_ == Source::playing ? Viewpoint() : remote_.viewpoint();
}

}  // namespace nightshift::ui
