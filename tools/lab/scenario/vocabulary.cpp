#include "tools/lab/scenario/vocabulary.hpp"

#include <fmt/core.h>

#include <limits>
#include <utility>

#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"
#include "tools/lab/scenario/glossary.hpp"

namespace nightshift::lab::scenarios {
namespace {

using Quantities = decltype(Glossary::quantities);

Words event_kinds(const Scope& scope) { return scope.extension().event_kinds(); }

// In the order of Phase.
constexpr std::array<std::string_view, 4> phases{"playing", "caught", "won", "lost"};

void add_game(Quantities& all) {
  using namespace director_mood;
  all["time"] = Number([](const Moment& now) { return to_seconds(now.view().tick); });
  all["phase"] = Word{[](const Moment& now) {
                        return std::string(phases.at(static_cast<std::size_t>(now.view().phase)));
                      },
                      {phases.begin(), phases.end()}};
  all["tapes"] = Number([](const Moment& now) { return now.mind().senses.tapes; });
  all["pressure"] = Number([](const Moment& now) { return now.mind().pressure; });
  all["director"] =
      Word{[](const Moment& now) { return now.mind().director; }, words({build_up, retreat, lull})};
}

void add_grinny(Glossary& glossary) {
  Quantities& all = glossary.quantities;
  using namespace entity_state;
  add_body(glossary, "grinny", sim::grinny_entity,
           words({dormant, stalking, attacking, retreating, vanishing, hiding, emerging}));
  all["grinny.seen"] = Flag([](const Moment& now) { return now.mind().senses.seen; });
  all["grinny.why"] = Word{[](const Moment& now) { return now.mind().thought.why; }};
}

void add_player(Glossary& glossary, sim::Seat seat) {
  Quantities& all = glossary.quantities;
  using namespace entity_state;
  const std::string name = player_name(seat);
  const EntityId id = sim::player_entity(seat);
  add_body(glossary, name, id, words({alive, caught, lost, escaped}));
  all[name + ".seen"] = Flag([id](const Moment& now) {
    return std::ranges::count(now.mind().senses.players, id, &Prey::id) > 0;
  });
  all[name + ".light"] = Flag([id](const Moment& now) { return now.body(id).beam; });
  all[name + ".carrying"] = Flag([id](const Moment& now) { return now.body(id).carrying; });
  all[name + ".battery"] =
      Number([id](const Moment& now) { return now.body(id).battery.value_or(1); });
}

std::string event_of(const Call& call) { return call.one_of("event", event_kinds(call.scope)); }

Quantity distance(const Call& call) {
  return Number([from = call.place(0), to = call.place(1)](const Moment& now) {
    return flat_distance(position_of(from, now.view()), position_of(to, now.view()));
  });
}

Quantity event(const Call& call) {
  return Flag([kind = event_of(call)](const Moment& now) {
    const Moment::BatchCounter tally = now.tally_of(kind);
    return tally.count > 0 && tally.latest == now.view().tick;
  });
}

Quantity count(const Call& call) {
  return Number([kind = event_of(call)](const Moment& now) { return now.tally_of(kind).count; });
}

Quantity since(const Call& call) {
  return Number([kind = event_of(call)](const Moment& now) {
    const Moment::BatchCounter tally = now.tally_of(kind);
    return tally.count > 0 ? to_seconds(now.view().tick - tally.latest)
                           : std::numeric_limits<double>::infinity();
  });
}

Quantity heard(const Call& call) {
  return Flag(
      [kind = call.one_of("noise", call.scope.extension().noise_kinds())](const Moment& now) {
        return find_kind(now.mind().senses.noises, kind) != nullptr;
      });
}

Quantity said(const Call& call) {
  return Word{[kind = event_of(call)](const Moment& now) { return now.tally_of(kind).text; }};
}

Quantity order(const Call& call) {
  if (call.arguments.size() < 2)
    throw BadInput("order takes two events or more, as in order(growl, caught)");
  Words kinds;
  for (std::size_t index = 0; index < call.arguments.size(); ++index)
    kinds.push_back(call.word(index, "event", event_kinds(call.scope)));
  return Flag([kinds](const Moment& now) {
    std::size_t reached = 0;
    return std::ranges::all_of(kinds, [&](const std::string& kind) {
      const Moment::BatchCounter tally = now.tally_of(kind);
      return tally.first > std::exchange(reached, tally.last);
    });
  });
}

Glossary glossary_of(const Scope& scope, const Extension& extension) {
  Glossary glossary{.functions = {{"count", count},
                                  {"distance", distance},
                                  {"event", event},
                                  {"heard", heard},
                                  {"order", order},
                                  {"said", said},
                                  {"since", since}}};
  add_game(glossary.quantities);
  add_grinny(glossary);
  for (const sim::Seat seat : std::span(sim::all_seats).first(scope.players))
    add_player(glossary, seat);
  extension.add_words(glossary, scope);
  return glossary;
}

void refuse_other_modes_word(std::string_view name, const Scope& scope, const Glossary& known) {
  const auto has = [&](const Glossary& glossary) {
    return glossary.quantities.contains(name) || glossary.functions.contains(name);
  };
  if (has(known)) return;
  for (const LabMode* other : lab_modes()) {
    if (has(glossary_of(scope, other->scenario))) throw BadInput(needs_mode(name, *other));
  }
}

template <typename Map>
auto look_up(const Map& map, std::string_view what, std::string_view name) {
  if (const auto found = map.find(name); found != map.end()) return found->second;
  Words names;
  for (const auto& entry : map) names.push_back(entry.first);
  throw BadInput(unknown_word(what, name, names));
}

void refuse_absent_player(std::string_view name, const Scope& scope) {
  for (const sim::Seat seat : std::span(sim::all_seats).subspan(scope.players)) {
    if (name != player_name(seat)) continue;
    if (scope.mode->has_rivals)
      throw BadInput(fmt::format("there is no {} against this opponent", name));
    throw BadInput(
        fmt::format("there is no {}; set 'players = {}'", name, sim::index_of(seat) + 1));
  }
}

}  // namespace

Quantity quantity_named(std::string_view name, const Scope& scope) {
  refuse_absent_player(name.substr(0, name.find('.')), scope);
  const Glossary glossary = glossary_of(scope, scope.extension());
  if (glossary.functions.contains(name)) return quantity_from(name, {}, scope);
  if (std::ranges::count(event_kinds(scope), name) > 0)
    throw BadInput(fmt::format("'{0}' is an event; write event({0}) or count({0})", name));
  refuse_other_modes_word(name, scope, glossary);
  return look_up(glossary.quantities, "word", name);
}

Quantity quantity_from(std::string_view function, std::span<const Argument> arguments,
                       const Scope& scope) {
  const Glossary glossary = glossary_of(scope, scope.extension());
  refuse_other_modes_word(function, scope, glossary);
  return look_up(glossary.functions, "function", function)({function, arguments, scope});
}

EntityId body_named(std::string_view name, const Scope& scope) {
  refuse_absent_player(name, scope);
  Bodies bodies{{"grinny", sim::grinny_entity}};
  for (const sim::Seat seat : std::span(sim::all_seats).first(scope.players))
    bodies[player_name(seat)] = sim::player_entity(seat);
  bodies.merge(scope.extension().bodies());
  return look_up(bodies, "place", name);
}

std::string player_name(sim::Seat seat) {
  return seat == sim::Seat{0} ? "player" : fmt::format("player{}", sim::index_of(seat) + 1);
}

glm::vec3 point_from(std::span<const float> numbers) {
  if (numbers.size() != 2 && numbers.size() != 3) throw BadInput("a point is [x, z] or [x, y, z]");
  return {numbers.front(), numbers.size() == 3 ? numbers[1] : 0, numbers.back()};
}

}  // namespace nightshift::lab::scenarios
