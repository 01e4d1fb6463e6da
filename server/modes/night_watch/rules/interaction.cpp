#include "server/modes/night_watch/rules/interaction.hpp"

#include <cmath>

#include "server/modes/night_watch/rules/cast.hpp"
#include "server/modes/night_watch/rules/checkpoint/booth.hpp"
#include "server/modes/night_watch/rules/clues.hpp"
#include "server/modes/night_watch/rules/computer.hpp"
#include "server/modes/night_watch/rules/doors.hpp"
#include "server/modes/night_watch/rules/items.hpp"
#include "server/modes/night_watch/rules/tasks.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"

namespace nightshift::night_watch {
namespace {

constexpr float widest_aim = from_degrees(50);
// The line of sight stops this far short of an object, or the object's own block would hide it.
constexpr float thickness = 0.35F;

// In the order of Usable, after `none`.
constexpr std::array uses{&door_use,      &item_use,     &member_use, &chore_use,
                          &mark_use,      &computer_use, &vcr_use,    &hopper_use,
                          &generator_use, &cabinet_use,  &booth_use,  &crew_use};

const Use& use_of(Usable kind) { return *uses.at(static_cast<std::size_t>(kind) - 1); }

}  // namespace

void Aim::weigh(const Focus& focus, glm::vec3 point, float handicap) {
  const Body& body = facts_.player.body;
  const glm::vec3 gap = point - facts_.eye();
  const float distance = glm::length(flat(gap));
  const float rise = point.y - body.position.y;
  if (rise < -1 || rise > 2.5F) return;
  // An object at the player's feet has no meaningful bearing.
  const float turn = std::abs(wrap_angle(bearing(body.position, point) - body.yaw)) *
                     std::min(distance * distance, 1.0F);
  const float tilt = std::abs(arctangent(gap.y, distance) - body.pitch);
  const float error = turn + 0.4F * tilt + 0.1F * distance + handicap;
  if (turn > widest_aim || (best_.kind != Usable::none && error >= least_error_)) return;
  if (const float length = glm::length(gap);
      length > thickness && !facts_.has_line_to(point - gap * (thickness / length)))
    return;
  best_ = focus;
  least_error_ = error;
}

void use_things(const Context& context) {
  Focus& focus = context.mode_state.focus;
  const bool held = context.player.input.use;
  const bool free =
      context.player.fate == sim::Fate::alive && context.mode_state.screen.kind == ScreenKind::none;
  Aim aim(context);
  if (free) {
    for (const Use* use : uses) use->find(context, aim);
  }
  // A press applies only to the object that was faced when the press began, and to nothing once a
  // screen has opened.
  const bool moved_on = aim.best().entity != focus.entity && focus.effort > Ticks(0);
  const bool spent = held && (focus.spent || !free || moved_on);
  const Ticks effort = focus.effort;
  focus = aim.best();
  focus.spent = spent;
  if (!held || spent) return;

  const Prompt prompt =
      focus.kind == Usable::none ? Prompt() : use_of(focus.kind).judge(context, focus.index);
  if (prompt.possible && effort < prompt.time) {
    focus.effort = effort + Ticks(1);
    return;
  }
  const Focus used = focus;
  focus = {.spent = true};
  if (prompt.possible) {
    use_of(used.kind).perform(context, used.index);
  } else if (used.kind == Usable::door) {
    context.events.report(event_kind::door_rattled, used.entity,
                          context.building.doors[used.index].at);
  }
}

void show_prompt(const ConstContext& context, Self& self) {
  const Focus& focus = context.mode_state.focus;
  if (focus.kind == Usable::none) return;
  const Prompt prompt = use_of(focus.kind).judge(context, focus.index);
  self.prompt = joined({prompt.words, prompt.object});
  const bool unexplained = !prompt.possible && prompt.topic.empty() && !self.prompt.empty();
  self.facts.topic = unexplained ? topic_kind::unavailable : prompt.topic;
  if (prompt.item) self.facts.item = name_in(item_names, *prompt.item);
  if (!prompt.possible) return;
  self.usable = focus.entity;
  self.hold = prompt.time > Ticks(0);
  if (self.hold) self.effort = std::min(seconds_in(focus.effort) / seconds_in(prompt.time), 1.0F);
}

}  // namespace nightshift::night_watch
