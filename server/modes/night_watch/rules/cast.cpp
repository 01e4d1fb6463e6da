#include "server/modes/night_watch/rules/cast.hpp"

#include <algorithm>

#include "server/modes/night_watch/rules/items.hpp"
#include "server/modes/night_watch/rules/messages.hpp"
#include "server/modes/night_watch/rules/tasks.hpp"
#include "server/modes/night_watch/rules/walker.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"
#include "server/sim/perception.hpp"

namespace nightshift::night {
namespace {

constexpr Ticks rerouting_period{15};
constexpr float following_gap = 1.8F;
constexpr float homing_range = 8;  // from here, on foot, one that is being led finds its own way
constexpr float grasp = 1.1F;

void become(const Shift& shift, Member& member, Habit habit) {
  member.habit = habit;
  member.since = shift.tick.now;
}

template <typename Test>
std::optional<std::uint32_t> choose(const Shift& shift, std::optional<std::uint32_t> named,
                                    Test suits) {
  std::vector<std::uint32_t> able;
  for (std::uint32_t index = 0; index < cast_size; ++index) {
    if (shift.own.cast[index].lives() && suits(index)) able.push_back(index);
  }
  if (named && std::ranges::find(able, *named) != able.end()) return named;
  return able.empty() ? std::nullopt : std::optional(able[shift.draw(able.size())]);
}

void report_wanderer(const Shift& shift, std::uint32_t index, std::uint32_t room) {
  set_task(shift, TaskKind::lead, index);
  page(shift, joined({shift.member_name(index), " has wandered: ", shift.room_name(room), "."}));
}

void follow(const Shift& shift, std::uint32_t index) {
  Member& member = shift.own.cast[index];
  Walker& body = member.body;
  if (glm::distance(body.position, shift.feet()) < following_gap) body.leg = Leg::none;
  if (shift.tick.now % rerouting_period == Ticks(0)) {
    const glm::vec3 home = shift.building.bays[index].at;
    if (shift.building.walk(body.position, home) < homing_range) {
      become(shift, member, Habit::returning);
      head_for(shift.building, body, home);
      finish_task(shift, TaskKind::lead, index);
    } else if (shift.in_office() ||
               glm::distance(body.position, shift.feet()) > shift.tuning.cast.leash) {
      become(shift, member, Habit::astray);
      body.leg = Leg::none;
      page(shift, joined({shift.member_name(index), " has lost you."}));
    } else if (glm::distance(body.position, shift.feet()) > following_gap + 0.5F) {
      head_for_player(shift, body);
    }
  }
  walk(shift.building, body, shift.tuning.cast.following_speed);
}

bool husks_walk(const Facts& facts) {
  return facts.own.stage == Stage::rage && !facts.in_office() &&
         facts.own.clock.elapsed >= facts.tuning.round.length + facts.tuning.cast.husk_delay;
}

void prowl(const Shift& shift, Walker& body) {
  if (!husks_walk(shift)) {
    body.leg = Leg::none;
    return;
  }
  if (shift.tick.now % rerouting_period == Ticks(0)) head_for_player(shift, body);
  walk(shift.building, body, shift.tuning.cast.husk_speed);
}

enum class Care : std::uint8_t { none, feed, wind, lead };

// What `use` would do for a member: whatever it needs that the player has the means for.
Care care_for(const NightState& own, std::uint32_t index) {
  if (is_open(own, TaskKind::feed, index) && held(own, ItemKind::feed) != nullptr)
    return Care::feed;
  if (is_open(own, TaskKind::wind, index) && held(own, ItemKind::winding_key) != nullptr)
    return Care::wind;
  return own.cast[index].habit == Habit::astray ? Care::lead : Care::none;
}

void find_members(const Facts& facts, Aim& aim) {
  for (std::size_t index = 0; index < cast_size; ++index) {
    const Member& member = facts.own.cast[index];
    aim.consider(Usable::member, index, member_entity(index), above(member.body.position, 1.4F),
                 member.habit == Habit::following ? 0.6F : 0);
  }
}

Prompt judge_member(const Facts& facts, std::uint32_t index) {
  const NightState& own = facts.own;
  const std::string& name = facts.member_name(index);
  if (!own.cast[index].lives()) return {false, "This was ", name};
  if (own.stage != Stage::round) return too_late;
  switch (care_for(own, index)) {
    case Care::feed:
      return {true, "Feed ", name, facts.tuning.tasks.feed_time};
    case Care::wind:
      return {true, "Wind ", name, facts.tuning.tasks.wind_time};
    case Care::lead:
      return {true, "Lead ", name};
    case Care::none:
      break;
  }
  if (is_open(own, TaskKind::feed, index)) return {false, "You need feed for ", name};
  if (is_open(own, TaskKind::wind, index)) return {false, "You need the winding key for ", name};
  return {false, {}, name};
}

void tend(const Shift& shift, std::uint32_t index) {
  const Care care = care_for(shift.own, index);
  if (care == Care::feed) use_up(shift, ItemKind::feed);
  if (care == Care::lead) {
    become(shift, shift.own.cast[index], Habit::following);
  } else {
    finish_task(shift, care == Care::feed ? TaskKind::feed : TaskKind::wind, index);
  }
}

}  // namespace

void stand_cast(const Shift& shift) {
  shift.own.cast.resize(cast_size);
  for (std::size_t index = 0; index < cast_size; ++index) {
    Member& member = shift.own.cast[index];
    if (!member.lives()) continue;
    become(shift, member, Habit::home);
    place(member.body, shift.building.bays[index]);
  }
}

void need_care(const Shift& shift, TaskKind care, std::optional<std::uint32_t> member) {
  const auto index =
      choose(shift, member, [&](std::uint32_t one) { return !is_open(shift.own, care, one); });
  if (!index) return;
  set_task(shift, care, *index);
  if (shift.on_round())
    page(shift, joined({shift.member_name(*index),
                        care == TaskKind::feed ? " is hungry." : " is running down."}));
}

void wander(const Shift& shift, std::optional<std::uint32_t> member) {
  const auto index = choose(
      shift, member, [&](std::uint32_t one) { return shift.own.cast[one].habit == Habit::home; });
  if (!index) return;
  Member& wanderer = shift.own.cast[*index];
  const Site* spot = &free_spot(shift);
  for (int draw = 0;
       draw < 8 && shift.building.walk(spot->at, wanderer.body.position) < 2 * homing_range; ++draw)
    spot = &free_spot(shift);
  become(shift, wanderer, Habit::astray);
  if (shift.on_round()) {
    head_for(shift.building, wanderer.body, spot->at);
  } else {
    place(wanderer.body, *spot);
  }
  report_wanderer(shift, *index, spot->room);
}

void move_cast(const Shift& shift) {
  if (!shift.on_round() || shift.player.fate != Fate::alive) return;
  for (std::uint32_t index = 0; index < cast_size; ++index) {
    Member& member = shift.own.cast[index];
    if (member.habit == Habit::husk) {
      prowl(shift, member.body);
    } else if (shift.own.stage == Stage::rage) {
      member.body.leg = Leg::none;  // the living freeze
    } else if (member.habit == Habit::following) {
      follow(shift, index);
    } else if (member.habit == Habit::home) {
      turn(member.body, shift.building.bays[index].yaw);
    } else if (walk(shift.building, member.body, shift.tuning.cast.speed) &&
               member.habit == Habit::returning) {
      become(shift, member, Habit::home);
    }
  }
}

Member* grasping_husk(const Shift& shift) {
  if (!husks_walk(shift)) return nullptr;
  for (Member& member : shift.own.cast) {
    const glm::vec3 feet = member.body.position;
    if (!member.lives() && glm::distance(feet, shift.feet()) < grasp &&
        shift.has_line_to(above(feet, 1)))
      return &member;
  }
  return nullptr;
}

void roll_hearts(const Shift& shift, bool capture) {
  const CastTuning& tuning = shift.tuning.cast;
  for (std::uint32_t index = 0; index < cast_size; ++index) {
    const Member& member = shift.own.cast[index];
    if (!member.lives() || (!capture && member.neglect < tuning.fatal_neglect)) continue;
    const float odds =
        tuning.failure_odds + tuning.neglect_odds * static_cast<float>(member.neglect);
    // What wears the possessed one keeps its heart going.
    const bool fails = shift.own.random.unit() < odds && index != shift.own.mystery.possessed();
    shift.tick.report(event_kind::heart_rolled, member_entity(index), member.body.position,
                      fails ? 1 : 0);
    if (fails) stop_heart(shift, index);
  }
}

void stop_heart(const Shift& shift, std::uint32_t member) {
  NightState& own = shift.own;
  become(shift, own.cast[member], Habit::husk);
  own.cast[member].body.leg = Leg::none;
  std::erase_if(own.tasks, [&](const Task& task) {
    return task.subject == member && task.kind != TaskKind::repair && task.kind != TaskKind::chore;
  });
  ++own.ledger.deaths;
  own.standing -= shift.tuning.standing.death;
  shift.tick.report(event_kind::heart_failed, member_entity(member),
                    own.cast[member].body.position);
  page(shift, joined({"No heartbeat from ", shift.member_name(member), "."}));
}

void settle_cast(const Shift& shift) {
  for (std::uint32_t index = 0; index < cast_size; ++index) {
    Member& member = shift.own.cast[index];
    if (member.habit == Habit::home || member.habit == Habit::returning) {
      become(shift, member, Habit::home);
      place(member.body, shift.building.bays[index]);
      continue;
    }
    place(member.body, free_spot(shift));
    if (!member.lives()) continue;
    become(shift, member, Habit::astray);
    report_wanderer(shift, index, member.body.room);
  }
}

std::string_view health_of(const Facts& facts, const Member& member) {
  if (!member.lives()) return "No heartbeat";
  if (member.neglect >= facts.tuning.cast.fatal_neglect) return "Failing";
  return member.neglect > 0 ? "Irregular" : "Steady";
}

constexpr Use member_use{find_members, judge_member, tend};

}  // namespace nightshift::night
