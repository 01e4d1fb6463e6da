#include "server/modes/night_watch/rules/items.hpp"

#include <algorithm>

#include "server/modes/night_watch/rules/sanity.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"
#include "server/sim/perception.hpp"

namespace nightshift::night {
namespace {

constexpr auto titles = std::to_array<std::string_view>(
    {"feed", "fuse", "winding key", "battery", "UV lamp", "archive key", "nerve tonic", "tape"});

std::optional<std::uint32_t> free_slot(const NightState& own) {
  for (std::uint32_t slot = 0; slot < slot_count; ++slot) {
    if (in_slot(own, slot) == nullptr) return slot;
  }
  return std::nullopt;
}

void report(const Shift& shift, std::string_view event, const Item& item) {
  shift.tick.say(event, item_entity(item), shift.feet(),
                 std::string(name_in(item_names, item.kind)));
}

// Where the player stands can be stood on again.
void drop(const Shift& shift, Item& item) {
  item.slot.reset();
  item.position = shift.feet();
  item.room = shift.own.room;
  report(shift, event_kind::item_dropped, item);
}

std::string_view way_to_apply(const Facts& facts, ItemKind kind) {
  if (kind == ItemKind::tonic) return "Drink";
  if (kind == ItemKind::battery) return "Change the battery";
  if (kind == ItemKind::uv_lamp) return facts.own.ultraviolet ? "Switch off" : "Switch on";
  return {};
}

void find_items(const Facts& facts, Aim& aim) {
  const std::vector<Item>& items = facts.own.items;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (!items[index].slot)
      aim.consider(Usable::item, index, item_entity(items[index]),
                   above(items[index].position, 0.3F));
  }
}

Prompt judge_item(const Facts& facts, std::uint32_t index) {
  const bool room = free_slot(facts.own).has_value();
  return {room, room ? "Take the " : "Drop something to take the ",
          title_of(facts.own.items[index].kind)};
}

void take_item(const Shift& shift, std::uint32_t index) {
  Item& item = shift.own.items[index];
  item.slot = free_slot(shift.own);
  item.awaited = false;
  report(shift, event_kind::item_taken, item);
}

Prompt judge_hopper(const Facts& facts, std::uint32_t /*index*/) {
  if (const Item* bucket = held(facts.own, ItemKind::feed)) {
    const bool full = bucket->uses >= facts.tuning.tasks.feeds_in_bucket;
    return {!full, full ? "Your bucket is full" : "Fill the bucket"};
  }
  const bool room = free_slot(facts.own).has_value();
  return {room, room ? "Take a bucket of feed" : "Drop something to take the feed"};
}

void draw_feed(const Shift& shift, std::uint32_t /*index*/) {
  // The hopper takes back stray buckets, so that they cannot fill the building.
  std::vector<Item>& items = shift.own.items;
  const bool crowded = items.size() >= max_items;
  std::erase_if(items, [&](const Item& item) {
    return item.kind == ItemKind::feed && (item.slot || crowded);
  });
  give(shift, ItemKind::feed);
}

}  // namespace

std::string_view title_of(ItemKind kind) { return name_in(titles, kind); }

const Item* held(const NightState& own, ItemKind kind) {
  const auto found = std::ranges::find_if(
      own.items, [&](const Item& item) { return item.slot && item.kind == kind; });
  return found == own.items.end() ? nullptr : &*found;
}

const Item* in_slot(const NightState& own, std::uint32_t slot) {
  const auto found = std::ranges::find(own.items, std::optional(slot), &Item::slot);
  return found == own.items.end() ? nullptr : &*found;
}

const Site& free_spot(const Shift& shift) {
  const std::vector<Site>& spots = shift.building.spots;
  const NightState& own = shift.own;
  const std::size_t first = shift.draw(spots.size());
  for (std::size_t tried = 0; tried < spots.size(); ++tried) {
    const Site& spot = spots[(first + tried) % spots.size()];
    const auto near = [&](glm::vec3 point) { return glm::distance(point, spot.at) < 1.5F; };
    const auto occupies = [&](const Member& member) {
      return near(member.body.walks() ? member.body.goal : member.body.position);
    };
    if (!near(shift.feet()) && std::ranges::none_of(own.items, near, &Item::position) &&
        std::ranges::none_of(own.tasks, near, &Task::position) &&
        std::ranges::none_of(own.cast, occupies))
      return spot;
  }
  return spots[first];
}

Item& put_item(const Shift& shift, ItemKind kind, const Site& site) {
  return shift.own.items.emplace_back(
      Item{.kind = kind,
           .number = shift.own.items_made++,
           .uses = kind == ItemKind::feed ? shift.tuning.tasks.feeds_in_bucket : 1,
           .position = site.at,
           .room = site.room});
}

Item& deliver(const Shift& shift, ItemKind kind) {
  Item& item = put_item(shift, kind, free_spot(shift));
  item.awaited = true;
  return item;
}

void give(const Shift& shift, ItemKind kind) {
  put_item(shift, kind, {shift.feet(), 0, shift.own.room});
  take_item(shift, static_cast<std::uint32_t>(shift.own.items.size() - 1));
}

void use_up(const Shift& shift, ItemKind kind) {
  std::vector<Item>& items = shift.own.items;
  const auto item = items.begin() + (held(shift.own, kind) - items.data());
  if (--item->uses == 0) items.erase(item);
}

void drop_everything(const Shift& shift) {
  for (Item& item : shift.own.items) {
    if (item.slot) drop(shift, item);
  }
}

void return_tools(const Shift& shift) {
  const auto hang = [&](ItemKind kind, const Site& hook) {
    if (held(shift.own, kind) != nullptr) return;
    const auto lying = std::ranges::find(shift.own.items, kind, &Item::kind);
    if (lying != shift.own.items.end()) shift.own.items.erase(lying);
    put_item(shift, kind, hook);
  };
  hang(ItemKind::winding_key, shift.building.key_hook);
  hang(ItemKind::uv_lamp, shift.building.lamp_hook);
}

bool has_lamp(const Facts& facts) {
  const std::uint32_t booth = facts.building.lamp_hook.room;
  return std::ranges::any_of(facts.own.items, [&](const Item& item) {
    return item.kind == ItemKind::uv_lamp &&
           (item.slot || (item.room == booth && facts.own.room == booth));
  });
}

void switch_lamp(const Shift& shift) {
  shift.own.ultraviolet = !shift.own.ultraviolet;
  shift.tick.say(event_kind::item_applied, player_entity(Seat{0}), shift.feet(),
                 std::string(item_kind::uv_lamp));
}

void run_lamp(const Shift& shift) {
  NightState& own = shift.own;
  if (own.ultraviolet && held(own, ItemKind::uv_lamp) == nullptr &&
      own.screen.kind == ScreenKind::none)
    own.ultraviolet = false;
}

void offer_slots(const Facts& facts, View& view) {
  for (const Item& item : facts.own.items) {
    if (!item.slot) continue;
    const std::string option = std::to_string(*item.slot + 1);
    offer(view, interaction_kind::drop, "Drop", option);
    if (const std::string_view way = way_to_apply(facts, item.kind); !way.empty())
      offer(view, interaction_kind::apply, std::string(way), option);
  }
}

void work_slot(const Shift& shift, const Interaction& interaction) {
  std::vector<Item>& items = shift.own.items;
  const auto item =
      std::ranges::find(items, std::optional(number_in(interaction.option) - 1), &Item::slot);
  if (interaction.kind == interaction_kind::drop) {
    drop(shift, *item);
  } else if (item->kind == ItemKind::uv_lamp) {
    switch_lamp(shift);
  } else {
    if (item->kind == ItemKind::tonic) change_sanity(shift.own, shift.tuning.sanity.tonic);
    if (item->kind == ItemKind::battery) shift.own.batteries[0].charge = 1;
    report(shift, event_kind::item_applied, *item);
    items.erase(item);
  }
}

constexpr Use item_use{find_items, judge_item, take_item};
constexpr Use hopper_use{find_fixture<Usable::hopper, Fixture::hopper>, judge_hopper, draw_feed};

}  // namespace nightshift::night
