#include "server/modes/night_watch/rules/cast.hpp"

#include <algorithm>

#include "server/modes/night_watch/rules/items.hpp"
#include "server/modes/night_watch/rules/messages.hpp"
#include "server/modes/night_watch/rules/tasks.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"
#include "server/modes/night_watch/rules/walker.hpp"
#include "server/sim/perception.hpp"

namespace nightshift::night_watch {
namespace {

constexpr Ticks rerouting_period{15};
constexpr float following_gap = 1.8F;
constexpr float homing_range = 8;  // within this walking distance, a led member finds its way home
constexpr float grasp = 1.1F;

void become(const Context& context, Member& member, Habit habit) {
  member.habit = habit;
  member.since = context.events.now;
}

template <typename Test>
std::optional<std::uint32_t> choose(const Context& context, std::optional<std::uint32_t> named,
                                    Test suits) {
  std::vector<std::uint32_t> able;
  for (std::uint32_t index = 0; index < cast_size; ++index) {
    if (context.mode_state.cast[index].lives() && suits(index)) able.push_back(index);
  }
  if (named && std::ranges::find(able, *named) != able.end()) return named;
  return able.empty() ? std::nullopt : std::optional(able[context.draw(able.size())]);
}

void report_wanderer(const Context& context, std::uint32_t index, std::uint32_t room) {
  set_task(context, TaskKind::lead, index);
  page(context,
       joined({context.member_name(index), " has wandered: ", context.room_name(room), "."}));
}

void follow(const Context& context, std::uint32_t index) {
  Member& member = context.mode_state.cast[index];
  Walker& body = member.body;
  if (glm::distance(body.position, context.feet()) < following_gap) body.leg = Leg::none;
  if (context.events.now % rerouting_period == Ticks(0)) {
    const glm::vec3 home = context.building.bays[index].at;
    if (context.building.walk(body.position, home) < homing_range) {
      become(context, member, Habit::returning);
      head_for(context.building, body, home);
      finish_task(context, TaskKind::lead, index);
    } else if (context.in_office() ||
               glm::distance(body.position, context.feet()) > context.tuning.cast.leash) {
      become(context, member, Habit::astray);
      body.leg = Leg::none;
      page(context, joined({context.member_name(index), " has lost you."}));
    } else if (glm::distance(body.position, context.feet()) > following_gap + 0.5F) {
      head_for_player(context, body);
    }
  }
  walk(context.building, body, context.tuning.cast.following_speed);
}

bool husks_walk(const ConstContext& context) {
  return context.mode_state.stage == Stage::rage && !context.in_office() &&
         context.mode_state.clock.elapsed >=
             context.tuning.round.length + context.tuning.cast.husk_delay;
}

void prowl(const Context& context, Walker& body) {
  if (!husks_walk(context)) {
    body.leg = Leg::none;
    return;
  }
  if (context.events.now % rerouting_period == Ticks(0)) head_for_player(context, body);
  walk(context.building, body, context.tuning.cast.husk_speed);
}

enum class Care : std::uint8_t { none, feed, wind, lead };

// What `use` would do for a member: whatever it needs that the player has the means for.
Care care_for(const NightState& mode_state, std::uint32_t index) {
  if (is_open(mode_state, TaskKind::feed, index) && held(mode_state, ItemKind::feed) != nullptr)
    return Care::feed;
  if (is_open(mode_state, TaskKind::wind, index) &&
      held(mode_state, ItemKind::winding_key) != nullptr)
    return Care::wind;
  return mode_state.cast[index].habit == Habit::astray ? Care::lead : Care::none;
}

void find_members(const ConstContext& context, Aim& aim) {
  for (std::size_t index = 0; index < cast_size; ++index) {
    const Member& member = context.mode_state.cast[index];
    aim.consider(Usable::member, index, member_entity(index),
                 sim::above(member.body.position, 1.4F),
                 member.habit == Habit::following ? 0.6F : 0);
  }
}

Prompt judge_member(const ConstContext& context, std::uint32_t index) {
  const NightState& mode_state = context.mode_state;
  const std::string& name = context.member_name(index);
  if (!mode_state.cast[index].lives()) return {false, "This was ", name};
  if (mode_state.stage != Stage::round) return too_late;
  switch (care_for(mode_state, index)) {
    case Care::feed:
      return {true, "Feed ", name, context.tuning.tasks.feed_time};
    case Care::wind:
      return {true, "Wind ", name, context.tuning.tasks.wind_time};
    case Care::lead:
      return {true, "Lead ", name};
    case Care::none:
      break;
  }
  if (is_open(mode_state, TaskKind::feed, index)) return {false, "You need feed for ", name};
  if (is_open(mode_state, TaskKind::wind, index))
    return {false, "You need the winding key for ", name};
  return {false, {}, name};
}

void tend(const Context& context, std::uint32_t index) {
  const Care care = care_for(context.mode_state, index);
  if (care == Care::feed) use_up(context, ItemKind::feed);
  if (care == Care::lead) {
    become(context, context.mode_state.cast[index], Habit::following);
  } else {
    finish_task(context, care == Care::feed ? TaskKind::feed : TaskKind::wind, index);
  }
}

}  // namespace

void stand_cast(const Context& context) {
  context.mode_state.cast.resize(cast_size);
  for (std::size_t index = 0; index < cast_size; ++index) {
    Member& member = context.mode_state.cast[index];
    if (!member.lives()) continue;
    become(context, member, Habit::home);
    place(member.body, context.building.bays[index]);
  }
}

void need_care(const Context& context, TaskKind care, std::optional<std::uint32_t> member) {
  const auto index = choose(
      context, member, [&](std::uint32_t one) { return !is_open(context.mode_state, care, one); });
  if (!index) return;
  set_task(context, care, *index);
  if (context.on_round())
    page(context, joined({context.member_name(*index),
                          care == TaskKind::feed ? " is hungry." : " is running down."}));
}

void wander(const Context& context, std::optional<std::uint32_t> member) {
  const auto index = choose(context, member, [&](std::uint32_t one) {
    return context.mode_state.cast[one].habit == Habit::home;
  });
  if (!index) return;
  Member& wanderer = context.mode_state.cast[*index];
  const Site* spot = &free_spot(context);
  for (int draw = 0;
       draw < 8 && context.building.walk(spot->at, wanderer.body.position) < 2 * homing_range;
       ++draw)
    spot = &free_spot(context);
  become(context, wanderer, Habit::astray);
  if (context.on_round()) {
    head_for(context.building, wanderer.body, spot->at);
  } else {
    place(wanderer.body, *spot);
  }
  report_wanderer(context, *index, spot->room);
}

void move_cast(const Context& context) {
  if (!context.on_round() || context.player.fate != sim::Fate::alive) return;
  for (std::uint32_t index = 0; index < cast_size; ++index) {
    Member& member = context.mode_state.cast[index];
    if (member.habit == Habit::husk) {
      prowl(context, member.body);
    } else if (context.mode_state.stage == Stage::rage) {
      member.body.leg = Leg::none;  // living members freeze
    } else if (member.habit == Habit::following) {
      follow(context, index);
    } else if (member.habit == Habit::home) {
      turn(member.body, context.building.bays[index].yaw);
    } else if (walk(context.building, member.body, context.tuning.cast.speed) &&
               member.habit == Habit::returning) {
      become(context, member, Habit::home);
    }
  }
}

Member* grasping_husk(const Context& context) {
  if (!husks_walk(context)) return nullptr;
  for (Member& member : context.mode_state.cast) {
    const glm::vec3 feet = member.body.position;
    if (!member.lives() && glm::distance(feet, context.feet()) < grasp &&
        context.has_line_to(sim::above(feet, 1)))
      return &member;
  }
  return nullptr;
}

void roll_hearts(const Context& context, bool capture) {
  const CastTuning& tuning = context.tuning.cast;
  for (std::uint32_t index = 0; index < cast_size; ++index) {
    const Member& member = context.mode_state.cast[index];
    if (!member.lives() || (!capture && member.neglect < tuning.fatal_neglect)) continue;
    const float odds =
        tuning.failure_odds + tuning.neglect_odds * static_cast<float>(member.neglect);
    // The possessed member's heart never fails: what possesses it keeps the heart going.
    const bool fails =
        context.mode_state.random.unit() < odds && index != context.mode_state.mystery.possessed();
    context.events.report(event_kind::heart_rolled, member_entity(index), member.body.position,
                          fails ? 1 : 0);
    if (fails) stop_heart(context, index);
  }
}

void stop_heart(const Context& context, std::uint32_t member) {
  NightState& mode_state = context.mode_state;
  become(context, mode_state.cast[member], Habit::husk);
  mode_state.cast[member].body.leg = Leg::none;
  std::erase_if(mode_state.tasks, [&](const Task& task) {
    return task.subject == member && task.kind != TaskKind::repair && task.kind != TaskKind::chore;
  });
  ++mode_state.ledger.deaths;
  mode_state.standing -= context.tuning.standing.death;
  context.events.report(event_kind::heart_failed, member_entity(member),
                        mode_state.cast[member].body.position);
  page(context, joined({"No heartbeat from ", context.member_name(member), "."}));
}

void settle_cast(const Context& context) {
  for (std::uint32_t index = 0; index < cast_size; ++index) {
    Member& member = context.mode_state.cast[index];
    if (member.habit == Habit::home || member.habit == Habit::returning) {
      become(context, member, Habit::home);
      place(member.body, context.building.bays[index]);
      continue;
    }
    place(member.body, free_spot(context));
    if (!member.lives()) continue;
    become(context, member, Habit::astray);
    report_wanderer(context, index, member.body.room);
  }
}

std::string_view health_of(const ConstContext& context, const Member& member) {
  if (!member.lives()) return "No heartbeat";
  if (member.neglect >= context.tuning.cast.fatal_neglect) return "Failing";
  return member.neglect > 0 ? "Irregular" : "Steady";
}

constexpr Use member_use{find_members, judge_member, tend};

}  // namespace nightshift::night_watch
