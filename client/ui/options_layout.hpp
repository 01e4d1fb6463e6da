// Where the parts of the options screen lie, and how each kind of row is drawn.
#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "client/ui/options.hpp"
#include "client/ui/screens.hpp"

namespace nightshift::ui {

class OptionsLayout {
 public:
  explicit OptionsLayout(const Style& style, Topic topic = Topic::controls);

  Rect tab(std::size_t topic) const;
  Rect entry(std::size_t index) const;
  Rect slider(std::size_t index) const;
  Rect key_slot(std::size_t index, std::size_t slot) const;
  Rect calibration() const;
  // BACK, then DEFAULTS.
  Button button(std::size_t column) const;

  void add_frame(scene::Overlay& overlay, Topic topic, bool tabs_selected,
                 std::string_view help) const;
  void add_option(scene::Overlay& overlay, std::size_t index, const Option& option,
                  const Settings& settings, bool selected) const;
  void add_action(scene::Overlay& overlay, std::size_t index,
                  std::optional<std::size_t> selected_slot, bool awaits_key) const;

 private:
  scene::Label text(std::string_view words, glm::vec2 at, scene::Align align, bool selected) const;
  void add_entry_name(scene::Overlay& overlay, std::size_t index, std::string_view name,
                      bool selected) const;

  Style style_;
  float left_;
  float entry_height_;
};

}  // namespace nightshift::ui
