#include "client/modes/overtime/ui/hud.hpp"

#include <fmt/core.h>

#include "client/modes/overtime/ui/pointer.hpp"
#include "client/ui/gauges.hpp"
#include "client/ui/player_list.hpp"
#include "client/ui/tape_hud.hpp"
#include "shared/modes/overtime/kinds.hpp"

namespace nightshift::ui {
namespace {

constexpr float waning_charge = 0.4F;
constexpr std::int32_t most_dots = 8;

std::string keyed(Action action, std::string_view deed, const Style& style) {
  return fmt::format("[ {} ] {}", style.key(action), deed);
}

struct Lesson {
  std::string order;
  std::string_view reason;
};

std::optional<Lesson> lesson_in(const View& view, const Entity& player, const Style& style) {
  const auto is_due = [&](std::string_view kind) {
    return find_kind(view.objectives, kind) != nullptr;
  };
  if (is_due(objective_kind::learn_light))
    return {{keyed(Action::flashlight, "SWITCH OFF YOUR LIGHT", style),
             "It recharges only while it is off."}};
  if (is_due(objective_kind::learn_creep))
    return {{"HOLD " + keyed(Action::creep, "AND WALK", style),
             "Grinny hears you hurry. Creeping is silent."}};
  if (is_due(objective_kind::learn_breath) && is_hidden(player))
    return {{"HOLD " + keyed(Action::shove, "TO HOLD YOUR BREATH", style),
             "Do it as Grinny passes, but not for too long."}};
  if (is_due(objective_kind::learn_hiding) || is_due(objective_kind::learn_breath))
    return {{fmt::format("FOLLOW THE ARROW, AND HIDE WITH [ {} ]", style.key(Action::use)),
             "Lockers, tables and the ball pit will hide you."}};
  return std::nullopt;
}

// Adds a line in the middle, on a plate, from `top` down. Returns the y below it.
float add_notice(scene::Overlay& overlay, std::string text, float top, float em, glm::vec4 colour,
                 const Style& style) {
  const float size = em * style.hud_scale;
  const scene::Label label{std::move(text),
                           {style.centre(), top + size * line_spacing / 2},
                           size,
                           colour,
                           scene::Align::centre};
  add_plated(overlay, fitted(label, style.inner_width()), style.plate_opacity());
  return top + size * line_spacing;
}

// Shows how much of the lesson's step has been done, once it has been begun.
float add_practice(scene::Overlay& overlay, const View& view, float top, const Style& style) {
  for (const Objective& step : view.objectives) {
    if (!step.kind.starts_with("learn_") || step.done == 0 || step.total == 0) continue;
    add_meter(overlay, Rect::around({style.centre(), top + 10}, {130, 12}), 10,
              static_cast<float>(step.done) / static_cast<float>(step.total), style.colours.green);
  }
  return top + 14;
}

void add_pointing(scene::Overlay& overlay, const Pointing& pointing, const Style& style) {
  const float size = 14 * style.hud_scale;
  const float y = top_line(style.hud_scale) + 5.2F * size;
  scene::Label arrow{
      "↑", {hud_inset + 0.6F * size, y}, 1.7F * size, style.colours.green, scene::Align::centre};
  arrow.turn = pointing.turn;
  overlay.labels.push_back(arrow);
  add_legible(overlay, style,
              squeezed({pointing.words, {hud_inset + 2 * size, y}, size, style.colours.green},
                       style.centre()));
}

// Under the battery: the balls, and their key until the first tape is done.
void add_balls(scene::Overlay& overlay, const View& view, const Entity& player,
               const Style& style) {
  const Gauge* balls = find_kind(view.gauges, gauge_kind::balls);
  if (balls == nullptr) return;
  scene::Label line{balls->value > 0 ? "BALLS " : "NO BALLS",
                    {style.canvas.x - hud_inset, top_line(style.hud_scale) + 26 * style.hud_scale},
                    14 * style.hud_scale,
                    balls->value > 0 ? style.colours.amber : style.colours.dim,
                    scene::Align::right};
  for (std::int32_t ball = 0; ball < std::min(balls->value, most_dots); ++ball) line.text += "●";
  add_legible(overlay, style, line);
  const Objective* tapes = find_kind(view.objectives, objective_kind::tapes);
  if (!view.self || is_hidden(player) || balls->value <= 0 || tapes == nullptr || tapes->done > 0)
    return;
  line.text = keyed(Action::flash, "THROW", style);
  line.at.y += line.size * line_spacing;
  line.size = 12 * style.hud_scale;
  line.colour = style.colours.copper;
  add_legible(overlay, style, fitted(line, style.inner_width() / 3));
}

// Adds the breath's gauge, upwards from `foot`, while some is gone. Returns the y above it.
float add_breath(scene::Overlay& overlay, float used, float foot, const Style& style) {
  if (used <= 0) return foot;
  const glm::vec2 size = glm::vec2(130, 13) * style.hud_scale;
  add_meter(overlay, Rect::around({style.centre(), foot - size.y / 2}, size), 10, 1 - used,
            used > 0.7F ? style.colours.red : style.colours.pale);
  return foot - size.y - 4 * meter_edge;
}

class OvertimeHud final : public Hud {
 public:
  std::vector<scene::Cue> observe(const Context& context, const scene::Scene& /*scene*/,
                                  const Entity* player) override {
    const client::FrameState& frame_state = *context.frame_state;
    roster_.observe(frame_state);
    pointing_ = pointer_.observe(*context.briefing, frame_state.view, player, frame_state.cut);
    return {};
  }

  Rect add(scene::Overlay& overlay, const client::FrameState& frame_state, const Entity* player,
           const Style& style, float covered) const override {
    const View& view = frame_state.view;
    if (player != nullptr && player->state == entity_state::caught) {
      // Grinny's face fills the picture.
      add_rec(overlay, frame_state, timecode(frame_state.seconds), style.hud_scale, style);
      return {};
    }
    const bool alive = player != nullptr && player->state == entity_state::alive;
    const bool own = alive && view.self && view.self->entity == player->id;
    const std::string keys =
        own && is_hidden(*player)
            ? keyed(Action::shove, "HOLD BREATH  ", style) + keyed(Action::use, "COME OUT", style)
            : "";
    const Rect room =
        add_tape_hud(overlay, frame_state, player, style, covered, roster_.lines(), keys);
    if (!alive) return room;

    float top = room.at.y;
    const float foot =
        add_breath(overlay, is_hidden(*player) ? player->progress : 0, room.end().y, style);
    // A spectator is sent only the first player's balls.
    if (own || players_of(view).size() == 1) add_balls(overlay, view, *player, style);
    if (own) {
      if (pointing_) add_pointing(overlay, *pointing_, style);
      top = add_advice(overlay, view, *player, top, style);
    }
    return {{room.at.x, top}, {room.size.x, foot - top}};
  }

 private:
  // Returns the y below what it adds.
  static float add_advice(scene::Overlay& overlay, const View& view, const Entity& player,
                          float top, const Style& style) {
    const float charge = player.battery.value_or(1);
    if (const std::optional<Lesson> lesson = lesson_in(view, player, style)) {
      top = add_notice(overlay, lesson->order, top, 19, style.colours.amber, style);
      top = add_notice(overlay, std::string(lesson->reason), top, 14, style.colours.pale, style);
      top = add_practice(overlay, view, top, style);
    } else if (player.light && charge > 0 && charge <= waning_charge && !is_hidden(player)) {
      top = add_notice(overlay,
                       "BATTERY FADING — " + keyed(Action::flashlight, "OFF TO RECHARGE", style),
                       top, 15, style.colours.amber, style);
    }
    const Self& self = *view.self;
    if (self.prompt.empty() || is_hidden(player)) return top;
    if (self.facts.topic == prompt_topic::locked)
      return add_notice(overlay, self.prompt, top + 8, 19, style.colours.red, style);
    return add_notice(overlay, keyed(Action::use, self.prompt, style), top + 8, 19,
                      style.colours.amber, style);
  }

  Roster roster_;
  Pointer pointer_;
  std::optional<Pointing> pointing_;
};

}  // namespace

std::unique_ptr<Hud> make_overtime_hud() { return std::make_unique<OvertimeHud>(); }

KeyList overtime_keys(const Style& style) {
  return {{"HOLD " + style.key(Action::creep), "Creep. Hurrying is heard."},
          {style.key(Action::use), "Hide, or shut a door."},
          {"HOLD " + style.key(Action::shove), "Hold your breath in hiding."},
          {style.key(Action::flash), "Throw a ball, as a decoy."}};
}

}  // namespace nightshift::ui
