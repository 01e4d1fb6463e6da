#include "shared/footage/piece_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <limits>
#include <set>

#include <map>
#include <mutex>
#include "shared/footage/catalogue.hpp"
#include "shared/levels/level_file.hpp"
#include "shared/levels/level_parts.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/toml_reader.hpp"
#include "shared/world/shifts.hpp"

namespace nightshift::footage {
namespace {

constexpr float longest_piece = 180;
constexpr std::size_t max_actors = 24;
constexpr std::size_t max_entries = 256;  // in each other list
constexpr std::size_t max_text_bytes = 200;
constexpr float seconds_per_letter = 0.068F;  // for a line that does not say how long it lasts

using Words = std::vector<std::string>;

bool read_text(TomlTable& table, std::string_view key, std::string& text) {
  if (!table.get(key, text)) return false;
  if (!is_plain(text, max_text_bytes))
    table.fail(key, fmt::format("'{}' is up to {} bytes of printable text", key, max_text_bytes));
  return true;
}

bool read_vector(TomlTable& table, std::string_view key, glm::vec3& vector, float low, float high) {
  std::array<float, 3> numbers{};
  if (!table.get(key, numbers, low, high)) return false;
  vector = {numbers[0], numbers[1], numbers[2]};
  return true;
}

void read_place(TomlTable& table, std::string_view key, glm::vec3& place) {
  read_vector(table, key, place, -max_level_extent, max_level_extent);
}

void read_degrees(TomlTable& table, std::string_view key, float& angle, float low, float high) {
  if (float degrees = 0; table.get(key, degrees, low, high)) angle = from_degrees(degrees);
}

template <typename Kind>
void read_word(TomlTable& table, std::string_view key, const Words& words, Kind& kind) {
  table.use_text(key, [&](const std::string& word) {
    const auto found = std::ranges::find(words, word);
    if (found == words.end()) throw BadInput(unknown_word(key, word, words));
    kind = static_cast<Kind>(found - words.begin());
  });
}

// Reads each entry of a list. `read_rest` is given an entry whose time has been read.
template <typename Entry, typename ReadRest>
void read_timed(TomlTable& top, std::string_view key, float length, std::vector<Entry>& entries,
                ReadRest read_rest) {
  top.tables(key, [&](TomlTable& table) {
    if (entries.size() == max_entries)
      table.fail("at", fmt::format("the limit is {} of '{}'", max_entries, key));
    Entry entry;
    // A key repeats whatever it leaves out from the key before.
    if constexpr (std::is_base_of_v<Key, Entry>) {
      if (!entries.empty()) entry = entries.back();
      entry.cut = false;
      table.get("cut", entry.cut);
    }
    table.require("at");
    table.get("at", entry.at, 0, length);
    if (!entries.empty() && entry.at < entries.back().at)
      table.fail("at", fmt::format("each '{}' must come no earlier than the one before", key));
    read_rest(table, entry);
    entries.push_back(std::move(entry));
  });
}

void read_length(TomlTable& table, Span& span) {
  table.require("seconds");
  table.get("seconds", span.seconds, 0.01F, longest_piece);
}

// Several pieces share a set, and a floor plan is slow to build.
Level built_in_set(const std::string& name) {
  if (std::ranges::count(set_names(), name) == 0)
    throw BadInput(unknown_word("set", name, set_names()));
  static std::mutex mutex;
  static std::map<std::string, Level> sets;
  const std::scoped_lock lock(mutex);
  if (!sets.contains(name))
    sets[name] =
        levels::read_level_file(built_in_file(name), [](TomlTable&, Level&) {}, {}, nullptr);
  return sets.at(name);
}

void read_set(TomlTable& top, Level& set) {
  set.sight = 45;
  top.use_text("set", [&](const std::string& name) { set = built_in_set(name); });
  int shift = 1;
  top.get("shift", shift, 1, 99);
  set = as_on_shift(std::move(set), static_cast<std::uint32_t>(shift));

  Words struck;
  top.get("strike", struck);
  const auto is_struck = [&](const auto& part) {
    return std::ranges::count(struck, part.kind) > 0;
  };
  std::set<std::string> kinds;
  for (const auto* blocks : {&set.blocks, &set.decor}) {
    for (const Block& block : *blocks) kinds.insert(block.kind);
  }
  for (const Lamp& lamp : set.lamps) kinds.insert(lamp.kind);
  for (const std::string& kind : struck) {
    if (!kinds.contains(kind))
      top.fail("strike", unknown_word("kind", kind, {kinds.begin(), kinds.end()}));
  }
  std::erase_if(set.blocks, is_struck);
  std::erase_if(set.decor, is_struck);
  std::erase_if(set.lamps, is_struck);
  levels::read_level_parts(top, {}, set, nullptr);
}

void read_actor(TomlTable& table, Piece& piece) {
  if (piece.actors.size() == max_actors)
    table.fail("name", fmt::format("the limit is {} actors", max_actors));
  Actor actor{.line = table.line()};
  for (const char* key : {"name", "figure", "path"}) table.require(key);
  read_text(table, "name", actor.name);
  if (actor.name == the_camera || std::ranges::count(piece.actors, actor.name, &Actor::name) > 0)
    table.fail("name", fmt::format("the name '{}' is taken", actor.name));
  read_text(table, "figure", actor.figure);
  read_text(table, "called", actor.called);
  if (std::int64_t look = 0; table.get("look", look, 0, std::numeric_limits<std::uint32_t>::max()))
    actor.look = static_cast<std::uint32_t>(look);
  table.get("size", actor.size, 0.2F, 3);
  read_timed(table, "path", piece.seconds, actor.path, [](TomlTable& entry, ActorKey& key) {
    key.line = entry.line();
    read_place(entry, "place", key.place);
    read_degrees(entry, "yaw", key.yaw, -360, 360);
    entry.get("backs", key.backs);
    read_text(entry, "pose", key.pose);
    read_text(entry, "watch", key.watch);
  });
  table.check_keys();
  if (actor.path.empty()) table.fail("path", "a path needs at least one key");
  piece.actors.push_back(std::move(actor));
}

void check_gazes(const Piece& piece) {
  Words known{std::string(the_camera)};
  for (const Actor& actor : piece.actors) known.push_back(actor.name);
  for (const Actor& actor : piece.actors) {
    for (const ActorKey& key : actor.path) {
      if (!key.watch.empty() && std::ranges::count(known, key.watch) == 0)
        throw BadInput(piece.file, key.line, unknown_word("actor", key.watch, known));
    }
  }
}

void read_camera(TomlTable& table, CameraKey& key) {
  read_word(table, "mount", {"tripod", "hand", "cctv"}, key.mount);
  read_place(table, "place", key.place);
  read_place(table, "target", key.target);
  if (glm::distance(key.place, key.target) < 0.01F)
    table.fail("target", "the camera cannot look at its own place");
  read_degrees(table, "fov", key.fov, 5, 120);
  read_degrees(table, "roll", key.roll, -180, 180);
  if (key.cut) key.card.reset();
  if (glm::vec3 colour(0); read_vector(table, "card", colour, 0, 1)) key.card = colour;
}

void read_light(TomlTable& table, LightKey& key) {
  read_vector(table, "fill", key.fill, 0, 4);
  table.get("lamps", key.lamps, 0, 10);
  table.get("beam", key.beam, 0, 2);
  table.get("emergency", key.emergency, 0, 10);
}

void read_door_move(TomlTable& table, const Level& set, DoorMove& move) {
  constexpr float farthest = 2;
  glm::vec3 place(0);
  table.require("place");
  read_place(table, "place", place);
  table.get("open", move.open);
  table.check_keys();
  for (const Block& block : set.blocks) {
    if (!block.door) continue;
    if (glm::distance(block.at, place) <= farthest) return;
    ++move.door;
  }
  table.fail("place", fmt::format("the set has no door within {} m of this place", farthest));
}

void read_damage(TomlTable& table, Damage& damage) {
  read_length(table, damage);
  table.get("tracking", damage.tracking, 0, 1);
  table.get("tear", damage.tear, 0, 1);
  table.get("snow", damage.snow, 0, 1);
}

void read_title(TomlTable& table, Title& title) {
  read_length(table, title);
  table.require("text");
  read_text(table, "text", title.text);
  table.get("x", title.place.x, 0, 1);
  table.get("y", title.place.y, 0, 1);
  table.get("size", title.size, 10, 120);
  read_vector(table, "colour", title.colour, 0, 1);
  read_word(table, "align", {"left", "centre", "right"}, title.align);
  table.get("plate", title.plate);
  if (std::array<float, 3> time{}; table.get("clock", time, 0, 59))
    title.clock = static_cast<int>(3600 * time[0] + 60 * time[1] + time[2]);
}

void read_sound(TomlTable& table, Sound& sound) {
  sound.line = table.line();
  table.require("name");
  read_text(table, "name", sound.name);
  table.get("seconds", sound.seconds, 0.01F, longest_piece);
  table.get("gain", sound.gain, -40, 30);
  table.get("speed", sound.speed, 0.25F, 4);
}

void read_tune(TomlTable& table, Tune& tune) {
  table.require("notes");
  table.get("notes", tune.notes, 0, 108);
  read_word(table, "instrument", {"organ", "music_box", "bass"}, tune.instrument);
  table.get("beat", tune.beat, 0.05F, 4);
  table.get("repeat", tune.repeat, 1, 64);
  table.get("drag", tune.drag, 0.25F, 2);
  table.get("gain", tune.gain, -40, 12);
  if (static_cast<float>(tune.notes.size()) * tune.beat * static_cast<float>(tune.repeat) >
      longest_piece)
    table.fail("notes", fmt::format("the limit for a tune is {} s", longest_piece));
}

void read_line(TomlTable& table, Line& line) {
  for (const char* key : {"speaker", "text"}) table.require(key);
  read_text(table, "speaker", line.speaker);
  read_text(table, "text", line.text);
  if (!read_text(table, "said", line.said)) line.said = line.text;
  read_word(table, "voice", {voice_names.begin(), voice_names.end()}, line.voice);
  read_word(table, "through", {"tape", "speaker", "telephone"}, line.through);
  table.get("pace", line.pace, 0.5F, 2);
  line.seconds = 0.6F + seconds_per_letter * static_cast<float>(line.said.size()) / line.pace;
  table.get("seconds", line.seconds, 0.01F, longest_piece);
}

}  // namespace

Piece read_piece(const TextFile& file) {
  Piece piece{.file = file.name};
  TomlTable::read(file, [&](TomlTable& top) {
    for (const char* key : {"label", "seconds", "camera"}) top.require(key);
    read_text(top, "label", piece.label);
    float length = longest_piece;
    top.get("seconds", length, 1, longest_piece);
    piece.seconds = length;
    read_set(top, piece.set);
    top.tables("actor", [&](TomlTable& table) { read_actor(table, piece); });
    read_timed(top, "camera", length, piece.camera, read_camera);
    read_timed(top, "light", length, piece.lights, read_light);
    read_timed(top, "door", length, piece.doors,
               [&](TomlTable& table, DoorMove& move) { read_door_move(table, piece.set, move); });
    read_timed(top, "damage", length, piece.damage, read_damage);
    read_timed(top, "title", length, piece.titles, read_title);
    read_timed(top, "sound", length, piece.sounds, read_sound);
    read_timed(top, "tune", length, piece.tunes, read_tune);
    read_timed(top, "line", length, piece.lines, read_line);
    top.check_keys();
    if (piece.camera.empty()) top.fail("camera", "the camera needs at least one key");
  });
  if (piece.lights.empty()) piece.lights.emplace_back();
  check_gazes(piece);
  return piece;
}

bool is_footage(const TextFile& file) {
  const Words keys = TomlTable::keys_in(file);
  return std::ranges::count(keys, "camera") + std::ranges::count(keys, "label") +
             std::ranges::count(keys, "actor") >
         0;
}

}  // namespace nightshift::footage
