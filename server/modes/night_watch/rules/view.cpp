#include "server/modes/night_watch/rules/view.hpp"

#include <algorithm>

#include "server/modes/night_watch/rules/cameras.hpp"
#include "server/modes/night_watch/rules/cast.hpp"
#include "server/modes/night_watch/rules/checkpoint/booth.hpp"
#include "server/modes/night_watch/rules/clues.hpp"
#include "server/modes/night_watch/rules/finale.hpp"
#include "server/modes/night_watch/rules/interaction.hpp"
#include "server/modes/night_watch/rules/items.hpp"
#include "server/modes/night_watch/rules/objectives.hpp"
#include "server/modes/night_watch/rules/sanity.hpp"
#include "server/modes/night_watch/rules/scares/scares.hpp"
#include "server/modes/night_watch/rules/screens.hpp"
#include "server/modes/night_watch/rules/showings.hpp"
#include "server/modes/night_watch/rules/tasks.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"
#include "server/sim/gauges.hpp"
#include "server/sim/perception.hpp"
#include "server/sim/views.hpp"

namespace nightshift::night_watch {
namespace {

constexpr float unmasking_range = 9;
constexpr float earshot = 25;  // how far a chore can be heard; the player finds it by its noise

bool gives_itself_away(const ConstContext& context, std::uint32_t index, bool spectator) {
  const glm::vec3 head = sim::above(context.mode_state.cast[index].body.position, 1.6F);
  const NightState& mode_state = context.mode_state;
  if (index != mode_state.mystery.possessed()) return false;
  if (mode_state.finale.unmasked || context.state.tick < mode_state.mystery.unmasked_until)
    return true;
  if (mode_state.stage != Stage::rage) return false;
  if (spectator && context.mode_state.choices.candid) return true;
  return glm::distance(head, context.eye()) < unmasking_range && context.has_line_to(head);
}

std::string_view state_of(const ConstContext& context, std::uint32_t index) {
  const NightState& mode_state = context.mode_state;
  const Member& member = mode_state.cast[index];
  if (!member.lives()) return member.body.walks() ? entity_state::prowling : entity_state::husk;
  if (mode_state.focus.entity == member_entity(index) && mode_state.focus.effort > Ticks(0))
    return entity_state::tended;
  if (member.habit == Habit::following) return entity_state::following;
  if (member.body.walks()) return entity_state::walking;
  if (member.habit == Habit::astray) return entity_state::astray;
  if (is_open(mode_state, TaskKind::wind, index)) return entity_state::run_down;
  return is_open(mode_state, TaskKind::feed, index) ? entity_state::hungry : entity_state::idle;
}

void show_cast(const ConstContext& context, const Outlook& outlook, bool spectator, View& view) {
  for (std::uint32_t index = 0; index < cast_size; ++index) {
    const Member& member = context.mode_state.cast[index];
    if (!outlook[member.body.room]) continue;
    Entity& entity =
        show_walker(view, member_entity(index), entity_kind::cast, member.body, radius_of(member));
    entity.state = gives_itself_away(context, index, spectator) ? entity_state::raging
                                                                : state_of(context, index);
    entity.since = member.since;
    entity.look = index;
    if (member.habit == Habit::following) entity.pose = pose_in_finale(context);
    if (member.habit == Habit::home) entity.pose = pose_of_troupe(context);
  }
}

void show_things(const ConstContext& context, const Outlook& outlook, View& view) {
  const NightState& mode_state = context.mode_state;
  for (const Item& item : mode_state.items) {
    if (!item.slot && outlook[item.room])
      sim::add_entity(view, item_entity(item), entity_kind::item, item.position).state =
          name_in(item_names, item.kind);
  }
  for (std::size_t index = 0; index < mode_state.tasks.size(); ++index) {
    const Task& task = mode_state.tasks[index];
    if (task.kind == TaskKind::chore && task.status != Status::done &&
        (outlook[task.room] || glm::distance(task.position, context.feet()) < earshot))
      sim::add_entity(view, chore_entity(index), entity_kind::chore, task.position).state =
          chore_names.at(task.subject);
  }
  for (std::size_t index = 0; index < mode_state.mystery.clues.size(); ++index) {
    const Clue& clue = mode_state.mystery.clues[index];
    if (clue.source != ClueSource::mark || !outlook[context.building.bays[clue.place].room])
      continue;
    sim::add_entity(view, mark_entity(index), entity_kind::mark, place_of_mark(context, index))
        .yaw = context.building.bays[clue.place].yaw;
  }
  for (std::size_t index = 0; index < fixture_names.size(); ++index) {
    const Site& site = context.building.fixtures[index];
    if (!outlook[site.room]) continue;
    Entity& entity = sim::add_entity(view, fixture_entity(index), fixture_names.at(index), site.at);
    entity.yaw = site.yaw;
    if (static_cast<Fixture>(index) == Fixture::generator)
      entity.state = mode_state.power ? entity_state::running : entity_state::failed;
  }
}

void show_phantom(const ConstContext& context, View& view) {
  const Phantom& phantom = context.mode_state.phantom;
  if (context.state.tick >= phantom.until) return;
  Entity& entity = sim::add_entity(view, phantom_entity, entity_kind::phantom, phantom.position);
  entity.state = phantom_guises.at(phantom.guise);
  entity.yaw = phantom.yaw;
  entity.since = phantom.since;
  entity.until = phantom.until;
}

void show_gauges(const ConstContext& context, View& view) {
  const NightState& mode_state = context.mode_state;
  const Ticks left = std::max(context.tuning.round.length - mode_state.clock.elapsed, Ticks(0));
  sim::add_gauge(view, gauge_kind::night, mode_state.clock.night + 1);
  sim::add_gauge(view, gauge_kind::clock, mode_state.clock.second());
  sim::add_countdown(view, gauge_kind::time_left, left);
  sim::add_gauge(view, gauge_kind::sanity, sanity_reading(mode_state));
  sim::add_gauge(view, gauge_kind::standing, std::clamp(mode_state.standing, 0, 100));
  sim::add_gauge(view, gauge_kind::money, mode_state.money);
  sim::add_gauge(view, gauge_kind::power, mode_state.power);
}

void show_belt(const NightState& mode_state, View& view) {
  Panel& slots = add_panel(view, panel_kind::slots);
  slots.lines.reserve(slot_count);
  for (std::uint32_t slot = 0; slot < slot_count; ++slot) {
    if (const Item* item = in_slot(mode_state, slot)) {
      add_line(slots, name_in(item_names, item->kind), std::string(title_of(item->kind)), {},
               item->uses);
    } else {
      add_line(slots, line_kind::empty, {}, {});
    }
  }
  Panel& pager = add_panel(view, panel_kind::pager);
  pager.lines.reserve(mode_state.pager.size());
  for (const Page& page : mode_state.pager)
    add_line(pager, line_kind::text, {}, page.text, page.tick.count(), page.facts);
}

}  // namespace

Entity& show_walker(View& view, EntityId id, std::string_view kind, const Walker& walker,
                    float radius) {
  Entity& entity = sim::add_entity(view, id, kind, walker.position);
  entity.yaw = walker.yaw;
  entity.teleports = walker.teleports;
  entity.radius = radius;
  return entity;
}

void add_to_view(const ConstContext& context, bool spectator, View& view) {
  const NightState& mode_state = context.mode_state;
  if (const auto player =
          std::ranges::find(view.entities, sim::player_entity(sim::Seat{0}), &Entity::id);
      player != view.entities.end()) {
    player->battery = mode_state.batteries[0].charge;
    player->teleports = mode_state.teleports;
    player->ultraviolet = mode_state.ultraviolet;
  }
  Outlook outlook = spectator ? Outlook().set() : context.building.in_sight[mode_state.room];
  show_cameras(context, outlook, view);
  show_cast(context, outlook, spectator, view);
  show_crew(context, outlook, view);
  show_things(context, outlook, view);

  view.stage = name_in(stage_names, mode_state.stage);
  view.hunted |= mode_state.finale.unmasked && mode_state.stage == Stage::finale;
  show_gauges(context, view);
  show_scare(context, view);
  show_belt(mode_state, view);
  list_objectives(context, view.objectives);
  show_screen(context, view);
  show_footage(context, view);
  if (spectator && mode_state.choices.candid) disclose(context, view);
  if (spectator) return;
  show_phantom(context, view);
  show_prompt(context, *view.self);
}

}  // namespace nightshift::night_watch
