#include "server/modes/night_watch/rules/cameras.hpp"

#include <algorithm>
#include <ranges>

#include "server/modes/night_watch/rules/clues.hpp"
#include "server/modes/night_watch/rules/items.hpp"
#include "server/modes/night_watch/rules/sanity.hpp"
#include "server/modes/night_watch/rules/showings.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"
#include "server/sim/gauges.hpp"
#include "server/sim/perception.hpp"
#include "server/sim/views.hpp"

namespace nightshift::night_watch {
namespace {

constexpr float camera_pitch = from_degrees(-20);
constexpr float camera_spread = from_degrees(40);
constexpr float camera_range = 14;
constexpr float lurking_distance = 3.5F;

bool is_on_camera(const ConstContext& context, const Site& camera, glm::vec3 place,
                  std::uint32_t room) {
  const float distance = flat_distance(camera.at, place);
  return room == camera.room && distance > 2 && distance < camera_range &&
         std::abs(wrap_angle(bearing(camera.at, place) - camera.yaw)) < camera_spread &&
         !context.rules.solids.blocks_sight(camera.at, sim::above(place, 0.3F), {});
}

glm::vec3 lurking_place(const ConstContext& context, const Site& camera) {
  return std::ranges::min_element(
             context.building.waypoints, {},
             [&](const Site& site) {
               return std::pair(!is_on_camera(context, camera, site.at, site.room),
                                std::abs(glm::distance(camera.at, site.at) - lurking_distance));
             })
      ->at;
}

bool is_lurking_at(const ConstContext& context, const Site* camera) {
  const NightState& mode_state = context.mode_state;
  return mode_state.stage == Stage::office && mode_state.lurker &&
         camera == &context.building.cameras[*mode_state.lurker];
}

bool has_ambush(const NightState& mode_state) {
  return std::ranges::count(mode_state.agenda, Deed::ambush, &Occasion::deed) > 0;
}

// Grinny does not lie in wait for someone who has seen it coming.
void spot_lurker(const Context& context) {
  NightState& mode_state = context.mode_state;
  if (std::erase_if(mode_state.agenda,
                    [](const Occasion& one) { return one.deed == Deed::ambush; }) == 0)
    return;
  context.report(event_kind::spotted);
  fray_nerves(context, context.tuning.sanity.spotting);
}

}  // namespace

const Site* camera_in_use(const ConstContext& context) {
  const Screen& screen = context.mode_state.screen;
  const bool watching = screen.kind == ScreenKind::computer && screen.page == ComputerPage::cctv &&
                        context.mode_state.power;
  return watching ? &context.building.cameras[screen.chosen.value_or(0)] : nullptr;
}

void watch_camera(const Context& context, std::uint32_t camera) {
  NightState& mode_state = context.mode_state;
  mode_state.screen.chosen = camera;
  mode_state.screen.screened.reset();
  const Site* site = camera_in_use(context);
  if (site == nullptr) return;
  while (const auto clue = unfound_clue(mode_state, ClueSource::cctv, camera)) {
    discover(context, *clue);
    screen_clue(context, *clue);
  }
  for (Item& item : mode_state.items) {
    if (item.mislaid && is_on_camera(context, *site, item.position, item.room)) item.awaited = true;
  }
  if (is_lurking_at(context, site)) spot_lurker(context);
}

void describe_cameras(const ConstContext& context, Panel& panel, View& view) {
  const Site* camera = camera_in_use(context);
  if (camera == nullptr)
    return add_line(panel, line_kind::text, {}, "NO SIGNAL. The generator is down.");
  const std::vector<Site>& cameras = context.building.cameras;
  for (std::size_t index = 0; index < cameras.size(); ++index)
    offer(view, interaction_kind::camera, context.room_name(cameras[index].room),
          std::to_string(index), {.room = context.room_name(cameras[index].room)});
  panel.title = panel.facts.room = context.room_name(camera->room);
  panel.subject = camera_entity;
  for (const Item& item : context.mode_state.items) {
    if (item.mislaid && is_on_camera(context, *camera, item.position, item.room))
      add_line(panel, line_kind::text, {}, joined({"Lost property: ", title_of(item.kind), "."}), 0,
               about(topic_kind::mislaid, facts_of(item.kind)));
  }
  for (const Clue& clue : context.mode_state.mystery.clues | std::views::reverse) {
    if (clue.source != ClueSource::cctv || !clue.found || &cameras[clue.place] != camera) continue;
    panel.facts.members = facts_of(clue).members;
    return add_paragraphs(panel, clue.text);
  }
}

void post_lurker(const Context& context) {
  if (has_ambush(context.mode_state))
    context.mode_state.lurker = context.draw(context.building.cameras.size());
}

void mislay(const Context& context, ItemKind kind) {
  std::vector<const Site*> spots;
  for (const Site& spot : context.building.spots) {
    const auto shows = [&](const Site& camera) {
      return is_on_camera(context, camera, spot.at, spot.room);
    };
    if (std::ranges::any_of(context.building.cameras, shows) && is_free(context, spot))
      spots.push_back(&spot);
  }
  if (!spots.empty() && context.mode_state.items.size() < max_items)
    put_item(context, kind, *spots[context.draw(spots.size())]).mislaid = true;
}

void show_cameras(const ConstContext& context, Outlook& outlook, View& view) {
  const NightState& mode_state = context.mode_state;
  if (mode_state.stage == Stage::office && mode_state.power && mode_state.lurker &&
      has_ambush(mode_state))
    sim::add_gauge(view, gauge_kind::movement, 1);
  const Site* camera = camera_in_use(context);
  if (camera == nullptr) return;
  outlook |= context.building.in_sight[camera->room];
  Entity& entity = sim::add_entity(view, camera_entity, entity_kind::camera, camera->at);
  entity.yaw = camera->yaw;
  entity.pitch = camera_pitch;
  entity.teleports = camera->room;
  if (!is_lurking_at(context, camera)) return;
  Entity& lurker = sim::add_entity(view, lurker_entity, entity_kind::apparition,
                                   lurking_place(context, *camera));
  lurker.state = figure_name::grinny;
  lurker.yaw = bearing(lurker.position, camera->at);
}

}  // namespace nightshift::night_watch
