// All that there is to see and hear in one frame.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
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

// Each is modelled with x to its right and z out of its front, in metres.
enum class PropKind : std::uint8_t {
  cassette,          // about its middle, and as large as one that hovers
  cassette_in_hand,  // the same, in the viewer's own hand
  grille,            // one leaf of a vent's, about the middle of its hinge
};

inline constexpr glm::vec2 grille_leaf{0.7F, 1.25F};

// A rigid thing that moves.
struct Prop {
  PropKind kind{};
  glm::mat4 placement{1};
};

// What a tape player shows in place of its clock.
struct Display {
  glm::vec3 machine{0};  // on the floor, under the middle of its front
  float yaw = 0;
  std::string text;                 // four characters, of those that seven segments can make
  std::optional<glm::vec3> target;  // an arrow to this takes the place of the first two
  glm::vec3 colour{0};
  float glow = 0;  // from 0 to 1, at which it lights its corner of the room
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
  tape_appeared,  // a tape player starts to hum
  tape_taken,
  tape_loaded,
  tape_rewound,
  battery_low,
  battery_dead,
  growl,
  duct_thump,
  vent_entered,
  vent_rattle,
  vent_bang,  // a grille flies open, or slams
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
  std::vector<Prop> props;
  std::vector<Display> displays;
  std::vector<Entity> entities;  // as in the view: tapes, the exit, and bodies that part the balls
  DoorSet open_doors;
  TapeWear wear;
  std::vector<Cue> cues;
};

}  // namespace nightshift
