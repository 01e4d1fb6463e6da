// The server's settings, read from its config file and then overridden by flags and environment
// variables.
#pragma once

#include <optional>

#include "server/net/server.hpp"
#include "server/ops/agones/reporter.hpp"
#include "shared/text/log.hpp"

namespace nightshift::server {

inline constexpr int max_setting_seconds = 86400;

// The values of the flags and NIGHTSHIFT_* variables. An empty value means that none was given.
struct ServerFlags {
  std::string config;
  std::string listen;
  std::string tls;
  std::string certificate;
  std::string key;
  std::string metrics;
  std::string log_level;
  std::string log_format;
  std::string replays;
  std::string saves;
  bool sandbox = false;
  bool is_private = false;
  bool guests = false;
  bool check = false;
  bool agones = false;
  bool agones_given = false;  // --agones=false overrides the file too
  bool discoverable = false;
  bool discoverable_given = false;  // likewise
  std::optional<std::uint64_t> drain_seconds;
  session::ContentPaths content;
};

struct ServerConfig {
  ServerSettings settings;
  session::ContentPaths content;
  std::optional<Address> metrics;
  bool use_agones = false;
  ops::agones::Settings agones;
  std::string log_level = "info";
  LogFormat log_format = LogFormat::text;
};

// Throws BadInput.
ServerConfig configure(const ServerFlags& flags);

}  // namespace nightshift::server
