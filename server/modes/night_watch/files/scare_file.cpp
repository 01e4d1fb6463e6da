#include "server/modes/night_watch/files/scare_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "server/modes/night_watch/files/campaign_file.hpp"
#include "server/modes/night_watch/files/crew_file.hpp"
#include "server/modes/tuning_units.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/world/building_kinds.hpp"

namespace nightshift::night_watch {
namespace {

constexpr std::size_t max_scares = 128;
constexpr std::size_t max_beats = 16;
constexpr std::size_t max_word_bytes = 32;

constexpr auto side_names = std::to_array<std::string_view>({"ahead", "behind", "overhead"});
constexpr auto walk_names =
    std::to_array<std::string_view>({"nowhere", "towards", "away", "across"});
constexpr auto turn_names =
    std::to_array<std::string_view>({"nothing", "power_cut", "chase", "unmask"});

void check_room_kind(const TomlTable& table, std::string_view key, const std::string& kind) {
  if (std::ranges::count(room_kinds, kind) == 0)
    table.fail(key, unknown_word("kind of room", kind, {room_kinds.begin(), room_kinds.end()}));
}

void read_effects(TomlTable& table, Effects& effects) {
  modes::read_label(table, "sound", effects.sound, max_word_bytes);
  modes::read_label(table, "says", effects.says, max_label_bytes);
  modes::read_kind(table, "voice", footage::voice_names, "voice", effects.voice);
  modes::read_time(table, "dark", effects.dark);
}

void read_figure(TomlTable& table, Scare& scare) {
  modes::read_label(table, "figure", scare.figure, max_word_bytes);
  modes::read_label(table, "pose", scare.pose, max_word_bytes);
  if (int bay = 0; table.get("bay", bay, 1, cast_size)) scare.member = bay - 1;
  modes::read_label(table, "who", scare.who, max_word_bytes);
  table.table("face", [&](TomlTable& face) { scare.look = read_look(face); });
  if (table.get("stands_in", scare.stands_in)) check_room_kind(table, "stands_in", scare.stands_in);
  if (std::vector<float> range; table.get("distance", range, 0, 50)) {
    if (range.size() != 2 || range[0] > range[1])
      table.fail("distance", "'distance' must be two numbers: the least, and then the most");
    scare.nearest = range[0];
    scare.farthest = range[1];
  }
  modes::read_kind(table, "walks", walk_names, "way", scare.walk);
  table.get("speed", scare.speed, 0.1F, sim::max_speed);
}

void read_scare(TomlTable& table, std::vector<Scare>& all) {
  if (all.size() == max_scares)
    table.fail("name", fmt::format("the limit is {} scares", max_scares));
  Scare scare;
  table.require("name");
  modes::read_label(table, "name", scare.name, max_word_bytes);
  if (int night = 0; table.get("night", night, 1, night_count))
    scare.first_night = static_cast<std::uint32_t>(night);
  table.get("rooms", scare.rooms);
  for (const std::string& kind : scare.rooms) check_room_kind(table, "rooms", kind);
  modes::read_kind(table, "side", side_names, "side", scare.side);
  table.get("sanity", scare.sanity, 0, 100);
  modes::read_time(table, "seconds", scare.length, 0.1F);
  read_effects(table, scare.effects);
  read_figure(table, scare);
  table.check_keys();
  if (std::ranges::count(all, scare.name, &Scare::name) > 0)
    table.fail("name", "another scare has this name");
  all.push_back(std::move(scare));
}

void read_beats(TomlTable& finale, std::string_view key, std::vector<Beat>& beats) {
  if (finale.type_of(key) != TomlTable::Type::absent) beats.clear();
  finale.tables(key, [&](TomlTable& table) {
    if (beats.size() == max_beats)
      table.fail("along", fmt::format("the limit is {} beats", max_beats));
    Beat beat;
    table.require("along");
    table.get("along", beat.along, beats.empty() ? 0 : beats.back().along, 1);
    read_effects(table, beat.effects);
    table.get("aloud", beat.aloud);
    modes::read_label(table, "pose", beat.pose, max_word_bytes);
    modes::read_time(table, "halt", beat.halt);
    modes::read_kind(table, "do", turn_names, "event", beat.turn);
    beats.push_back(std::move(beat));
  });
}

}  // namespace

void read_scares(TomlTable& watch, ScareTuning& tuning) {
  watch.table("scares", [&](TomlTable& table) {
    modes::read_range(table, "first", tuning.first, 1);
    modes::read_range(table, "gap", tuning.gap, 1);
    modes::read_time(table, "patience", tuning.patience, 1);
  });
  if (watch.type_of("scare") != TomlTable::Type::absent) tuning.all.clear();
  watch.tables("scare", [&](TomlTable& table) { read_scare(table, tuning.all); });
}

void read_finale(TomlTable& table, FinaleTuning& tuning) {
  table.get("speed", tuning.speed, 0.1F, sim::max_speed);
  table.get("hunting_speed", tuning.hunting_speed, 0.1F, sim::max_speed);
  modes::read_distance(table, "leash", tuning.leash);
  modes::read_time(table, "patience", tuning.patience);
  read_beats(table, "right", tuning.right);
  read_beats(table, "wrong", tuning.wrong);
}

}  // namespace nightshift::night_watch
