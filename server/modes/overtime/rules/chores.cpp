#include "server/modes/overtime/rules/chores.hpp"

#include "server/modes/overtime/rules/hiding.hpp"
#include "server/sim/perception.hpp"

namespace nightshift::overtime {
namespace {

// Shorter than its catch, so that one who is pulled out of a hideout cannot be out of reach.
constexpr float search_reach = 1.2F;
constexpr float pulling_reach = 0.7F;  // beyond its body
constexpr float battering_reach = 0.3F;
constexpr Ticks blow_gap{40};

glm::vec3 place_of(const ConstContext& context, const Chore& chore) {
  return chore.kind == ChoreKind::searching ? context.site.hideouts[chore.target].middle
                                            : context.rules.solids.doorways()[chore.target];
}

void announce(const Context& context, const Chore& chore, std::string_view event) {
  Facts facts;
  if (chore.kind == ChoreKind::searching) facts.topic = context.site.hideouts[chore.target].kind;
  context.events.say(event, target_of(chore), place_of(context, chore), "", 0, std::move(facts));
}

bool hears_someone_in(const ConstContext& context, std::size_t hideout) {
  const std::optional<sim::Seat> seat = occupant_of(context, hideout);
  if (!seat) return false;
  const sim::Overheard& heard = context.mode_state.overheard[sim::index_of(*seat)];
  return (heard.sound == sim::Sound::breath || heard.sound == sim::Sound::voice) &&
         context.state.tick <= heard.tick + context.rules.tuning.hearing.memory;
}

// Any script opens a hideout in which it hears breathing or a voice, by walking up to it.
std::optional<std::size_t> hideout_to_search(const ConstContext& context) {
  const Body& body = context.grinny.body;
  const bool asked = context.grinny.intent.deed == Deed::search;
  if (!asked && std::ranges::none_of(context.state.players, &sim::Player::hidden))
    return std::nullopt;
  const float waist = context.rules.tuning.player.height / 2;
  for (std::size_t index = 0; index < context.site.hideouts.size(); ++index) {
    const glm::vec3 front = context.site.hideouts[index].front;
    if (sim::within_reach(body, context.rules.tuning.grinny.physique, front, search_reach) &&
        context.state.tick >= context.mode_state.spoilt_until[index] &&
        (asked || hears_someone_in(context, index)) &&
        !context.rules.solids.blocks_reach(sim::above(body.position, waist),
                                           sim::above(front, waist), context.state.open_doors)) {
      return index;
    }
  }
  return std::nullopt;
}

const Gate* furniture_to_topple(const ConstContext& context) {
  const std::optional<Ticks>& last = context.mode_state.toppled_at;
  if (context.grinny.intent.deed != Deed::topple ||
      (last && context.state.tick < *last + context.tuning.furniture.rest)) {
    return nullptr;
  }
  const glm::vec3 feet = context.grinny.body.position;
  const Gate* nearest = nullptr;
  float reach = context.rules.tuning.grinny.physique.radius + pulling_reach;
  for (const Gate& piece : context.site.furniture) {
    if (context.state.open_doors[piece.number] || !piece.is_within(reach, feet)) continue;
    nearest = &piece;
    reach = distance_to_block(piece.block, feet);
  }
  return nearest;
}

const Gate* door_to_force(const ConstContext& context) {
  const Body& body = context.grinny.body;
  if (context.grinny.intent.throttle == 0 || context.mode_state.latched.none()) return nullptr;
  const float reach = context.rules.tuning.grinny.physique.radius + battering_reach;
  for (const Gate& door : context.site.doors) {
    if (!context.mode_state.latched[door.number] || !door.is_within(reach, body.position)) continue;
    const glm::vec2 through = heading(door.block.yaw);
    const float side = glm::dot(through, flat(door.block.at - body.position)) > 0 ? 1.0F : -1.0F;
    if (side * glm::dot(through, heading(context.grinny.intent.yaw)) > 0.2F) return &door;
  }
  return nullptr;
}

void start_chore(const Context& context) {
  const Ticks now = context.events.now;
  const auto start = [&](ChoreKind kind, std::size_t target, Ticks time, std::string_view event) {
    announce(context, context.mode_state.chore.emplace(Chore{kind, target, now, now + time}),
             event);
  };
  const bool stalks = context.grinny.state == sim::GrinnyState::stalking;
  if (!stalks && context.grinny.state != sim::GrinnyState::retreating) return;
  if (const Gate* door = door_to_force(context)) {
    return start(ChoreKind::forcing, door->number, context.tuning.doors.force_time,
                 event_kind::door_battered);
  }
  if (!stalks) return;
  if (const std::optional<std::size_t> hideout = hideout_to_search(context)) {
    start(ChoreKind::searching, *hideout, context.tuning.hideouts.search_time,
          event_kind::hideout_rattled);
  } else if (const Gate* piece = furniture_to_topple(context)) {
    start(ChoreKind::toppling, piece->number, context.tuning.furniture.topple_time,
          event_kind::furniture_creaked);
  }
}

void finish_chore(const Context& context, const Chore& chore) {
  OvertimeState& mode_state = context.mode_state;
  if (chore.kind == ChoreKind::searching) {
    if (const std::optional<sim::Seat> seat = occupant_of(context, chore.target))
      context.player(*seat).hidden = false;
    mode_state.spoilt_until[chore.target] = context.events.now + context.tuning.hideouts.spoilt_for;
    return announce(context, chore, event_kind::hideout_opened);
  }
  context.state.open_doors.set(chore.target);
  if (chore.kind == ChoreKind::toppling) {
    mode_state.toppled_at = context.events.now;
    return announce(context, chore, event_kind::furniture_fell);
  }
  mode_state.latched.reset(chore.target);
  mode_state.broken.set(chore.target);
  announce(context, chore, event_kind::door_broken);
}

// Whether the player has bolted from the hideout, or has opened the door.
bool is_pointless(const ConstContext& context, const Chore& chore) {
  if (chore.kind == ChoreKind::forcing) return !context.mode_state.latched[chore.target];
  return chore.kind == ChoreKind::searching &&
         std::ranges::any_of(sim::all_seats, [&](sim::Seat seat) {
           return context.is_alive(seat) && !context.player(seat).hidden &&
                  flat_distance(context.feet(seat), context.site.hideouts[chore.target].front) <
                      search_reach;
         });
}

}  // namespace

void do_chore(const Context& context) {
  std::optional<Chore>& chore = context.mode_state.chore;
  const Ticks now = context.events.now;
  if (!chore) return start_chore(context);
  if (is_pointless(context, *chore))
    chore->ends = std::min(chore->ends, now + context.tuning.hideouts.recoil);
  if (now >= chore->ends) {
    finish_chore(context, *chore);
    return chore.reset();
  }
  Body& body = context.grinny.body;
  body.velocity = {};
  body.yaw = turn_towards(body.yaw, bearing(body.position, place_of(context, *chore)),
                          context.rules.tuning.grinny.turn_rate * tick_seconds);
  if (chore->kind == ChoreKind::forcing && (now - chore->began) % blow_gap == Ticks(0))
    announce(context, *chore, event_kind::door_battered);
}

std::string_view name_of(ChoreKind kind) {
  constexpr std::array names{pose_kind::searching, pose_kind::toppling, pose_kind::forcing};
  return names.at(static_cast<std::size_t>(kind));
}

EntityId target_of(const Chore& chore) {
  return chore.kind == ChoreKind::searching ? hideout_entity(chore.target)
                                            : door_entity(chore.target);
}

}  // namespace nightshift::overtime
