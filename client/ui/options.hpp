// The list of options that defines the options screen, the settings file, the flags and the
// environment variables.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "client/ui/settings.hpp"

namespace nightshift::ui {

enum class Topic : std::uint8_t { controls, keys, picture, comfort, sound, voice };

// A topic is a page of the options screen and a table of the settings file.
inline constexpr std::array<std::string_view, 6> topic_names{"controls", "keys",  "picture",
                                                             "comfort",  "sound", "voice"};

enum class Unit : std::uint8_t { on_off, choice, percent, degrees, degrees_a_second, count };

// A field of the settings, seen as a number: a switch is 0 or 1, and a choice is its index.
struct Field {
  float (*get)(const Settings&);
  void (*set)(Settings&, float);
};

struct Range {
  float low = 0;
  float high = 1;
  float step = 1;
};

struct Option {
  Topic topic;
  std::string_view name;  // unique among all topics
  std::string_view label;
  std::string_view help;
  Field field;
  Unit unit = Unit::on_off;
  Range range;
  std::vector<std::string> choices;

  bool is_slider() const { return unit != Unit::on_off && unit != Unit::choice; }
};

const std::vector<Option>& all_options();
std::vector<const Option*> options_of(Topic topic);

// As the options screen shows it.
std::string shown_value(const Option& option, const Settings& settings);

// Sets the step that is nearest to `value`.
void set_near(const Option& option, Settings& settings, float value);

// Moves the value one step up (1) or down (-1). Switches and choices wrap round.
void nudge(const Option& option, Settings& settings, int direction);

// Applies to `target` only the changes that turned `before` into `after`.
void copy_changes(const Settings& before, const Settings& after, Settings& target);

}  // namespace nightshift::ui
