#include "tools/lab/report/maps.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "shared/text/plain_text.hpp"
#include "shared/world/building_kinds.hpp"
#include "tools/lab/batch/text_format.hpp"
#include "tools/lab/modes/registry.hpp"

namespace nightshift::lab {
namespace {

constexpr int heat_layers = 10;  // the style sheet has a colour for each
constexpr std::size_t max_flights = 24;
constexpr std::size_t max_trail_points = 700;
constexpr Ticks bold_trail = std::chrono::seconds(10);

Fields at(glm::vec2 point) { return {{"x", units(point.x)}, {"y", units(point.y)}}; }

double share_of(std::size_t part, std::size_t whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
}

std::vector<std::size_t> visited_storeys(const LevelMap& level_map,
                                         std::span<const BatchStats> batches) {
  std::vector<std::size_t> storeys;
  for (std::size_t storey = 0; storey < level_map.storeys().size(); ++storey) {
    const auto went = [&](const BatchStats& batch) { return batch.sheets[storey].visited; };
    if (std::ranges::any_of(batches, went)) storeys.push_back(storey);
  }
  return storeys;
}

std::string outlines(const LevelMap& level_map, const Level& level, std::size_t storey,
                     Relief relief) {
  std::string path;
  for (const Block& block : level.blocks) {
    if (level_map.storeys().relief(block, storey) != relief) continue;
    char verb = 'M';
    for (const glm::vec2 corner : footprint(block))
      path += path_step(std::exchange(verb, 'L'), level_map.project(corner));
    path += 'Z';
  }
  return path;
}

// A name runs along a narrow room, and is made smaller to fit.
FieldList room_names(const LevelMap& level_map, const Level& level, std::size_t storey) {
  constexpr float usual_size = 21;
  constexpr float letter_width = 0.66F;  // as a share of its size
  FieldList names;
  for (const Room& room : level.rooms) {
    if (room.kind == room_kind::ramp || level_map.storey_of(room.low) != storey) continue;
    const glm::vec2 size = level_map.project(room.high) - level_map.project(room.low);
    const bool turned = size.y > 2 * size.x;
    const float room_for_each =
        (turned ? size.y : size.x) / static_cast<float>(room.name.size() + 1);
    Fields name = at(level_map.project((room.low + room.high) / 2.0F));
    name.emplace("name", plain_text(room.name));
    name.emplace("turn", turned ? "-90" : "0");
    name.emplace("size", units(std::min(usual_size, room_for_each / letter_width)));
    names.emplace_back(name);
  }
  return names;
}

Fields floor_plan(const LevelMap& level_map, const sim::Rules& rules, std::size_t storey) {
  const auto drawn = [&](Relief relief) {
    return outlines(level_map, rules.level, storey, relief);
  };
  const auto marks = [&](const std::vector<glm::vec3>& points) {
    FieldList list;
    for (const glm::vec3 point : points) {
      if (level_map.storey_of(point) == storey) list.emplace_back(at(level_map.project(point)));
    }
    return list;
  };
  FieldList zones;
  for (const Zone& zone : rules.level.zones) {
    if (level_map.storey_of(zone.at) != storey) continue;
    Fields circle = at(level_map.project(zone.at));
    circle.emplace("radius", units(zone.radius * level_map.units_per_metre()));
    zones.emplace_back(circle);
  }
  std::vector<glm::vec3> hideouts;
  if (lab_mode(rules.mode.name).display.hideout_of != nullptr) {
    for (const Hideout& hideout : hideouts_in(rules.level, rules.solids))
      hideouts.push_back(hideout.middle);
  }
  const glm::vec3 exit = rules.places.exit;
  const float sill = rules.solids.ground(exit, rules.tuning.player, {});
  return {{"storey", std::to_string(storey)},
          {"below", rules.level.rooms.empty() ? drawn(Relief::below) : ""},
          {"doors", drawn(Relief::door)},
          {"rooms", room_names(level_map, rules.level, storey)},
          {"floors", drawn(Relief::floor)},
          {"steps", drawn(Relief::platform)},
          {"ramps", drawn(Relief::ramp)},
          {"furniture", drawn(Relief::furniture)},
          {"walls", drawn(Relief::wall)},
          {"zones", zones},
          {"hideouts", marks(hideouts)},
          {"tapes", marks(rules.places.tapes)},
          {"exits", rules.places.tapes_needed > 0 ? marks({{exit.x, sill, exit.z}}) : FieldList()}};
}

// The ticks spent in a busy cell, for the top of the colour scale. The very busiest cells, such as
// the start, would swamp the rest.
double full_heat(std::span<const BatchStats> batches, Heat Sheet::* heat) {
  std::vector<double> cells;
  for (const BatchStats& batch : batches) {
    for (const Sheet& sheet : batch.sheets)
      std::ranges::copy_if(sheet.*heat, std::back_inserter(cells), [](double t) { return t > 0; });
  }
  std::ranges::sort(cells);
  return cells.empty() ? 1 : cells[cells.size() * 99 / 100];
}

// The cells that are hotter than `least`, in runs along each row.
std::string hotter_than(const Heat& heat, double least) {
  std::string path;
  for (std::size_t row = 0; row < heat_cells; ++row) {
    const auto hot = [&](std::size_t x) { return heat[row * heat_cells + x] > least; };
    for (std::size_t x = 0; x < heat_cells; ++x) {
      const std::size_t start = x;
      while (x < heat_cells && hot(x)) ++x;
      if (x > start) path += fmt::format("M{0} {1}H{2}v1H{0}", start, row, x);
    }
  }
  return path;
}

// Layers that pile up where more time was spent.
FieldList heat_map(const Heat& heat, double full) {
  FieldList layers;
  for (int layer = 0; layer < heat_layers; ++layer) {
    const double depth = static_cast<double>(layer) / heat_layers;
    layers.emplace_back(hotter_than(heat, full * depth * depth));
  }
  return layers;
}

using Clusters = std::map<std::size_t, Cluster>;

std::size_t largest_cluster(std::span<const BatchStats> batches, Clusters Sheet::* clusters) {
  std::size_t largest = 1;
  for (const BatchStats& batch : batches) {
    for (const Sheet& sheet : batch.sheets) {
      for (const auto& [cell, cluster] : sheet.*clusters)
        largest = std::max(largest, cluster.count);
    }
  }
  return largest;
}

// A circle's area grows with its count.
FieldList circles(const Clusters& clusters, std::size_t largest, std::string_view noun) {
  constexpr double least_radius = 6;
  constexpr double greatest_radius = 36;
  constexpr std::size_t least_full_count = 8;  // or a lone death would get the largest circle
  FieldList list;
  for (const auto& [cell, cluster] : clusters) {
    const double share = share_of(cluster.count, std::max(largest, least_full_count));
    Fields circle = at(cluster.centre);
    circle.emplace("radius", units(std::max(least_radius, greatest_radius * std::sqrt(share))));
    circle.emplace("count", counted(cluster.count, noun));
    list.emplace_back(circle);
  }
  return list;
}

// A jump is drawn as a curve, so that it is not mistaken for a walk.
std::string arc(glm::vec2 from, glm::vec2 to) {
  const glm::vec2 bulge = glm::vec2(to.y - from.y, from.x - to.x) * 0.15F;
  return path_step('M', from) + path_step('Q', (from + to) / 2.0F + bulge) + path_step(' ', to);
}

FieldList commonest_flights(const Sheet& sheet) {
  std::vector<Flight> flights;
  flights.reserve(sheet.flights.size());
  for (const auto& [cells, flight] : sheet.flights) flights.push_back(flight);
  std::ranges::stable_sort(flights, std::greater(), [](const Flight& one) { return one.to.count; });
  flights.resize(std::min(flights.size(), max_flights));
  FieldList list;
  for (const Flight& flight : flights) {
    const double share = share_of(flight.to.count, flights.front().to.count);
    list.emplace_back(Fields{{"arc", arc(flight.from.centre, flight.to.centre)},
                             {"opacity", fmt::format("{:.2f}", 0.2 + 0.7 * share)}});
  }
  return list;
}

struct Trails {
  std::string player;
  std::string grinny;
  std::string jumps;
};

// The pen lifts wherever someone jumps, hides or is on another storey.
Trails trails_of(const LevelMap& level_map, std::span<const Glimpse> glimpses, std::size_t storey) {
  Trails trails;
  const auto draw = [&](std::string& path, bool& pen_down, glm::vec3 feet, bool shown) {
    shown = shown && level_map.storey_of(feet) == storey;
    if (shown) path += path_step(pen_down ? 'L' : 'M', level_map.project(feet));
    pen_down = shown;
  };
  bool player_drawn = false;
  bool grinny_drawn = false;
  const Glimpse* last = nullptr;
  const std::size_t step = glimpses.size() / max_trail_points + 1;
  for (std::size_t index = (glimpses.size() - 1) % step; index < glimpses.size(); index += step) {
    const Glimpse& glimpse = glimpses[index];
    if (grinny_drawn && glimpse.teleports != last->teleports) {
      grinny_drawn = false;
      if (glimpse.afoot)
        trails.jumps += arc(level_map.project(last->grinny), level_map.project(glimpse.grinny));
    }
    if (player_drawn && glimpse.hand_overs != last->hand_overs) player_drawn = false;
    draw(trails.player, player_drawn, glimpse.player, true);
    draw(trails.grinny, grinny_drawn, glimpse.grinny, !glimpse.in_ducts);
    last = &glimpse;
  }
  return trails;
}

}  // namespace

FieldList floor_plans(const LevelMap& level_map, const sim::Rules& rules,
                      std::span<const BatchStats> batches) {
  FieldList plans;
  for (const std::size_t storey : visited_storeys(level_map, batches))
    plans.emplace_back(floor_plan(level_map, rules, storey));
  return plans;
}

FieldList storey_maps(const LevelMap& level_map, std::span<const BatchStats> batches, bool nights) {
  const std::string_view death = nights ? "capture" : "death";
  const double full_player = full_heat(batches, &Sheet::player);
  const double full_grinny = full_heat(batches, &Sheet::grinny);
  const std::size_t most_deaths = largest_cluster(batches, &Sheet::deaths);
  const std::size_t most_landings = largest_cluster(batches, &Sheet::landings);
  const std::vector<std::size_t> storeys = visited_storeys(level_map, batches);
  FieldList maps;
  for (const std::size_t storey : storeys) {
    FieldList sheets;
    for (std::size_t side = 0; side < batches.size(); ++side) {
      const Sheet& sheet = batches[side].sheets[storey];
      const auto total = [](const Clusters& clusters, std::string_view noun) {
        std::size_t count = 0;
        for (const auto& [cell, cluster] : clusters) count += cluster.count;
        return counted(count, noun);
      };
      sheets.emplace_back(Fields{
          {"letter", letter_of(side)},
          {"player_heat", heat_map(sheet.player, full_player)},
          {"grinny_heat", heat_map(sheet.grinny, full_grinny)},
          {"deaths", circles(sheet.deaths, most_deaths, death)},
          {"landings", circles(sheet.landings, most_landings, nights ? "appearance" : "landing")},
          {"flights", commonest_flights(sheet)},
          {"death_count", total(sheet.deaths, death)},
          {"jump_count", total(sheet.landings, nights ? "appearance" : "jump")}});
    }
    maps.emplace_back(
        Fields{{"storey", std::to_string(storey)},
               {"several", storeys.size() > 1},
               {"broad", level_map.size().x > level_map.size().y},
               {"height", fmt::format("{:.1f} m", level_map.storeys().heights()[storey])},
               {"cell_size", fmt::format("{}", heat_cell_size)},
               {"sheets", sheets}});
  }
  return maps;
}

Fields trail_map(const LevelMap& level_map, const GameStats& stats, Ticks moment) {
  const Glimpse& now = stats.at(moment);
  const Glimpse& before = stats.at(
      std::max(Ticks(0), moment - (stats.style->survives_captures ? 3 * bold_trail : bold_trail)));
  const std::size_t storey = level_map.storey_of(now.player);
  // The glimpses of a whole night are so far apart that its trail would run through the walls.
  const Trails whole =
      stats.style->survives_captures ? Trails() : trails_of(level_map, stats.glimpses, storey);
  const Trails lately = trails_of(level_map, {&before, &now + 1}, storey);
  Fields map{{"storey", std::to_string(storey)},
             {"player_earlier", whole.player},
             {"grinny_earlier", whole.grinny},
             {"player_lately", lately.player},
             {"grinny_lately", lately.grinny},
             {"jumps", lately.jumps},
             {"player_now", at(level_map.project(now.player))},
             {"dies", std::ranges::count(stats.captures, moment, &Capture::tick) > 0 ||
                          (stats.fell && moment == stats.end_of_play())}};
  if (!now.in_ducts && level_map.storey_of(now.grinny) == storey)
    map.emplace("grinny_now", at(level_map.project(now.grinny)));
  return map;
}

}  // namespace nightshift::lab
