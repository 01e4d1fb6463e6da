#include "server/modes/overtime/noticing.hpp"

#include "shared/modes/overtime/kinds.hpp"

namespace nightshift::overtime {
namespace {

bool is_noticed(const bots::Eyes& eyes, const View& /*view*/, const Entity& entity) {
  if (entity.pose == pose_kind::hidden) return false;
  if (entity.kind != entity_kind::door) return eyes.sees(entity);
  // A shut door must not block the line to its own middle.
  const DoorSet open = DoorSet(eyes.open_doors).set(door_number(entity.id));
  return bots::Eyes{eyes.solids, open, eyes.self, eyes.height}.sees(entity);
}

}  // namespace

constexpr bots::Noticing noticing{.sees = is_noticed};

}  // namespace nightshift::overtime
