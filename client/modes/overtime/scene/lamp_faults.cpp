#include "client/modes/overtime/scene/lamp_faults.hpp"

#include <map>

#include "shared/modes/overtime/kinds.hpp"
#include "shared/world/building_kinds.hpp"
#include "shared/world/random.hpp"

namespace nightshift::scene {

std::vector<LampFault> lamp_faults(const Level& level, const View& view) {
  const auto pattern = static_cast<std::uint32_t>(reading_of(view, gauge_kind::lamp_pattern));
  if (pattern == 0) return {};
  std::map<std::size_t, std::vector<std::size_t>> lamps_by_room;
  for (std::size_t index = 0; index < level.lamps.size(); ++index) {
    const Lamp& lamp = level.lamps[index];
    // These are dark anyway.
    if (lamp.kind == lamp_kind::emergency || lamp.colour == glm::vec3(0)) continue;
    lamps_by_room[level.rooms.empty() ? 0 : room_at(level.rooms, lamp.at)].push_back(index);
  }

  std::vector<LampFault> faults(level.lamps.size(), LampFault::none);
  Random random{pattern};
  for (auto& [room, sound] : lamps_by_room) {
    const std::size_t count = sound.size();
    const auto spoil = [&, &lamps = sound](std::size_t number, LampFault fault) {
      for (; number > 0; --number) {
        std::swap(lamps[random.below(lamps.size())], lamps.back());
        faults[lamps.back()] = fault;
        lamps.pop_back();
      }
    };
    // The remainder of the third is left to chance, so small rooms vary too.
    spoil(std::min((count + random.below(3)) / 3, count - 1), LampFault::dead);
    spoil((sound.size() + random.below(3)) / 3, LampFault::failing);
  }
  return faults;
}

}  // namespace nightshift::scene
