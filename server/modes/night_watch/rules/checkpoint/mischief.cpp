#include "server/modes/night_watch/rules/checkpoint/mischief.hpp"

#include "server/modes/night_watch/rules/cast.hpp"
#include "server/modes/night_watch/rules/checkpoint/roster.hpp"
#include "server/modes/night_watch/rules/grinny.hpp"
#include "server/modes/night_watch/rules/messages.hpp"
#include "server/modes/night_watch/rules/tasks.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"

namespace nightshift::night_watch {
namespace {

// A stand-in creates no task that could not be done before the round ends.
constexpr Ticks fair_notice = std::chrono::seconds(150);

// A kind of mischief. The function returns false if the mischief cannot be done now.
using Mischief = bool (*)(const Context&);

bool wreck_generator(const Context& context) {
  if (!context.mode_state.power || has_enough_of(context, TaskKind::repair)) return false;
  cut_power(context);
  return true;
}

bool tamper_with_heart(const Context& context) {
  const auto index =
      static_cast<std::uint32_t>(context.mode_state.checkpoint.hidden.below(cast_size));
  Member& member = context.mode_state.cast[index];
  if (!member.lives() || member.body.room == context.mode_state.room ||
      is_open(context.mode_state, TaskKind::wind, index) || has_enough_of(context, TaskKind::wind))
    return false;
  ++member.neglect;
  set_task(context, TaskKind::wind, index);
  page(context, joined({"Someone has let down the spring of ", context.member_name(index), "."}),
       about(topic_kind::sabotage, {.members = {index}}));
  return true;
}

bool open_doors(const Context& context) {
  const DoorSet before = context.mode_state.doors.ajar;
  for (std::size_t index = 0; index < context.building.doors.size(); ++index) {
    const Door& door = context.building.doors[index];
    if (door.kind == DoorKind::plain &&
        glm::distance(door.at, context.feet()) > context.tuning.hunt.away)
      context.mode_state.doors.ajar.set(index);
  }
  if (context.mode_state.doors.ajar == before) return false;
  page(context, "Doors opening, one after another.", about(topic_kind::sabotage));
  return true;
}

bool set_ambush(const Context& context) {
  if (context.mode_state.hunt.wanted != Encounter::none) return false;
  call_grinny(context, Encounter::ambush);
  return true;
}

constexpr std::array<Mischief, 4> mischiefs{wreck_generator, tamper_with_heart, open_doors,
                                            set_ambush};

}  // namespace

void make_mischief(const Context& context) {
  Checkpoint& post = context.mode_state.checkpoint;
  if (context.mode_state.stage != Stage::round || !context.on_the_second() ||
      context.mode_state.clock.elapsed + fair_notice > context.tuning.round.length)
    return;
  const sim::TickRange gap = context.tuning.checkpoint.mischief_gap;
  for (Visitor& visitor : post.visitors) {
    Secret& secret = visitor.secret;
    if (!secret.stand_in || visitor.purpose != Purpose::working || visitor.body.walks() ||
        visitor.body.room == context.mode_state.room)
      continue;
    if (secret.mischief_in <= 0)
      secret.mischief_in = static_cast<int>(post.hidden.between(gap.min, gap.max).count());
    secret.mischief_in -= ticks_per_second;
    if (secret.mischief_in > 0) continue;
    if (pick(post.hidden, mischiefs)(context)) {
      ++post.sabotages;
    } else {
      secret.mischief_in = ticks_per_second;
    }
  }
}

}  // namespace nightshift::night_watch
