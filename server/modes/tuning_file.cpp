#include "server/modes/tuning_file.hpp"

#include <fmt/core.h>

#include "server/modes/registry.hpp"
#include "server/modes/tuning_units.hpp"
#include "server/sim/state.hpp"
#include "shared/text/toml_reader.hpp"

namespace nightshift::modes {
namespace {

void read_physique(TomlTable& table, Physique& physique) {
  table.get("speed", physique.speed, 0, sim::max_speed);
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
  table.get("back_drag", player.back_drag, 0, 1);
  table.get("side_drag", player.side_drag, 0, 1);
}

void read_grinny(TomlTable& table, sim::GrinnyTuning& grinny) {
  read_physique(table, grinny.physique);
  read_angle(table, "turn_rate", grinny.turn_rate, 1, 3600);
  read_time(table, "grace", grinny.grace);
  read_distance(table, "catch_distance", grinny.catch_distance);
  read_time(table, "death_time", grinny.death_time, 0.1F);
  read_range(table, "whisper_gap", grinny.whisper_gap, 0.1F);
}

void read_gaze(TomlTable& table, Gaze& gaze, float widest) {
  read_angle(table, "angle", gaze.angle, 0, widest);
  read_distance(table, "lit_range", gaze.lit_range);
  read_distance(table, "dark_range", gaze.dark_range);
}

void read_director(TomlTable& table, sim::DirectorTuning& director) {
  read_time(table, "hint_gap", director.hint_gap);
  read_distance(table, "hint_radius", director.hint_radius);
  read_distance(table, "sharpest_hint", director.sharpest_hint);
  read_time(table, "sharpening_time", director.sharpening_time, 0.1F);
  read_distance(table, "pressure_range", director.pressure_range);
  read_time(table, "peak_time", director.peak_time, 0.1F);
  table.get("unseen_share", director.unseen_share, 0, 1);
  table.get("hidden_share", director.hidden_share, 0, 1);
  read_time(table, "relief_time", director.relief_time, 0.1F);
  read_range(table, "lull", director.lull, 0);
}

void read_optional_systems(TomlTable& top, sim::Tuning& tuning) {
  top.table("battery", [&](TomlTable& table) {
    read_time(table, "life", tuning.battery.life, 0.1F);
    read_time(table, "rest", tuning.battery.rest);
    read_time(table, "recharge_time", tuning.battery.recharge_time, 0.1F);
    table.get("low", tuning.battery.low, 0, 1);
  });
  top.table("pace", [&](TomlTable& table) { read_pace(table, tuning.pace); });
  top.table("sight", [&](TomlTable& table) { read_gaze(table, tuning.sight, 180); });
  top.table("hearing", [&](TomlTable& table) {
    read_distance(table, "steps", tuning.hearing.steps);
    table.get("quiet_share", tuning.hearing.quiet_share, 0, 1);
    read_distance(table, "beam", tuning.hearing.beam);
    read_distance(table, "ball_pit", tuning.hearing.ball_pit);
    read_distance(table, "rewind", tuning.hearing.rewind);
    read_time(table, "memory", tuning.hearing.memory);
  });
  top.table("growl", [&](TomlTable& table) { read_growl(table, tuning.growl); });
  top.table("director", [&](TomlTable& table) { read_director(table, tuning.director); });
  top.table("ducts", [&](TomlTable& table) {
    read_time(table, "retreat_limit", tuning.ducts.retreat_limit);
    read_time(table, "climb_time", tuning.ducts.climb_time, 0.1F);
    table.get("height", tuning.ducts.height, 2, 50);
    table.get("speed", tuning.ducts.speed, 0.1F, sim::max_speed);
    read_time(table, "thump_gap", tuning.ducts.thump_gap, 0.1F);
    read_distance(table, "min_distance", tuning.ducts.min_distance);
  });
}

}  // namespace

void read_pace(TomlTable& table, sim::PaceTuning& pace) {
  table.get("speed_per_tape", pace.speed_per_tape, 0, sim::max_speed);
  table.get("creep", pace.creep, 0, sim::max_speed);
  table.get("creep_per_tape", pace.creep_per_tape, 0, sim::max_speed);
  table.get("boldness", pace.boldness, 0, sim::max_speed);
  table.get("boldness_lasts", pace.boldness_lasts, 1, 1000);
}

void read_growl(TomlTable& table, sim::GrowlTuning& growl) {
  read_distance(table, "range", growl.range);
  read_time(table, "lead", growl.lead);
  read_time(table, "gap", growl.gap, 0.1F);
}

void read_flicker(TomlTable& table, sim::FlickerTuning& flicker) {
  read_range(table, "gap", flicker.gap, 0.1F);
  read_time(table, "warning", flicker.warning);
  read_range(table, "dark", flicker.dark, 0);
}

void read_tuning(TomlTable& top, sim::Tuning& tuning) {
  top.table("player", [&](TomlTable& table) { read_player(table, tuning.player); });
  top.table("reach", [&](TomlTable& table) {
    read_distance(table, "tape", tuning.reach.tape);
    read_distance(table, "exit", tuning.reach.exit);
    read_distance(table, "door", tuning.reach.door);
  });
  top.table("grinny", [&](TomlTable& table) { read_grinny(table, tuning.grinny); });
  top.table("seen", [&](TomlTable& table) { read_gaze(table, tuning.seen, 90); });
  top.table("teleport", [&](TomlTable& table) {
    read_time(table, "unseen_time", tuning.teleport.unseen_time);
    read_time(table, "cooldown", tuning.teleport.cooldown);
    read_distance(table, "min_jump", tuning.teleport.min_jump);
    read_distance(table, "min_distance", tuning.teleport.min_distance);
    read_angle(table, "min_angle", tuning.teleport.min_angle, 0, 180);
  });
  top.table("flicker", [&](TomlTable& table) { read_flicker(table, tuning.flicker); });
  top.table("threat", [&](TomlTable& table) {
    table.get("range", tuning.threat.range, 1, 1000);
    table.get("hunted", tuning.threat.hunted, 0, 1);
    table.get("dormant", tuning.threat.dormant, 0, 1);
  });
  read_optional_systems(top, tuning);
  for (const Mode* mode : all_modes()) mode->read_tuning(top, tuning);
  top.copy_numbers(tuning.numbers);
}

sim::Tuning parse_tuning(std::span<const TextFile> files) {
  sim::Tuning tuning;
  for (const TextFile& file : files) {
    TomlTable::read(file, [&](TomlTable& top) { read_tuning(top, tuning); });
  }
  tuning.grinny.physique.gravity = tuning.player.gravity;
  return tuning;
}

}  // namespace nightshift::modes
