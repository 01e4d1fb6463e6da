// Describes one sound: its recipe, its mix, the event that triggers it and its caption. Each mode
// lists its sounds in a table like the one in sounds.hpp.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace nightshift::audio {

struct Take;

// Synthesises one performance of a sound. Its level does not matter: the mix sets that.
using Recipe = std::vector<float>(Take&);

// Which of the player's volumes a sound follows.
enum class Bus : std::uint8_t { music, effects, ambience, voices };

// A stereo sound has no direction, but still weakens with distance.
enum class Form : std::uint8_t { shot, stereo_shot, loop, stereo_loop };

constexpr bool is_loop(Form form) { return form == Form::loop || form == Form::stereo_loop; }
constexpr bool is_stereo(Form form) {
  return form == Form::stereo_shot || form == Form::stereo_loop;
}

struct Mix {
  Form form = Form::shot;
  Bus bus = Bus::effects;
  float loudness = 0;  // dB below full scale, in its loudest 0.2 s, leaving out the deep bass
  float reverb = 0;    // how much of it the room echoes, from 0 to 1
  float reach = 2;     // metres: it is at its full level this near, and weakens farther off
  std::size_t variants = 1;
  bool on_tape = true;  // a pause holds it and a cut ends it; false for menu and VCR sounds
};

// Where the sound of an event comes from.
enum class Origin : std::uint8_t {
  nowhere,
  body,     // the event's place; or the listener's head, if they made it
  fixture,  // the event's place, whoever set it off
};

struct Trigger {
  std::string_view event;
  Origin origin = Origin::nowhere;
  float height = 0;        // of the sound above the event's position
  std::string_view topic;  // if set, the event must have this topic
};

struct Wording {
  std::string_view words;  // empty if the sound tells the player nothing
  // The caption's priority: the lowest is dropped when there are too many. At 0, a sound that the
  // player makes has no caption.
  int weight = 0;
  bool only_if_graded = false;  // only when the rules have judged how well it is heard
};

struct Sound {
  std::string_view name;  // also seeds the recipe, so that a new sound changes no other
  Recipe* recipe = nullptr;
  Mix mix;
  Trigger trigger;
  Wording caption;
  bool varied = false;  // each cue has a slightly different pitch and level
  float own_gain = 1;   // the gain of a cue with no position, so it does not mask a rival's
};

// A sound is identified by the address of its row in a table of sounds.
using SoundId = const Sound*;

// A wrong name does not compile.
consteval SoundId find_sound(std::span<const Sound> table, std::string_view name) {
  const auto found = std::ranges::find(table, name, &Sound::name);
  if (found == table.end()) throw std::invalid_argument("no such sound");
  return &*found;
}

// Short names for use in the rows of a table of sounds.
namespace table {
using enum Bus;
using enum Form;
using enum Origin;
inline constexpr float mouth_height = 1.65F;
inline constexpr float waist_height = 1;
inline constexpr bool only_if_graded = true;
inline constexpr bool varied = true;
inline constexpr bool unvaried = false;
}  // namespace table

}  // namespace nightshift::audio
