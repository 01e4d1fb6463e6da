#include "tools/lab/modes/funhouse/scenario/vocabulary.hpp"

#include <fmt/core.h>

#include "server/modes/funhouse/rules/state.hpp"
#include "shared/text/bad_input.hpp"

namespace nightshift::lab::scenarios {
namespace {

constexpr float near_a_sill = 0.5F;

// In the order of Loudness.
Words grades() { return words({"here", "clear", "next_door", "far"}); }

Words maze_sound_kinds() { return words_in(funhouse::sound_names); }

Words with_none(Words choices) {
  choices.emplace_back(none);
  return choices;
}

std::string winner(const Moment& now) {
  const Panel* verdict = find_kind(now.view().panels, panel_kind::verdict);
  if (verdict == nullptr) return std::string(none);
  for (const funhouse::Party party : funhouse::duellists) {
    if (verdict->subject == entity_of(party)) return player_name(seat_of(party));
  }
  return verdict->subject == sim::grinny_entity ? "grinny" : "draw";
}

std::string cause(const Moment& now) {
  const Panel* verdict = find_kind(now.view().panels, panel_kind::verdict);
  return verdict != nullptr ? verdict->lines.front().kind : std::string(none);
}

void add_match(Glossary& glossary) {
  auto& all = glossary.quantities;
  all["stage"] = Word{[](const Moment& now) { return now.view().stage; },
                      words({stage_kind::seeking, stage_kind::verdict})};
  add_gauges(glossary, {gauge_kind::round, gauge_kind::rings, gauge_kind::open_rings});
  all["winner"] = Word{winner, with_none(words({"player", "player2", "grinny", "draw"}))};
  all["cause"] = Word{cause, with_none(words_in(funhouse::cause_names))};
  all["grinny.score"] =
      Number([](const Moment& now) { return reading_of(now.view(), gauge_kind::grinny_score); });
  all["grinny.braced"] = Flag([](const Moment& now) {
    const Entity* grinny = find_kind(now.view().entities, entity_kind::grinny);
    return grinny != nullptr && grinny->pose == pose_kind::hiding_face;
  });
  all["spare_bulb"] = Flag([](const Moment& now) {
    return find_kind(now.view().entities, entity_kind::bulb) != nullptr;
  });
}

void add_whereabouts(Glossary& glossary, const std::string& name, EntityId id) {
  const auto cell = [id](const Moment& now) { return hex_grid::cell_at(now.body(id).position); };
  glossary.quantities[name + ".cell"] = Number(cell);
  glossary.quantities[name + ".ring"] =
      Number([cell](const Moment& now) { return hex_grid::cells()[cell(now)].ring; });
}

void add_seeker(Glossary& glossary, sim::Seat seat) {
  auto& all = glossary.quantities;
  const std::string name = player_name(seat);
  const EntityId id = sim::player_entity(seat);
  const auto owned = [id](const Moment& now, std::string_view kind) -> const Entity& {
    return *find_owned(now.view(), kind, id);
  };
  using namespace entity_state;
  add_whereabouts(glossary, name, id);
  all[name + ".lamp"] =
      Word{[owned](const Moment& now) { return owned(now, entity_kind::lamp).state; },
           words({catching, burning, dying, dead})};
  all[name + ".brightness"] =
      Number([owned](const Moment& now) { return owned(now, entity_kind::lamp).progress; });
  all[name + ".score"] =
      Number([owned](const Moment& now) { return owned(now, entity_kind::contestant).score; });
  all[name + ".bulb"] = Flag([id](const Moment& now) { return now.body(id).carrying; });
  all[name + ".threat"] = Number([id](const Moment& now) { return now.body(id).threat; });

  const auto objective = [seat](const Moment& now) {
    const std::vector<Objective>& objectives = now.view_of(seat).objectives;
    return objectives.empty() ? std::string(none) : objectives.front().kind;
  };
  using namespace objective_kind;
  all[name + ".objective"] =
      Word{objective, with_none(words({photograph, spare_bulb, survive, move_in}))};
  const auto picture = [seat](const Moment& now) {
    const Entity* shown = find_kind(now.view_of(seat).entities, entity_kind::photograph);
    return shown != nullptr ? shown->state : std::string(none);
  };
  all[name + ".photograph"] = Word{picture, with_none(words({hit, missed}))};
}

sim::Seat player_in(const Call& call) {
  Words names;
  for (const sim::Seat seat : std::span(sim::all_seats).first(call.scope.players))
    names.push_back(player_name(seat));
  return call.word(0, "player", names) == names.front() ? sim::Seat{0} : sim::Seat{1};
}

std::size_t door_near(glm::vec3 point) {
  const std::vector<hex_grid::Doorway>& doorways = hex_grid::doorways();
  const auto distance = [&](const hex_grid::Doorway& one) {
    return flat_distance(one.sill, point);
  };
  const auto nearest = std::ranges::min_element(doorways, {}, distance);
  if (distance(*nearest) > near_a_sill) {
    throw BadInput(
        fmt::format("there is no sill at [{:g}, {:g}]; the nearest is at [{:.2f}, {:.2f}]", point.x,
                    point.z, nearest->sill.x, nearest->sill.z));
  }
  return static_cast<std::size_t>(nearest - doorways.begin());
}

std::size_t door_in(const Call& call) {
  if (call.arguments.size() != 1 || !std::holds_alternative<glm::vec3>(call.arguments[0]))
    throw BadInput(fmt::format("{0} takes a sill, as in {0}([0, -2.3])", call.function));
  return door_near(std::get<glm::vec3>(call.arguments[0]));
}

Quantity door(const Call& call) {
  const auto state = [number = door_in(call)](const Moment& now) -> std::string {
    const Entity* moving = find_entity(now.view(), door_entity(number));
    // The doors in a photograph have no state.
    if (moving != nullptr && !moving->state.empty()) return moving->state;
    return now.view().maze_doors[number] ? "shut" : "wall";
  };
  using namespace entity_state;
  return Word{state, words({"wall", "shut", eased, shoved, closing})};
}

Quantity swing(const Call& call) {
  return Number([number = door_in(call)](const Moment& now) {
    const Entity* moving = find_entity(now.view(), door_entity(number));
    return moving != nullptr ? moving->progress : 0;
  });
}

Quantity sees(const Call& call) {
  if (call.arguments.size() != 2)
    throw BadInput("sees takes a player, and a body or a sill, as in sees(player, grinny)");
  const sim::Seat seat = player_in(call);
  const Place thing = call.place(1);
  const EntityId* body = std::get_if<EntityId>(&thing);
  const EntityId id = body != nullptr ? *body : door_entity(door_near(std::get<glm::vec3>(thing)));
  return Flag(
      [seat, id](const Moment& now) { return find_entity(now.view_of(seat), id) != nullptr; });
}

Quantity hears(const Call& call) {
  if (call.arguments.size() < 2 || call.arguments.size() > 4) {
    throw BadInput(
        "hears takes a player and a sound, and then a grade or a sill or both, as in "
        "hears(player, wheeze, next_door)");
  }
  const EntityId player = sim::player_entity(player_in(call));
  const std::string kind = call.word(1, "sound", maze_sound_kinds());
  std::optional<std::uint32_t> grade;
  std::optional<glm::vec3> sill;
  for (std::size_t index = 2; index < call.arguments.size(); ++index) {
    const auto* point = std::get_if<glm::vec3>(&call.arguments[index]);
    if (point != nullptr ? sill.has_value() : grade.has_value())
      throw BadInput("hears takes one grade and one sill at most");
    if (point != nullptr) {
      sill = hex_grid::doorways()[door_near(*point)].sill;
    } else {
      const Words all = grades();
      grade = std::ranges::find(all, call.word(index, "grade", all)) - all.begin();
    }
  }
  return Flag([player, kind, grade, sill](const Moment& now) {
    return std::ranges::any_of(now.events(), [&](const Event& event) {
      return event.kind == kind && event.is_for(player) && event.entity == EntityId::none &&
             grade.value_or(event.count) == event.count &&
             sill.value_or(event.position) == event.position;
    });
  });
}

}  // namespace

void add_maze_words(Glossary& glossary, const Scope& scope) {
  add_match(glossary);
  using namespace entity_state;
  add_body(glossary, "grinny", sim::grinny_entity,
           words({absent_state, dormant, stalking, startled, attacking}));
  add_whereabouts(glossary, "grinny", sim::grinny_entity);
  for (const sim::Seat seat :
       std::span(sim::all_seats).first(std::min(scope.players, funhouse::duellists.size())))
    add_seeker(glossary, seat);
  glossary.functions.insert({{"door", door}, {"hears", hears}, {"sees", sees}, {"swing", swing}});
}

Words maze_event_kinds() {
  using namespace event_kind;
  Words kinds = words({door_eased, lamp_caught, sighted, dry_click, bulb_appeared, bulb_taken,
                       maze_opened, ring_warning, ring_closed, grinny_came, verdict, caught});
  std::ranges::move(maze_sound_kinds(), std::back_inserter(kinds));
  return kinds;
}

Words maze_noise_kinds() { return maze_sound_kinds(); }

}  // namespace nightshift::lab::scenarios
