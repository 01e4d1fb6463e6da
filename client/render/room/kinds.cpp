#include "client/render/room/kinds.hpp"

#include "client/render/room/doors.hpp"
#include "client/render/room/dressing.hpp"
#include "client/render/room/furniture.hpp"
#include "client/render/room/overhead.hpp"

namespace nightshift::render {

std::vector<Kind> all_kinds() {
  std::vector<Kind> kinds{
      {"platform", build_platform},
      {"shelf", build_shelf},
      {"tape_player", build_tape_player},
      {"vent", build_vent},
      {"kiosk", build_kiosk},
      {"litter", build_litter},
      {"storage_door", build_storage_door},
      {"window", build_window},
      {"bars", build_bars},
      {"turnstile", build_turnstile},
      {"rail", build_rail},
      {.name = "balloons", .build = build_balloons, .overhead = true},
      {.name = "banner", .build = build_banner, .overhead = true},
      {.name = "broken_ceiling", .build = build_broken_ceiling, .overhead = true},
      {.name = "bunting", .build = build_bunting, .overhead = true},
      {.name = "duct", .build = build_duct, .overhead = true},
  };
  for (const auto list : {office_kinds(), plant_kinds(), workshop_kinds(), bay_kinds(),
                          refit_kinds(), arcade_kinds(), soft_play_kinds(), theatre_kinds()}) {
    kinds.insert(kinds.end(), list.begin(), list.end());
  }
  return kinds;
}

}  // namespace nightshift::render
