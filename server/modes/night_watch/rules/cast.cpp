#include "server/modes/night_watch/rules/cast.hpp"

#include <algorithm>

#include "server/modes/night_watch/rules/items.hpp"
#include "server/modes/night_watch/rules/messages.hpp"
#include "server/modes/night_watch/rules/sanity.hpp"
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
constexpr Ticks unmasked_time = std::chrono::seconds(4);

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
       joined({context.member_name(index), " has wandered: ", context.room_name(room), "."}),
       about(topic_kind::wandered, {.room = context.room_name(room), .members = {index}}));
}

void follow(const Context& context, std::uint32_t index) {
  Member& member = context.mode_state.cast[index];
  const glm::vec3 home = context.building.bays[index].at;
  if (context.events.now % rerouting_period != Ticks(0) ||
      context.building.walk(member.body.position, home) >= homing_range)
    return trail_player(context, index, context.tuning.cast.following_speed,
                        context.tuning.cast.leash);
  become(context, member, Habit::returning);
  head_for(context.building, member.body, home);
  finish_task(context, TaskKind::lead, index);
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

enum class Care : std::uint8_t { none, feed, wind, lead, look };

// What `use` would do for a member: whatever it needs that the player has the means for.
Care care_for(const ConstContext& context, std::uint32_t index) {
  const NightState& mode_state = context.mode_state;
  if (is_open(mode_state, TaskKind::feed, index) && held(mode_state, ItemKind::feed) != nullptr)
    return Care::feed;
  if (is_open(mode_state, TaskKind::wind, index) &&
      held(mode_state, ItemKind::winding_key) != nullptr)
    return Care::wind;
  if (mode_state.cast[index].habit == Habit::astray) return Care::lead;
  const bool at_rest = mode_state.cast[index].habit == Habit::home &&
                       !is_open(mode_state, TaskKind::feed, index) &&
                       !is_open(mode_state, TaskKind::wind, index);
  return at_rest && looks_left(context) > 0 && !mode_state.mystery.has_looked_into(index)
             ? Care::look
             : Care::none;
}

void look_into(const Context& context, std::uint32_t index) {
  Mystery& mystery = context.mode_state.mystery;
  const glm::vec3 feet = context.mode_state.cast[index].body.position;
  mystery.looked |= 1U << index;
  if (index != mystery.possessed())
    return context.events.report(event_kind::heart_opened, member_entity(index), feet);
  mystery.unmasked_until = context.events.now + unmasked_time;
  context.events.report(event_kind::unmasked, member_entity(index), feet);
  fray_nerves(context, context.tuning.sanity.spotting);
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
  if (mode_state.stage == Stage::finale) {
    const bool waits =
        mode_state.mystery.named == index && mode_state.cast[index].habit == Habit::astray;
    return waits ? Prompt{true, "Lead ", name, {}, objective_kind::lead} : Prompt{};
  }
  if (mode_state.stage != Stage::round) return too_late;
  switch (care_for(context, index)) {
    case Care::look:
      return {true,
              looks_left(context) == 1 ? "Last look: the heart of " : "Look into the heart of ",
              name, context.tuning.tasks.look_time, objective_kind::examine};
    case Care::feed:
      return {true, "Feed ", name, context.tuning.tasks.feed_time, objective_kind::feed};
    case Care::wind:
      return {true, "Wind ", name, context.tuning.tasks.wind_time, objective_kind::wind};
    case Care::lead:
      return {true, "Lead ", name, {}, objective_kind::lead};
    case Care::none:
      break;
  }
  if (is_open(mode_state, TaskKind::feed, index))
    return lack_of(ItemKind::feed, "You need feed for ", name);
  if (is_open(mode_state, TaskKind::wind, index))
    return lack_of(ItemKind::winding_key, "You need the winding key for ", name);
  return {false, {}, name};
}

void tend(const Context& context, std::uint32_t index) {
  const Care care = care_for(context, index);
  if (care == Care::look) return look_into(context, index);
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
  if (has_enough_of(context, care)) return;
  const auto index = choose(
      context, member, [&](std::uint32_t one) { return !is_open(context.mode_state, care, one); });
  if (!index) return;
  set_task(context, care, *index);
  if (context.on_round())
    page(context,
         joined({context.member_name(*index),
                 care == TaskKind::feed ? " is hungry." : " is running down."}),
         about(name_in(task_names, care), {.members = {*index}}));
}

void wander(const Context& context, std::optional<std::uint32_t> member) {
  if (has_enough_of(context, TaskKind::lead)) return;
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
  if (!context.on_round() || context.mode_state.stage == Stage::finale ||
      context.player.fate != sim::Fate::alive)
    return;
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

void trail_player(const Context& context, std::uint32_t member, float speed, float leash) {
  Walker& body = context.mode_state.cast[member].body;
  const float gap = glm::distance(body.position, context.feet());
  if (gap < following_gap) body.leg = Leg::none;
  if (context.events.now % rerouting_period == Ticks(0)) {
    if (context.in_office() || gap > leash) {
      become(context, context.mode_state.cast[member], Habit::astray);
      body.leg = Leg::none;
      page(context, joined({context.member_name(member), " has lost you."}),
           about(topic_kind::lost_you, {.members = {member}}));
    } else if (gap > following_gap + 0.5F) {
      head_for_player(context, body);
    }
  }
  walk(context.building, body, speed);
}

bool has_hands_on_player(const ConstContext& context, const Member& member) {
  const glm::vec3 feet = member.body.position;
  return glm::distance(feet, context.feet()) < grasp && context.has_line_to(sim::above(feet, 1));
}

Member* grasping_husk(const Context& context) {
  if (!husks_walk(context)) return nullptr;
  for (Member& member : context.mode_state.cast) {
    if (!member.lives() && has_hands_on_player(context, member)) return &member;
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
  page(context, joined({"No heartbeat from ", context.member_name(member), "."}),
       about(topic_kind::no_heartbeat, {.members = {member}}));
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

Health health_of(const ConstContext& context, const Member& member) {
  if (!member.lives()) return {topic_kind::no_heartbeat, "No heartbeat"};
  if (member.neglect >= context.tuning.cast.fatal_neglect) return {topic_kind::failing, "Failing"};
  if (member.neglect > 0) return {topic_kind::irregular, "Irregular"};
  return {topic_kind::steady, "Steady"};
}

constexpr Use member_use{find_members, judge_member, tend};

}  // namespace nightshift::night_watch
