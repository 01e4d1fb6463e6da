// The server's settings, from its file and then from its flags and variables.
#pragma once

#include "server/net/server.hpp"

namespace nightshift {

// What flags and NIGHTSHIFT_* variables give. An empty one was not given.
struct ServerFlags {
  std::string config;
  std::string listen;
  std::string log_level;
  std::string replays;
  ContentPaths content;
};

struct ServerConfig {
  ServerSettings settings;
  ContentPaths content;
  std::string log_level = "info";
};

// Throws BadInput.
ServerConfig configure(const ServerFlags& flags);

}  // namespace nightshift
