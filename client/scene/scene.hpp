// The scene: everything to draw and play in one frame.
#pragma once

#include <algorithm>
#include <any>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <memory>
#include "client/figure/figure.hpp"
#include "client/scene/sounds.hpp"
#include "shared/footage/piece.hpp"
#include "shared/world/view.hpp"

namespace nightshift::scene {

struct Camera {
  glm::vec3 eye{0};
  float yaw = 0;
  float pitch = 0;
  float roll = 0;                // positive leans the camera's top to the left
  float fov = from_degrees(80);  // across the picture
  bool cutaway = false;          // it looks in from above: leave out the ceiling, and lift the dark
  bool cctv = false;             // a security camera, seen on the office's monitor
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
  cassette,          // origin at its middle; the size of a hovering tape
  cassette_in_hand,  // the same, in the viewer's own hand
  grille,            // one leaf of a vent's grille; origin at the middle of the hinge
  // Items, at life size, with the origin at the middle of the underside. None is over 0.35 across.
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
  // These two fasten a pair of doors. The origin is on their face, where the handles are.
  chain,
  latch,
  monitor,  // switched off; origin at the middle of its underside
  shutter,  // a metre square, hanging from the origin
  // These three lie on a face or a screen at the origin, and are a metre long.
  clock_hand,  // it points up
  scan_line,
  silhouette,  // it stands on the origin
};

inline constexpr glm::vec2 grille_leaf{0.7F, 1.25F};

// The layout of a bank of monitors: its model and its moving pictures must agree.
namespace monitor_bank {
inline constexpr glm::vec3 size{1.6F, 0.85F, 0.4F};
inline constexpr glm::vec2 screen{0.38F, 0.29F};
inline constexpr std::size_t count = 6;
constexpr glm::vec3 foot(std::size_t index) {
  return {0.52F * (static_cast<float>(index % 3) - 1), index < 3 ? 0.03F : 0.47F, 0.18F};
}
constexpr float turn(std::size_t index) { return -0.2F * foot(index).x; }
}  // namespace monitor_bank

// A rigid thing that moves.
struct Prop {
  PropKind kind{};
  glm::mat4 placement{1};
  bool in_hand =
      false;  // a small model, close to the lens: it casts no shadow, and no beam is on it
};

// A ball that is not lying in a pit.
struct LooseBall {
  glm::vec3 position{0};
  glm::vec3 colour{0};  // linear
};

// How one of the level's blocks is disturbed: a door, a piece of furniture or a hideout.
struct Upset {
  std::size_t block = 0;
  glm::mat4 motion{1};        // of all its moving parts, in the world's axes
  std::optional<float> open;  // from 0 to 1; without it, a door moves at its usual pace
  float sag = 0;              // radians by which a door's leaves hang from their hinges
};

// A soft light that casts no shadow.
struct Beacon {
  glm::vec3 at{0};
  glm::vec3 colour{0};
};

// The directions in which a player can look from a tight place.
struct Outlook {
  float yaw = 0;
  float reach = pi;  // to either side of `yaw`
  float lowest = -max_pitch;
  float highest = max_pitch;
};

// What a tape player shows in place of its clock.
struct Display {
  glm::vec3 machine{0};  // on the floor, under the middle of its front
  float yaw = 0;
  std::string text;                 // four characters, of those that seven segments can make
  std::optional<glm::vec3> target;  // an arrow to this replaces the first two characters
  glm::vec3 colour{0};
  float glow = 0;  // from 0 to 1, at which it lights its corner of the room
};

// The monitor that has a tape to show. Its cabinet is a prop.
struct Monitor {
  // The glass, in the cabinet's axes.
  static constexpr glm::vec3 glass_middle{0, 0.54F, 0.2F};
  static constexpr glm::vec2 glass_size{1, 0.75F};

  glm::mat4 placement{1};  // the cabinet's
  std::uint32_t tape = 0;  // counts from 0, and picks the film
  float played = 0;        // the share of the film that lies before the frame on show
  bool rewinding = false;  // if not, it is paused
  float glow = 0;          // of its picture, from 0 to 1
  // The player through whose eyes it is seen, who appears only in its glass.
  std::optional<figure::Figure> viewer;
};

enum class LampFault : std::uint8_t { none, failing, dead };

// The strengths of the VHS effects on the picture. Each value runs from 0 to 1.
struct TapeWear {
  float threat = 0;  // rises slowly with danger: grain, wobble, tracking noise, the music
  float glitch = 0;  // a brief tear; at 1 it hides a cut
  float snow = 0;    // how much of the picture is static
  float fade = 0;    // how far the picture, static included, is dimmed to black
  float smear = 0;   // slides the scanlines apart: it covers a cut with no change of brightness
  float tunnel = 0;  // darkness closes in from the edges
};

// Whoever speaks moves their jaw for this long.
constexpr float speech_seconds(std::size_t letters) {
  return std::min(0.4F + 0.045F * static_cast<float>(letters), 4.0F);
}

// A sound that starts on this frame.
struct Cue {
  audio::SoundId kind{};
  std::optional<glm::vec3> position;  // none if it is the viewer's own, or on the tape
  std::uint32_t look = 0;             // of the entity that it concerns
  std::uint32_t count = 0;            // as in its event
  std::string text;                   // likewise
  // Set if the rules have graded the sound's loudness. The position then gives only the direction.
  std::optional<Loudness> grade;
  std::string variant;  // the kind of item, task or door that it is the sound of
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
  verdict,  // after a round of a match, whoever won
  footage,  // only the scene's soundtrack is heard
};

// Where the listener is, and in what state.
struct Ambience {
  std::string room;                  // its kind; empty in a level that has no rooms
  bool power = true;                 // false while the generator is down
  bool brownout = false;             // true while the generator struggles
  bool blackout = false;             // every lamp is out
  bool alarm = false;                // the emergency lamps pulse, in place of the others
  float unease = 0;                  // from 0, at a sanity of 50 or more, to 1, at none
  EntityId labour = EntityId::none;  // what the player is holding `use` on
  bool hushed = false;               // faint sounds matter, so the VHS noise is turned down
  std::any mode_part;                // whatever else the mode's sound needs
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
  std::optional<glm::vec3> fill;      // the light that is everywhere, if not the usual gloom
  std::vector<figure::Figure> figures;
  std::vector<Prop> props;
  std::vector<LooseBall> balls;
  std::vector<Upset> upsets;
  std::optional<Beacon> beacon;    // in place of the glow of the exit or of a display
  std::optional<Outlook> outlook;  // while the subject is hidden
  std::vector<Display> displays;
  std::optional<Monitor> monitor;
  std::vector<LampFault> lamp_faults;  // for each of the level's lamps, or empty
  std::vector<Entity> entities;  // as in the view: tapes, the exit, and bodies that part the balls
  DoorSet open_doors;
  std::any mode_part;  // what the mode's own pass draws, in place of the beams, lamps and props
  // With a value, the picture is an instant print, which has developed this far, from 0 to 1. The
  // camera's field of view is then that of the print, which is square.
  std::optional<float> print;
  bool blank = false;        // a round is over, and there is no print to show
  bool close_up = false;     // the player is face to face with someone
  bool hides_names = false;  // a name over a player's head would give a rival away
  TapeWear wear;
  std::vector<Cue> cues;
  std::optional<footage::Line> speech;  // that starts on this frame
  // Of footage: one channel at the synthesiser's rate, which is `seconds` of the way through.
  std::shared_ptr<const std::vector<std::int16_t>> soundtrack;
};

}  // namespace nightshift::scene
