#include "server/modes/overtime/rules/hands.hpp"

#include <utility>

#include "server/modes/overtime/rules/doors.hpp"
#include "server/modes/overtime/rules/hiding.hpp"
#include "server/modes/overtime/rules/rewinding.hpp"

namespace nightshift::overtime {
namespace {

// The first of these that is there is what `use` works on.
struct AtHand {
  std::optional<std::size_t> tape_player;
  std::optional<std::size_t> hideout;
  const Gate* door = nullptr;
};

AtHand at_hand(const ConstContext& context, sim::Seat seat) {
  if (context.player(seat).hidden) return {.hideout = context.watchman(seat).hideout};
  if (const auto machine =
          usable_tape_player(context.rules, context.mode_state.errand, context.state.players, seat,
                             context.state.open_doors))
    return {.tape_player = machine};
  if (const auto hideout = usable_hideout(context, seat)) return {.hideout = hideout};
  return {.door = usable_door(context, seat)};
}

std::string_view words_for_hiding(std::string_view kind) {
  if (kind == hideout_kind::locker) return "HIDE IN THE LOCKER";
  return kind == hideout_kind::table ? "HIDE UNDER THE TABLE" : "HIDE IN THE BALL PIT";
}

}  // namespace

void use_hands(const Context& context, sim::Seat seat) {
  const sim::Player& player = context.player(seat);
  if (std::exchange(context.watchman(seat).use_held, player.input.use) || !player.input.use) return;
  const AtHand thing = at_hand(context, seat);
  if (player.hidden) {
    come_out(context, seat);
  } else if (thing.hideout) {
    hide(context, seat, *thing.hideout);
  } else if (thing.door != nullptr) {
    use_door(context, seat, *thing.door);
  }
}

void show_prompt(const ConstContext& context, sim::Seat seat, Self& self) {
  if (!context.is_alive(seat)) return;
  const auto offer = [&](EntityId id, std::string_view topic, std::string_view words) {
    self.usable = id;
    self.facts.topic = topic;
    self.prompt = words;
  };
  const AtHand thing = at_hand(context, seat);
  if (thing.tape_player) {
    self.usable = sim::tape_player_entity(*thing.tape_player);
  } else if (thing.hideout) {
    const std::string_view kind = context.site.hideouts[*thing.hideout].kind;
    const bool inside = context.player(seat).hidden;
    offer(hideout_entity(*thing.hideout), inside ? prompt_topic::come_out : prompt_topic::hide,
          inside ? "COME OUT" : words_for_hiding(kind));
    self.facts.item = kind;
  } else if (thing.door != nullptr) {
    const std::size_t door = thing.door->number;
    if (context.mode_state.locked[door])
      return offer(door_entity(door), prompt_topic::locked, "LOCKED");
    const bool latched = context.mode_state.latched[door];
    offer(door_entity(door), latched ? prompt_topic::unlatch : prompt_topic::shut,
          latched ? "OPEN THE DOOR" : "SHUT THE DOOR");
  }
}

}  // namespace nightshift::overtime
