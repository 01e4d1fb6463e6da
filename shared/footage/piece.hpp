// A piece of footage: a staged scene, as its file describes it. See docs/footage.md.
//
// Times are in seconds from the start, and every list is in order of time.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "shared/world/level.hpp"

namespace nightshift::footage {

// A track is a list of keys. Numbers move from each key to the next, unless the next is a cut.
// Words hold until the next key.
struct Key {
  float at = 0;
  bool cut = false;
};

struct ActorKey : Key {
  glm::vec3 place{0};
  float yaw = 0;       // while it stands; it faces the way that it walks
  bool backs = false;  // it walks backwards
  std::string pose;
  std::string watch;     // "camera", another actor's name, or nothing
  std::size_t line = 0;  // in the file
};

inline constexpr std::string_view off_stage = "gone";  // a pose that every figure has
inline constexpr std::string_view the_camera = "camera";

// A character or a prop.
struct Actor {
  std::string name;
  std::string figure;
  std::string called;  // what fills the blank {name} in lines and titles
  std::uint32_t look = 0;
  float size = 1;
  std::vector<ActorKey> path;  // never empty
  std::size_t line = 0;        // in the file
};

enum class Mount : std::uint8_t { tripod, hand, cctv };

struct CameraKey : Key {
  Mount mount = Mount::tripod;
  glm::vec3 place{0};
  glm::vec3 target{0, 0, -1};
  float fov = from_degrees(60);
  float roll = 0;
  std::optional<glm::vec3> card;  // a plain colour in place of the picture
};

struct LightKey : Key {
  glm::vec3 fill{0};    // the light that is everywhere
  float lamps = 1;      // the share of the set's lamps' strength
  float beam = 0;       // of a light on the camera
  float emergency = 0;  // the share of the emergency lamps' strength
};

// A door of the set opens or shuts.
struct DoorMove {
  float at = 0;
  std::size_t door = 0;
  bool open = true;
};

// Something that starts at one time, and lasts a while.
struct Span {
  float at = 0;
  float seconds = 0;

  bool covers(float time) const { return time >= at && time < at + seconds; }
};

struct Damage : Span {
  float tracking = 0;
  float tear = 0;
  float snow = 0;
};

struct Title : Span {
  std::string text;       // {clock} in it runs on from `clock`
  glm::vec2 place{0.5F};  // as shares of the picture
  float size = 24;
  glm::vec3 colour{1};
  std::uint8_t align = 1;  // 0 left, 1 centre, 2 right
  bool plate = false;
  int clock = 0;  // seconds after midnight
};

// One of the game's sounds. With no `seconds` it plays once, whole.
struct Sound : Span {
  std::string name;
  float gain = 0;  // dB
  float speed = 1;
  std::size_t line = 0;
};

enum class Instrument : std::uint8_t { organ, music_box, bass };

struct Tune {
  float at = 0;
  Instrument instrument = Instrument::organ;
  std::vector<float> notes;  // one to a beat; 60 is middle C, and 0 is a rest
  float beat = 0.25F;
  int repeat = 1;
  float drag = 1;  // the speed to which it has slowed by its end
  float gain = 0;  // dB
};

enum class Voice : std::uint8_t { man, woman, old_man, machine, voice_box };
inline constexpr auto voice_names =
    std::to_array<std::string_view>({"man", "woman", "old_man", "machine", "voice_box"});
enum class Medium : std::uint8_t { tape, speaker, telephone };

// Something that is said, and subtitled.
struct Line : Span {
  std::string speaker;  // as the transcript names them; an actor of this name moves its jaw
  std::string text;
  std::string said;  // the text, spelt as it should sound
  Voice voice = Voice::man;
  Medium through = Medium::tape;
  float pace = 1;
};

struct Piece {
  std::string file;   // as errors should name it
  std::string label;  // on its cassette
  float seconds = 0;
  Level set;
  std::vector<Actor> actors;
  std::vector<CameraKey> camera;  // never empty
  std::vector<LightKey> lights;   // never empty
  std::vector<DoorMove> doors;
  std::vector<Damage> damage;
  std::vector<Title> titles;
  std::vector<Sound> sounds;
  std::vector<Tune> tunes;
  std::vector<Line> lines;
};

}  // namespace nightshift::footage
