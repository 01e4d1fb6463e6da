#include "server/modes/funhouse/files/tuning_file.hpp"

#include "server/modes/funhouse/rules/tuning.hpp"
#include "server/modes/tuning_units.hpp"

namespace nightshift::funhouse {
namespace {

// The minimum for any time that is used as a divisor.
constexpr float brief = 0.1F;
constexpr int longest_range = 1000;

void read_layout(TomlTable& table, LayoutTuning& layout) {
  table.get("door_share", layout.door_share, 0, 1);
  table.get("small_spawn", layout.spawn_steps[0], 1, 20);
  table.get("middle_spawn", layout.spawn_steps[1], 1, 20);
  table.get("large_spawn", layout.spawn_steps[2], 1, 20);
}

void read_match(TomlTable& table, MatchTuning& match) {
  table.get("rounds_to_win", match.rounds_to_win, 1, 99);
  table.get("hunter_rounds_to_win", match.hunter_rounds_to_win, 1, 99);
  table.get("most_rounds", match.most_rounds, 1, 999);
  modes::read_time(table, "verdict_time", match.verdict_time, brief);
  modes::read_time(table, "last_ring", match.last_ring, brief);
  modes::read_time(table, "closing_time", match.closing_time, brief);
  modes::read_time(table, "warning", match.warning);
}

void read_lamp(TomlTable& table, LampTuning& lamp) {
  table.get("late_share", lamp.late_share, 0, 1);
  table.get("stutter_share", lamp.stutter_share, 0, 1);
  modes::read_range(table, "delay", lamp.delay, 0);
  modes::read_time(table, "life", lamp.life, brief);
  modes::read_time(table, "dimming", lamp.dimming);
  table.get("recovery", lamp.recovery, 0, 100);
  modes::read_time(table, "chalk_life", lamp.chalk_life);
}

void read_doors(TomlTable& table, DoorTuning& doors) {
  table.get("crack", doors.crack, 0.05F, 1);
  modes::read_time(table, "ease_time", doors.ease_time, brief);
  modes::read_time(table, "shove_time", doors.shove_time, brief);
  modes::read_time(table, "shut_time", doors.shut_time, brief);
  modes::read_time(table, "rest", doors.rest, brief);
}

void read_camera(TomlTable& table, CameraTuning& camera) {
  modes::read_time(table, "charge", camera.charge);
  if (float seconds = 0; table.get("rewind", seconds, 0, 0.2F))
    camera.rewind = std::min(to_ticks(seconds), longest_rewind);
}

void read_sound(TomlTable& table, SoundTuning& sound) {
  table.get("open_toll", sound.open_toll, 1, 10);
  table.get("shut_toll", sound.shut_toll, 1, 100);
  table.get("presence", sound.presence, 0, longest_range);
  table.get("steps", sound.steps, 0, longest_range);
  table.get("voice", sound.voice, 0, longest_range);
  table.get("shove", sound.shove, 0, longest_range);
  table.get("slap", sound.slap, 0, longest_range);
  table.get("lamp", sound.lamp, 0, longest_range);
  table.get("lullaby", sound.lullaby, 0, longest_range);
  table.get("quiet_share", sound.quiet_share, 0, 1);
  modes::read_time(table, "presence_gap", sound.presence_gap, brief);
  modes::read_time(table, "lullaby_gap", sound.lullaby_gap, brief);
}

void read_maze_grinny(TomlTable& table, MazeGrinnyTuning& grinny) {
  modes::read_time(table, "moment", grinny.moment);
  modes::read_time(table, "braced_moment", grinny.braced_moment);
  modes::read_time(table, "braced_time", grinny.braced_time);
  modes::read_time(table, "longest_brace", grinny.longest_brace);
  modes::read_time(table, "dazzle", grinny.dazzle);
  modes::read_time(table, "warning", grinny.warning);
  table.get("shove_speed", grinny.shove_speed, 0, sim::max_speed);
  modes::read_time(table, "hint_gap", grinny.hint_gap, brief);
}

void read_maze_table(TomlTable& maze, MazeTuning& tuning) {
  maze.table("layout", [&](TomlTable& table) { read_layout(table, tuning.layout); });
  maze.table("match", [&](TomlTable& table) { read_match(table, tuning.match); });
  maze.table("lamp", [&](TomlTable& table) { read_lamp(table, tuning.lamp); });
  maze.table("doors", [&](TomlTable& table) { read_doors(table, tuning.doors); });
  maze.table("camera", [&](TomlTable& table) { read_camera(table, tuning.camera); });
  maze.table("sound", [&](TomlTable& table) { read_sound(table, tuning.sound); });
  maze.table("grinny", [&](TomlTable& table) { read_maze_grinny(table, tuning.grinny); });
}

}  // namespace

void read_maze_tuning(TomlTable& top, sim::Tuning& tuning) {
  top.table("maze", [&](TomlTable& table) { read_maze_table(table, tuning.edit<MazeTuning>()); });
}

}  // namespace nightshift::funhouse
