#include "client/ui/viewfinder.hpp"

#include <utility>

#include "client/net/mode_signs.hpp"
#include "client/modes/funhouse/ui/verdict.hpp"
#include "client/modes/night_watch/ui/floor_map.hpp"
#include "client/modes/night_watch/ui/layouts.hpp"
#include "client/modes/night_watch/ui/hud.hpp"
#include "client/ui/subtitles.hpp"
#include "client/ui/tape_hud.hpp"

namespace nightshift::ui {

void Viewfinder::observe(const Context& context, const Scene& scene,
                         std::vector<NameTag> tags) {
  subject_ = scene.subject;
  tags_ = std::move(tags);
  captions_.hear(scene);
  if (context.moment == nullptr) {
    map_up_ = false;
    return;
  }
  const FrameState& moment = *context.moment;
  roster_.observe(moment);
  const Entity* player = find_entity(moment.view, subject_);
  if (context.briefing != nullptr) {
    guide_.observe(*context.briefing, moment.view, player, moment.cut);
    maze_hud_.observe(moment, *context.briefing, scene);
  }
  // It hides too much to stay up when something is about to happen.
  const bool startled = find_kind(moment.fresh, event_kind::growl) != nullptr ||
                        player == nullptr || player->state != entity_state::alive;
  show_map(map_up_ && !startled && !has_sheet(moment.view));
}

std::vector<std::string> Viewfinder::captions(const Style& style) const {
  return style.captions ? captions_.lines() : std::vector<std::string>();
}

Rect Viewfinder::add_hud(Overlay& overlay, const FrameState& moment, const Entity* player,
                         const Style& style, float covered) const {
  if (is_in_maze(moment.view)) return maze_hud_.add(overlay, moment, player, style, covered);
  if (is_night_watch(moment.view))
    return add_night_hud(overlay, moment, player, guide_, style, covered);
  return add_tape_hud(overlay, moment, player, style, covered, roster_.lines());
}

Overlay Viewfinder::draw(const FrameState& moment, const Style& style, float covered) const {
  const View& view = moment.view;
  const Entity* player = find_entity(view, subject_);
  if (has_verdict(view) && view.self) return verdict_page(style, view).backdrop;
  const bool maze = is_in_maze(view);
  if (map_up_ && player != nullptr && !maze)
    return draw_floor_map(view, *player, guide_, style, covered);

  Overlay overlay;
  // In a maze, a name would give away what the light has only half found.
  const bool nameless = maze && (view.self || maze_hud_.is_first_person(player));
  if (!nameless) add_name_tags(overlay, style, view, tags_);
  const Rect room = add_hud(overlay, moment, player, style, covered);
  add_subtitles(overlay, subtitles(moment, player, style), captions(style), room, style);
  return overlay;
}

void Viewfinder::add_warnings(Overlay& overlay, const FrameState& moment, const Style& style) const {
  if (!is_interview(moment.view)) return;
  const Rect room = Rect::around({style.centre(), 360}, {style.canvas.x / 3 - 30, 110});
  std::vector<Subtitle> lines = subtitles(moment, find_entity(moment.view, subject_), style);
  // They cover the visitor's arms, so only bad news is worth it.
  std::erase_if(lines, [&](const Subtitle& line) {
    return glm::vec3(line.colour) != glm::vec3(style.colours.red);
  });
  add_subtitles(overlay, lines, captions(style), room, style);
}

}  // namespace nightshift::ui
