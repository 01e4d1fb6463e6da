#include "server/modes/night_watch/rules/items.hpp"

#include <algorithm>

#include "server/modes/night_watch/rules/sanity.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"
#include "server/sim/perception.hpp"

namespace nightshift::night_watch {
namespace {

constexpr auto titles = std::to_array<std::string_view>(
    {"feed", "fuse", "winding key", "battery", "UV lamp", "archive key", "nerve tonic", "tape"});

std::optional<std::uint32_t> free_slot(const NightState& mode_state) {
  for (std::uint32_t slot = 0; slot < slot_count; ++slot) {
    if (in_slot(mode_state, slot) == nullptr) return slot;
  }
  return std::nullopt;
}

void report(const Context& context, std::string_view event, const Item& item) {
  context.events.name(event, item_entity(item), context.feet(), facts_of(item.kind));
}

// The item is dropped where the player stands, so the player can always reach it again.
void drop(const Context& context, Item& item) {
  item.slot.reset();
  item.position = context.feet();
  item.room = context.mode_state.room;
  report(context, event_kind::item_dropped, item);
}

std::string_view way_to_apply(const ConstContext& context, ItemKind kind) {
  if (kind == ItemKind::tonic) return "Drink";
  if (kind == ItemKind::battery) return "Change the battery";
  if (kind == ItemKind::uv_lamp) return context.mode_state.ultraviolet ? "Switch off" : "Switch on";
  return {};
}

void find_items(const ConstContext& context, Aim& aim) {
  const std::vector<Item>& items = context.mode_state.items;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (!items[index].slot)
      aim.consider(Usable::item, index, item_entity(items[index]),
                   sim::above(items[index].position, 0.3F));
  }
}

Prompt judge_item(const ConstContext& context, std::uint32_t index) {
  const std::string_view title = title_of(context.mode_state.items[index].kind);
  if (free_slot(context.mode_state)) return {true, "Take the ", title};
  return refusal(topic_kind::hands_full, "Drop something to take the ", title);
}

void take_item(const Context& context, std::uint32_t index) {
  Item& item = context.mode_state.items[index];
  item.slot = free_slot(context.mode_state);
  item.awaited = item.mislaid = false;
  report(context, event_kind::item_taken, item);
}

Prompt judge_hopper(const ConstContext& context, std::uint32_t /*index*/) {
  if (const Item* bucket = held(context.mode_state, ItemKind::feed)) {
    const bool full = bucket->uses >= context.tuning.tasks.feeds_in_bucket;
    return {!full, full ? "Your bucket is full" : "Fill the bucket"};
  }
  if (free_slot(context.mode_state)) return {true, "Take a bucket of feed"};
  return refusal(topic_kind::hands_full, "Drop something to take the feed");
}

void draw_feed(const Context& context, std::uint32_t /*index*/) {
  // The hopper takes back stray buckets, so that they cannot fill the building.
  std::vector<Item>& items = context.mode_state.items;
  const bool crowded = items.size() >= max_items;
  std::erase_if(items, [&](const Item& item) {
    return item.kind == ItemKind::feed && (item.slot || crowded);
  });
  give(context, ItemKind::feed);
}

}  // namespace

std::string_view title_of(ItemKind kind) { return name_in(titles, kind); }
Facts facts_of(ItemKind kind) { return {.item = std::string(name_in(item_names, kind))}; }

const Item* held(const NightState& mode_state, ItemKind kind) {
  const auto found = std::ranges::find_if(
      mode_state.items, [&](const Item& item) { return item.slot && item.kind == kind; });
  return found == mode_state.items.end() ? nullptr : &*found;
}

const Item* in_slot(const NightState& mode_state, std::uint32_t slot) {
  const auto found = std::ranges::find(mode_state.items, std::optional(slot), &Item::slot);
  return found == mode_state.items.end() ? nullptr : &*found;
}

bool is_free(const ConstContext& context, const Site& spot) {
  const NightState& mode_state = context.mode_state;
  const auto near = [&](glm::vec3 point) { return glm::distance(point, spot.at) < 1.5F; };
  const auto occupies = [&](const Member& member) {
    return near(member.body.walks() ? member.body.goal : member.body.position);
  };
  return !near(context.feet()) && std::ranges::none_of(mode_state.items, near, &Item::position) &&
         std::ranges::none_of(mode_state.tasks, near, &Task::position) &&
         std::ranges::none_of(mode_state.cast, occupies);
}

const Site& free_spot(const Context& context) {
  const std::vector<Site>& spots = context.building.spots;
  const std::size_t first = context.draw(spots.size());
  for (std::size_t tried = 0; tried < spots.size(); ++tried) {
    const Site& spot = spots[(first + tried) % spots.size()];
    if (is_free(context, spot)) return spot;
  }
  return spots[first];
}

Item& put_item(const Context& context, ItemKind kind, const Site& site) {
  return context.mode_state.items.emplace_back(
      Item{.kind = kind,
           .number = context.mode_state.items_made++,
           .uses = kind == ItemKind::feed ? context.tuning.tasks.feeds_in_bucket : 1,
           .position = site.at,
           .room = site.room});
}

Item& deliver(const Context& context, ItemKind kind) {
  Item& item = put_item(context, kind, free_spot(context));
  item.awaited = true;
  return item;
}

void give(const Context& context, ItemKind kind) {
  put_item(context, kind, {context.feet(), 0, context.mode_state.room});
  take_item(context, static_cast<std::uint32_t>(context.mode_state.items.size() - 1));
}

void use_up(const Context& context, ItemKind kind) {
  std::vector<Item>& items = context.mode_state.items;
  const auto item = items.begin() + (held(context.mode_state, kind) - items.data());
  if (--item->uses == 0) items.erase(item);
}

void drop_everything(const Context& context) {
  for (Item& item : context.mode_state.items) {
    if (item.slot) drop(context, item);
  }
}

void return_tools(const Context& context) {
  const auto hang = [&](ItemKind kind, const Site& hook) {
    if (held(context.mode_state, kind) != nullptr) return;
    const auto lying = std::ranges::find(context.mode_state.items, kind, &Item::kind);
    if (lying != context.mode_state.items.end()) context.mode_state.items.erase(lying);
    put_item(context, kind, hook);
  };
  hang(ItemKind::winding_key, context.building.key_hook);
  hang(ItemKind::uv_lamp, context.building.lamp_hook);
}

bool has_lamp(const ConstContext& context) {
  const std::uint32_t booth = context.building.lamp_hook.room;
  return std::ranges::any_of(context.mode_state.items, [&](const Item& item) {
    return item.kind == ItemKind::uv_lamp &&
           (item.slot || (item.room == booth && context.mode_state.room == booth));
  });
}

void switch_lamp(const Context& context) {
  context.mode_state.ultraviolet = !context.mode_state.ultraviolet;
  context.events.name(event_kind::item_applied, sim::player_entity(sim::Seat{0}), context.feet(),
                      facts_of(ItemKind::uv_lamp));
}

void run_lamp(const Context& context) {
  NightState& mode_state = context.mode_state;
  if (mode_state.ultraviolet && held(mode_state, ItemKind::uv_lamp) == nullptr &&
      mode_state.screen.kind == ScreenKind::none)
    mode_state.ultraviolet = false;
}

void offer_slots(const ConstContext& context, View& view) {
  for (const Item& item : context.mode_state.items) {
    if (!item.slot) continue;
    const std::string option = std::to_string(*item.slot + 1);
    offer(view, interaction_kind::drop, "Drop", option);
    if (const std::string_view way = way_to_apply(context, item.kind); !way.empty())
      offer(view, interaction_kind::apply, std::string(way), option);
  }
}

void work_slot(const Context& context, const Interaction& interaction) {
  std::vector<Item>& items = context.mode_state.items;
  const auto item =
      std::ranges::find(items, std::optional(number_in(interaction.option) - 1), &Item::slot);
  if (interaction.kind == interaction_kind::drop) {
    drop(context, *item);
  } else if (item->kind == ItemKind::uv_lamp) {
    switch_lamp(context);
  } else {
    if (item->kind == ItemKind::tonic)
      change_sanity(context.mode_state, context.tuning.sanity.tonic);
    if (item->kind == ItemKind::battery) context.mode_state.batteries[0].charge = 1;
    report(context, event_kind::item_applied, *item);
    items.erase(item);
  }
}

constexpr Use item_use{find_items, judge_item, take_item};
constexpr Use hopper_use{find_fixture<Usable::hopper, Fixture::hopper>, judge_hopper, draw_feed};

}  // namespace nightshift::night_watch
