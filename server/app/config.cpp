#include "server/app/config.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cstdlib>
#include <map>
#include <optional>

#include "shared/net/wire/framing.hpp"
#include "shared/process/server_process.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/file_guard.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/toml_reader.hpp"
#include "shared/text/user_folders.hpp"

namespace nightshift::server {
namespace {

constexpr std::size_t min_owner_key_bytes = 16;

// A permission that the config file leaves unset gets a default that depends on where the server
// listens.
struct Permissions {
  std::optional<bool> lockstep;
  std::optional<bool> seeds;
  std::optional<bool> tuning;
  std::optional<bool> grinny;
  std::optional<bool> saves;
  std::map<std::string_view, int> rations;
};

// A limit whose default also depends on where the server listens.
struct Ration {
  std::string_view key;
  int ops::Limits::* limit;
};
constexpr std::array<Ration, 6> rations{{
    {"connections_per_address", &ops::Limits::connections_per_address},
    {"sessions_per_address", &ops::Limits::sessions_per_address},
    {"messages_per_second", &ops::Limits::messages_per_second},
    {"bytes_per_second", &ops::Limits::bytes_per_second},
    {"requests_per_second", &ops::Limits::requests_per_second},
    {"idle_seconds", &ops::Limits::idle_seconds},
}};

LogFormat parse_log_format(const std::string& name) {
  if (name == "text") return LogFormat::text;
  if (name == "json") return LogFormat::json;
  throw BadInput(unknown_word("log format", name, {"text", "json"}));
}

TlsRule parse_tls_rule(const std::string& name) {
  if (name == "off-loopback") return TlsRule::off_loopback;
  if (name == "required") return TlsRule::required;
  if (name == "optional") return TlsRule::optional;
  throw BadInput(unknown_word("rule for TLS", name, {"off-loopback", "required", "optional"}));
}

// An address with no port defaults to the game's port, which would be a poor guess for the metrics.
Address parse_metrics_address(const std::string& text) {
  Address address = parse_host_and_port(text);
  if (address.port == default_port) {
    throw BadInput(
        fmt::format("metrics need a port of their own, as in 127.0.0.1:{}", default_port + 1));
  }
  return address;
}

// Agones gives this variable to every container in the pod.
void read_sidecar_port(std::uint16_t& port) {
  const char* variable = std::getenv("AGONES_SDK_HTTP_PORT");
  if (variable == nullptr) return;
  const std::string_view text = variable;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(variable, end, port);
  if (error != std::errc() || stop != end || port == 0) {
    throw BadInput(fmt::format("AGONES_SDK_HTTP_PORT must be from 1 to 65535, and not '{}'",
                               plain_text(text)));
  }
}

std::string parse_log_level(const std::string& level) {
  if (level == "warning") return "warn";  // as the log itself spells it
  const std::vector<std::string> known = log_levels();
  if (std::ranges::find(known, level) == known.end())
    throw BadInput(unknown_word("log level", level, known));
  return level;
}

void read_seconds(TomlTable& table, std::string_view key, std::chrono::milliseconds& time,
                  float least = 0.05F) {
  if (float seconds = 0; table.get(key, seconds, least, max_setting_seconds)) {
    time = std::chrono::round<std::chrono::milliseconds>(std::chrono::duration<float>(seconds));
  }
}

void read_permission(TomlTable& table, std::string_view key, std::optional<bool>& permission) {
  if (bool allowed = false; table.get(key, allowed)) permission = allowed;
}

void read_paths(TomlTable& top, const std::string& file, ServerConfig& config) {
  const auto from_folder = [&](std::string& path) {
    if (!path.empty()) path = path_named_in(file, path);
  };
  if (top.get("replays", config.settings.replay_folder)) from_folder(config.settings.replay_folder);
  if (top.get("saves", config.settings.profiles.file)) from_folder(config.settings.profiles.file);
  TlsSettings& tls = config.settings.tls;
  if (top.get("certificate", tls.certificate)) from_folder(tls.certificate);
  if (top.get("key", tls.key)) from_folder(tls.key);
  if (top.get("level", config.content.level)) from_folder(config.content.level);
  if (top.get("script", config.content.script)) from_folder(config.content.script);
  if (top.get("tuning", config.content.tuning))
    std::ranges::for_each(config.content.tuning, from_folder);
}

void read_config(const std::string& path, ServerConfig& config, Permissions& permissions) {
  ServerSettings& settings = config.settings;
  TomlTable::read(read_text_file(path), [&](TomlTable& top) {
    top.use_text("listen",
                 [&](const std::string& text) { settings.listen = parse_host_and_port(text); });
    top.get("discoverable", settings.discoverable);
    top.use_text("tls", [&](const std::string& text) { settings.tls.rule = parse_tls_rule(text); });
    top.use_text("log_level",
                 [&](const std::string& text) { config.log_level = parse_log_level(text); });
    top.use_text("log_format",
                 [&](const std::string& text) { config.log_format = parse_log_format(text); });
    top.use_text("metrics",
                 [&](const std::string& text) { config.metrics = parse_metrics_address(text); });
    top.get("sandbox", settings.policy.sandbox);
    read_seconds(top, "drain_seconds", settings.drain_patience, 0);
    read_paths(top, path, config);
    top.table("limits", [&](TomlTable& limits) {
      limits.get("sessions", settings.policy.max_sessions, 1, 50'000);
      limits.get("spectators", settings.policy.max_spectators, 0, 1'000'000);
      limits.get("bots", settings.policy.max_bots, 0, 1'000'000);
      limits.get("connections", settings.limits.connections, 1, 1'000'000);
      for (const Ration& ration : rations) {
        if (int limit = 0; limits.get(ration.key, limit, 0, 1'000'000'000))
          permissions.rations[ration.key] = limit;
      }
      limits.get("replay_megabytes", settings.replay_megabytes, 0, 1'000'000'000);
      limits.get("profiles", settings.profiles.max_profiles, 1, 1'000'000);
      read_seconds(limits, "hello_seconds", settings.hello_patience);
      read_seconds(limits, "step_seconds", settings.policy.lockstep_patience);
      read_seconds(limits, "resume_seconds", settings.policy.seat_patience);
      limits.get("kept_seats", settings.policy.max_kept_seats, 0, 1'000'000);
      if (int seconds = 0; limits.get("delay_seconds", seconds, 0, 3600))
        settings.policy.max_spectator_delay = std::chrono::seconds(seconds);
    });
    top.table("agones", [&](TomlTable& table) {
      table.get("enabled", config.use_agones);
      read_seconds(table, "health_seconds", config.agones.health_period);
      read_seconds(table, "allocation_seconds", config.agones.allocation_patience);
    });
    top.table("allow", [&](TomlTable& allow) {
      read_permission(allow, "lockstep", permissions.lockstep);
      read_permission(allow, "seeds", permissions.seeds);
      read_permission(allow, "tuning", permissions.tuning);
      read_permission(allow, "grinny", permissions.grinny);
      allow.get("replays", settings.policy.replays);
      allow.get("voice", settings.policy.voice);
      read_permission(allow, "saves", permissions.saves);
      allow.get("spoilers", settings.policy.candid);
    });
  });
}

// The owner's key has no flag, since any user of the machine can read a process's flags.
void make_private(const ServerFlags& flags, session::Policy& policy) {
  const char* key = std::getenv(process::owner_key_variable);
  policy.owner_key = key == nullptr ? "" : key;
  if (policy.owner_key.size() < min_owner_key_bytes ||
      policy.owner_key.size() > net::max_password_bytes) {
    throw BadInput(fmt::format("--private needs a key of {} to {} bytes in {}", min_owner_key_bytes,
                               net::max_password_bytes, process::owner_key_variable));
  }
  policy.guests =
      flags.guests ? session::GuestAccess::owners_sessions : session::GuestAccess::nothing;
}

// The save file is not created until there is something to save, so without this check a bad path
// would be noticed late.
void guard_files(const ServerFlags& flags, const ServerConfig& config) {
  FileGuard files;
  files.reads(flags.config, "the settings");
  files.reads(config.settings.tls.certificate, "the certificate");
  files.reads(config.settings.tls.key, "the key");
  session::guard_content(files, config.content);
  try {
    files.writes(config.settings.profiles.file, "the file of saves");
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("cannot keep saves: {}", error.what()));
  }
}

// Naming a file turns saves on, wherever the server listens.
void settle_saves(session::ProfileSettings& profiles, std::optional<bool> allowed, bool trusted) {
  profiles.keyed = !trusted;
  if (!profiles.file.empty()) {
    if (allowed == false) throw BadInput("a file for saves is given, but allow.saves is false");
  } else if (allowed.value_or(trusted)) {
    try {
      profiles.file = default_saves_file();
    } catch (const BadInput&) {
      if (allowed) throw;  // otherwise a server with no home folder runs without saves
    }
  }
}

}  // namespace

ServerConfig configure(const ServerFlags& flags) {
  ServerConfig config;
  Permissions permissions;
  if (!flags.config.empty()) read_config(flags.config, config, permissions);

  if (!flags.listen.empty()) config.settings.listen = parse_host_and_port(flags.listen);
  if (flags.discoverable_given) config.settings.discoverable = flags.discoverable;
  TlsSettings& tls = config.settings.tls;
  if (!flags.tls.empty()) tls.rule = parse_tls_rule(flags.tls);
  if (!flags.certificate.empty()) tls.certificate = flags.certificate;
  if (!flags.key.empty()) tls.key = flags.key;
  if (!flags.log_level.empty()) config.log_level = parse_log_level(flags.log_level);
  if (!flags.log_format.empty()) config.log_format = parse_log_format(flags.log_format);
  if (!flags.metrics.empty()) config.metrics = parse_metrics_address(flags.metrics);
  if (!flags.replays.empty()) config.settings.replay_folder = flags.replays;
  if (!flags.saves.empty()) config.settings.profiles.file = flags.saves;
  if (flags.sandbox) config.settings.policy.sandbox = true;
  if (flags.drain_seconds)
    config.settings.drain_patience = std::chrono::seconds(*flags.drain_seconds);
  if (flags.agones_given) config.use_agones = flags.agones;
  if (config.use_agones) read_sidecar_port(config.agones.port);
  if (!flags.content.level.empty()) config.content.level = flags.content.level;
  if (!flags.content.script.empty()) config.content.script = flags.content.script;
  config.content.params = flags.content.params;
  std::vector<std::string>& tuning = config.content.tuning;
  tuning.insert(tuning.end(), flags.content.tuning.begin(), flags.content.tuning.end());

  if (!config.settings.replay_folder.empty() && !config.settings.policy.replays) {
    throw BadInput("a folder for replays is given, but allow.replays is false");
  }
  if (tls.certificate.empty() && !tls.key.empty())
    throw BadInput("a key is given, but no certificate");
  const bool trusted = is_loopback(config.settings.listen);
  session::Policy& policy = config.settings.policy;
  policy.lockstep = permissions.lockstep.value_or(trusted);
  policy.seeds = permissions.seeds.value_or(trusted);
  policy.tuning = permissions.tuning.value_or(trusted);
  policy.grinny = permissions.grinny.value_or(trusted);
  if (!flags.check && !policy.sandbox) guard_files(flags, config);
  // Unless the operator shares them, the saves in a user's data folder are that user's alone.
  if (trusted && !permissions.saves && config.settings.profiles.file.empty())
    policy.guests = session::GuestAccess::no_saves;
  if (flags.is_private) make_private(flags, policy);
  settle_saves(config.settings.profiles, permissions.saves, trusted || flags.is_private);
  for (const auto& [key, limit] : rations) {
    const int usual = trusted ? 0 : ops::limits_for_strangers.*limit;
    config.settings.limits.*limit = permissions.rations.try_emplace(key, usual).first->second;
  }
  return config;
}

}  // namespace nightshift::server
