// A form: a screen of fields, choices, list entries and buttons, with its drawing and navigation.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "client/ui/menu_keys.hpp"
#include "client/ui/text_field.hpp"
#include "client/ui/typography.hpp"

namespace nightshift::ui {

// Which widget it is.
enum class Control : std::uint8_t {
  name,
  open_host,
  open_join,
  mode,
  password,
  spectators,
  reach,
  host,
  address,
  connect,
  paste,
  join,   // a listed game
  watch,  // a listed game
  sheet,  // the page of the game list
  open_new,
  unlock,
  resume,  // a campaign
  new_game,
  replace,
  open_kept,
  restore,  // a kept campaign
  profile,
  safe_room,
  opponent,
  rival,
  maze,
  back,
};

// Identifies a widget, and stays the same when the list around the widget changes.
struct WidgetId {
  Control control{};
  std::string entry;

  bool operator==(const WidgetId&) const = default;
};

enum class WidgetKind : std::uint8_t { button, discreet_button, field, choice, entry };

struct Widget {
  WidgetId id;
  WidgetKind kind = WidgetKind::button;
  Rect area;
  std::string label;
  std::string help;
  std::string value;                 // a choice's value, or an empty field's placeholder
  const TextField* field = nullptr;  // a field's
  float indent = 0;                  // of the value
  bool locked = false;               // an entry bears a padlock
};

struct Form {
  scene::Overlay backdrop;
  std::vector<Widget> widgets;  // in reading order, and never empty
  float help_y = 0;

  // Returns the first widget if no widget has this id.
  const Widget& find(const WidgetId& id) const;
  const Widget* at(glm::vec2 point) const;
  // Up and down move by rows, and the other moves by single widgets. All moves wrap round.
  const Widget& next(const Widget& from, MenuMove move) const;
};

inline constexpr float form_width = 570;

scene::Overlay draw_form(const Form& form, const Style& style, const WidgetId& selected);

}  // namespace nightshift::ui
