#include "client/app/replay_shelf.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <regex>

#include "client/ui/typography.hpp"
#include "shared/replay/replay_format.hpp"
#include "shared/text/output_file.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::client {
namespace {

namespace fs = std::filesystem;

constexpr const char* kept_folder = "/tapes";
constexpr const char* recent_folder = "/recent-tapes";

// What follows the time in the name that store() gives a file; none for any other name.
std::optional<std::string> title_in(const fs::path& file) {
  static const std::regex stored_name(R"(\d{4}-\d\d-\d\d-\d{6}(?:-([a-z0-9-]*))?)");
  const std::string name = file.stem();
  std::smatch parts;
  return std::regex_match(name, parts, stored_name) ? std::optional(parts.str(1)) : std::nullopt;
}

std::vector<fs::directory_entry> newest_first(const std::vector<std::string>& folders) {
  std::error_code ignored;
  std::vector<std::pair<fs::file_time_type, fs::directory_entry>> dated;
  for (const std::string& folder : folders) {
    for (const fs::directory_entry& file : fs::directory_iterator(folder, ignored)) {
      if (file.is_regular_file(ignored) && file.path().extension() == replay::replay_extension)
        dated.emplace_back(file.last_write_time(ignored), file);
    }
  }
  std::ranges::sort(dated, std::greater());
  std::vector<fs::directory_entry> files;
  files.reserve(dated.size());
  for (auto& [time, file] : dated) files.push_back(std::move(file));
  return files;
}

std::string store(const std::string& folder, std::string_view title, std::string_view bytes) {
  // The title has a mode's name, which comes from the server.
  const std::string safe_title =
      std::regex_replace(std::string(title.substr(0, 40)), std::regex("[^a-z0-9]+"), "-");
  OutputFile file(fmt::format("{}/{}-{}{}", folder,
                              ui::local_time(std::time(nullptr), "%Y-%m-%d-%H%M%S"), safe_title,
                              replay::replay_extension));
  if (fs::space(folder).available < bytes.size() + replay::room_for_saves)
    throw std::runtime_error("the disk's last room is kept for saves");
  file.write(bytes);
  return file.commit_beside_old();
}

}  // namespace

std::vector<ui::KeptReplay> list_replays(const std::string& data_folder) {
  const std::string recent = data_folder + recent_folder;
  std::vector<ui::KeptReplay> replays;
  for (const fs::directory_entry& file : newest_first({data_folder + kept_folder, recent})) {
    std::error_code ignored;
    const std::optional<std::string> stored = title_in(file);
    std::string title = plain_text(stored.value_or(file.path().stem()));
    if (stored) std::ranges::replace(title, '-', ' ');
    const auto made = std::chrono::file_clock::to_sys(file.last_write_time(ignored));
    replays.push_back({.path = file.path(),
                       .title = ui::capitals(title),
                       .made = std::chrono::system_clock::to_time_t(made),
                       .recent = stored && file.path().parent_path() == recent});
  }
  return replays;
}

std::string keep_replay(const std::string& data_folder, std::string_view title,
                        std::string_view bytes) {
  return store(data_folder + kept_folder, title, bytes);
}

std::string keep_recent_replay(const std::string& data_folder, std::string_view title,
                               std::string_view bytes) {
  std::string path = store(data_folder + recent_folder, title, bytes);
  std::size_t kept = 1;
  for (const fs::directory_entry& file : newest_first({data_folder + recent_folder})) {
    if (file.path().filename() != fs::path(path).filename() && title_in(file) &&
        ++kept > recent_games)
      fs::remove(file);
  }
  return path;
}

}  // namespace nightshift::client
