// Things to carry: the two slots, what lies about the building, and the feed hopper.
#pragma once

#include "server/modes/night_watch/rules/interaction.hpp"

namespace nightshift::night_watch {

// The shop stops selling while the building holds this many items.
inline constexpr std::size_t max_items = 24;

std::string_view title_of(ItemKind kind);
Facts facts_of(ItemKind kind);

// Null if there is none.
const Item* held(const NightState& mode_state, ItemKind kind);
const Item* in_slot(const NightState& mode_state, std::uint32_t slot);

// Whether nothing and nobody is at a spot, or bound for it.
bool is_free(const ConstContext& context, const Site& spot);

// A place that the player can reach on a round, and an empty place if there is any.
const Site& free_spot(const Context& context);

Item& put_item(const Context& context, ItemKind kind, const Site& site);
// Delivers an item to a random spot.
Item& deliver(const Context& context, ItemKind kind);
// Puts an item into a free slot, or else at the player's feet.
void give(const Context& context, ItemKind kind);

// Spends one use of an item that is held.
void use_up(const Context& context, ItemKind kind);
void drop_everything(const Context& context);

// Puts the winding key and the UV lamp where they belong, unless they are held.
void return_tools(const Context& context);

// The lamp can be lit while it is held, or lies in the booth with the player.
bool has_lamp(const ConstContext& context);
void switch_lamp(const Context& context);
void run_lamp(const Context& context);

// Offers the `drop` and `apply` interactions.
void offer_slots(const ConstContext& context, View& view);
void work_slot(const Context& context, const Interaction& interaction);

extern const Use item_use;
extern const Use hopper_use;

}  // namespace nightshift::night_watch
