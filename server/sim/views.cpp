#include "server/sim/views.hpp"

#include "server/sim/perception.hpp"
#include "server/sim/step.hpp"

namespace nightshift {
namespace {

// A thing is sent while it is this close to coming into sight, so that it is already there when a
// player with a slow connection turns the corner.
constexpr float latency_margin = 1.5F;

// What a viewer could see by turning round. The view cone plays no part: a turn is instant.
class Vantage {
 public:
  Vantage(const Rules& rules, const State& state, std::optional<Seat> seat)
      : rules_(rules), state_(state), seat_(seat) {}

  bool sees(glm::vec3 point) const {
    if (!seat_) return true;
    const Player& own = state_.players[index_of(*seat_)];
    if (own.fate != Fate::lost) return sees_from(own, point);
    // A player who has been taken watches through the others' eyes.
    return std::ranges::any_of(state_.players, [&](const Player& other) {
      return other.fate != Fate::vacant && other.fate != Fate::lost && sees_from(other, point);
    });
  }

 private:
  bool sees_from(const Player& player, glm::vec3 point) const {
    const glm::vec3 eye = above(player.body.position, rules_.tuning.player.eye_height);
    const float distance = flat_distance(eye, point);
    if (distance > rules_.level.sight + latency_margin) return false;
    if (clear(eye, point)) return true;
    if (distance == 0) return false;
    const glm::vec3 aside =
        glm::vec3(eye.z - point.z, 0, point.x - eye.x) * (latency_margin / distance);
    const auto round_corner = [&](glm::vec3 shift) {
      return (clear(eye, eye + shift) && clear(eye + shift, point)) ||
             (clear(point, point + shift) && clear(eye, point + shift));
    };
    return round_corner(aside) || round_corner(-aside);
  }

  bool clear(glm::vec3 from, glm::vec3 to) const {
    return !rules_.solids.blocks_sight(from, to, state_.open_doors);
  }

  const Rules& rules_;
  const State& state_;
  std::optional<Seat> seat_;
};

Entity& add_entity(View& view, EntityId id, std::string_view kind, glm::vec3 position) {
  return view.entities.emplace_back(
      Entity{.id = id, .kind = std::string(kind), .position = position});
}

void add_players(const Rules& rules, const State& state, View& view) {
  // Players are on one side, so they always know where the others are.
  for (const Seat seat : all_seats) {
    const Player& player = state.players[index_of(seat)];
    if (player.fate == Fate::vacant) continue;
    Entity& entity =
        add_entity(view, player_entity(seat), entity_kind::player, player.body.position);
    entity.state = name_of(player.fate);
    entity.since = player.since;
    if (player.fate == Fate::caught) entity.until = player.since + rules.tuning.grinny.death_time;
    entity.yaw = player.body.yaw;
    entity.pitch = player.body.pitch;
    entity.light = player.flashlight.on;
    entity.beam = player.flashlight.shining;
    entity.threat = threat_to(rules, player, state.grinny);
  }
}

void add_grinny(const Rules& rules, const Grinny& grinny, const Vantage& vantage, View& view) {
  const Physique& physique = rules.tuning.grinny.physique;
  const glm::vec3 feet = grinny.body.position;
  if (!grinny.seen && !vantage.sees(above(feet, physique.height)) &&
      !vantage.sees(above(feet, physique.step_height))) {
    return;
  }
  Entity& entity = add_entity(view, grinny_entity, entity_kind::grinny, feet);
  entity.state = name_of(grinny.state);
  entity.since = grinny.since;
  entity.yaw = grinny.body.yaw;
  entity.radius = physique.radius;
  entity.teleports = grinny.teleports;
}

void add_progress(const Rules& rules, const Progress& progress, const Vantage& vantage,
                  View& view) {
  const std::vector<glm::vec3>& tapes = rules.places.tapes;
  const float hover = rules.tuning.player.step_height;
  for (std::size_t tape = 0; tape < tapes.size(); ++tape) {
    if (progress.collected[tape] || !vantage.sees(above(tapes[tape], hover))) continue;
    add_entity(view, tape_entity(tape), entity_kind::tape, tapes[tape]);
  }
  view.objectives.push_back({std::string(objective_kind::tapes),
                             static_cast<std::uint32_t>(progress.collected.count()),
                             static_cast<std::uint32_t>(tapes.size())});
  if (!progress.exit_open) return;
  add_entity(view, exit_entity, entity_kind::exit, rules.places.exit);
  view.objectives.push_back({std::string(objective_kind::escape), view.phase == Phase::won, 1});
}

std::string_view screen_of(const State& state) {
  if (state.phase == Phase::won) return screen_kind::escaped;
  if (state.phase == Phase::lost) return screen_kind::signal_lost;
  return state.paused ? screen_kind::paused : "";
}

std::string_view interaction_of(const State& state) {
  if (has_ended(state.phase)) return interaction_kind::retry;
  if (state.paused) return interaction_kind::resume;
  return can_pause(state) ? interaction_kind::pause : "";
}

}  // namespace

Briefing briefing_of(const Rules& rules) {
  Briefing briefing{std::string(rules.mode.name), rules.level, rules.tuning.player,
                    movement_version};
  briefing.level.markers.clear();
  return briefing;
}

void fill_view(const Rules& rules, const State& state, std::optional<Seat> seat, View& view) {
  view.tick = state.tick;
  view.phase = state.phase;
  view.hunted = state.grinny.state != GrinnyState::dormant;
  view.screen = screen_of(state);
  view.open_doors = state.open_doors;
  view.entities.clear();
  view.objectives.clear();
  view.interactions.clear();
  view.self.reset();

  const Vantage vantage(rules, state, seat);
  add_players(rules, state, view);
  add_grinny(rules, state.grinny, vantage, view);
  add_progress(rules, state.progress, vantage, view);
  if (!seat) return;
  view.self = {player_entity(*seat), state.players[index_of(*seat)].body.velocity};
  if (const std::string_view kind = interaction_of(state); !kind.empty()) {
    view.interactions.push_back({std::string(kind)});
  }
}

std::string_view name_of(Fate fate) {
  using namespace entity_state;
  constexpr std::array names{std::string_view("vacant"), alive, caught, lost, escaped};
  return names.at(static_cast<std::size_t>(fate));
}

std::string_view name_of(GrinnyState state) {
  using namespace entity_state;
  constexpr std::array names{dormant, stalking, attacking};
  return names.at(static_cast<std::size_t>(state));
}

}  // namespace nightshift
