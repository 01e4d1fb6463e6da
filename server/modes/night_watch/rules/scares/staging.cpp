#include "server/modes/night_watch/rules/scares/staging.hpp"

#include <algorithm>

#include "server/modes/night_watch/rules/checkpoint/roster.hpp"
#include "server/modes/night_watch/rules/walker.hpp"
#include "server/sim/perception.hpp"

namespace nightshift::night_watch {
namespace {

constexpr float widest_glance = from_degrees(22);
constexpr float steepest_glance = from_degrees(28);
constexpr float least_turn_behind = from_degrees(130);
constexpr float face_height = 1.5F;
constexpr float half_breadth = 0.6F;
constexpr float personal_space = 1.5F;
constexpr float sound_distance = 4;
constexpr float shortest_walk = 2.5F;

float turn_to(const ConstContext& context, glm::vec3 point) {
  return std::abs(wrap_angle(bearing(context.feet(), point) - context.player.body.yaw));
}

// A member is in only one place as far as the player can tell.
std::optional<std::uint32_t> absent_member(const ConstContext& context, const Scare& scare,
                                           Random& random) {
  std::vector<std::uint32_t> able;
  for (std::uint32_t index = 0; index < cast_size; ++index) {
    const Member& member = context.mode_state.cast[index];
    if (scare.member.value_or(index) == index && member.habit == Habit::home &&
        !context.building.in_sight[context.mode_state.room][member.body.room])
      able.push_back(index);
  }
  return able.empty() ? std::nullopt : std::optional(pick(random, able));
}

// Only a loss that the player knows of counts.
std::optional<std::uint32_t> face_of(const ConstContext& context, const std::string& who) {
  const Checkpoint& post = context.mode_state.checkpoint;
  const auto lost = std::ranges::find(post.crew, Loss::mourned, &Acquaintance::loss);
  const bool mourns = who == somebody_lost && lost != post.crew.end();
  const Person& person = person_named(context, mourns ? lost->name : who);
  return person.name.empty() ? std::nullopt : std::optional(packed(person.face));
}

bool is_taken(const ConstContext& context, glm::vec3 place) {
  const auto near = [&](const auto& one) {
    return glm::distance(one.body.position, place) < personal_space;
  };
  return std::ranges::any_of(context.mode_state.cast, near) ||
         std::ranges::any_of(context.mode_state.checkpoint.visitors, near);
}

bool suits(const ConstContext& context, const Scare& scare, const Site& site) {
  const float distance = flat_distance(site.at, context.feet());
  if (distance < scare.nearest || distance > scare.farthest ||
      !context.building.in_sight[context.mode_state.room][site.room] ||
      (!scare.stands_in.empty() && !context.building.is(site.room, scare.stands_in)) ||
      is_taken(context, site.at) || context.building.is(site.room, room_kind::airlock))
    return false;
  const glm::vec3 face = sim::above(site.at, face_height);
  // A sliver of it, through a doorway, would go unnoticed.
  const glm::vec2 aside = half_breadth * heading(bearing(context.feet(), face) + pi / 2);
  const glm::vec3 shoulder(aside.x, -0.3F, aside.y);
  if (scare.side != Side::behind)
    return is_looking_at(context, face) && context.has_line_to(face + shoulder) &&
           context.has_line_to(face + shoulder * glm::vec3(-1, 1, -1));
  return site.room == context.mode_state.room && turn_to(context, face) > least_turn_behind &&
         context.has_line_to(face);
}

// An apparition opens no doors, so it keeps to its room.
std::optional<glm::vec3> goal_for(const ConstContext& context, Walk walk, const Site& start) {
  if (walk == Walk::towards)
    return start.room == context.mode_state.room ? std::optional(context.feet()) : std::nullopt;
  const glm::vec2 away = heading(bearing(context.feet(), start.at));
  const auto gain = [&](const Site& site) {
    const glm::vec2 step = flat(site.at - start.at);
    const float along = glm::dot(step, away);
    if (site.room != start.room) return 0.0F;
    return walk == Walk::away ? along
                              : std::abs(step.x * away.y - step.y * away.x) - std::abs(along) / 2;
  };
  const Site& best = *std::ranges::max_element(context.building.waypoints, {}, gain);
  return gain(best) < shortest_walk ? std::nullopt : std::optional(best.at);
}

std::optional<Walker> place_figure(const ConstContext& context, const Scare& scare,
                                   Random& random) {
  std::vector<Site> sites;
  for (const Site& site : context.building.waypoints) {
    if (suits(context, scare, site)) sites.push_back(site);
  }
  if (sites.empty()) return std::nullopt;
  const Site& site = pick(random, sites);
  Walker body{.position = site.at, .yaw = bearing(site.at, context.feet()), .room = site.room};
  if (scare.walk == Walk::nowhere) return body;
  const std::optional<glm::vec3> goal = goal_for(context, scare.walk, site);
  if (!goal) return std::nullopt;
  body.yaw = bearing(site.at, *goal);
  head_for(context.building, body, *goal);
  return body;
}

std::optional<Walker> member_in_view(const ConstContext& context, const Scare& scare) {
  for (const Member& member : context.mode_state.cast) {
    const glm::vec3 feet = member.body.position;
    if (member.habit == Habit::home && glm::distance(feet, context.feet()) < scare.farthest &&
        is_looking_at(context, sim::above(feet, face_height)))
      return member.body;
  }
  return std::nullopt;
}

Walker source_of_sound(const ConstContext& context, Side side) {
  if (side == Side::overhead) return {.position = sim::above(context.feet(), face_height)};
  const glm::vec2 offset =
      heading(context.player.body.yaw) * (side == Side::ahead ? sound_distance : -sound_distance);
  const glm::vec3 place = context.feet() + glm::vec3(offset.x, 0, offset.y);
  const Room& room = context.building.rooms[context.mode_state.room];
  return {.position = glm::clamp(place, room.low + glm::vec3(0.5F, 0, 0.5F), room.high - 0.5F)};
}

}  // namespace

bool is_looking_at(const ConstContext& context, glm::vec3 point) {
  const glm::vec3 eye = context.eye();
  const float rise = arctangent(point.y - eye.y, flat_distance(eye, point));
  return turn_to(context, point) < widest_glance &&
         std::abs(rise - context.player.body.pitch) < steepest_glance && context.has_line_to(point);
}

std::optional<Staging> stage_scare(const ConstContext& context, const Scare& scare, Random random) {
  if (!scare.rooms.empty() &&
      !has(scare.rooms, context.building.rooms[context.mode_state.room].kind))
    return std::nullopt;
  if (scare.figure.empty()) return Staging{source_of_sound(context, scare.side)};

  std::optional<std::uint32_t> look = scare.look;
  if (scare.figure == figure_name::cast) look = absent_member(context, scare, random);
  if (!scare.who.empty()) look = face_of(context, scare.who);
  // A figure is wasted on a player who cannot see it.
  if (!look || !context.player.flashlight.shining ||
      context.building.is(context.mode_state.room, room_kind::booth))
    return std::nullopt;
  const std::optional<Walker> body = scare.figure == figure_name::troupe
                                         ? member_in_view(context, scare)
                                         : place_figure(context, scare, random);
  return body ? std::optional(Staging{*body, *look}) : std::nullopt;
}

}  // namespace nightshift::night_watch
