// What the player chooses about voice, and what the user interface shows of it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "shared/world/view.hpp"

namespace nightshift::audio {

inline constexpr std::size_t max_device_name_bytes = 256;

enum class TalkMode : std::uint8_t { push, open };

// A level is a share of the meter: 0 is 60 dB below full scale, and 1 is full scale.
struct MicrophoneOptions {
  bool on = false;
  TalkMode talk_mode = TalkMode::push;
  float gain = 1;
  float threshold = 0.4F;  // the level above which an open microphone sends
  std::string device;      // empty for the system's default

  bool operator==(const MicrophoneOptions&) const = default;
};

// What the user interface wants of the microphone during one frame.
enum class MicrophoneUse : std::uint8_t {
  none,
  held_back,  // in a game with others, but typing
  ready,      // in a game with others
  talk,       // the same, with the talk key down
  meter,      // the options show its level, and nothing is sent
  test,       // the same, and the player hears it
};

struct Speaker {
  EntityId player = EntityId::none;
  float level = 0;
};

struct SpeechStatus {
  bool carried = false;           // the game carries speech
  std::vector<Speaker> speakers;  // who is speaking now, this player included
  std::vector<EntityId> muted;
  float level = 0;                   // the microphone's
  std::string problem;               // why the microphone does not work, as a sentence
  std::vector<std::string> devices;  // listed while the options show the meter

  bool is_muted(EntityId player) const { return std::ranges::count(muted, player) > 0; }
};

inline const SpeechStatus no_speech;

}  // namespace nightshift::audio
