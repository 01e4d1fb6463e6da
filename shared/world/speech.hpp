// Speech: a player's voice on its way to other players, and how far it carries.
#pragma once

#include <chrono>
#include <cstddef>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>
#include <string_view>

namespace nightshift::inline world {

inline constexpr std::chrono::milliseconds speech_frame{20};  // in one packet
inline constexpr std::size_t max_opus_bytes = 128;            // in one packet
inline constexpr std::size_t max_speakers = 4;                // their entities are numbered from 1
// The surplus over 50 lets a speaker catch up after a stall.
inline constexpr int max_speech_packets_per_second = 60;

// A voice carries this far, by speech_distance(). It should have faded to nothing by then.
inline constexpr float speech_earshot = 22;

// Height counts three times, so that a voice carries down a stair but not through two floors.
inline float speech_distance(glm::vec3 mouth, glm::vec3 ear) {
  return glm::length((mouth - ear) * glm::vec3(1, 3, 1));
}

namespace gauge_kind {
/// 1 while the host has turned voice off
inline constexpr std::string_view voice_off = "voice_off";
}  // namespace gauge_kind

}  // namespace nightshift::inline world
