// All that there is to see and hear in one frame.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/figure/figure.hpp"
#include "client/modes/funhouse/scene/hall_scene.hpp"
#include "shared/world/view.hpp"

namespace nightshift {

struct Camera {
  glm::vec3 eye{0};
  float yaw = 0;
  float pitch = 0;
  float roll = 0;                // positive leans the camera's top to the left
  float fov = from_degrees(80);  // across the picture
  bool cutaway = false;          // it looks in from above: leave out the ceiling, and lift the dark
  bool cctv = false;             // it is one of the building's own, seen on the office's monitor
  float cut_height = max_level_extent;  // a cutaway also leaves out the floors above this
};

struct Beam {
  glm::vec3 origin{0};
  glm::vec3 direction{0, 0, -1};
  float strength = 1;        // 1 is a healthy flashlight
  bool ultraviolet = false;  // it is violet and dim
};

// Each is modelled with x to its right and z out of its front, in metres.
enum class PropKind : std::uint8_t {
  cassette,          // about its middle, and as large as one that hovers
  cassette_in_hand,  // the same, in the viewer's own hand
  grille,            // one leaf of a vent's, about the middle of its hinge
  // Items, at life size, about the middle of the underside. None is over 0.35 across.
  feed,
  fuse,
  winding_key,
  battery,
  uv_lamp,
  archive_key,
  tonic,
  clue_tape,
  // Chores, and the clue in a bay, likewise. Each stands or lies on the floor.
  music_box,
  spill,
  heater,
  radio,
  mark,
};

inline constexpr glm::vec2 grille_leaf{0.7F, 1.25F};

// A rigid thing that moves.
struct Prop {
  PropKind kind{};
  glm::mat4 placement{1};
  bool in_hand =
      false;  // a small model, close to the lens: it casts no shadow, and no beam is on it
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
  // Night Watch's footfalls.
  step_concrete,
  step_metal,
  cast_step,  // `look` is the Species
  husk_step,  // likewise
  crew_step,
  // Its events, which have the same names.
  round_began,
  round_waning,
  rage_began,
  bays_locked,
  hour_changed,
  heart_failed,
  night_began,
  night_ended,
  paged,
  mail_came,
  power_failed,
  power_restored,
  door_rattled,
  item_taken,
  item_dropped,
  item_applied,
  bought,
  task_done,
  chore_found,
  clue_found,
  encounter,
  breathing,
  bell,
  spoke,  // `look` is the packed Face
  admitted,
  refused,
  locked_down,
  complained,
  door_opened,  // `text` is the door's kind
  door_shut,    // likewise
  lamp_switch,  // the UV lamp's
  // What is not there. Each sounds once, as its phantom appears; footsteps, once for each step.
  phantom_murmur,
  phantom_step,
  phantom_knocking,
  phantom_gone,  // a figure has been looked at, and is no more
  // Funhouse's events, which have the same names.
  footfall,
  whine,
  panting,
  door_shoved,
  door_slapped,
  lamp_died,
  flash,
  tread,
  wheeze,
  lullaby,
  door_eased,
  lamp_caught,
  sighted,
  dry_click,
  bulb_appeared,
  bulb_taken,
  maze_opened,
  ring_warning,
  ring_closed,
  grinny_came,
  tiptoe,  // a step of the viewer's own that nobody else hears
  // A verdict, as the viewer takes it.
  round_won,
  round_lost,
  round_drawn,
};

enum class Loudness : std::uint8_t;

// Whoever speaks moves their jaw for this long.
constexpr float speech_seconds(std::size_t letters) {
  return std::min(0.4F + 0.045F * static_cast<float>(letters), 4.0F);
}

// A sound that starts on this frame.
struct Cue {
  CueKind kind{};
  std::optional<glm::vec3> position;  // none if it is the viewer's own, or on the tape
  std::uint32_t look = 0;             // of the entity that it concerns
  std::uint32_t count = 0;            // as in its event
  std::string text;                   // likewise
  // If the game has judged how well it is heard, its position gives only its direction.
  std::optional<Loudness> grade;
};

// What the music and the room's sound should be.
enum class Mood : std::uint8_t {
  title,
  calm,
  hunted,
  dying,
  signal_lost,  // also a lost night
  escaped,      // also a won campaign
  paused,
  office,  // between rounds
  rage,
  report,
  verdict,  // after a round of Funhouse, whoever won
};

// What goes on sounding in the hall of mirrors, of all that the scene lists.
struct MazeAmbience {
  EntityId lamp = EntityId::none;  // the listener's
  std::vector<EntityId> doors;     // those that the listener can see or touch
};

// Where the listener is, and in what state.
struct Ambience {
  std::string room;                  // its kind; empty in a level that has no rooms
  bool power = true;                 // false while the generator is down
  float unease = 0;                  // from 0, at a sanity of 50 or more, to 1, at none
  EntityId labour = EntityId::none;  // what the player is holding `use` on
  std::optional<MazeAmbience> maze;  // none outside the hall of mirrors
};

struct Scene {
  double seconds = 0;  // game time: bobbing tapes, drifting dust
  double clock = 0;    // never stops, even in a pause: the tape's noise
  bool cut = false;    // time jumped: forget what moved in earlier frames
  bool room = false;   // there is a level to draw; false behind the title
  Mood mood = Mood::title;
  Ambience ambience;
  Camera camera;
  EntityId subject = EntityId::none;  // the player whom the picture is about
  std::vector<Beam> beams;            // only the first casts shadows
  std::vector<float> lamps;           // how bright each of the level's lamps is, from 0 to 1
  std::vector<Figure> figures;
  std::vector<Prop> props;
  std::vector<Display> displays;
  std::vector<Entity> entities;  // as in the view: tapes, the exit, and bodies that part the balls
  DoorSet open_doors;
  std::optional<Hall> hall;  // it takes the place of the beams, lamps and props
  TapeWear wear;
  std::vector<Cue> cues;
};

}  // namespace nightshift
