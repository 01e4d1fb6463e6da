// All that there is to see and hear in one frame.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "client/figure/figure.hpp"
#include "shared/world/view.hpp"

namespace nightshift {

struct Camera {
  glm::vec3 eye{0};
  float yaw = 0;
  float pitch = 0;
  float roll = 0;                // positive leans the camera's top to the left
  float fov = from_degrees(80);  // across the picture
  bool cutaway = false;          // it looks in from above: leave out the ceiling, and lift the dark
};

struct Beam {
  glm::vec3 origin{0};
  glm::vec3 direction{0, 0, -1};
  float strength = 1;  // 1 is a healthy flashlight
};

// The state of the tape that the picture is played from. Each value runs from 0 to 1.
struct TapeWear {
  float threat = 0;  // rises slowly with danger: grain, wobble, tracking noise, the music
  float glitch = 0;  // a brief tear; at 1 it hides a cut
  float snow = 0;    // how much of the picture is static
  float fade = 0;    // how far the picture, static included, is dimmed to black
  float smear = 0;   // slides the scanlines apart: it covers a cut with no change of brightness
};

enum class CueKind : std::uint8_t {
  step_tile,  // a player's footfall
  step_carpet,
  step_balls,
  grinny_step,
  grinny_woke,
  whisper,
  glitch,  // the tape tears
  lamp_flicker,
  beam_warning,  // the flashlight is about to fail
  light_switch,
  tape_collected,
  exit_opened,
  caught,  // the death sequence begins
  scream,  // the jaw opens
  escaped,
};

// A sound that starts on this frame.
struct Cue {
  CueKind kind{};
  std::optional<glm::vec3> position;  // none if it is the viewer's own, or on the tape
};

// What the music and the room's sound should be.
enum class Mood : std::uint8_t { title, calm, hunted, dying, signal_lost, escaped, paused };

struct Scene {
  double seconds = 0;  // game time: bobbing tapes, drifting dust
  double clock = 0;    // never stops, even in a pause: the tape's noise
  bool cut = false;    // time jumped: forget what moved in earlier frames
  bool room = false;   // there is a level to draw; false behind the title
  Mood mood = Mood::title;
  Camera camera;
  EntityId subject = EntityId::none;  // the player whom the picture is about
  std::vector<Beam> beams;            // only the first casts shadows
  std::vector<float> lamps;           // how bright each of the level's lamps is, from 0 to 1
  std::vector<Figure> figures;
  std::vector<Entity> entities;  // as in the view: tapes, the exit, and bodies that part the balls
  DoorSet open_doors;
  TapeWear wear;
  std::vector<Cue> cues;
};

}  // namespace nightshift
