#include "client/app/launch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <limits>

#include "client/modes/registry.hpp"
#include "client/ui/options.hpp"
#include "client/ui/spectator_controls.hpp"
#include "shared/process/command_line.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/file_guard.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::client {
namespace {

constexpr int smallest_window = 120;
constexpr int largest_window = 16384;

// Flags' values as they were typed.
struct Words {
  std::optional<std::string> connect, session, name, mode, seed, level, script, camera, window;
  std::optional<std::string> opponent, cells, shift, site, difficulty, seconds;
  std::vector<std::string> tuning, params, pose, settings;
  std::uint64_t tick = 0;
  bool sandbox = false;
};

// Parses a number from an environment variable, or from part of a flag's value.
template <typename Number>
Number parse_number(std::string_view text, Number low, Number high, std::string_view source) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error == std::errc() && end == text.data() + text.size() && number >= low && number <= high) {
    return number;
  }
  throw BadInput(fmt::format("{}: '{}' is not a {}number from {} to {}", source,
                             plain_text(text, 64), std::is_integral_v<Number> ? "whole " : "", low,
                             high));
}

glm::ivec2 parse_window(std::string_view text) {
  const std::size_t cross = text.find('x');
  if (cross == std::string_view::npos) throw BadInput("--window: write the size as in 1280x720");
  return {parse_number(text.substr(0, cross), smallest_window, largest_window, "--window"),
          parse_number(text.substr(cross + 1), smallest_window, largest_window, "--window")};
}

scene::CameraMode parse_camera(std::string_view name) {
  const auto* found = std::ranges::find(ui::camera_names, name);
  if (found == ui::camera_names.end()) {
    throw BadInput("--camera: " + unknown_word("camera", name,
                                               {ui::camera_names.begin(), ui::camera_names.end()}));
  }
  return static_cast<scene::CameraMode>(found - ui::camera_names.begin());
}

std::vector<std::string> mode_names() {
  std::vector<std::string> names;
  for (const ClientMode* mode : client_modes()) names.emplace_back(mode->name);
  return names;
}

// Only the local server's modes are checked here. Another server may have modes that this client
// does not know, and rejects an unknown mode itself.
std::string parse_mode(const std::string& name, bool own_server) {
  const std::vector<std::string> known = mode_names();
  const bool possible = own_server ? std::ranges::count(known, name) > 0
                                   : !name.empty() && plain_text(name, 64) == name;
  if (!possible) throw BadInput("--mode: " + unknown_word("mode", name, known));
  return name;
}

// Another server may have other bots too.
std::string parse_opponent(const std::string& name, bool own_server) {
  if (own_server && name == match_mode().match->human_opponent) {
    throw BadInput(
        "--opponent player needs --connect HOST:PORT; or host a duel from PLAY TOGETHER");
  }
  if (own_server || name.empty() || plain_text(name, 64) != name)
    match_mode().match->check_opponent(name);
  return name;
}

void read_match(const Words& words, Launch& launch) {
  if ((words.opponent || words.cells) && launch.mode != match_mode().name) {
    throw BadInput(fmt::format("{} needs --mode {}", words.opponent ? "--opponent" : "--cells",
                               match_mode().name));
  }
  if (words.opponent) launch.match.opponent = parse_opponent(*words.opponent, !launch.connect);
  if (words.cells) launch.match.cells = match_mode().match->parse_size(*words.cells);
}

void read_site(const Words& words, Launch& launch) {
  if (!words.site && !words.difficulty && !launch.site.lesson) return;
  if (words.mode && launch.mode != sites_mode().name) {
    throw BadInput(
        fmt::format("--site, --difficulty and --lesson need --mode {}", sites_mode().name));
  }
  launch.mode = sites_mode().name;
  // Another server may have other sites and difficulties.
  const auto checked = [&](const std::optional<std::string>& name, auto check) {
    if (name && (!launch.connect || !is_plain(*name, 64))) check(*name);
    return name.value_or("");
  };
  launch.site.site = checked(words.site, check_site);
  launch.site.difficulty = checked(words.difficulty, check_difficulty);
}

scene::Camera parse_pose(const std::vector<std::string>& parts) {
  if (parts.size() != 5) throw BadInput("--pose: write five numbers, as in 0,1.6,8,90,-10");
  const auto part = [&](std::size_t index, float limit) {
    return parse_number(parts[index], -limit, limit, "--pose");
  };
  return {.eye = {part(0, max_level_extent), part(1, max_level_extent), part(2, max_level_extent)},
          .yaw = from_degrees(part(3, 360)),
          .pitch = std::clamp(from_degrees(part(4, 90)), -max_pitch, max_pitch)};
}

std::string listed_names(const auto& offers) {
  std::string names;
  for (const auto& offer : offers)
    names += fmt::format("{}{}", names.empty() ? "" : ", ", offer.name);
  return names;
}

std::optional<std::string> variable(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

// Returns the flags, each of which begins a game at once.
std::vector<CLI::Option*> declare_site_flags(CLI::App& app, Launch& launch, Words& words) {
  const ClientMode& mode = sites_mode();
  return {app.add_option("--site", words.site,
                         fmt::format("Begin {} at once, at: {}", mode.name,
                                     listed_names(mode.sites->sites)))
              ->option_text("NAME"),
          app.add_option("--difficulty", words.difficulty,
                         fmt::format("Likewise, on: {}", listed_names(mode.sites->difficulties)))
              ->option_text("NAME"),
          app.add_flag("--lesson", launch.site.lesson, "Likewise, with the lesson of a first game")
              ->option_text(" ")};
}

void declare_flags(CLI::App& app, Launch& launch, Words& words) {
  const auto add = [&](const char* flag, const char* value_name, auto& value,
                       const std::string& help) {
    // This text keeps the long lists of flags that exclude each other out of the help.
    return app.add_option(flag, value, help)->option_text(value_name);
  };
  auto* connect = add("--connect", "HOST:PORT", words.connect,
                      "Use this server, and start none [NIGHTSHIFT_CONNECT]");
  auto* session = add("--session", "NAME", words.session,
                      "The game to join (main) or to watch (any) [NIGHTSHIFT_SESSION]");
  auto* name = add("--name", "NAME", words.name, "What other players call you [NIGHTSHIFT_NAME]");
  auto* spectate = app.add_flag("--spectate", launch.spectate, "Watch a game; needs --connect");
  auto* mode = add("--mode", "NAME", words.mode,
                   fmt::format("Begin at once: {}", fmt::join(mode_names(), ", ")));
  const ClientMode& matches = match_mode();
  auto* opponent =
      add("--opponent", "NAME", words.opponent,
          fmt::format("In {}: {}", matches.name, fmt::join(matches.match->opponents(), ", ")));
  auto* cells = add("--cells", "N", words.cells,
                    fmt::format("The size of {}'s maze: {}", matches.name,
                                fmt::join(matches.match->cell_counts(), ", ")));
  auto* shift = add("--shift", "N", words.shift,
                    fmt::format("Begin at once on this shift of {}: 1 to {}", shifts_mode().name,
                                shifts_mode().shifts));
  const std::vector<CLI::Option*> site_flags = declare_site_flags(app, launch, words);
  auto* seed = add("--seed", "N", words.seed, "The seed of a new game [NIGHTSHIFT_SEED]");
  auto* tuning = add("--tuning", "FILE", words.tuning, "Tuning for the local server; may repeat");
  auto* level = add("--level", "FILE", words.level, "A level for the local server");
  auto* script = add("--script", "FILE", words.script, "Grinny's script for the local server");
  auto* param = add("--param", "NAME=VALUE", words.params, "For the script's params; may repeat");
  auto* sandbox =
      app.add_flag("--sandbox", words.sandbox, "F1 opens a campaign's sandbox; nothing is saved");
  auto* record =
      add("--record", "FILE", launch.record, "Save each game's tape; earlier ones get a number");
  auto* speech = add("--speech", "FILE", launch.microphone_file,
                     "Use this as the microphone: raw 16-bit mono sound at 48 kHz");
  auto* replay = add("--replay", "FILE", launch.replay, "Watch a tape");
  auto* footage = add("--footage", "NAME", launch.footage,
                      "Play a piece of footage, or a file of one; 'list' prints the names");
  auto* tick =
      process::add_number(app, "--tick", words.tick, 0, std::numeric_limits<std::uint32_t>::max(),
                          "The tick of the replay or footage to start at (60 to a second)");
  auto* screenshot =
      add("--screenshot", "OUT.png", launch.screenshot,
          "Render that tick, a --level, a --site or the title, at 1280x720 with no display");
  auto* plain =
      app.add_flag("--no-buttons", launch.plain, "Leave an ending's buttons out of the screenshot");
  auto* video = add("--video", "OUT.mp4", launch.video,
                    "Render from that tick on, with sound and no display");
  auto* seconds =
      add("--seconds", "S", words.seconds, "The video's length, if it is to stop before the end");
  add("--camera", "NAME", words.camera,
      "Of the screenshot or video: player, grinny, overhead or free");
  auto* pose = add("--pose", "X,Y,Z,YAW,PITCH", words.pose,
                   "Where the free camera is, in metres and degrees");
  add("--window", "WxH", words.window, "The window's size (1280x720)");
  auto* set = add("--set", "NAME=VALUE", words.settings,
                  "An option of the settings file, for this run; may repeat");
  auto* check = add("--check", "FILE", launch.settings_to_check,
                    "Check a file of settings or of footage, and exit");

  for (auto* path : {tuning, level, script, record, speech, replay, screenshot, video, check})
    path->transform(expand_home);
  for (auto* flag : {spectate, sandbox, plain}) flag->option_text(" ");
  tick->option_text("N");
  for (auto* list : {tuning, param, set, pose}) list->allow_extra_args(false);
  for (auto* live : {connect, session, name, spectate, sandbox, record})
    live->excludes(replay)->excludes(footage)->excludes(screenshot);
  for (auto* game : {mode, opponent, cells, shift, seed, tuning, level, script, param})
    game->excludes(replay)->excludes(footage);
  for (auto* beginning : {mode, shift}) beginning->excludes(spectate);
  for (auto* flag : site_flags) flag->excludes(replay, footage, spectate, shift);
  level->excludes("--site");
  footage->excludes(replay);
  video->excludes(screenshot);
  seconds->needs(video);
  plain->needs(screenshot);
  pose->delimiter(',');
}

void read_game(const Words& words, Launch& launch) {
  // A preview depends on its flags alone, as any screenshot does.
  const auto inherited = [&](const char* name) {
    return launch.preview ? std::nullopt : variable(name);
  };
  if (const auto connect = words.connect ? words.connect : inherited("NIGHTSHIFT_CONNECT")) {
    launch.connect = parse_address(*connect);
  }
  if (const auto seed = words.seed ? words.seed : inherited("NIGHTSHIFT_SEED")) {
    launch.seed = parse_number<std::uint64_t>(*seed, 0, std::numeric_limits<std::uint64_t>::max(),
                                              words.seed ? "--seed" : "NIGHTSHIFT_SEED");
  }
  if (words.mode) launch.mode = parse_mode(*words.mode, !launch.connect);
  if (words.shift) {
    const ClientMode& mode = shifts_mode();
    if (words.mode && launch.mode != mode.name)
      throw BadInput(fmt::format("--shift needs --mode {}", mode.name));
    launch.mode = mode.name;
    launch.shift = parse_number(*words.shift, 1U, mode.shifts, "--shift");
  }
  read_site(words, launch);
  read_match(words, launch);
  std::vector<std::string>& passed = launch.server_flags;
  for (const std::string& file : words.tuning) passed.insert(passed.end(), {"--tuning", file});
  if (words.level) passed.insert(passed.end(), {"--level", *words.level});
  if (words.script) passed.insert(passed.end(), {"--script", *words.script});
  for (const std::string& param : words.params) passed.insert(passed.end(), {"--param", param});
  if (words.sandbox) passed.emplace_back("--sandbox");

  if (!launch.connect) {
    if (launch.spectate) throw BadInput("--spectate needs --connect HOST:PORT");
    if (words.session) throw BadInput("--session needs --connect HOST:PORT");
    return;
  }
  if (launch.spectate && !launch.record.empty())
    throw BadInput("--record is for a player: a spectator is given no tape");
  if (!launch.server_flags.empty()) {
    throw BadInput(launch.server_flags[0] + " is for the local server; with --connect, give it " +
                   "to the nightshift-server that you connect to");
  }
  const auto session = words.session ? words.session : variable("NIGHTSHIFT_SESSION");
  launch.session = session.value_or(launch.spectate ? "" : usual_session);
  // The password has no flag, because any user of the machine can read flags in the process list.
  launch.password = variable("NIGHTSHIFT_PASSWORD").value_or("");
}

void read_rendering(const Words& words, Launch& launch) {
  const bool has_reel = !launch.replay.empty() || !launch.footage.empty();
  if (!has_reel && !launch.preview && words.tick > 0)
    throw BadInput("--tick requires --replay or --footage, or --level with --screenshot");
  if ((words.camera || !words.pose.empty()) && launch.replay.empty() && !launch.preview) {
    throw BadInput(fmt::format("--{} requires --replay, or --level with --screenshot",
                               words.camera ? "camera" : "pose"));
  }
  const bool sets_up_game = words.mode || words.opponent || words.cells || words.shift ||
                            words.difficulty || launch.site.lesson || words.seed || words.script ||
                            !words.tuning.empty();
  if (sets_up_game && !launch.screenshot.empty() && !launch.preview)
    throw BadInput("--screenshot draws a new game only with --level or --site");
  if (!has_reel && !launch.video.empty()) throw BadInput("--video requires --replay or --footage");
  if ((words.camera || !words.pose.empty()) && launch.screenshot.empty() && launch.video.empty())
    throw BadInput(
        fmt::format("--{} requires --screenshot or --video", words.camera ? "camera" : "pose"));
  if (words.seconds)
    launch.video_length = to_ticks(parse_number(*words.seconds, 0.1F, 1800.0F, "--seconds"));
}

void read_overrides(const Words& words, Launch& launch) {
  // A screenshot or a video depends on its flags alone, so that it can be made again anywhere.
  for (const ui::Option& option : ui::all_options()) {
    const std::string name = "NIGHTSHIFT_" + ui::capitals(option.name);
    if (const auto value = variable(name);
        value && launch.screenshot.empty() && launch.video.empty()) {
      launch.overrides.push_back({std::string(option.name), *value, name});
    }
  }
  if (const auto name = words.name ? words.name : variable("NIGHTSHIFT_NAME")) {
    launch.overrides.push_back({"name", *name, words.name ? "--name" : "NIGHTSHIFT_NAME"});
  }
  for (const std::string& setting : words.settings) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string::npos) throw BadInput("--set: write NAME=VALUE, as in quality=low");
    launch.overrides.push_back({setting.substr(0, equals), setting.substr(equals + 1), "--set"});
  }
}

void guard_files(const Words& words, const Launch& launch) {
  FileGuard files = FileGuard::sparing_user_data();
  files.reads(launch.replay, "--replay");
  files.reads(launch.microphone_file, "--speech");
  files.reads(words.level.value_or(""), "the level");
  files.reads(words.script.value_or(""), "the script");
  for (const std::string& path : words.tuning) files.reads(path, "tuning");
  files.writes(launch.record, "--record");
  // Only the server knows which files the script requires.
  if (words.script && launch.record.ends_with(".lua"))
    throw BadInput("--record cannot be a .lua file, which the script might require");
  if (launch.footage.find_first_of("./") != std::string::npos)
    files.reads(expand_home(launch.footage), "--footage");
  files.writes(launch.video, "--video");
  files.writes(launch.screenshot, "--screenshot");
}

}  // namespace

bool may_begin_with_lesson(const Launch& launch) {
  return launch.mode == sites_mode().name && !launch.connect && !launch.seed &&
         launch.server_flags.empty();
}

std::optional<Launch> parse_launch(int argc, char** argv) {
  Launch launch;
  Words words;
  CLI::App app("NIGHT SHIFT. Find six tapes and get out. Don’t look away.", "nightshift");
  app.footer("NIGHTSHIFT_PASSWORD is the password of the game that --connect joins or starts.");
  declare_flags(app, launch, words);
  if (!process::parse_command_line(app, argc, argv)) return std::nullopt;

  launch.preview = (words.level || words.site) && !launch.screenshot.empty();
  if (launch.preview || (launch.replay.empty() && launch.screenshot.empty()))
    read_game(words, launch);
  for (const std::string_view other : {".jpg", ".jpeg", ".bmp", ".gif", ".webp"}) {
    if (launch.screenshot.ends_with(other))
      throw BadInput("--screenshot writes PNG: name it OUT.png");
  }
  for (const std::string_view other : {".gif", ".webm", ".avi", ".mkv", ".png"}) {
    if (launch.video.ends_with(other)) throw BadInput("--video writes MP4: name it OUT.mp4");
  }
  launch.tick = Ticks(words.tick);
  if (!words.pose.empty()) {
    launch.pose = parse_pose(words.pose);
    launch.camera = scene::CameraMode::free;
  }
  if (words.camera) launch.camera = parse_camera(*words.camera);
  if (launch.pose && launch.camera != scene::CameraMode::free) {
    throw BadInput("--pose places the free camera, and no other");
  }
  if (words.window) launch.window = parse_window(*words.window);
  read_rendering(words, launch);
  read_overrides(words, launch);
  guard_files(words, launch);
  return launch;
}

}  // namespace nightshift::client
