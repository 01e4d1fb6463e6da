#include "tools/lab/report/maps.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "shared/text/plain_text.hpp"
#include "shared/modes/night_watch/kinds.hpp"
#include "tools/lab/batch/wording.hpp"

namespace nightshift {
namespace {

constexpr int heat_layers = 10;  // the style sheet has a colour for each
constexpr std::size_t max_flights = 24;
constexpr std::size_t max_trail_points = 700;
constexpr Ticks bold_trail = std::chrono::seconds(10);

Fields at(glm::vec2 point) { return {{"x", units(point.x)}, {"y", units(point.y)}}; }

double share_of(std::size_t part, std::size_t whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
}

std::vector<std::size_t> visited_storeys(const Atlas& atlas, std::span<const Survey> surveys) {
  std::vector<std::size_t> storeys;
  for (std::size_t storey = 0; storey < atlas.storeys().size(); ++storey) {
    const auto went = [&](const Survey& survey) { return survey.sheets[storey].visited; };
    if (std::ranges::any_of(surveys, went)) storeys.push_back(storey);
  }
  return storeys;
}

std::string outlines(const Atlas& atlas, const Level& level, std::size_t storey, Relief relief) {
  std::string path;
  for (const Block& block : level.blocks) {
    if (atlas.relief(block, storey) != relief) continue;
    // In a building, the walls of the floor below reach up to this one, and are no part of it.
    if (relief == Relief::floor && !level.rooms.empty() && block.kind != "floor") continue;
    char verb = 'M';
    for (const glm::vec3 corner : footprint(block))
      path += path_step(std::exchange(verb, 'L'), atlas.project(corner));
    path += 'Z';
  }
  return path;
}

// A name runs along a narrow room, and is made smaller to fit.
FieldList room_names(const Atlas& atlas, const Level& level, std::size_t storey) {
  constexpr float usual_size = 21;
  constexpr float letter_width = 0.66F;  // as a share of its size
  FieldList names;
  for (const Room& room : level.rooms) {
    if (room.kind == room_kind::ramp || atlas.storey_of(room.low) != storey) continue;
    const glm::vec2 size = atlas.project(room.high) - atlas.project(room.low);
    const bool turned = size.y > 2 * size.x;
    const float room_for_each =
        (turned ? size.y : size.x) / static_cast<float>(room.name.size() + 1);
    Fields name = at(atlas.project((room.low + room.high) / 2.0F));
    name.emplace("name", plain_text(room.name));
    name.emplace("turn", turned ? "-90" : "0");
    name.emplace("size", units(std::min(usual_size, room_for_each / letter_width)));
    names.emplace_back(name);
  }
  return names;
}

Fields floor_plan(const Atlas& atlas, const Rules& rules, std::size_t storey) {
  const auto drawn = [&](Relief relief) { return outlines(atlas, rules.level, storey, relief); };
  const auto marks = [&](const std::vector<glm::vec3>& points) {
    FieldList list;
    for (const glm::vec3 point : points) {
      if (atlas.storey_of(point) == storey) list.emplace_back(at(atlas.project(point)));
    }
    return list;
  };
  FieldList zones;
  for (const Zone& zone : rules.level.zones) {
    if (atlas.storey_of(zone.at) != storey) continue;
    Fields circle = at(atlas.project(zone.at));
    circle.emplace("radius", units(zone.radius * atlas.units_per_metre()));
    zones.emplace_back(circle);
  }
  const glm::vec3 exit = rules.places.exit;
  const float sill = rules.solids.ground(exit, rules.tuning.player, {});
  return {{"storey", std::to_string(storey)},
          {"below", rules.level.rooms.empty() ? drawn(Relief::below) : ""},
          {"doors", drawn(Relief::door)},
          {"rooms", room_names(atlas, rules.level, storey)},
          {"floors", drawn(Relief::floor)},
          {"steps", drawn(Relief::step)},
          {"ramps", drawn(Relief::ramp)},
          {"furniture", drawn(Relief::furniture)},
          {"walls", drawn(Relief::wall)},
          {"zones", zones},
          {"tapes", marks(rules.places.tapes)},
          {"exits", rules.places.tapes_needed > 0 ? marks({{exit.x, sill, exit.z}}) : FieldList()}};
}

// The ticks spent in a busy cell. The very busiest, such as the start, would drown the rest.
double full_heat(std::span<const Survey> surveys, Heat Sheet::* heat) {
  std::vector<double> cells;
  for (const Survey& survey : surveys) {
    for (const Sheet& sheet : survey.sheets)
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

std::size_t largest_cluster(std::span<const Survey> surveys, Clusters Sheet::* clusters) {
  std::size_t largest = 1;
  for (const Survey& survey : surveys) {
    for (const Sheet& sheet : survey.sheets) {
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
  constexpr std::size_t least_full_count = 8;  // or a lone death would be drawn as a massacre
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

// A curve, so that it is not taken for a walk.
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
Trails trails_of(const Atlas& atlas, std::span<const Glimpse> glimpses, std::size_t storey) {
  Trails trails;
  const auto draw = [&](std::string& path, bool& pen_down, glm::vec3 feet, bool shown) {
    shown = shown && atlas.storey_of(feet) == storey;
    if (shown) path += path_step(pen_down ? 'L' : 'M', atlas.project(feet));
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
        trails.jumps += arc(atlas.project(last->grinny), atlas.project(glimpse.grinny));
    }
    if (player_drawn && glimpse.hand_overs != last->hand_overs) player_drawn = false;
    draw(trails.player, player_drawn, glimpse.player, true);
    draw(trails.grinny, grinny_drawn, glimpse.grinny, !glimpse.in_ducts);
    last = &glimpse;
  }
  return trails;
}

}  // namespace

FieldList floor_plans(const Atlas& atlas, const Rules& rules, std::span<const Survey> surveys) {
  FieldList plans;
  for (const std::size_t storey : visited_storeys(atlas, surveys))
    plans.emplace_back(floor_plan(atlas, rules, storey));
  return plans;
}

FieldList storey_maps(const Atlas& atlas, std::span<const Survey> surveys, bool nights) {
  const std::string_view death = nights ? "capture" : "death";
  const double full_player = full_heat(surveys, &Sheet::player);
  const double full_grinny = full_heat(surveys, &Sheet::grinny);
  const std::size_t most_deaths = largest_cluster(surveys, &Sheet::deaths);
  const std::size_t most_landings = largest_cluster(surveys, &Sheet::landings);
  const std::vector<std::size_t> storeys = visited_storeys(atlas, surveys);
  FieldList maps;
  for (const std::size_t storey : storeys) {
    FieldList sheets;
    for (std::size_t side = 0; side < surveys.size(); ++side) {
      const Sheet& sheet = surveys[side].sheets[storey];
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
    maps.emplace_back(Fields{{"storey", std::to_string(storey)},
                             {"several", storeys.size() > 1},
                             {"broad", atlas.size().x > atlas.size().y},
                             {"height", fmt::format("{:.1f} m", atlas.storeys()[storey])},
                             {"cell_size", fmt::format("{}", heat_cell_size)},
                             {"sheets", sheets}});
  }
  return maps;
}

Fields trail_map(const Atlas& atlas, const Story& story, Ticks moment) {
  const Glimpse& now = story.at(moment);
  const Glimpse& before =
      story.at(std::max(Ticks(0), moment - (story.nights ? 3 * bold_trail : bold_trail)));
  const std::size_t storey = atlas.storey_of(now.player);
  // The glimpses of a whole night are so far apart that its trail would run through the walls.
  const Trails whole = story.nights ? Trails() : trails_of(atlas, story.glimpses, storey);
  const Trails lately = trails_of(atlas, {&before, &now + 1}, storey);
  Fields map{{"storey", std::to_string(storey)},
             {"player_earlier", whole.player},
             {"grinny_earlier", whole.grinny},
             {"player_lately", lately.player},
             {"grinny_lately", lately.grinny},
             {"jumps", lately.jumps},
             {"player_now", at(atlas.project(now.player))},
             {"dies", std::ranges::count(story.captures, moment, &Capture::tick) > 0}};
  if (!now.in_ducts && atlas.storey_of(now.grinny) == storey)
    map.emplace("grinny_now", at(atlas.project(now.grinny)));
  return map;
}

}  // namespace nightshift
