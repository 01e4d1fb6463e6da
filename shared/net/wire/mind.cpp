#include "shared/net/wire/mind.hpp"

#include "proto/protocol.pb.h"
#include "shared/net/wire/vectors.hpp"

namespace nightshift::net {
namespace {

void write_senses(const Senses& senses, pb::Senses& out) {
  out.set_tick(static_cast<std::uint32_t>(senses.tick.count()));
  out.set_tapes(senses.tapes);
  to_proto(senses.position, *out.mutable_at());
  out.set_yaw(senses.yaw);
  out.set_seen(senses.seen);
  out.clear_players();
  for (const Prey& prey : senses.players) {
    pb::Senses::Player& added = *out.add_players();
    added.set_id(static_cast<std::uint32_t>(prey.id));
    to_proto(prey.position, *added.mutable_at());
    added.set_yaw(prey.yaw);
    added.set_light(prey.light);
  }
  out.clear_noises();
  for (const Noise& noise : senses.noises) {
    pb::Senses::Noise& added = *out.add_noises();
    added.set_kind(noise.kind);
    to_proto(noise.position, *added.mutable_at());
    added.set_tick(static_cast<std::uint32_t>(noise.tick.count()));
  }
  out.clear_haunts();
  for (const Haunt& haunt : senses.haunts) {
    pb::Senses::Haunt& added = *out.add_haunts();
    to_proto(haunt.position, *added.mutable_at());
    added.set_allowed(haunt.allowed);
  }
  out.clear_cells();
  for (const glm::vec3 centre : senses.cells) to_proto(centre, *out.add_cells());
  if (!senses.hint) {
    out.clear_hint();
    return;
  }
  pb::Senses::Hint& hint = *out.mutable_hint();
  to_proto(senses.hint->position, *hint.mutable_at());
  hint.set_radius(senses.hint->radius);
  hint.set_tick(static_cast<std::uint32_t>(senses.hint->tick.count()));
}

template <typename Messages, typename Item, typename Read>
void read_list(const Messages& messages, std::vector<Item>& out, Read read) {
  out.clear();
  out.reserve(checked_count(messages.size()));
  for (const auto& message : messages) out.push_back(read(message));
}

void read_senses(const pb::Senses& senses, Senses& out) {
  out.tick = Ticks(senses.tick());
  out.tapes = senses.tapes();
  out.position = from_proto(senses.at());
  out.yaw = checked(senses.yaw());
  out.seen = senses.seen();
  read_list(senses.players(), out.players, [](const pb::Senses::Player& prey) {
    return Prey{EntityId(prey.id()), from_proto(prey.at()), checked(prey.yaw()), prey.light()};
  });
  read_list(senses.noises(), out.noises, [](const pb::Senses::Noise& noise) {
    return Noise{checked(noise.kind()), from_proto(noise.at()), Ticks(noise.tick())};
  });
  read_list(senses.haunts(), out.haunts, [](const pb::Senses::Haunt& haunt) {
    return Haunt{from_proto(haunt.at()), haunt.allowed()};
  });
  read_list(senses.cells(), out.cells, [](const pb::Vec3& at) { return from_proto(at); });
  out.hint.reset();
  if (!senses.has_hint()) return;
  const pb::Senses::Hint& hint = senses.hint();
  out.hint = {from_proto(hint.at()), checked(hint.radius(), 0), Ticks(hint.tick())};
}

}  // namespace

void to_proto(const Mind& mind, pb::Mind& out) {
  write_senses(mind.senses, *out.mutable_senses());
  out.set_why(mind.thought.why);
  out.clear_path();
  for (const glm::vec3 corner : mind.thought.path) to_proto(corner, *out.add_path());
  out.set_director(mind.director);
  out.set_pressure(mind.pressure);
}

void from_proto(const pb::Mind& mind, Mind& out) {
  read_senses(mind.senses(), out.senses);
  out.thought.why = checked(mind.why());
  read_list(mind.path(), out.thought.path, [](const pb::Vec3& at) { return from_proto(at); });
  out.director = checked(mind.director());
  out.pressure = checked(mind.pressure(), 0, 1);
}

Plan from_proto(const pb::Plan& plan) {
  Plan out{.why = plan.why()};
  if (plan.has_walk_to()) out.walk_to = from_proto(plan.walk_to());
  if (plan.has_pace()) out.pace = checked(plan.pace(), 0, 1);
  if (plan.has_teleport()) out.teleport = plan.teleport();
  return out;
}

}  // namespace nightshift::net
