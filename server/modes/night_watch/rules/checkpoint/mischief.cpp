#include "server/modes/night_watch/rules/checkpoint/mischief.hpp"

#include "server/modes/night_watch/rules/cast.hpp"
#include "server/modes/night_watch/rules/checkpoint/roster.hpp"
#include "server/modes/night_watch/rules/grinny.hpp"
#include "server/modes/night_watch/rules/messages.hpp"
#include "server/modes/night_watch/rules/tasks.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"

namespace nightshift::night {
namespace {

// It sets no work that could not be done before the round is out.
constexpr Ticks fair_notice = std::chrono::seconds(150);

// Each is false if it cannot be done now.
using Mischief = bool (*)(const Shift&);

bool wreck_generator(const Shift& shift) {
  if (!shift.own.power) return false;
  cut_power(shift);
  return true;
}

bool tamper_with_heart(const Shift& shift) {
  const auto index = static_cast<std::uint32_t>(shift.own.checkpoint.hidden.below(cast_size));
  Member& member = shift.own.cast[index];
  if (!member.lives() || member.body.room == shift.own.room ||
      is_open(shift.own, TaskKind::wind, index))
    return false;
  ++member.neglect;
  set_task(shift, TaskKind::wind, index);
  page(shift, joined({"Someone has let down the spring of ", shift.member_name(index), "."}));
  return true;
}

bool open_doors(const Shift& shift) {
  const DoorSet before = shift.own.doors.ajar;
  for (std::size_t index = 0; index < shift.building.doors.size(); ++index) {
    const Door& door = shift.building.doors[index];
    if (door.kind == DoorKind::plain &&
        glm::distance(door.at, shift.feet()) > shift.tuning.hunt.away)
      shift.own.doors.ajar.set(index);
  }
  if (shift.own.doors.ajar == before) return false;
  page(shift, "Doors opening, one after another.");
  return true;
}

bool set_ambush(const Shift& shift) {
  if (shift.own.hunt.wanted != Encounter::none) return false;
  call_grinny(shift, Encounter::ambush);
  return true;
}

constexpr std::array<Mischief, 4> mischiefs{wreck_generator, tamper_with_heart, open_doors,
                                            set_ambush};

}  // namespace

void make_mischief(const Shift& shift) {
  Checkpoint& post = shift.own.checkpoint;
  if (shift.own.stage != Stage::round || !shift.on_the_second() ||
      shift.own.clock.elapsed + fair_notice > shift.tuning.round.length)
    return;
  const TickRange gap = shift.tuning.checkpoint.mischief_gap;
  for (Visitor& visitor : post.visitors) {
    Secret& secret = visitor.secret;
    if (!secret.stand_in || visitor.purpose != Purpose::working || visitor.body.walks() ||
        visitor.body.room == shift.own.room)
      continue;
    if (secret.mischief_in <= 0)
      secret.mischief_in = static_cast<int>(post.hidden.between(gap.min, gap.max).count());
    secret.mischief_in -= ticks_per_second;
    if (secret.mischief_in > 0) continue;
    if (pick(post.hidden, mischiefs)(shift)) {
      ++post.sabotages;
    } else {
      secret.mischief_in = ticks_per_second;
    }
  }
}

}  // namespace nightshift::night
