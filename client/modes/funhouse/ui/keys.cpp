#include "client/modes/funhouse/ui/keys.hpp"

namespace nightshift::ui {

KeyList maze_keys(const Style& style) {
  return {
      {"HOLD " + style.key(Action::use), "Ease a door ajar, and look in."},
      {style.key(Action::shove), "Shove it open, with a bang."},
      {"HOLD " + style.key(Action::creep), "Creep. Hurrying is heard."},
      {style.key(Action::flash), "Take the photograph."},
  };
}

}  // namespace nightshift::ui
