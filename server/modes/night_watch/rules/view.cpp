#include "server/modes/night_watch/rules/view.hpp"

#include <algorithm>

#include "server/modes/night_watch/rules/cast.hpp"
#include "server/modes/night_watch/rules/checkpoint/booth.hpp"
#include "server/modes/night_watch/rules/clues.hpp"
#include "server/modes/night_watch/rules/computer.hpp"
#include "server/modes/night_watch/rules/items.hpp"
#include "server/modes/night_watch/rules/objectives.hpp"
#include "server/modes/night_watch/rules/sanity.hpp"
#include "server/modes/night_watch/rules/screens.hpp"
#include "server/modes/night_watch/rules/tasks.hpp"
#include "server/modes/night_watch/rules/interaction.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"
#include "server/sim/gauges.hpp"
#include "server/sim/perception.hpp"
#include "server/sim/views.hpp"

namespace nightshift::night {
namespace {

constexpr float camera_pitch = from_degrees(-20);
constexpr float unmasking_range = 9;
constexpr float earshot = 25;  // of a chore, which is to be found by its noise

bool gives_itself_away(const Facts& facts, std::uint32_t index, bool spectator) {
  const glm::vec3 head = above(facts.own.cast[index].body.position, 1.6F);
  if (facts.own.stage != Stage::rage || index != facts.own.mystery.possessed()) return false;
  if (spectator && facts.own.choices.candid) return true;
  return glm::distance(head, facts.eye()) < unmasking_range && facts.has_line_to(head);
}

std::string_view state_of(const Facts& facts, std::uint32_t index) {
  const NightState& own = facts.own;
  const Member& member = own.cast[index];
  if (!member.lives()) return member.body.walks() ? entity_state::prowling : entity_state::husk;
  if (own.focus.entity == member_entity(index) && own.focus.effort > Ticks(0))
    return entity_state::tended;
  if (member.habit == Habit::following) return entity_state::following;
  if (member.body.walks()) return entity_state::walking;
  if (member.habit == Habit::astray) return entity_state::astray;
  if (is_open(own, TaskKind::wind, index)) return entity_state::run_down;
  return is_open(own, TaskKind::feed, index) ? entity_state::hungry : entity_state::idle;
}

void show_cast(const Facts& facts, const Outlook& outlook, bool spectator, View& view) {
  for (std::uint32_t index = 0; index < cast_size; ++index) {
    const Member& member = facts.own.cast[index];
    if (!outlook[member.body.room]) continue;
    Entity& entity =
        show_walker(view, member_entity(index), entity_kind::cast, member.body, radius_of(member));
    entity.state =
        gives_itself_away(facts, index, spectator) ? entity_state::raging : state_of(facts, index);
    entity.since = member.since;
    entity.look = index;
  }
}

void show_things(const Facts& facts, const Outlook& outlook, View& view) {
  const NightState& own = facts.own;
  for (const Item& item : own.items) {
    if (!item.slot && outlook[item.room])
      add_entity(view, item_entity(item), entity_kind::item, item.position).state =
          name_in(item_names, item.kind);
  }
  for (std::size_t index = 0; index < own.tasks.size(); ++index) {
    const Task& task = own.tasks[index];
    if (task.kind == TaskKind::chore && task.status != Status::done &&
        (outlook[task.room] || glm::distance(task.position, facts.feet()) < earshot))
      add_entity(view, chore_entity(index), entity_kind::chore, task.position).state =
          chore_names.at(task.subject);
  }
  for (std::size_t index = 0; index < own.mystery.clues.size(); ++index) {
    const Clue& clue = own.mystery.clues[index];
    if (clue.source != ClueSource::mark || !outlook[facts.building.bays[clue.place].room]) continue;
    add_entity(view, mark_entity(index), entity_kind::mark, place_of_mark(facts, index)).yaw =
        facts.building.bays[clue.place].yaw;
  }
  for (std::size_t index = 0; index < fixture_names.size(); ++index) {
    const Site& site = facts.building.fixtures[index];
    if (!outlook[site.room]) continue;
    Entity& entity = add_entity(view, fixture_entity(index), fixture_names.at(index), site.at);
    entity.yaw = site.yaw;
    if (static_cast<Fixture>(index) == Fixture::generator)
      entity.state = own.power ? entity_state::running : entity_state::failed;
  }
}

void show_camera(const Site& camera, View& view) {
  Entity& entity = add_entity(view, camera_entity, entity_kind::camera, camera.at);
  entity.yaw = camera.yaw;
  entity.pitch = camera_pitch;
  entity.teleports = camera.room;
}

void show_phantom(const Facts& facts, View& view) {
  const Phantom& phantom = facts.own.phantom;
  if (facts.state.tick >= phantom.until) return;
  Entity& entity = add_entity(view, phantom_entity, entity_kind::phantom, phantom.position);
  entity.state = phantom_guises.at(phantom.guise);
  entity.yaw = phantom.yaw;
  entity.since = phantom.since;
  entity.until = phantom.until;
}

void show_gauges(const Facts& facts, View& view) {
  const NightState& own = facts.own;
  const Ticks left = std::max(facts.tuning.round.length - own.clock.elapsed, Ticks(0));
  add_gauge(view, gauge_kind::night, own.clock.night + 1);
  add_gauge(view, gauge_kind::clock, own.clock.second());
  add_countdown(view, gauge_kind::time_left, left);
  add_gauge(view, gauge_kind::sanity, sanity_reading(own));
  add_gauge(view, gauge_kind::standing, std::clamp(own.standing, 0, 100));
  add_gauge(view, gauge_kind::money, own.money);
  add_gauge(view, gauge_kind::power, own.power);
}

void show_belt(const NightState& own, View& view) {
  Panel& slots = add_panel(view, panel_kind::slots);
  slots.lines.reserve(slot_count);
  for (std::uint32_t slot = 0; slot < slot_count; ++slot) {
    if (const Item* item = in_slot(own, slot)) {
      add_line(slots, name_in(item_names, item->kind), std::string(title_of(item->kind)), {},
               item->uses);
    } else {
      add_line(slots, line_kind::empty, {}, {});
    }
  }
  Panel& pager = add_panel(view, panel_kind::pager);
  pager.lines.reserve(own.pager.size());
  for (const Page& page : own.pager)
    add_line(pager, line_kind::text, {}, page.text, page.tick.count());
}

}  // namespace

Entity& show_walker(View& view, EntityId id, std::string_view kind, const Walker& walker,
                    float radius) {
  Entity& entity = add_entity(view, id, kind, walker.position);
  entity.yaw = walker.yaw;
  entity.teleports = walker.teleports;
  entity.radius = radius;
  return entity;
}

void show(const Facts& facts, bool spectator, View& view) {
  const NightState& own = facts.own;
  if (const auto player = std::ranges::find(view.entities, player_entity(Seat{0}), &Entity::id);
      player != view.entities.end()) {
    player->battery = own.batteries[0].charge;
    player->teleports = own.teleports;
    player->ultraviolet = own.ultraviolet;
  }
  Outlook outlook = spectator ? Outlook().set() : facts.building.in_sight[own.room];
  if (const Site* camera = camera_in_use(facts)) {
    outlook |= facts.building.in_sight[camera->room];
    show_camera(*camera, view);
  }
  show_cast(facts, outlook, spectator, view);
  show_crew(facts, outlook, view);
  show_things(facts, outlook, view);

  view.stage = name_in(stage_names, own.stage);
  show_gauges(facts, view);
  show_belt(own, view);
  list_objectives(facts, view.objectives);
  show_screen(facts, view);
  if (spectator && own.choices.candid) disclose(facts, view);
  if (spectator) return;
  show_phantom(facts, view);
  show_prompt(facts, *view.self);
}

}  // namespace nightshift::night
