#include "client/ui/viewfinder.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "client/scene/chatter_cues.hpp"
#include "client/ui/chat_lines.hpp"
#include "client/ui/pins.hpp"
#include "client/ui/speech_signs.hpp"
#include "client/ui/subtitles.hpp"
#include "client/ui/tape_hud.hpp"

namespace nightshift::ui {
namespace {

// Whether the viewer's death has just played out, and they now watch someone who plays on.
bool is_newly_out(const client::FrameState& frame_state, const Entity* watched) {
  constexpr double reading_seconds = 10;
  const View& view = frame_state.view;
  const Entity* own = view.self ? find_entity(view, view.self->entity) : nullptr;
  return own != nullptr && own->state == entity_state::lost && watched != nullptr &&
         watched->state == entity_state::alive &&
         frame_state.seconds - to_seconds(own->since) < reading_seconds;
}

}  // namespace

void Viewfinder::observe(const Context& context, const scene::Scene& scene,
                         std::vector<scene::NameTag> tags) {
  subject_ = scene.subject;
  camera_ = scene.camera;
  tags_ = std::move(tags);
  if (context.frame_state == nullptr) {
    captions_.hear(scene);
    map_up_ = false;
    return;
  }
  const client::FrameState& frame_state = *context.frame_state;
  speech_ = context.speech;
  roster_.observe(frame_state);
  std::erase_if(tags_, [&](const scene::NameTag& tag) {
    return is_located(tag.player, frame_state.chatter);
  });
  const Entity* player = find_entity(frame_state.view, subject_);
  if (const client::ClientMode* mode = &mode_of(context); std::exchange(mode_, mode) != mode)
    hud_ = ui_of(*mode).make_hud != nullptr ? ui_of(*mode).make_hud() : nullptr;
  const bool briefed = hud_ && context.briefing != nullptr;
  std::vector<scene::Cue> unheard = scene::pin_cues(frame_state);
  if (briefed)
    std::ranges::move(hud_->observe(context, scene, player), std::back_inserter(unheard));
  captions_.hear(scene, unheard);
  // Close the map when something is about to happen, because it hides too much of the picture.
  const bool startled = player == nullptr || player->state != entity_state::alive ||
                        std::ranges::any_of(frame_state.fresh, [&](const Event& event) {
                          return is_growl_at(event, *player);
                        });
  show_map(map_up_ && !startled && !shows_sheet(context));
}

std::vector<std::string> Viewfinder::captions(const Style& style) const {
  return style.captions ? captions_.lines() : std::vector<std::string>();
}

scene::Overlay Viewfinder::draw(const client::FrameState& frame_state, const Style& style,
                                float covered, const TextField* draft) const {
  const View& view = frame_state.view;
  const Entity* player = find_entity(view, subject_);
  const ModeUi& mode = ui_of(*mode_);
  if (mode_->is_between_rounds(view) && view.self) {
    scene::Overlay verdict = mode.verdicts->page(style, view, {}).backdrop;
    add_chat(verdict, style, frame_state, draft, chat_area_at_foot(style));
    return verdict;
  }
  if (map_up_ && player != nullptr) return hud_->draw_map(view, *player, style, covered);

  scene::Overlay overlay;
  if (!hud_ || !hud_->hides_names(view, player)) {
    add_name_tags(overlay, style, view, tags_);
    add_signs_to_tags(overlay, style, *speech_, tags_);
  }
  const Rect room =
      hud_ ? hud_->add(overlay, frame_state, player, style, covered)
           : add_tape_hud(overlay, frame_state, player, style, covered, roster_.lines());
  std::vector<Subtitle> lines = subtitles(frame_state, player, style, mode.news);
  if (is_newly_out(frame_state, player)) {
    if (const std::string_view cause = cause_of_death(mode, view); !cause.empty())
      lines.insert(lines.begin(), {std::string(cause), style.colours.amber});
  }
  if (find_kind(view.interactions, interaction_kind::give_up) != nullptr) {
    lines.push_back({style.on_gamepad ? "ONLY BOTS ARE LEFT — [START] TO GIVE UP"
                                      : "ONLY BOTS ARE LEFT — [ESC] TO GIVE UP",
                     style.colours.pale});
  }
  const Rect left = add_subtitles(overlay, lines, captions(style), room, style);
  add_chat(overlay, style, frame_state, draft, chat_area_within(left, style));
  if (player != nullptr && player->state == entity_state::alive)
    add_pins(overlay, style, frame_state, camera_, subject_);
  return overlay;
}

void Viewfinder::add_warnings(scene::Overlay& overlay, const client::FrameState& frame_state,
                              const Style& style) const {
  const ModeUi& mode = ui_of(*mode_);
  if (mode.sheets == nullptr || !mode.sheets->has_room_for_warnings(frame_state.view)) return;
  const Rect room = Rect::around({style.centre(), 360}, {style.canvas.x / 3 - 30, 110});
  std::vector<Subtitle> lines =
      subtitles(frame_state, find_entity(frame_state.view, subject_), style, mode.news);
  // Subtitles cover the visitor's arms here, so only the red ones are shown.
  std::erase_if(lines, [&](const Subtitle& line) {
    return glm::vec3(line.colour) != glm::vec3(style.colours.red);
  });
  add_subtitles(overlay, lines, captions(style), room, style);
}

}  // namespace nightshift::ui
