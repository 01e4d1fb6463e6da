// Parses the client's command-line flags and NIGHTSHIFT_* environment variables.
#pragma once

#include <cstdint>
#include <glm/ext/vector_int2.hpp>
#include <optional>
#include <string>
#include <vector>

#include "client/net/listing.hpp"
#include "client/scene/scene_builder.hpp"
#include "shared/text/address.hpp"

namespace nightshift::client {

// The session that --connect joins by default. A game hosted on this machine therefore uses this
// name.
inline constexpr const char* usual_session = "main";

// An option's value for this run only.
struct Override {
  std::string name;
  std::string value;
  std::string source;  // the flag or variable, for errors
};

struct Launch {
  std::optional<Address> connect;
  std::string session;
  std::string password;
  std::string mode;   // the mode to begin at once; empty for the title screen
  MatchChoice match;  // the opponent and maze size for that mode
  std::uint32_t shift = 0;
  SiteChoice site;
  bool spectate = false;
  std::optional<std::uint64_t> seed;
  std::vector<std::string> server_flags;  // for the local server
  std::string record;
  std::string microphone_file;

  std::string replay;
  std::string footage;  // a built-in piece's name, or a file; "list" asks for the names
  Ticks tick{0};
  std::string screenshot;
  bool preview = false;  // the screenshot is of a new game on --level or --site
  bool plain = false;    // a screenshot of an ending has no buttons
  std::string video;
  std::optional<Ticks> video_length;
  scene::CameraMode camera = scene::CameraMode::player;
  std::optional<scene::Camera> pose;  // of the free camera

  std::string settings_to_check;

  glm::ivec2 window{1280, 720};
  std::vector<Override> overrides;  // a later one wins
};

// Whether the flags start a game that has a lesson, and leave it as a player would find it: no
// other server, seed or files.
bool may_begin_with_lesson(const Launch& launch);

// None if the flags asked for the help or the version, which has been printed. Throws BadInput.
std::optional<Launch> parse_launch(int argc, char** argv);

}  // namespace nightshift::client
