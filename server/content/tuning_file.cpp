#include "server/content/tuning_file.hpp"

#include <fmt/core.h>

#include "shared/text/toml_reader.hpp"

namespace nightshift {
namespace {

constexpr float longest_time = 86400;
constexpr float longest_distance = 1000;

bool read_time(TomlTable& table, std::string_view key, Ticks& ticks, float least = 0) {
  float seconds = 0;
  if (!table.get(key, seconds, least, longest_time)) return false;
  ticks = to_ticks(seconds);
  return true;
}

void read_range(TomlTable& table, const std::string& name, TickRange& range, float least) {
  const bool min_given = read_time(table, name + "_min", range.min, least);
  read_time(table, name + "_max", range.max, least);
  if (range.min > range.max) {
    table.fail(name + (min_given ? "_min" : "_max"),
               fmt::format("'{0}_min' ({1:.4g}) is above '{0}_max' ({2:.4g})", name,
                           to_seconds(range.min), to_seconds(range.max)));
  }
}

void read_angle(TomlTable& table, std::string_view key, float& angle, float least, float most) {
  if (float degrees = 0; table.get(key, degrees, least, most)) angle = from_degrees(degrees);
}

void read_distance(TomlTable& table, std::string_view key, float& distance) {
  table.get(key, distance, 0, longest_distance);
}

void read_physique(TomlTable& table, Physique& physique) {
  // The fastest stride is shorter than the smallest radius, so no body can pass through a wall.
  table.get("speed", physique.speed, 0, 12);
  table.get("radius", physique.radius, 0.25F, 2);
  table.get("height", physique.height, 1, 5);
  table.get("step_height", physique.step_height, 0.05F, 0.9F);
}

void read_player(TomlTable& table, Physique& player) {
  read_physique(table, player);
  table.get("acceleration", player.acceleration, 1, 1000);
  const bool eyes_given = table.get("eye_height", player.eye_height, 0.5F, 5);
  if (player.eye_height > player.height) {
    table.fail(
        eyes_given ? "eye_height" : "height",
        fmt::format("'eye_height' ({}) is above 'height' ({})", player.eye_height, player.height));
  }
  table.get("gravity", player.gravity, 1, 100);
}

void read_grinny(TomlTable& table, GrinnyTuning& grinny) {
  read_physique(table, grinny.physique);
  read_angle(table, "turn_rate", grinny.turn_rate, 1, 3600);
  read_time(table, "grace", grinny.grace);
  read_distance(table, "catch_distance", grinny.catch_distance);
  read_time(table, "death_time", grinny.death_time, 0.1F);
  read_range(table, "whisper_gap", grinny.whisper_gap, 0.1F);
}

void read_tuning(TomlTable& top, Tuning& tuning) {
  top.table("player", [&](TomlTable& table) { read_player(table, tuning.player); });
  top.table("reach", [&](TomlTable& table) {
    read_distance(table, "tape", tuning.reach.tape);
    read_distance(table, "exit", tuning.reach.exit);
    read_distance(table, "door", tuning.reach.door);
  });
  top.table("grinny", [&](TomlTable& table) { read_grinny(table, tuning.grinny); });
  top.table("seen", [&](TomlTable& table) {
    read_angle(table, "angle", tuning.seen.angle, 0, 90);
    read_distance(table, "lit_range", tuning.seen.lit_range);
    read_distance(table, "dark_range", tuning.seen.dark_range);
  });
  top.table("teleport", [&](TomlTable& table) {
    read_time(table, "unseen_time", tuning.teleport.unseen_time);
    read_time(table, "cooldown", tuning.teleport.cooldown);
    read_distance(table, "min_jump", tuning.teleport.min_jump);
    read_distance(table, "min_distance", tuning.teleport.min_distance);
    read_angle(table, "min_angle", tuning.teleport.min_angle, 0, 180);
  });
  top.table("flicker", [&](TomlTable& table) {
    read_range(table, "gap", tuning.flicker.gap, 0.1F);
    read_time(table, "warning", tuning.flicker.warning);
    read_range(table, "dark", tuning.flicker.dark, 0);
  });
  top.table("threat", [&](TomlTable& table) {
    table.get("range", tuning.threat.range, 1, longest_distance);
    table.get("hunted", tuning.threat.hunted, 0, 1);
    table.get("dormant", tuning.threat.dormant, 0, 1);
  });
}

}  // namespace

Tuning parse_tuning(std::span<const TextFile> files) {
  Tuning tuning;
  for (const TextFile& file : files) {
    TomlTable::read(file, [&](TomlTable& top) { read_tuning(top, tuning); });
  }
  tuning.grinny.physique.gravity = tuning.player.gravity;
  return tuning;
}

}  // namespace nightshift
