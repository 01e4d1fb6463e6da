#include "client/ui/typography.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

namespace nightshift::ui {
namespace {

constexpr Palette tape_colours{
    .heading = {0.76F, 0.07F, 0.06F, 1},
    .red = {0.90F, 0.17F, 0.13F, 1},
    .faint_red = {0.84F, 0.20F, 0.16F, 0.72F},
    .copper = {0.78F, 0.32F, 0.25F, 1},
    .amber = {0.96F, 0.68F, 0.30F, 1},
    .dim = {0.66F, 0.32F, 0.25F, 1},
    .green = {0.40F, 0.92F, 0.72F, 1},
    .pale = {0.92F, 0.88F, 0.80F, 1},
};

constexpr Palette high_contrast_colours{
    .heading = {1, 0.36F, 0.32F, 1},
    .red = {1, 0.52F, 0.48F, 1},
    .faint_red = {1, 0.52F, 0.48F, 1},
    .copper = {1, 1, 1, 1},
    .amber = {1, 0.92F, 0.35F, 1},
    .dim = {0.85F, 0.85F, 0.85F, 1},
    .green = {0.55F, 1, 0.82F, 1},
    .pale = {1, 1, 1, 1},
};

constexpr float menu_share_of_growth = 0.4F;

bool starts_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }

// The bytes that the first `count` characters take.
std::size_t bytes_of(std::string_view text, std::size_t count) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (starts_character(text[i]) && count-- == 0) return i;
  }
  return text.size();
}

}  // namespace

Style::Style(const Settings& settings, platform::KeyLabels key_labels)
    : canvas(scene::canvas_size(settings.picture.wide)),
      hud_scale(settings.text_size),
      menu_scale(1 + (settings.text_size - 1) * menu_share_of_growth),
      high_contrast(settings.high_contrast),
      captions(settings.captions),
      colours(settings.high_contrast ? high_contrast_colours : tape_colours),
      bindings(settings.bindings),
      labels(std::move(key_labels)) {}

std::string Style::key(Action action) const {
  const platform::Key second = bindings.keys(action)[1];
  const platform::Key named =
      on_gamepad && platform::is_on_gamepad(second) ? second : bindings.first_key(action);
  return named == platform::Key::none ? "?" : platform::key_label(named, labels);
}

std::string capitals(std::string_view text) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  return result;
}

std::size_t count_characters(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count_if(text, starts_character));
}

std::string_view first_characters(std::string_view text, std::size_t count) {
  return text.substr(0, bytes_of(text, count));
}

std::string shortened(std::string_view text, std::size_t columns) {
  if (count_characters(text) <= columns) return std::string(text);
  return std::string(first_characters(text, columns - 1)) + "…";
}

Rect bounds(const scene::Label& label) {
  const auto count = static_cast<float>(count_characters(label.text));
  const float width =
      count * label.size * scene::glyph_advance + std::max(count - 1, 0.0F) * label.spacing;
  float left = label.at.x;
  if (label.align == scene::Align::centre) left -= width / 2;
  if (label.align == scene::Align::right) left -= width;
  return {{left, label.at.y - label.size / 2}, {width, label.size}};
}

scene::Label fitted(scene::Label label, float width) {
  if (const float natural = bounds(label).size.x; natural > width) {
    label.size *= width / natural;
    label.spacing *= width / natural;
  }
  return label;
}

scene::Label squeezed(scene::Label label, float width) {
  const float advance = smallest_text * (scene::glyph_advance + label.spacing / label.size);
  label.text = shortened(label.text, static_cast<std::size_t>(std::max(width / advance, 1.0F)));
  return fitted(std::move(label), width);
}

std::vector<std::string> wrap(std::string_view text, std::size_t columns) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    std::size_t end = bytes_of(text, std::max<std::size_t>(columns, 1));
    if (const std::size_t space = text.rfind(' ', end);
        end < text.size() && space != std::string_view::npos) {
      end = space;
    }
    lines.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(text.find_first_not_of(' ', end), text.size()));
  }
  return lines;
}

float add_paragraph(scene::Overlay& overlay, const scene::Label& label, float width,
                    std::size_t max_lines) {
  constexpr std::string_view ellipsis = "...";
  const auto columns = static_cast<std::size_t>(width / (label.size * scene::glyph_advance));
  std::vector<std::string> lines = wrap(label.text, columns);
  if (lines.size() > max_lines) {
    lines.resize(max_lines);
    lines.back().resize(bytes_of(lines.back(), columns - ellipsis.size()));
    lines.back() += ellipsis;
  }
  scene::Label line = label;
  for (std::string& text : lines) {
    line.text = std::move(text);
    overlay.labels.push_back(line);
    line.at.y += label.size * line_spacing;
  }
  return line.at.y;
}

void add_plated(scene::Overlay& overlay, const scene::Label& label, float opacity) {
  overlay.labels.emplace_back(label).glow = 0;
  const Rect text = bounds(label);
  const Rect plate = Rect::around(text.middle(), text.size + label.size * glm::vec2(0.7F, 0.4F));
  overlay.plates.push_back({plate.at, plate.size, black(opacity * label.colour.a)});
}

void add_legible(scene::Overlay& overlay, const Style& style, const scene::Label& label) {
  if (style.high_contrast) {
    add_plated(overlay, label, 0.9F);
  } else {
    overlay.labels.push_back(label);
  }
}

void append(scene::Overlay& overlay, const scene::Overlay& more, float opacity) {
  for (const scene::Plate& plate : more.plates)
    overlay.plates.emplace_back(plate).colour.a *= opacity;
  for (const scene::Label& label : more.labels)
    overlay.labels.emplace_back(label).colour.a *= opacity;
  for (const scene::Portrait& photo : more.portraits) {
    overlay.portraits.emplace_back(photo).tint.a *= opacity;
  }
}

std::string timecode(double seconds) {
  const auto whole = static_cast<std::int64_t>(std::max(seconds, 0.0));
  return fmt::format("{:02}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

std::string local_time(std::time_t seconds, const char* format) {
  std::tm parts{};
  std::array<char, 32> text{};
  if (localtime_r(&seconds, &parts) == nullptr) return "";
  return {text.data(), std::strftime(text.data(), text.size(), format, &parts)};
}

}  // namespace nightshift::ui
