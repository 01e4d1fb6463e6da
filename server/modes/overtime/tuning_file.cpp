#include "server/modes/overtime/tuning_file.hpp"

#include "server/modes/overtime/rules/tuning.hpp"
#include "server/sim/state.hpp"

namespace nightshift::overtime {
namespace {

using modes::read_distance;
using modes::read_time;

void read_tapes(TomlTable& table, TapeTuning& tapes) {
  table.get("count", tapes.count, 1, static_cast<int>(sim::max_tapes));
  read_time(table, "delay", tapes.delay);
  read_distance(table, "min_distance", tapes.min_distance);
  read_time(table, "rewind_time", tapes.rewind_time, 0.1F);
  read_distance(table, "rewind_reach", tapes.rewind_reach);
  modes::read_angle(table, "rewind_angle", tapes.rewind_angle, 1, 180);
}

void read_prowl(TomlTable& table, ProwlTuning& prowl) {
  table.get("first_share", prowl.first_share, 0, 1);
  table.get("last_share", prowl.last_share, 0, 1);
  read_time(table, "chase_time", prowl.chase_time);
}

void read_hideouts(TomlTable& table, HideoutTuning& hideouts) {
  read_distance(table, "reach", hideouts.reach);
  read_time(table, "least_stay", hideouts.least_stay);
  read_time(table, "search_time", hideouts.search_time, 0.1F);
  read_time(table, "recoil", hideouts.recoil);
  read_time(table, "spoilt_for", hideouts.spoilt_for);
}

void read_breath(TomlTable& table, BreathTuning& breath) {
  read_time(table, "hold", breath.hold, 0.1F);
  read_time(table, "recovery", breath.recovery, 0.1F);
  read_distance(table, "range", breath.range);
  read_distance(table, "gasp_range", breath.gasp_range);
}

void read_balls(TomlTable& table, BallTuning& balls) {
  table.get("most", balls.most, 0, 99);
  table.get("speed", balls.speed, 1, 30);
  read_distance(table, "range", balls.range);
  read_time(table, "lure_time", balls.lure_time);
  table.get("pressure", balls.pressure, 0, 1);
}

void read_doors(TomlTable& table, DoorTuning& doors) {
  read_distance(table, "reach", doors.reach);
  read_distance(table, "slam_range", doors.slam_range);
  read_time(table, "force_time", doors.force_time, 0.1F);
  table.get("locked_share", doors.locked_share, 0, 1);
}

void read_furniture(TomlTable& table, FurnitureTuning& furniture) {
  read_time(table, "topple_time", furniture.topple_time, 0.1F);
  read_time(table, "rest", furniture.rest);
  read_distance(table, "wreckage_range", furniture.wreckage_range);
  table.get("fallen_share", furniture.fallen_share, 0, 1);
}

// No rule reads these. A script gets them from `world.rule`.
void check_learning(TomlTable& table) {
  float number = 0;
  for (const char* key : {"circling_time", "decoys", "hides", "listening_time"})
    table.get(key, number, 0, 1000);
  for (const char* key : {"aim", "forgetting", "ambush_chance"}) table.get(key, number, 0, 1);
}

}  // namespace

void read_tuning(TomlTable& top, sim::Tuning& tuning) {
  const auto tricks = [&]() -> TrickTuning& { return tuning.edit<TrickTuning>(); };
  top.table("tapes", [&](TomlTable& table) { read_tapes(table, tuning.edit<TapeTuning>()); });
  top.table("prowl", [&](TomlTable& table) { read_prowl(table, tricks().prowl); });
  top.table("hideouts", [&](TomlTable& table) { read_hideouts(table, tricks().hideouts); });
  top.table("breath", [&](TomlTable& table) { read_breath(table, tricks().breath); });
  top.table("balls", [&](TomlTable& table) { read_balls(table, tricks().balls); });
  top.table("latches", [&](TomlTable& table) { read_doors(table, tricks().doors); });
  top.table("furniture", [&](TomlTable& table) { read_furniture(table, tricks().furniture); });
  top.table("voice",
            [&](TomlTable& table) { read_distance(table, "range", tricks().voice_range); });
  top.table("learning", check_learning);
}

}  // namespace nightshift::overtime
