#include "client/modes/funhouse/ui/keys.hpp"

#include "client/ui/key_list.hpp"

namespace nightshift::ui {

void add_maze_keys(scene::Overlay& overlay, const Style& style, float y) {
  add_key_list(overlay, style, y,
               {
                   {"HOLD " + style.key(Action::use), "Ease a door ajar, and look in."},
                   {style.key(Action::shove), "Shove it open, with a bang."},
                   {"HOLD " + style.key(Action::creep), "Creep. Hurrying is heard."},
                   {style.key(Action::flash), "Take the photograph."},
               });
}

}  // namespace nightshift::ui
