#include "server/modes/funhouse/rules/match.hpp"

#include "server/modes/funhouse/rules/camera.hpp"
#include "server/modes/funhouse/rules/layout.hpp"
#include "server/sim/field_hasher.hpp"

namespace nightshift::funhouse {
namespace {

// In each round, the maze and each player's lamps use separate random streams.
Random stream_for(const MazeState& mode_state, std::size_t use) {
  return random_stream(mode_state.seed, 3 * std::uint64_t{mode_state.rounds} + use);
}

// The first landmark is always in the middle, for players to steer by.
std::vector<Landmark> draw_landmarks(std::size_t rings, Random& random) {
  std::vector<Landmark> landmarks{{0, random.below(6)}};
  while (landmarks.size() < std::min(2 * rings - 1, landmark_names.size())) {
    const std::size_t cell = random.below(hex_grid::cells_within(rings));
    if (std::ranges::count(landmarks, cell, &Landmark::cell) == 0)
      landmarks.push_back({cell, random.below(6)});
  }
  return landmarks;
}

// A body at the centre of the cell, facing one of the doors.
Body spawned_in(const DoorSet& doors, std::size_t cell, Random& random) {
  const std::vector<hex_grid::Side>& sides = hex_grid::cells()[cell].sides;
  while (true) {
    const hex_grid::Side& side = sides[random.below(sides.size())];
    if (doors[side.door])
      return {.position = centre_of(cell), .yaw = bearing(centre_of(cell), sill_of(side.door))};
  }
}

void spawn_player(const Context& context, Party party, std::size_t cell) {
  const Ticks now = context.round.began;
  Seeker& seeker = context.seeker(party);
  seeker.random = stream_for(context.mode_state, 1 + index_of(party));
  seeker.lamp = {.cell = cell,
                 .moves = context.mode_state.rounds << 16U,
                 .entered = now,
                 .catches = now,
                 .dies = now + context.tuning.lamp.life,
                 .brightness = 1};
  sim::Player& player = context.player(party);
  player.body = spawned_in(context.round.doors, cell, seeker.random);
  player.input = {.yaw = player.body.yaw, .shove = player.input.shove, .flash = player.input.flash};
  player.since = now;
  player.flashlight.on = player.flashlight.shining = false;
}

void begin_round(const Context& context) {
  MazeState& mode_state = context.mode_state;
  const LayoutTuning& layout = context.tuning.layout;
  ++mode_state.rounds;
  mode_state.stage = Stage::seeking;
  Random random = stream_for(mode_state, 0);
  Round& round = context.round = {.began = context.state.tick,
                                  .doors = draw_maze(mode_state.rings(), layout.door_share, random),
                                  .open_rings = mode_state.rings(),
                                  .grinny_in = !context.is_duel()};
  round.landmarks = draw_landmarks(mode_state.rings(), random);
  context.state.open_doors.reset();

  const auto [near, far] =
      draw_spawns(round.doors, mode_state.rings(), layout.spawn_steps.at(mode_state.size), random);
  spawn_player(context, Party::first, near);
  if (context.is_duel()) spawn_player(context, Party::second, far);
  sim::Grinny& grinny = context.state.grinny;
  grinny.body = spawned_in(round.doors, context.is_duel() ? 0 : far, random);
  grinny.intent = {.yaw = grinny.body.yaw};
  grinny.become(sim::GrinnyState::dormant, round.began);
  ++grinny.teleports;
  locate_bodies(context);
  round.past.fill(tableau_of(context));
  context.events.report(event_kind::maze_opened, EntityId::none, {}, mode_state.rounds);
}

bool is_full(const ConstContext& context) {
  return context.is_present(Party::first) &&
         (!context.is_duel() || context.is_present(Party::second));
}

}  // namespace

bool is_house_bot(std::string_view opponent) {
  return std::ranges::count(duellist_names, opponent) > 0;
}

void prepare_match(sim::State& state) {
  state.mode_state = sim::hashed_by_fields(MazeState{.seed = state.random.state});
}

void choose(const Context& context, const sim::Choices& choices) {
  MazeState& mode_state = context.mode_state;
  if (mode_state.stage != Stage::waiting) return;
  if (const auto* size = std::ranges::find(maze_sizes, choices.cells); size != maze_sizes.end())
    mode_state.size = static_cast<std::size_t>(size - maze_sizes.begin());
  if (choices.opponent == opponent_kind::lurker) mode_state.opponent = Opponent::lurker;
  if (choices.opponent == opponent_kind::player) mode_state.opponent = Opponent::duellist;
  if (!is_house_bot(choices.opponent)) return;
  mode_state.opponent = Opponent::duellist;
  mode_state.house_bot = choices.opponent;
  context.player(Party::second) = {.fate = sim::Fate::alive, .bot = true};
}

void keep_match(const Context& context) {
  const MazeState& mode_state = context.mode_state;
  std::optional<Verdict>& verdict = context.round.verdict;
  // A game against Grinny has one seat, so any player that a caller has put in the second is
  // removed.
  if (!context.is_duel()) context.player(Party::second) = {};
  if (mode_state.stage == Stage::waiting) {
    if (is_full(context)) begin_round(context);
  } else if (!is_full(context)) {
    const Party other = context.opponent_of(Party::first);
    verdict = {context.is_present(Party::first) ? Party::first : other, Cause::walked_out,
               context.events.now};
  } else if (mode_state.stage == Stage::verdict &&
             context.events.now >= verdict->announced + context.tuning.match.verdict_time) {
    begin_round(context);
  }
}

void locate_bodies(const Context& context) {
  for (const Party party : parties) {
    std::size_t& cell = context.round.cells[index_of(party)];
    // A body that is inside its cell's inscribed circle cannot have left the cell.
    if (flat_distance(context.feet(party), centre_of(cell)) >= hex_grid::apothem)
      cell = hex_grid::cell_at(context.feet(party));
  }
}

}  // namespace nightshift::funhouse
