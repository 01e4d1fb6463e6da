#include "client/net/interpolation.hpp"

#include <cmath>

namespace nightshift::client {

void interpolate(const View& from, const View& to, float share, View& out) {
  out = from;
  for (Entity& entity : out.entities) {
    const Entity* next = find_entity(to, entity.id);
    if (next == nullptr || next->teleports != entity.teleports) continue;
    entity.position += (next->position - entity.position) * share;
    if (share < 0) continue;
    entity.yaw = wrap_angle(entity.yaw + wrap_angle(next->yaw - entity.yaw) * share);
    entity.pitch = std::lerp(entity.pitch, next->pitch, share);
    entity.threat = std::lerp(entity.threat, next->threat, share);
    // Only the progress of a door or of a pose is interpolated, so that a lamp's blink stays sharp.
    if (entity.kind == entity_kind::door || (!entity.pose.empty() && entity.pose == next->pose))
      entity.progress = std::lerp(entity.progress, next->progress, share);
  }
}

}  // namespace nightshift::client
