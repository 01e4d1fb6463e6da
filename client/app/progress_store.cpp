#include "client/app/progress_store.hpp"

#include <fmt/core.h>

#include <array>
#include <filesystem>
#include <limits>
#include <utility>

#include <fmt/ranges.h>
#include "client/app/folder_lock.hpp"
#include "shared/text/output_file.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/toml_reader.hpp"
#include "shared/text/user_folders.hpp"

namespace nightshift::client {
namespace {

constexpr int progress_version = 1;

struct NewerProgress {};

bool is_a_name(const std::string& text) {
  return text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos;
}

constexpr int most_progress = std::numeric_limits<int>::max();

std::optional<Ticks> read_best_time(TomlTable& table) {
  int ticks = 0;
  return table.get("best_ticks", ticks, 1, most_progress) ? std::optional(Ticks(ticks))
                                                          : std::nullopt;
}

std::string read_name(TomlTable& table, std::string_view key) {
  std::string name;
  table.get(key, name);
  if (!is_a_name(name)) table.fail(key, fmt::format("'{}' is not a plain name", key));
  return name;
}

void read_record(TomlTable& table, ui::Progress& progress) {
  table.require("site");
  table.require("difficulty");
  int tapes = 0;
  table.get("tapes", tapes, 0, most_progress);
  progress.add_record({read_name(table, "site"), read_name(table, "difficulty")},
                      {read_best_time(table), static_cast<std::uint32_t>(tapes)});
}

ui::Progress parse_progress(const TextFile& file) {
  ui::Progress progress;
  TomlTable::read(file, [&](TomlTable& top) {
    int version = 0;
    top.require("version");
    top.get("version", version, 1, most_progress);
    if (version > progress_version) throw NewerProgress();
    std::vector<std::string> endings;
    top.get("endings", endings);
    if (!std::ranges::all_of(endings, is_a_name))
      top.fail("endings", "these are not the names of pieces of footage");
    progress.endings = {endings.begin(), endings.end()};
    top.tables("escape", [&](TomlTable& escape) {
      int shift = 0;
      escape.require("shift");
      escape.get("shift", shift, 1, most_progress);
      progress.add_escape(static_cast<std::uint32_t>(shift), read_best_time(escape),
                          read_name(escape, "footage"));
    });
    top.get("lesson_learnt", progress.lesson_learnt);
    top.tables("record", [&](TomlTable& record) { read_record(record, progress); });
  });
  return progress;
}

std::string format_progress(const ui::Progress& progress) {
  std::string text = fmt::format("version = {}\n", progress_version);
  if (!progress.endings.empty())
    text += fmt::format("endings = [\"{}\"]\n", fmt::join(progress.endings, "\", \""));
  if (progress.lesson_learnt) text += "lesson_learnt = true\n";
  for (const auto& [shift, best] : progress.escapes) {
    text += fmt::format("\n[[escape]]\nshift = {}\n", shift);
    if (best) text += fmt::format("best_ticks = {}\n", best->count());
    if (progress.footage.contains(shift))
      text += fmt::format("footage = \"{}\"\n", progress.footage.at(shift));
  }
  for (const auto& [site, record] : progress.records) {
    text += fmt::format("\n[[record]]\nsite = \"{}\"\ndifficulty = \"{}\"\ntapes = {}\n",
                        site.first, site.second, record.tapes);
    if (record.time) text += fmt::format("best_ticks = {}\n", record.time->count());
  }
  return text;
}

}  // namespace

ProgressStore::ProgressStore(std::string folder, Tell tell)
    : folder_(std::move(folder)), tell_(std::move(tell)) {
  const FolderLock lock(folder_);
  read_copies();
}

// Progress only ever grows, so whatever either copy holds is true.
void ProgressStore::read_copies() {
  for (const std::string& path : progress_files_in(folder_)) {
    if (std::error_code ignored; !writable_ || !std::filesystem::exists(path, ignored)) continue;
    try {
      read_copy(path);
    } catch (const NewerProgress&) {
      writable_ = false;
      tell_("A newer version of the game has stored your progress. This one will store none.");
    } catch (const std::runtime_error& error) {
      writable_ = false;
      tell_("Your progress will not be stored: " + plain_text(error.what()));
    }
  }
}

void ProgressStore::read_copy(const std::string& path) {
  try {
    ui::Progress stored = parse_progress(read_text_file(path));
    for (const auto& [shift, best] : stored.escapes) progress_.add_escape(shift, best);
    progress_.footage.merge(stored.footage);
    progress_.endings.merge(stored.endings);
    for (const auto& [site, record] : stored.records) progress_.add_record(site, record);
    progress_.lesson_learnt |= stored.lesson_learnt;
  } catch (const BadInput& error) {
    const std::filesystem::path aside = move_aside(path, folder_ + "/progress-damaged.toml");
    tell_(fmt::format("A copy of your progress is set aside as {}. {}", aside.filename().string(),
                      plain_text(error.what())));
  }
}

void ProgressStore::add_escape(std::uint32_t shift, std::optional<Ticks> time,
                               const std::string& piece) {
  progress_.add_escape(shift, time, piece);
  store();
}

void ProgressStore::add_ending(const std::string& piece) {
  progress_.endings.insert(piece);
  store();
}

void ProgressStore::add_record(const ui::SiteKey& site, const ui::SiteRecord& game) {
  progress_.add_record(site, game);
  store();
}

void ProgressStore::add_lesson() {
  if (!std::exchange(progress_.lesson_learnt, true)) store();
}

void ProgressStore::store() {
  try {
    std::filesystem::create_directories(folder_);
    const FolderLock lock(folder_);
    read_copies();
    if (!writable_) return;
    for (const std::string& path : progress_files_in(folder_)) {
      OutputFile file(path);
      file.write(format_progress(progress_));
      file.commit_to_disk();
    }
  } catch (const std::runtime_error& error) {
    tell_("Your progress could not be stored: " + plain_text(error.what()));
  }
}

}  // namespace nightshift::client
