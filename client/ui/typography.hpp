// The colours and measures that all screens share, and how text is fitted to the canvas.
#pragma once

#include <cstddef>
#include <ctime>
#include <string>
#include <string_view>
#include <vector>

#include "client/scene/overlay.hpp"
#include "client/ui/settings.hpp"

namespace nightshift::ui {

inline constexpr float margin = 22;
inline constexpr float line_spacing = 1.45F;  // ems
inline constexpr float smallest_text = 10;    // the smallest size readable through the VHS effects

struct Rect {
  glm::vec2 at{0};
  glm::vec2 size{0};

  static Rect around(glm::vec2 middle, glm::vec2 size) { return {middle - size / 2.0F, size}; }
  glm::vec2 middle() const { return at + size / 2.0F; }
  glm::vec2 end() const { return at + size; }
  bool contains(glm::vec2 point) const {
    return point.x >= at.x && point.y >= at.y && point.x < end().x && point.y < end().y;
  }
  bool overlaps(const Rect& other) const {
    return at.x < other.end().x && other.at.x < end().x && at.y < other.end().y &&
           other.at.y < end().y;
  }
};

struct Palette {
  glm::vec4 heading;
  glm::vec4 red;
  glm::vec4 faint_red;
  glm::vec4 copper;  // body text
  glm::vec4 amber;   // objectives, and whatever is selected
  glm::vec4 dim;     // small print
  glm::vec4 green;
  glm::vec4 pale;  // captions and advice
};

// The text sizes, colours and key names that follow from the settings.
struct Style {
  explicit Style(const Settings& settings, platform::KeyLabels key_labels = {});

  float centre() const { return canvas.x / 2; }
  float inner_width() const { return canvas.x - 2 * margin; }
  // Below the corners of the HUD.
  float news_y() const { return 58 + 48 * hud_scale; }
  float plate_opacity() const { return high_contrast ? 0.9F : 0.65F; }
  std::string key(Action action) const;

  glm::vec2 canvas;
  float hud_scale;
  float menu_scale;  // grows more slowly: a page must hold all of its rows
  bool high_contrast;
  bool captions;
  Palette colours;
  Bindings bindings;
  platform::KeyLabels labels;
  bool on_gamepad = false;  // key() then names a gamepad's button, if the action has one
};

constexpr glm::vec4 black(float opacity) { return {0, 0, 0, opacity}; }
constexpr glm::vec4 faded(glm::vec4 colour, float share) {
  return {colour.r, colour.g, colour.b, colour.a * share};
}

// ASCII letters only.
std::string capitals(std::string_view text);

// These count UTF-8 characters, and not bytes.
std::size_t count_characters(std::string_view text);
std::string_view first_characters(std::string_view text, std::size_t count);
// With an ellipsis in place of what does not fit.
std::string shortened(std::string_view text, std::size_t columns);

Rect bounds(const scene::Label& label);

// The same label, made smaller if it is wider than this.
scene::Label fitted(scene::Label label, float width);
// Likewise, but what does not fit at the smallest size is cut off.
scene::Label squeezed(scene::Label label, float width);

// Breaks at spaces, and inside a word that is longer than a line.
std::vector<std::string> wrap(std::string_view text, std::size_t columns);

// Adds a label's text as lines of at most `width`, downwards from its place. Text beyond
// `max_lines` gives way to an ellipsis. Returns the y of the line that would come next.
float add_paragraph(scene::Overlay& overlay, const scene::Label& label, float width,
                    std::size_t max_lines);

void add_plated(scene::Overlay& overlay, const scene::Label& label, float opacity);

// Adds a label that lies over the picture: on a black plate, if the style asks for one.
void add_legible(scene::Overlay& overlay, const Style& style, const scene::Label& label);

void append(scene::Overlay& overlay, const scene::Overlay& more, float opacity = 1);

// Formats the time as HH:MM:SS.
std::string timecode(double seconds);

// Formats a date in the local time zone, as strftime does. Returns "" if it is out of range.
std::string local_time(std::time_t seconds, const char* format);

}  // namespace nightshift::ui
