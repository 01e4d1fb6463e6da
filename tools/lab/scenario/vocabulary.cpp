#include "tools/lab/scenario/vocabulary.hpp"

#include <fmt/core.h>

#include <limits>

#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::scenarios {
namespace {

using Words = std::vector<std::string>;
using Quantities = std::map<std::string, Quantity, std::less<>>;

Words words(std::initializer_list<std::string_view> list) { return {list.begin(), list.end()}; }

Words event_kinds() {
  using namespace event_kind;
  return words({tape_collected, exit_opened, grinny_woke, whisper, teleport, flicker_warning,
                caught, escaped, tape_appeared, tape_taken, tape_loaded, tape_rewound, battery_low,
                battery_dead, growl, vent_entered, duct_thump, vent_rattle});
}

Words noise_kinds() {
  using namespace noise_kind;
  return words({steps, beam, ball_pit, rewind});
}

// In the order of Phase.
constexpr std::array<std::string_view, 4> phases{"playing", "caught", "won", "lost"};

void add_game(Quantities& all) {
  using namespace director_mood;
  all["time"] = Number([](const Moment& now) { return to_seconds(now.view().tick); });
  all["phase"] =
      Word{[](const Moment& now) { return phases.at(static_cast<std::size_t>(now.view().phase)); },
           {phases.begin(), phases.end()}};
  all["tapes"] = Number([](const Moment& now) { return now.mind().senses.tapes; });
  all["pressure"] = Number([](const Moment& now) { return now.mind().pressure; });
  all["director"] = Word{[](const Moment& now) { return std::string_view(now.mind().director); },
                         words({build_up, retreat, lull})};
}

void add_body(Quantities& all, const std::string& name, EntityId id, Words states) {
  all[name + ".x"] = Number([id](const Moment& now) { return now.body(id).position.x; });
  all[name + ".y"] = Number([id](const Moment& now) { return now.body(id).position.y; });
  all[name + ".z"] = Number([id](const Moment& now) { return now.body(id).position.z; });
  all[name + ".speed"] = Number([id](const Moment& now) { return now.speed_of(id); });
  all[name + ".moved"] = Number([id](const Moment& now) { return now.distance_from_start(id); });
  all[name + ".state"] = Word{
      [id](const Moment& now) { return std::string_view(now.body(id).state); }, std::move(states)};
}

void add_grinny(Quantities& all) {
  using namespace entity_state;
  add_body(all, "grinny", grinny_entity,
           words({dormant, stalking, attacking, retreating, vanishing, hiding, emerging}));
  all["grinny.seen"] = Flag([](const Moment& now) { return now.mind().senses.seen; });
  all["grinny.why"] =
      Word{[](const Moment& now) { return std::string_view(now.mind().thought.why); }};
}

void add_player(Quantities& all, Seat seat) {
  using namespace entity_state;
  const std::string name = player_name(seat);
  const EntityId id = player_entity(seat);
  add_body(all, name, id, words({alive, caught, lost, escaped}));
  all[name + ".seen"] = Flag([id](const Moment& now) {
    return std::ranges::count(now.mind().senses.players, id, &Prey::id) > 0;
  });
  all[name + ".light"] = Flag([id](const Moment& now) { return now.body(id).beam; });
  all[name + ".carrying"] = Flag([id](const Moment& now) { return now.body(id).carrying; });
  all[name + ".battery"] =
      Number([id](const Moment& now) { return now.body(id).battery.value_or(1); });
}

// A function's arguments, which check themselves as they are taken.
struct Call {
  std::string_view function;
  std::span<const Argument> arguments;
  std::size_t players;

  std::string one_of(std::string_view what, const Words& choices) const {
    if (arguments.size() != 1 || !std::holds_alternative<std::string>(arguments[0])) {
      throw BadInput(fmt::format("{0} takes one {1}, as in {0}({2})", function, what, choices[0]));
    }
    const auto& word = std::get<std::string>(arguments[0]);
    if (std::ranges::count(choices, word) == 0) throw BadInput(unknown_word(what, word, choices));
    return word;
  }

  std::string event() const { return one_of("event", event_kinds()); }

  Place place(std::size_t index) const {
    if (arguments.size() != 2)
      throw BadInput(fmt::format("{0} takes two places, as in {0}(grinny, [3, -8])", function));
    if (const auto* point = std::get_if<glm::vec3>(&arguments[index])) return *point;
    return body_named(std::get<std::string>(arguments[index]), players);
  }
};

Quantity distance(const Call& call) {
  return Number([from = call.place(0), to = call.place(1)](const Moment& now) {
    return flat_distance(position_of(from, now.view()), position_of(to, now.view()));
  });
}

Quantity event(const Call& call) {
  return Flag([kind = call.event()](const Moment& now) {
    const Moment::Tally tally = now.tally_of(kind);
    return tally.count > 0 && tally.latest == now.view().tick;
  });
}

Quantity count(const Call& call) {
  return Number([kind = call.event()](const Moment& now) { return now.tally_of(kind).count; });
}

Quantity since(const Call& call) {
  return Number([kind = call.event()](const Moment& now) {
    const Moment::Tally tally = now.tally_of(kind);
    return tally.count > 0 ? to_seconds(now.view().tick - tally.latest)
                           : std::numeric_limits<double>::infinity();
  });
}

Quantity heard(const Call& call) {
  return Flag([kind = call.one_of("noise", noise_kinds())](const Moment& now) {
    return find_kind(now.mind().senses.noises, kind) != nullptr;
  });
}

using Functions = std::map<std::string, Quantity (*)(const Call&), std::less<>>;

Functions functions() {
  return {{"count", count},
          {"distance", distance},
          {"event", event},
          {"heard", heard},
          {"since", since}};
}

template <typename Map>
auto look_up(const Map& map, std::string_view what, std::string_view name) {
  if (const auto found = map.find(name); found != map.end()) return found->second;
  Words names;
  for (const auto& entry : map) names.push_back(entry.first);
  throw BadInput(unknown_word(what, name, names));
}

void refuse_absent_player(std::string_view name, std::size_t players) {
  for (const Seat seat : std::span(all_seats).subspan(players)) {
    if (name != player_name(seat)) continue;
    throw BadInput(fmt::format("there is no {}; set 'players = {}'", name, index_of(seat) + 1));
  }
}

}  // namespace

Quantity quantity_named(std::string_view name, std::size_t players) {
  refuse_absent_player(name.substr(0, name.find('.')), players);
  if (functions().contains(name)) return quantity_from(name, {}, players);
  if (std::ranges::count(event_kinds(), name) > 0)
    throw BadInput(fmt::format("'{0}' is an event; write event({0}) or count({0})", name));
  Quantities all;
  add_game(all);
  add_grinny(all);
  for (const Seat seat : std::span(all_seats).first(players)) add_player(all, seat);
  return look_up(all, "word", name);
}

Quantity quantity_from(std::string_view function, std::span<const Argument> arguments,
                       std::size_t players) {
  return look_up(functions(), "function", function)({function, arguments, players});
}

EntityId body_named(std::string_view name, std::size_t players) {
  refuse_absent_player(name, players);
  std::map<std::string, EntityId, std::less<>> bodies{{"grinny", grinny_entity}};
  for (const Seat seat : std::span(all_seats).first(players))
    bodies[player_name(seat)] = player_entity(seat);
  return look_up(bodies, "place", name);
}

std::string player_name(Seat seat) {
  return seat == Seat{0} ? "player" : fmt::format("player{}", index_of(seat) + 1);
}

glm::vec3 point_from(std::span<const float> numbers) {
  if (numbers.size() != 2 && numbers.size() != 3) throw BadInput("a point is [x, z] or [x, y, z]");
  return {numbers.front(), numbers.size() == 3 ? numbers[1] : 0, numbers.back()};
}

}  // namespace nightshift::scenarios
