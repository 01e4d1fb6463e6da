#include "client/ui/spectator_controls.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <glm/common.hpp>
#include <vector>

#include "client/ui/menu_keys.hpp"
#include "client/ui/player_list.hpp"

namespace nightshift::ui {
namespace {

constexpr Ticks seek_step = std::chrono::seconds(5);
constexpr float flying_speed = 5;  // m/s
constexpr float hint_size = 13;
constexpr float bar_row = 26;  // the height of the row that holds the tape's bar

// Describes the limits that a live game's host has put on spectators.
std::string limits_of(const Context& context) {
  const auto [players_view, delay] = context.limits;
  std::string text = delay > Ticks(0) ? fmt::format("Shown {:.0f} s late.", to_seconds(delay)) : "";
  if (players_view) text += text.empty() ? "You see only what the players do." : " Players’ view.";
  return text;
}

bool at_end(const Context& context) {
  return context.frame_state->view.tick >= context.tape_length;
}

float hint_line(const Style& style) { return hint_size * style.menu_scale * line_spacing; }

Rect tape_bar(const Style& style) {
  constexpr float counter_width = 84;
  return Rect::around({style.centre(), style.canvas.y - 10 - 2 * hint_line(style) - bar_row / 2},
                      {style.inner_width() - 2 * counter_width, bar_row});
}

void add_tape_bar(scene::Overlay& overlay, const Context& context, const Style& style) {
  const Rect area = tape_bar(style);
  const double length = to_seconds(context.tape_length);
  const double seconds = std::min(context.frame_state->seconds, length);
  const float played = length > 0 ? area.size.x * static_cast<float>(seconds / length) : 0;
  const glm::vec2 start(area.at.x, area.middle().y);
  const glm::vec4 colour = style.colours.green;
  overlay.plates.push_back({start - glm::vec2(0, 1), {area.size.x, 2}, faded(colour, 0.35F)});
  overlay.plates.push_back({start - glm::vec2(0, 2), {played, 4}, colour});
  overlay.plates.push_back({start + glm::vec2(played - 2, -7), {4, 14}, colour});
  overlay.labels.push_back({timecode(seconds), {margin, start.y}, 14, colour});
  overlay.labels.push_back(
      {timecode(length), {style.canvas.x - margin, start.y}, 14, colour, scene::Align::right});
}

}  // namespace

bool SpectatorControls::press(platform::Key key, const Context& context, Requests& requests) {
  if (key >= platform::Key::digit_1 && key <= platform::Key::digit_4) {
    viewpoint_.mode = static_cast<scene::CameraMode>(static_cast<int>(key) -
                                                     static_cast<int>(platform::Key::digit_1));
  } else if (key == platform::Key::c || key == platform::Key::pad_y) {
    const std::size_t next = static_cast<std::size_t>(viewpoint_.mode) + 1;
    viewpoint_.mode = static_cast<scene::CameraMode>(next % camera_names.size());
  } else if (key == platform::Key::tab || key == platform::Key::pad_x) {
    follow_next(context.frame_state->view);
  } else if (key == platform::Key::h) {
    hidden_ = !hidden_;
  } else {
    return context.source == Source::tape && work_transport(key, context, requests);
  }
  return true;
}

bool SpectatorControls::work_transport(platform::Key key, const Context& context,
                                       Requests& requests) {
  const Ticks now = requests.seek.value_or(context.frame_state->view.tick);
  const auto seek = [&](Ticks tick) {
    requests.seek = std::clamp(tick, Ticks(0), context.tape_length);
  };
  const MenuMove move = menu_move(key);
  if (move == MenuMove::choose) {
    paused_ = !paused_ && !at_end(context);
    if (at_end(context)) seek(Ticks(0));
  } else if (move == MenuMove::left || move == MenuMove::right) {
    seek(move == MenuMove::right ? now + seek_step : now - seek_step);
  } else if (move == MenuMove::up) {
    speed_ = std::min(speed_ + 1, speeds.size() - 1);
  } else if (move == MenuMove::down) {
    speed_ = std::max<std::size_t>(speed_, 1) - 1;
  } else if (key == platform::Key::comma || key == platform::Key::period) {
    paused_ = true;
    seek(now + Ticks(key == platform::Key::period ? 1 : -1));
  } else if (key == platform::Key::home || key == platform::Key::end) {
    seek(key == platform::Key::end ? context.tape_length : Ticks(0));
  } else {
    return false;
  }
  return true;
}

void SpectatorControls::click(glm::vec2 point, const Context& context, const Style& style,
                              Requests& requests) const {
  const Rect bar = tape_bar(style);
  const bool has_pointer = viewpoint_.mode != scene::CameraMode::free;
  if (context.source != Source::tape || hidden_ || !has_pointer || !bar.contains(point)) return;
  requests.seek = to_ticks(to_seconds(context.tape_length) * (point.x - bar.at.x) / bar.size.x);
}

void SpectatorControls::follow_next(const View& view) {
  const std::vector<const Entity*> players = players_of(view);
  if (players.empty()) return;
  auto next = std::ranges::find(players, subject_, &Entity::id);
  if (next != players.end()) ++next;
  subject_ = viewpoint_.follow = (next != players.end() ? *next : players.front())->id;
}

void SpectatorControls::fly(double dt, const Input& input) {
  scene::Camera& camera = viewpoint_.free;
  camera.yaw = input.yaw;
  camera.pitch = input.pitch;
  const glm::vec3 way = view_direction(input.yaw, input.pitch) * input.forward +
                        view_direction(input.yaw - pi / 2, 0) * input.strafe;
  const float step = flying_speed * static_cast<float>(dt) / std::max(glm::length(way), 1.0F);
  camera.eye = glm::clamp(camera.eye + way * step, -max_level_extent, max_level_extent);
}

void SpectatorControls::observe(const scene::Scene& scene, const client::FrameState& frame_state) {
  subject_ = scene.subject;
  if (find_entity(frame_state.view, viewpoint_.follow) == nullptr)
    viewpoint_.follow = EntityId::none;
  if (viewpoint_.mode == scene::CameraMode::free) return;
  // Do not start the free camera from the overhead position, where the ceiling would hide
  // everything.
  if (scene.camera.cutaway) return;
  // Start the free camera a step back and up, or it would be inside a head.
  const scene::Camera& camera = scene.camera;
  viewpoint_.free = {.eye = camera.eye - view_direction(camera.yaw, 0) + glm::vec3(0, 0.5F, 0),
                     .yaw = camera.yaw,
                     .pitch = camera.pitch};
}

double SpectatorControls::speed() const { return paused_ ? 0 : speeds[speed_]; }

float SpectatorControls::covered(const Context& context, const Style& style) const {
  if (hidden_) return 0;
  const bool tape = context.source == Source::tape;
  return 14 + (tape ? bar_row + 2 * hint_line(style) : hint_line(style));
}

std::string SpectatorControls::transport_state(const Context& context) const {
  if (context.source != Source::tape) {
    return context.limits.delay > Ticks(0) ? "▶ DELAYED" : "● LIVE";
  }
  if (at_end(context)) return "■ STOP";
  if (paused_) return "PAUSE";
  if (speed_ < normal_speed) return fmt::format("▶ SLOW 1/{}", 1 / speeds[speed_]);
  return speed_ == normal_speed ? "▶ PLAY" : fmt::format("▶▶ x{}", speeds[speed_]);
}

scene::Overlay SpectatorControls::draw_head(const Context& context, const Style& style,
                                            std::string_view note) const {
  scene::Overlay overlay;
  if (hidden_) return overlay;
  const bool tape = context.source == Source::tape;
  const View& view = context.frame_state->view;
  const std::vector<const Entity*> players = players_of(view);

  std::string camera = capitals(camera_names[static_cast<std::size_t>(viewpoint_.mode)]);
  if (const Entity* followed = find_entity(view, subject_);
      viewpoint_.mode == scene::CameraMode::player && followed != nullptr &&
      (players.size() > 1 || !followed->name.empty())) {
    camera = shortened(name_of(*followed, view), 12);
  }
  const float size = 18 * style.hud_scale;
  scene::Label line{.text = transport_state(context),
                    .at = {style.canvas.x - margin - 4, margin + size / 2},
                    .size = size,
                    .colour = style.colours.green,
                    .align = scene::Align::right,
                    .spacing = 1,
                    .glow = 0.5F};
  add_legible(overlay, style, line);
  line.text = "CAM: " + camera;
  line.at.y += size * line_spacing;
  line.size = 16 * style.hud_scale;
  add_legible(overlay, style, line);

  std::string news(note);
  if (news.empty()) news = tape ? context.detail : limits_of(context);
  const scene::Label small{
      news, {style.centre(), style.news_y()}, 13, style.colours.amber, scene::Align::centre};
  add_paragraph(overlay, small, style.inner_width(), 2);
  return overlay;
}

scene::Overlay SpectatorControls::draw_foot(const Context& context, const Style& style) const {
  scene::Overlay overlay;
  if (hidden_) return overlay;
  const float height = covered(context, style);
  overlay.plates.push_back({{0, style.canvas.y - height}, {style.canvas.x, height}, black(0.8F)});
  const auto add_hints = [&](const std::string& text, float lines_up) {
    const scene::Label hints{
        text,
        {style.centre(), style.canvas.y - 8 - hint_line(style) * (lines_up + 0.5F)},
        hint_size * style.menu_scale,
        faded(style.colours.green, 0.75F),
        scene::Align::centre};
    overlay.labels.push_back(fitted(hints, style.inner_width()));
  };
  const auto label = [&](platform::Key key) { return platform::key_label(key, style.labels); };
  std::string hints = fmt::format("[{}] camera  ", label(platform::Key::c));
  if (viewpoint_.mode == scene::CameraMode::free) {
    hints += fmt::format("[{}{}{}{}] fly  ", style.key(Action::forward), style.key(Action::left),
                         style.key(Action::back), style.key(Action::right));
  }
  if (players_of(context.frame_state->view).size() > 1) hints += "[TAB] next player  ";
  add_hints(hints + fmt::format("[{}] hide  [ESC] menu", label(platform::Key::h)), 0);
  if (context.source == Source::tape) {
    add_hints(fmt::format("[SPACE] {}  [◀ ▶] seek  [▲ ▼] speed  [{} {}] step  [HOME] rewind",
                          paused_ || at_end(context) ? "play" : "pause",
                          label(platform::Key::comma), label(platform::Key::period)),
              1);
    add_tape_bar(overlay, context, style);
  }
  return overlay;
}

}  // namespace nightshift::ui
