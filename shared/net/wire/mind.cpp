#include "shared/net/wire/mind.hpp"

#include "proto/protocol.pb.h"
#include "shared/net/wire/vectors.hpp"

namespace nightshift::net {
namespace {

void write_noises(const std::vector<Noise>& noises,
                  google::protobuf::RepeatedPtrField<pb::Senses::Noise>& out) {
  out.Clear();
  for (const Noise& noise : noises) {
    pb::Senses::Noise& added = *out.Add();
    added.set_kind(noise.kind);
    to_proto(noise.position, *added.mutable_at());
    added.set_tick(static_cast<std::uint32_t>(noise.tick.count()));
    if (noise.from) to_proto(*noise.from, *added.mutable_from());
  }
}

void write_controllers_part(const Senses& senses, pb::Senses& out) {
  out.set_mode(senses.mode);
  out.set_state(senses.state);
  out.set_top_speed(senses.top_speed);
  out.set_pressure(senses.pressure);
  out.clear_machines();
  for (const Machine& machine : senses.machines) {
    pb::Senses::Machine& added = *out.add_machines();
    to_proto(machine.position, *added.mutable_at());
    added.set_yaw(machine.yaw);
    added.set_state(machine.state);
    added.set_progress(machine.progress);
  }
  out.clear_vents();
  for (const glm::vec3 vent : senses.vents) to_proto(vent, *out.add_vents());
  write_noises(senses.events, *out.mutable_events());
  out.clear_furniture();
  for (const glm::vec3 piece : senses.furniture) to_proto(piece, *out.add_furniture());
}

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
    if (prey.velocity != glm::vec3(0)) to_proto(prey.velocity, *added.mutable_velocity());
  }
  write_noises(senses.noises, *out.mutable_noises());
  write_controllers_part(senses, out);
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

glm::vec3 read_point(const pb::Vec3& at) { return from_proto(at); }

Noise read_noise(const pb::Senses::Noise& noise) {
  return {checked(noise.kind()), from_proto(noise.at()), Ticks(noise.tick()),
          noise.has_from() ? std::optional(from_proto(noise.from())) : std::nullopt};
}

Mark read_mark(const pb::Mark& mark) {
  const auto shape = pb::Mark::Shape_IsValid(mark.shape()) ? static_cast<Mark::Shape>(mark.shape())
                                                           : Mark::Shape::point;
  return {shape, from_proto(mark.at()), from_proto(mark.to()), mark.text()};
}

void read_marks(const google::protobuf::RepeatedPtrField<pb::Mark>& marks, std::vector<Mark>& out) {
  if (static_cast<std::size_t>(marks.size()) > max_marks) throw BadMessage("too many marks");
  read_list(marks, out, read_mark);
}

void read_controllers_part(const pb::Senses& senses, Senses& out) {
  out.mode = checked(senses.mode());
  out.state = checked(senses.state());
  out.top_speed = checked(senses.top_speed(), 0);
  out.pressure = checked(senses.pressure(), 0, 1);
  read_list(senses.machines(), out.machines, [](const pb::Senses::Machine& machine) {
    return Machine{from_proto(machine.at()), checked(machine.yaw()), checked(machine.state()),
                   checked(machine.progress())};
  });
  read_list(senses.vents(), out.vents, read_point);
  read_list(senses.events(), out.events, read_noise);
  read_list(senses.furniture(), out.furniture, read_point);
}

void read_senses(const pb::Senses& senses, Senses& out) {
  out.tick = Ticks(senses.tick());
  out.tapes = senses.tapes();
  out.position = from_proto(senses.at());
  out.yaw = checked(senses.yaw());
  out.seen = senses.seen();
  read_list(senses.players(), out.players, [](const pb::Senses::Player& prey) {
    return Prey{EntityId(prey.id()), from_proto(prey.at()), checked(prey.yaw()), prey.light(),
                from_proto(prey.velocity())};
  });
  read_list(senses.noises(), out.noises, read_noise);
  read_list(senses.haunts(), out.haunts, [](const pb::Senses::Haunt& haunt) {
    return Haunt{from_proto(haunt.at()), haunt.allowed()};
  });
  read_list(senses.cells(), out.cells, read_point);
  read_controllers_part(senses, out);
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
  out.clear_marks();
  for (const Mark& mark : mind.thought.marks) {
    pb::Mark& added = *out.add_marks();
    added.set_shape(static_cast<pb::Mark::Shape>(mark.shape));
    to_proto(mark.at, *added.mutable_at());
    if (mark.shape == Mark::Shape::line) to_proto(mark.to, *added.mutable_to());
    added.set_text(mark.text);
  }
  out.set_script_error(mind.thought.error);
  out.set_director(mind.director);
  out.set_pressure(mind.pressure);
}

void from_proto(const pb::Mind& mind, Mind& out) {
  read_senses(mind.senses(), out.senses);
  out.thought.why = checked(mind.why());
  read_list(mind.path(), out.thought.path, read_point);
  read_marks(mind.marks(), out.thought.marks);
  for (const Mark& mark : out.thought.marks) checked(mark.text);
  out.thought.error = checked(mind.script_error(), max_script_error_bytes);
  out.director = checked(mind.director());
  out.pressure = checked(mind.pressure(), 0, 1);
}

Utterance utterance_from(int number) {
  if (!pb::Utterance_IsValid(number)) throw BadMessage("a sound is of an unknown kind");
  return static_cast<Utterance>(number);
}

Deed deed_from(int number) {
  if (!pb::Deed_IsValid(number)) throw BadMessage("a deed is of an unknown kind");
  return static_cast<Deed>(number);
}

Plan from_proto(const pb::Plan& plan) {
  Plan out{.why = plan.why()};
  if (plan.has_walk_to()) out.walk_to = from_proto(plan.walk_to());
  if (plan.has_pace()) out.pace = checked(plan.pace(), 0, 1);
  if (plan.has_teleport()) out.teleport = plan.teleport();
  if (plan.has_face()) out.face = from_proto(plan.face());
  out.sound = utterance_from(plan.sound());
  if (plan.has_vent()) out.vent = plan.vent();
  read_marks(plan.marks(), out.marks);
  out.deed = deed_from(plan.deed());
  return out;
}

}  // namespace nightshift::net
