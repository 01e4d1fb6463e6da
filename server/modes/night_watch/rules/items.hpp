// Things to carry: the two slots, what lies about the building, and the feed hopper.
#pragma once

#include "server/modes/night_watch/rules/interaction.hpp"

namespace nightshift::night {

// The shop stops selling while the building holds this many.
inline constexpr std::size_t max_items = 24;

std::string_view title_of(ItemKind kind);

// Null if there is none.
const Item* held(const NightState& own, ItemKind kind);
const Item* in_slot(const NightState& own, std::uint32_t slot);

// A place that the player can reach on a round, with nothing at it if there is such a one.
const Site& free_spot(const Shift& shift);

Item& put_item(const Shift& shift, ItemKind kind, const Site& site);
// To a spot drawn by lot.
Item& deliver(const Shift& shift, ItemKind kind);
// Into a free slot, or else at the player's feet.
void give(const Shift& shift, ItemKind kind);

// Spends one use of an item that is held.
void use_up(const Shift& shift, ItemKind kind);
void drop_everything(const Shift& shift);

// Puts the winding key and the UV lamp where they belong, unless they are held.
void return_tools(const Shift& shift);

// The lamp can be lit while it is held, or lies in the booth with the player.
bool has_lamp(const Facts& facts);
void switch_lamp(const Shift& shift);
void run_lamp(const Shift& shift);

// `drop` and `apply`.
void offer_slots(const Facts& facts, View& view);
void work_slot(const Shift& shift, const Interaction& interaction);

extern const Use item_use;
extern const Use hopper_use;

}  // namespace nightshift::night
