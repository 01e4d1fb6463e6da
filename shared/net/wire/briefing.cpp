#include "shared/net/wire/briefing.hpp"

#include "shared/net/wire/vectors.hpp"

namespace nightshift::net {
namespace {

using nightshift::net::from_proto;
using nightshift::net::to_proto;

void to_proto(const Gaze& gaze, pb::Gaze& out) {
  out.set_angle(gaze.angle);
  out.set_lit_range(gaze.lit_range);
  out.set_dark_range(gaze.dark_range);
}

Gaze from_proto(const pb::Gaze& gaze) {
  return {checked(gaze.angle(), 0), checked(gaze.lit_range(), 0), checked(gaze.dark_range(), 0)};
}

void to_proto(const Block& block, pb::Block& out) {
  to_proto(block.size, *out.mutable_size());
  out.set_yaw(block.yaw);
  out.set_ramp(block.ramp);
  out.set_opaque(block.opaque);
  out.set_door(block.door);
  out.set_text(block.text);
}

void from_proto(const pb::Block& block, Block& out) {
  out.size = from_proto(block.size(), 0, 2 * max_level_extent);
  out.yaw = checked(block.yaw());
  out.ramp = block.ramp();
  out.opaque = block.opaque();
  out.door = block.door();
  out.text = checked(block.text());
}

void to_proto(const Lamp& lamp, pb::Lamp& out) {
  out.set_yaw(lamp.yaw);
  to_proto(lamp.colour, *out.mutable_colour());
  out.set_flicker(lamp.flicker);
  out.set_first(lamp.first);
}

void from_proto(const pb::Lamp& lamp, Lamp& out) {
  out.yaw = checked(lamp.yaw());
  out.colour = from_proto(lamp.colour(), 0, max_level_extent);
  out.flicker = checked(lamp.flicker(), 0, 1);
  out.first = lamp.first();
}

void to_proto(const Zone& zone, pb::Zone& out) { out.set_radius(zone.radius); }

void from_proto(const pb::Zone& zone, Zone& out) {
  out.radius = checked(zone.radius(), 0, max_zone_radius);
}

// Every part of a level has a kind and a place; the overloads above carry the rest.
template <typename Part, typename Message>
void part_to_proto(const Part& part, Message& out) {
  out.set_kind(part.kind);
  to_proto(part.at, *out.mutable_at());
  to_proto(part, out);
}

template <typename Part, typename Message>
Part part_from_proto(const Message& part) {
  Part out{.kind = checked(part.kind()),
           .at = from_proto(part.at(), -max_level_extent, max_level_extent)};
  from_proto(part, out);
  return out;
}

template <typename Part, typename Message>
void parts_to_proto(const std::vector<Part>& parts,
                    google::protobuf::RepeatedPtrField<Message>& out) {
  out.Clear();
  for (const Part& part : parts) part_to_proto(part, *out.Add());
}

template <typename Part, typename Message>
void parts_from_proto(const google::protobuf::RepeatedPtrField<Message>& parts,
                      std::vector<Part>& out) {
  out.reserve(checked_count(parts.size()));
  for (const Message& part : parts) out.push_back(part_from_proto<Part>(part));
}

void to_proto(const Room& room, pb::Room& out) {
  out.set_kind(room.kind);
  out.set_name(room.name);
  to_proto(room.low, *out.mutable_low());
  to_proto(room.high, *out.mutable_high());
  out.mutable_in_sight()->Assign(room.in_sight.begin(), room.in_sight.end());
}

std::vector<Room> rooms_of(const pb::Level& level) {
  const auto count = static_cast<std::size_t>(level.rooms_size());
  if (count > max_rooms) throw BadMessage("the level has too many rooms");
  std::vector<Room> rooms;
  for (const pb::Room& room : level.rooms()) {
    const glm::vec3 low = from_proto(room.low(), -max_level_extent, max_level_extent);
    const glm::vec3 high = from_proto(room.high(), -max_level_extent, max_level_extent);
    const auto& others = room.in_sight();
    if (low.x > high.x || low.y > high.y || low.z > high.z || others.size() > level.rooms_size() ||
        std::ranges::any_of(others, [&](std::uint32_t other) { return other >= count; })) {
      throw BadMessage("a room makes no sense");
    }
    rooms.push_back(
        {checked(room.kind()), checked(room.name()), low, high, {others.begin(), others.end()}});
  }
  return rooms;
}

}  // namespace

void to_proto(const Briefing& briefing, pb::Briefing& out) {
  out.set_mode(briefing.mode);
  out.set_movement_version(briefing.movement_version);
  out.set_site(briefing.site);
  out.set_difficulty(briefing.difficulty);

  pb::Level& level = *out.mutable_level();
  level.set_name(briefing.level.name);
  level.set_sight(briefing.level.sight);
  parts_to_proto(briefing.level.blocks, *level.mutable_blocks());
  parts_to_proto(briefing.level.decor, *level.mutable_decor());
  parts_to_proto(briefing.level.lamps, *level.mutable_lamps());
  parts_to_proto(briefing.level.zones, *level.mutable_zones());
  level.clear_shift_decor();
  for (const ShiftDecor& decor : briefing.level.shift_decor) {
    pb::Level::ShiftDecor& added = *level.add_shift_decor();
    part_to_proto(decor.block, *added.mutable_block());
    added.set_first(decor.first);
    added.set_last(decor.last);
  }
  level.clear_rooms();
  for (const Room& room : briefing.level.rooms) to_proto(room, *level.add_rooms());

  pb::Physique& player = *out.mutable_player();
  player.set_radius(briefing.player.radius);
  player.set_height(briefing.player.height);
  player.set_eye_height(briefing.player.eye_height);
  player.set_step_height(briefing.player.step_height);
  player.set_speed(briefing.player.speed);
  player.set_acceleration(briefing.player.acceleration);
  player.set_gravity(briefing.player.gravity);
  player.set_back_drag(briefing.player.back_drag);
  player.set_side_drag(briefing.player.side_drag);

  to_proto(briefing.player_gaze, *out.mutable_player_gaze());
  if (briefing.grinny_gaze) to_proto(*briefing.grinny_gaze, *out.mutable_grinny_gaze());
}

Briefing from_proto(const pb::Briefing& briefing) {
  Briefing out{.mode = checked(briefing.mode()),
               .movement_version = briefing.movement_version(),
               .site = checked(briefing.site()),
               .difficulty = checked(briefing.difficulty())};

  const pb::Level& level = briefing.level();
  out.level.name = checked(level.name());
  out.level.sight = checked(level.sight(), 0);
  parts_from_proto(level.blocks(), out.level.blocks);
  parts_from_proto(level.decor(), out.level.decor);
  parts_from_proto(level.lamps(), out.level.lamps);
  parts_from_proto(level.zones(), out.level.zones);
  out.level.shift_decor.reserve(checked_count(level.shift_decor_size()));
  for (const pb::Level::ShiftDecor& decor : level.shift_decor())
    out.level.shift_decor.push_back(
        {part_from_proto<Block>(decor.block()), decor.first(), decor.last()});
  out.level.rooms = rooms_of(level);
  if (std::ranges::count(out.level.blocks, true, &Block::door) > std::ptrdiff_t{max_doors}) {
    throw BadMessage("the level has too many doors");
  }

  const pb::Physique& player = briefing.player();
  const auto measure = [](float value) { return checked(value, 0, 1000); };
  out.player = {.radius = measure(player.radius()),
                .height = measure(player.height()),
                .eye_height = measure(player.eye_height()),
                .step_height = measure(player.step_height()),
                .speed = measure(player.speed()),
                .acceleration = measure(player.acceleration()),
                .gravity = measure(player.gravity()),
                .back_drag = checked(player.back_drag(), 0, 1),
                .side_drag = checked(player.side_drag(), 0, 1)};

  out.player_gaze = from_proto(briefing.player_gaze());
  if (briefing.has_grinny_gaze()) out.grinny_gaze = from_proto(briefing.grinny_gaze());
  return out;
}

}  // namespace nightshift::net
