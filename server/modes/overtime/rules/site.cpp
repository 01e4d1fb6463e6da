#include "server/modes/overtime/rules/site.hpp"

#include <algorithm>

#include "shared/world/building_kinds.hpp"
#include "shared/world/openings.hpp"

namespace nightshift::overtime {
namespace {

std::vector<Link> links_in(const Level& level, const Physique& physique,
                           const std::vector<Gate>& doors) {
  std::vector<Link> links;
  for (const Opening& opening : openings_in(level, physique)) {
    const auto room = [&](float out) {
      return room_at(level.rooms, along(opening.middle, {opening.wall.y, opening.wall.x}, out));
    };
    Link& link = links.emplace_back(Link{{room(-doorstep), room(doorstep)}});
    for (const Gate& door : doors) {
      if (door.block.kind == door_kind::plain && door.is_within(0.1F, opening.middle))
        link.door = door.number;
    }
  }
  return links;
}

// Whether the two rooms of a link are joined by ways that are not locked.
bool are_joined(const std::vector<Link>& links, const DoorSet& locked, const Link& ends) {
  std::bitset<max_rooms> reached;
  reached.set(ends.rooms[0]);
  for (std::size_t before = 0; before != reached.count();) {
    before = reached.count();
    for (const auto& [rooms, door] : links) {
      if ((!door || !locked[*door]) && (reached[rooms[0]] || reached[rooms[1]]))
        reached.set(rooms[0]).set(rooms[1]);
    }
  }
  return reached[ends.rooms[1]];
}

}  // namespace

void adapt_level(Level& level) {
  auto doors = static_cast<std::size_t>(std::ranges::count(level.blocks, true, &Block::door));
  for (Block& block : level.blocks) {
    if (!can_fall(block) || block.door || doors == max_doors) continue;
    block.door = true;
    ++doors;
  }
}

Site survey_site(const Level& level, const sim::Tuning& tuning) {
  Site site{hideouts_in(level, Solids(level))};
  std::size_t number = 0;
  for (const Block& block : level.blocks) {
    if (!block.door) continue;
    site.furniture_doors[number] = can_fall(block);
    (can_fall(block) ? site.furniture : site.doors)
        .push_back({number++, block, glm::length(flat(block.size)) / 2});
  }
  if (!site.doors.empty()) site.links = links_in(level, tuning.grinny.physique, site.doors);
  return site;
}

void vary_site(const sim::Rules& rules, sim::State& state) {
  const Site& site = site_of(rules);
  const TrickTuning& tuning = rules.tuning.part<TrickTuning>();
  OvertimeState& mode_state = state_of(state);
  Random random{state.random.next()};
  mode_state.lamp_pattern = 1 + static_cast<std::uint32_t>(random.below(0xffff));
  mode_state.spoilt_until.resize(site.hideouts.size());
  for (const Gate& piece : site.furniture)
    state.open_doors[piece.number] = random.unit() < tuning.furniture.fallen_share;

  // The first doors to be tried are the likeliest to stay locked, so the first is drawn too.
  const std::size_t first = site.links.empty() ? 0 : random.below(site.links.size());
  for (std::size_t index = 0; index < site.links.size(); ++index) {
    const Link& link = site.links[(first + index) % site.links.size()];
    if (!link.door || random.unit() >= tuning.doors.locked_share) continue;
    mode_state.locked.set(*link.door);
    if (!are_joined(site.links, mode_state.locked, link)) mode_state.locked.reset(*link.door);
  }
}

DoorSet barred_doors(const sim::Rules& rules, const sim::State& state) {
  return (site_of(rules).furniture_doors & ~state.open_doors) | state_of(state).locked;
}

}  // namespace nightshift::overtime
