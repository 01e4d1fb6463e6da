#include "server/modes/night_watch/rules/checkpoint/lockdown.hpp"

#include "server/modes/night_watch/rules/sanity.hpp"
#include "server/sim/views.hpp"
#include "shared/modes/night_watch/lockdown.hpp"

namespace nightshift::night_watch {
namespace {

Ticks moment(const ConstContext& context, const Visitor& visitor, float share) {
  return visitor.since + to_ticks(share * seconds_in(context.tuning.checkpoint.lockdown_time));
}

}  // namespace

void run_lockdown(const Context& context, Visitor& visitor) {
  const auto is_now = [&](float share) {
    return context.events.now == moment(context, visitor, share);
  };
  const auto report = [&](std::string_view kind, std::uint32_t count = 0) {
    context.events.report(kind, visitor_entity(visitor), visitor.body.position, count);
  };
  if (is_now(lockdown::second_fall)) report(event_kind::shutter_moved);
  if (is_now(lockdown::cleared) || is_now(lockdown::reveal)) report(event_kind::shutter_moved, 1);
  if (!is_now(lockdown::reveal)) return;
  if (visitor.secret.stand_in) {
    report(event_kind::unravelled);
  } else {
    report(event_kind::pleaded);
    fray_nerves(context, context.tuning.sanity.lockdown);
  }
}

void show_shutter(const ConstContext& context, const Visitor& visitor, View& view) {
  Entity& shutter =
      sim::add_entity(view, shutter_entity, entity_kind::shutter, visitor.body.position);
  shutter.yaw = context.building.window.yaw;
  shutter.since = visitor.since;
  shutter.until = moment(context, visitor, 1);
}

std::string_view pose_in_lockdown(const ConstContext& context, const Visitor& visitor) {
  const Ticks now = context.state.tick;
  if (now >= moment(context, visitor, lockdown::cleared)) return {};
  return visitor.secret.stand_in && now >= moment(context, visitor, lockdown::reveal)
             ? pose_kind::unravelling
             : pose_kind::pleading;
}

}  // namespace nightshift::night_watch
