#include "tools/lab/scenario/file_check.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "server/modes/rule_files.hpp"
#include "server/modes/tuning_file.hpp"
#include "shared/footage/piece_file.hpp"
#include "shared/text/file_guard.hpp"
#include "shared/text/plain_text.hpp"
#include "tools/lab/bots/scripted_player.hpp"
#include "tools/lab/modes/registry.hpp"
#include "tools/lab/scenario/scenario_file.hpp"
#include "tools/lab/scenario/settings_check.hpp"
#include "tools/lab/survey/picture.hpp"

namespace nightshift::lab {
namespace {

using Words = std::vector<std::string>;

// Added to an error when the file's kind was guessed from its keys. In the order of FileKind.
constexpr auto guesses = std::to_array<std::string_view>(
    {" (read as a scenario)", " (read as a level)", " (read as tuning)",
     " (read as the server's settings)", " (read as the game's settings)", " (read as footage)", "",
     ""});

Words tuning_keys() {
  sim::Tuning unused;
  return TomlTable::keys_read_by([&](TomlTable& top) { modes::read_tuning(top, unused); });
}

// 1 if the key is known, less than 1 if it looks like a typo for a known key, and otherwise 0.
double likeness(const std::string& key, const Words& known) {
  const std::string word = plain_text(key, 64);
  double best = 0;
  for (const std::string& other : known) {
    const auto longer = static_cast<double>(std::max(word.size(), other.size()));
    best = std::max(best, 1 - static_cast<double>(edit_distance(word, other)) / longer);
  }
  return best >= 0.5 ? best * best : 0;
}

FileKind kind_by_keys(const TextFile& file) {
  const Words keys = TomlTable::keys_in(file);
  // A file with only comments overrides nothing, which is valid tuning.
  if (keys.empty()) return FileKind::tuning;
  if (std::ranges::count(keys, "expect") > 0) return FileKind::scenario;
  if (footage::is_footage(file)) return FileKind::footage;

  const Words server_keys = server_settings_keys();
  const std::array<std::pair<FileKind, Words>, 5> kinds{
      {{FileKind::tuning, tuning_keys()},
       {FileKind::level, modes::level_keys()},
       {FileKind::scenario, scenarios::scenario_keys()},
       {FileKind::server_settings, server_keys},
       {FileKind::game_settings, game_settings_keys()}}};
  // A scenario has these keys too, but is not valid without an expectation.
  const auto is_servers = [&](const std::string& key) {
    return std::ranges::count(server_keys, key) > 0;
  };
  if (std::ranges::all_of(keys, is_servers)) return FileKind::server_settings;
  const auto score = [&](const std::pair<FileKind, Words>& kind) {
    double sum = 0;
    for (const std::string& key : keys) sum += likeness(key, kind.second);
    return sum;
  };
  return std::ranges::max_element(kinds, {}, score)->first;
}

using Modes = std::vector<const LabMode*>;

// A mode with a dedicated level may be slow to prepare, so it is tried only with a file that it
// claims. No other mode is tried with that file.
Modes modes_for(const std::function<bool(const LabMode&)>& claims) {
  Modes others;
  for (const LabMode* mode : lab_modes()) {
    if (mode->claims_level == nullptr) {
      others.push_back(mode);
    } else if (claims(*mode)) {
      return {mode};
    }
  }
  return others;
}

// A mode for which the level has parts of its own is always tried.
Modes modes_for_level(const TextFile& file) {
  const Level level = modes::parse_level(file);
  Modes found = modes_for([&](const LabMode& mode) { return mode.claims_level(level); });
  for (const LabMode* mode : lab_modes()) {
    if (std::ranges::count(found, mode) == 0 &&
        modes::parse_level(file, nullptr, nullptr, mode->name) != level)
      found.push_back(mode);
  }
  return found;
}

Modes modes_for_tuning(const TextFile& file) {
  const Words keys = TomlTable::keys_in(file);
  return modes_for(
      [&](const LabMode& mode) { return std::ranges::count(keys, mode.tuning_table) > 0; });
}

using Setups = std::vector<std::shared_ptr<const session::Setup>>;

// Tries a level or tuning in each mode. The file is valid if any mode can play it. `setups` is
// given those modes' setups.
std::string try_in(const Modes& modes, Setups& setups,
                   const std::function<void(modes::RuleFiles&)>& add) {
  std::string playable;
  std::string refusals;
  Words causes;
  for (const LabMode* mode : modes) {
    modes::RuleFiles files = modes::built_in_rule_files(mode->name);
    add(files);
    try {
      setups.push_back(session::make_setup(std::move(files), {}));
      playable += fmt::format("{}{}", playable.empty() ? "" : ", ", mode->name);
    } catch (const BadInput& error) {
      causes.emplace_back(error.what());
      refusals += fmt::format("; not for {} ({})", mode->name, error.what());
    }
  }
  if (!playable.empty()) return playable + refusals;
  if (std::ranges::count(causes, causes[0]) == std::ssize(causes)) throw BadInput(causes[0]);
  std::string all;
  for (std::size_t index = 0; index < causes.size(); ++index)
    all += fmt::format("{}{} (in {})", index > 0 ? "; " : "", causes[index], modes.at(index)->name);
  throw BadInput(all);
}

std::string try_level(const TextFile& file, Setups& setups) {
  return "a level for " + try_in(modes_for_level(file), setups,
                                 [&](modes::RuleFiles& files) { files.level = file; });
}

void print_ok(const TextFile& file, std::string_view description, std::size_t warnings = 0) {
  const std::string but =
      warnings > 0 ? fmt::format(" with {} warning{}", warnings, warnings > 1 ? "s" : "") : "";
  fmt::print("{}: ok{}, {}\n", file.name, but, plain_text(description));
  std::fflush(stdout);
}

bool check_level(const TextFile& file, const CheckOptions& options) {
  Setups setups;
  const std::string description = try_level(file, setups);
  const survey::LevelReview review = survey::review_level(setups);
  for (const survey::Fault& fault : review.faults)
    fmt::print(stderr, "{}\n", plain_text(fault.message));
  if (!options.picture.empty()) survey::draw_level(review).save(options.picture);
  const auto is_fatal = [&](const survey::Fault& fault) {
    return fault.is_error || options.strict;
  };
  if (std::ranges::any_of(review.faults, is_fatal)) return false;
  print_ok(file, description, review.faults.size());
  return true;
}

bool check_paths(std::span<const std::string> paths, const CheckOptions& options) {
  bool sound = true;
  for (const std::string& path : paths) {
    std::string_view taken_for;
    try {
      if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
        if (!options.picture.empty()) throw BadInput("--picture draws one level, not a folder");
        const Words inside = files_under(path, {".toml", ".lua", ".jsonl"});
        if (inside.empty()) throw BadInput("there is no .toml, .lua or .jsonl file in this folder");
        sound = check_paths(inside, options) && sound;
        continue;
      }
      const bool inputs = has_extension(path, ".jsonl");
      const TextFile file =
          read_text_file(path, inputs ? max_inputs_file_bytes : max_text_file_bytes);
      const FileKind kind = kind_of(file, path);
      taken_for = guesses.at(static_cast<std::size_t>(kind));
      if (kind == FileKind::level) {
        sound = check_level(file, options) && sound;
      } else {
        if (!options.picture.empty()) throw BadInput("--picture draws only a level");
        print_ok(file, check_file(file, path, kind));
      }
    } catch (const BadInput& error) {
      // A scenario's fault may lie in a file that it names.
      const std::string name = plain_text(path) + ":";
      const std::string cause = plain_text(error.what());
      fmt::print(stderr, "{}{}{}\n", cause.starts_with(name) ? "" : name + " ", cause, taken_for);
      sound = false;
    }
  }
  return sound;
}

}  // namespace

bool has_extension(const std::string& path, std::string_view extension) {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  return std::ranges::equal(std::filesystem::path(path).extension().string(), extension, {}, lower);
}

std::vector<std::string> files_under(const std::string& folder,
                                     std::initializer_list<std::string_view> extensions) {
  std::vector<std::string> paths;
  std::error_code error;
  for (std::filesystem::recursive_directory_iterator entry(folder, error), end;
       !error && entry != end; entry.increment(error)) {
    const std::string path = entry->path();
    std::error_code ignored;
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (!entry->is_directory(ignored) &&
               std::ranges::any_of(extensions, std::bind_front(has_extension, path))) {
      paths.push_back(path);
    }
  }
  if (error) throw BadInput(folder + ": cannot be searched: " + error.message());
  std::ranges::sort(paths);
  return paths;
}

FileKind kind_of(const TextFile& file, const std::string& path) {
  if (has_extension(path, ".lua")) return FileKind::script;
  if (has_extension(path, ".jsonl")) return FileKind::inputs;
  try {
    return kind_by_keys(file);
  } catch (const BadInput&) {
    if (has_extension(path, ".toml")) throw;
    // The file is not valid TOML, and nothing says that it was meant to be TOML.
    const std::size_t first = file.text.find_first_not_of(" \t\r\n");
    if (first != std::string::npos && file.text[first] == '{') return FileKind::inputs;
    if (file.text.find("think") != std::string::npos) return FileKind::script;
    throw;
  }
}

std::string check_file(const TextFile& file, const std::string& path, FileKind kind) {
  Setups setups;
  switch (kind) {
    case FileKind::scenario:
      return "a scenario for " +
             scenarios::load_scenario(file, path).scenes.front().setup->files.mode;
    case FileKind::level:
      return try_level(file, setups);
    case FileKind::tuning:
      return "tuning for " + try_in(modes_for_tuning(file), setups,
                                    [&](modes::RuleFiles& files) { files.tuning.push_back(file); });
    case FileKind::server_settings:
      check_server_settings(path);
      return "the server's settings";
    case FileKind::game_settings:
      check_game_file(path);
      return "the game's settings";
    case FileKind::footage:
      footage::read_piece(file);
      check_game_file(path);
      return "footage";
    case FileKind::script:
      if (file.text.starts_with("---@meta")) return "definitions for an editor";
      if (const auto user = ai::try_as_module(path)) return "a module that " + *user + " requires";
      ai::compile_script(file);
      return "a script";
    case FileKind::inputs:
      parse_inputs(file);
      return "scripted input";
  }
  throw std::logic_error("no such kind of file");
}

bool check_files(const CheckOptions& options) {
  if (!options.picture.empty()) {
    // `--picture *.toml` would otherwise overwrite a file that the guard does not see as an input.
    if (!has_extension(options.picture, ".png"))
      throw BadInput("--picture writes PNG: name it OUT.png");
    if (options.paths.size() > 1) throw BadInput("--picture draws one level at a time");
    FileGuard guard = FileGuard::sparing_user_data();
    guard.reads(options.paths.front(), "the level");
    guard.writes(options.picture, "--picture");
  }
  return check_paths(options.paths, options);
}

}  // namespace nightshift::lab
