#include "shared/net/wire/views.hpp"

#include <span>

#include "proto/world.pb.h"
#include "shared/net/wire/checked.hpp"
#include "shared/net/wire/mind.hpp"
#include "shared/net/wire/upgrade.hpp"

namespace nightshift::net {
namespace {

static_assert(static_cast<int>(Phase::caught) == pb::PHASE_CAUGHT &&
              static_cast<int>(Phase::won) == pb::PHASE_WON &&
              static_cast<int>(Phase::lost) == pb::PHASE_LOST);

std::uint32_t number(Ticks ticks) { return static_cast<std::uint32_t>(ticks.count()); }
std::uint32_t number(EntityId id) { return static_cast<std::uint32_t>(id); }

template <typename Message>
void set_position(glm::vec3 position, Message& out) {
  out.set_x(position.x);
  out.set_y(position.y);
  out.set_z(position.z);
}

template <typename Message>
glm::vec3 position_of(const Message& message) {
  return {checked(message.x()), checked(message.y()), checked(message.z())};
}

// Sets the `facts` of a message, which has none if they are empty.
template <typename Message>
void set_facts(const Facts& facts, Message& message) {
  static const Facts none;
  if (facts == none) return message.clear_facts();
  pb::Facts& out = *message.mutable_facts();
  out.Clear();
  if (!facts.topic.empty()) out.set_topic(facts.topic);
  if (!facts.item.empty()) out.set_item(facts.item);
  if (!facts.room.empty()) out.set_room(facts.room);
  if (facts.storey) out.set_storey(*facts.storey);
  for (const std::uint32_t member : facts.members) out.add_members(member);
  out.set_count(facts.count);
  if (!facts.person.empty()) out.set_person(facts.person);
  if (!facts.number.empty()) out.set_number(facts.number);
  if (!facts.department.empty()) out.set_department(facts.department);
  if (!facts.date.empty()) out.set_date(facts.date);
  if (!facts.detail.empty()) out.set_detail(facts.detail);
}

template <typename Message>
Facts facts_of(const Message& message) {
  if (!message.has_facts()) return {};
  const pb::Facts& facts = message.facts();
  const auto members = std::span(facts.members().data(), checked_count(facts.members_size()));
  return {.topic = checked(facts.topic()),
          .item = checked(facts.item()),
          .room = checked(facts.room()),
          .storey = facts.has_storey() ? std::optional(facts.storey()) : std::nullopt,
          .members = {members.begin(), members.end()},
          .count = facts.count(),
          .person = checked(facts.person()),
          .number = checked(facts.number()),
          .department = checked(facts.department()),
          .date = checked(facts.date()),
          .detail = checked(facts.detail())};
}

void to_proto(const Entity& entity, pb::Entity& out) {
  out.set_id(number(entity.id));
  out.set_kind(entity.kind);
  out.set_state(entity.state);
  out.set_since(number(entity.since));
  out.set_until(number(entity.until));
  set_position(entity.position, out);
  out.set_yaw(entity.yaw);
  out.set_pitch(entity.pitch);
  out.set_radius(entity.radius);
  out.set_teleports(entity.teleports);
  out.set_light(entity.light);
  out.set_beam(entity.beam);
  out.set_threat(entity.threat);
  if (entity.battery) out.set_battery(*entity.battery);
  out.set_carrying(entity.carrying);
  out.set_progress(entity.progress);
  if (!entity.name.empty()) out.set_name(entity.name);
  out.set_host(entity.host);
  out.set_away(entity.away);
  out.set_ready(entity.ready);
  out.set_bot(entity.bot);
  out.set_look(entity.look);
  out.set_traces(entity.traces);
  out.set_ultraviolet(entity.ultraviolet);
  out.set_score(entity.score);
  out.set_pose(entity.pose);
}

Entity from_proto(const pb::Entity& entity) {
  return {.id = EntityId(entity.id()),
          .kind = checked(entity.kind()),
          .state = checked(entity.state()),
          .since = Ticks(entity.since()),
          .until = Ticks(entity.until()),
          .position = position_of(entity),
          .yaw = checked(entity.yaw()),
          .pitch = checked(entity.pitch()),
          .radius = checked(entity.radius(), 0),
          .teleports = entity.teleports(),
          .light = entity.light(),
          .beam = entity.beam(),
          .threat = checked(entity.threat(), 0, 1),
          .battery =
              entity.has_battery() ? std::optional(checked(entity.battery(), 0, 1)) : std::nullopt,
          .carrying = entity.carrying(),
          .progress = checked(entity.progress(), 0, 1),
          .name = checked(entity.name()),
          .host = entity.host(),
          .away = entity.away(),
          .ready = entity.ready(),
          .bot = entity.bot(),
          .look = entity.look(),
          .traces = entity.traces(),
          .ultraviolet = entity.ultraviolet(),
          .score = entity.score(),
          .pose = entity.pose()};
}

void to_proto(const Self& self, pb::Self& out) {
  out.set_entity(number(self.entity));
  out.set_velocity_x(self.velocity.x);
  out.set_velocity_y(self.velocity.y);
  out.set_velocity_z(self.velocity.z);
  out.set_last_input(self.last_input);
  out.set_queued_inputs(self.queued_inputs);
  out.set_usable(number(self.usable));
  if (self.prompt != out.prompt()) out.set_prompt(self.prompt);
  out.set_effort(self.effort);
  out.set_hold(self.hold);
  set_facts(self.facts, out);
}

Self from_proto(const pb::Self& self) {
  return {EntityId(self.entity()),
          {checked(self.velocity_x()), checked(self.velocity_y()), checked(self.velocity_z())},
          self.last_input(),
          self.queued_inputs(),
          EntityId(self.usable()),
          checked(self.prompt()),
          checked(self.effort(), 0, 1),
          self.hold(),
          facts_of(self)};
}

void to_proto(const Objective& objective, pb::Objective& out) {
  out.set_kind(objective.kind);
  out.set_done(objective.done);
  out.set_total(objective.total);
  if (!objective.label.empty()) out.set_label(objective.label);
  out.set_target(number(objective.target));
  if (!objective.room.empty()) out.set_room(objective.room);
  set_facts(objective.facts, out);
}

Objective from_proto(const pb::Objective& objective) {
  return {checked(objective.kind()),
          objective.done(),
          objective.total(),
          checked(objective.label()),
          EntityId(objective.target()),
          checked(objective.room()),
          facts_of(objective)};
}

void to_proto(const Gauge& gauge, pb::Gauge& out) {
  out.set_kind(gauge.kind);
  out.set_value(gauge.value);
}

Gauge from_proto(const pb::Gauge& gauge) { return {checked(gauge.kind()), gauge.value()}; }

void to_proto(const Panel& panel, pb::Panel& out) {
  out.set_kind(panel.kind);
  out.set_title(panel.title);
  out.set_subject(number(panel.subject));
  for (const Line& line : panel.lines) {
    pb::Panel::Line& added = *out.add_lines();
    added.set_kind(line.kind);
    added.set_label(line.label);
    added.set_text(line.text);
    added.set_value(line.value);
    set_facts(line.facts, added);
    added.set_chosen(line.chosen);
  }
  set_facts(panel.facts, out);
}

Panel from_proto(const pb::Panel& panel) {
  Panel out{checked(panel.kind()), checked(panel.title()), EntityId(panel.subject())};
  out.lines.reserve(checked_count(panel.lines_size()));
  for (const pb::Panel::Line& line : panel.lines()) {
    out.lines.push_back({checked(line.kind()), checked(line.label()),
                         checked(line.text(), max_prose_bytes), line.value(), facts_of(line),
                         line.chosen()});
  }
  out.facts = facts_of(panel);
  upgrade(out);
  return out;
}

std::string bitmap_of(const DoorSet& doors) {
  std::string bytes;
  for (std::size_t door = 0, left = doors.count(); left > 0; ++door) {
    if (door % 8 == 0) bytes += '\0';
    if (!doors[door]) continue;
    bytes.back() = static_cast<char>(static_cast<unsigned char>(bytes.back()) | 1U << door % 8);
    --left;
  }
  return bytes;
}

DoorSet doors_in(const std::string& bitmap) {
  if (bitmap.size() > max_doors / 8) throw BadMessage("there is no such door");
  DoorSet doors;
  for (std::size_t door = 0; door < 8 * bitmap.size(); ++door)
    doors[door] = (static_cast<unsigned char>(bitmap[door / 8]) & 1U << door % 8) != 0;
  return doors;
}

using nightshift::net::from_proto;
using nightshift::net::to_proto;

template <typename Item, typename Message>
void list_to_proto(const std::vector<Item>& items,
                   google::protobuf::RepeatedPtrField<Message>& out) {
  out.Clear();
  for (const Item& item : items) to_proto(item, *out.Add());
}

template <typename Item, typename Message>
void list_from_proto(const google::protobuf::RepeatedPtrField<Message>& items,
                     std::vector<Item>& out) {
  out.clear();
  out.reserve(checked_count(items.size()));
  for (const Message& item : items) out.push_back(from_proto(item));
}

}  // namespace

void to_proto(const Interaction& interaction, pb::Interaction& out) {
  out.set_kind(interaction.kind);
  out.set_target(number(interaction.target));
  if (!interaction.option.empty()) out.set_option(interaction.option);
  if (!interaction.label.empty()) out.set_label(interaction.label);
  set_facts(interaction.facts, out);
}

Interaction from_proto(const pb::Interaction& interaction) {
  return {checked(interaction.kind()), EntityId(interaction.target()),
          checked(interaction.option()), checked(interaction.label()), facts_of(interaction)};
}

void to_proto(const View& view, pb::Snapshot& out) {
  out.set_take(view.take);
  out.set_tick(number(view.tick));
  out.set_phase(static_cast<pb::Phase>(view.phase));
  out.set_hunted(view.hunted);
  out.set_screen(view.screen);
  if (view.self) {
    to_proto(*view.self, *out.mutable_you());
  } else {
    out.clear_you();
  }
  if (view.stage != out.stage()) out.set_stage(view.stage);
  list_to_proto(view.entities, *out.mutable_entities());
  list_to_proto(view.objectives, *out.mutable_objectives());
  list_to_proto(view.interactions, *out.mutable_interactions());
  list_to_proto(view.gauges, *out.mutable_gauges());
  list_to_proto(view.panels, *out.mutable_panels());
  out.clear_open_doors();
  const auto open = static_cast<int>(view.open_doors.count());
  for (std::uint32_t door = 0; out.open_doors_size() < open; ++door) {
    if (view.open_doors[door]) out.add_open_doors(door);
  }
  if (view.maze_doors.any() || !out.maze_doors().empty())
    out.set_maze_doors(bitmap_of(view.maze_doors));
  if (view.mind) {
    to_proto(*view.mind, *out.mutable_mind());
  } else {
    out.clear_mind();
  }
}

void from_proto(const pb::Snapshot& snapshot, View& out) {
  out.take = snapshot.take();
  out.tick = Ticks(snapshot.tick());
  out.phase = pb::Phase_IsValid(snapshot.phase()) ? Phase(snapshot.phase()) : Phase::playing;
  out.hunted = snapshot.hunted();
  out.screen = checked(snapshot.screen());
  out.self = snapshot.has_you() ? std::optional(from_proto(snapshot.you())) : std::nullopt;
  out.stage = checked(snapshot.stage());
  list_from_proto(snapshot.entities(), out.entities);
  list_from_proto(snapshot.objectives(), out.objectives);
  list_from_proto(snapshot.interactions(), out.interactions);
  list_from_proto(snapshot.gauges(), out.gauges);
  list_from_proto(snapshot.panels(), out.panels);
  out.open_doors.reset();
  for (const std::uint32_t door : snapshot.open_doors()) {
    if (door >= max_doors) throw BadMessage("there is no such door");
    out.open_doors.set(door);
  }
  out.maze_doors = doors_in(snapshot.maze_doors());
  if (snapshot.has_mind()) {
    from_proto(snapshot.mind(), out.mind ? *out.mind : out.mind.emplace());
  } else {
    out.mind.reset();
  }
}

void to_proto(const Event& event, pb::Event& out) {
  out.set_tick(number(event.tick));
  out.set_kind(event.kind);
  out.set_entity(number(event.entity));
  set_position(event.position, out);
  out.set_count(event.count);
  if (!event.text.empty()) out.set_text(event.text);
  out.set_hearers(event.hearers);
  set_facts(event.facts, out);
}

Event from_proto(const pb::Event& event) {
  Event out{Ticks(event.tick()), checked(event.kind()), EntityId(event.entity()),
            position_of(event),  event.count(),         checked(event.text(), max_prose_bytes),
            event.hearers(),     facts_of(event)};
  upgrade(out);
  return out;
}

void to_proto(const Input& input, pb::Input& out) {
  out.set_forward(input.forward);
  out.set_strafe(input.strafe);
  out.set_yaw(input.yaw);
  out.set_pitch(input.pitch);
  out.set_light(input.light);
  out.set_use(input.use);
  out.set_shove(input.shove);
  out.set_flash(input.flash);
  out.set_shown(input.shown);
  out.set_throw_ball(input.throw_ball);
  out.set_hold_breath(input.hold_breath);
}

Input from_proto(const pb::Input& input) {
  return {input.forward(), input.strafe(),     input.yaw(),        input.pitch(),
          input.light(),   input.use(),        input.shove(),      input.flash(),
          input.shown(),   input.throw_ball(), input.hold_breath()};
}

}  // namespace nightshift::net
