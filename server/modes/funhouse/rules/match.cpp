#include "server/modes/funhouse/rules/match.hpp"

#include "server/modes/funhouse/rules/camera.hpp"
#include "server/modes/funhouse/rules/layout.hpp"
#include "server/sim/field_hasher.hpp"

namespace nightshift::maze {
namespace {

// The maze, and each player's lamps, have a stream of their own for each round.
Random stream_for(const MazeState& own, std::size_t use) {
  return random_stream(own.seed, 3 * std::uint64_t{own.rounds} + use);
}

// The first is always in the middle, to steer by.
std::vector<Landmark> draw_landmarks(std::size_t rings, Random& random) {
  std::vector<Landmark> landmarks{{0, random.below(6)}};
  while (landmarks.size() < std::min(2 * rings - 1, landmark_names.size())) {
    const std::size_t cell = random.below(honeycomb::cells_within(rings));
    if (std::ranges::count(landmarks, cell, &Landmark::cell) == 0)
      landmarks.push_back({cell, random.below(6)});
  }
  return landmarks;
}

// At the centre, facing one of the doors.
Body spawned_in(const DoorSet& doors, std::size_t cell, Random& random) {
  const std::vector<honeycomb::Side>& sides = honeycomb::cells()[cell].sides;
  while (true) {
    const honeycomb::Side& side = sides[random.below(sides.size())];
    if (doors[side.door])
      return {.position = centre_of(cell), .yaw = bearing(centre_of(cell), sill_of(side.door))};
  }
}

void spawn_player(const Play& play, Party party, std::size_t cell) {
  const Ticks now = play.round.began;
  Seeker& seeker = play.seeker(party);
  seeker.random = stream_for(play.own, 1 + index_of(party));
  seeker.lamp = {.cell = cell,
                 .moves = play.own.rounds << 16U,
                 .entered = now,
                 .catches = now,
                 .dies = now + play.tuning.lamp.life,
                 .brightness = 1};
  Player& player = play.player(party);
  player.body = spawned_in(play.round.doors, cell, seeker.random);
  player.input = {.yaw = player.body.yaw, .shove = player.input.shove, .flash = player.input.flash};
  player.since = now;
  player.flashlight.on = player.flashlight.shining = false;
}

void begin_round(const Play& play) {
  MazeState& own = play.own;
  const LayoutTuning& layout = play.tuning.layout;
  ++own.rounds;
  own.stage = Stage::seeking;
  Random random = stream_for(own, 0);
  Round& round = play.round = {.began = play.state.tick,
                               .doors = draw_maze(own.rings(), layout.door_share, random),
                               .open_rings = own.rings(),
                               .grinny_in = !play.is_duel()};
  round.landmarks = draw_landmarks(own.rings(), random);
  play.state.open_doors.reset();

  const auto [near, far] =
      draw_spawns(round.doors, own.rings(), layout.spawn_steps.at(own.size), random);
  spawn_player(play, Party::first, near);
  if (play.is_duel()) spawn_player(play, Party::second, far);
  Grinny& grinny = play.state.grinny;
  grinny.body = spawned_in(round.doors, play.is_duel() ? 0 : far, random);
  grinny.intent = {.yaw = grinny.body.yaw};
  grinny.become(GrinnyState::dormant, round.began);
  ++grinny.teleports;
  locate_bodies(play);
  round.past.fill(tableau_of(play));
  play.tick.report(event_kind::maze_opened, EntityId::none, {}, own.rounds);
}

bool is_full(const Facts& facts) {
  return facts.is_present(Party::first) && (!facts.is_duel() || facts.is_present(Party::second));
}

}  // namespace

std::vector<std::string> opponent_names() {
  std::vector<std::string> names{std::string(opponent_kind::hunter),
                                 std::string(opponent_kind::lurker),
                                 std::string(opponent_kind::player)};
  names.insert(names.end(), duellist_names.begin(), duellist_names.end());
  return names;
}

bool is_house_bot(std::string_view opponent) {
  return std::ranges::count(duellist_names, opponent) > 0;
}

void prepare_match(State& state) {
  state.own = hashed_by_fields(MazeState{.seed = state.random.state});
}

void choose(const Play& play, const Choices& choices) {
  MazeState& own = play.own;
  if (own.stage != Stage::waiting) return;
  if (const auto* size = std::ranges::find(maze_sizes, choices.cells); size != maze_sizes.end())
    own.size = static_cast<std::size_t>(size - maze_sizes.begin());
  if (choices.opponent == opponent_kind::lurker) own.opponent = Opponent::lurker;
  if (choices.opponent == opponent_kind::player) own.opponent = Opponent::duellist;
  if (!is_house_bot(choices.opponent)) return;
  own.opponent = Opponent::duellist;
  own.house_bot = choices.opponent;
  play.player(Party::second) = {.fate = Fate::alive, .house = true};
}

void keep_match(const Play& play) {
  const MazeState& own = play.own;
  std::optional<Verdict>& verdict = play.round.verdict;
  // A game against Grinny has one seat, whoever else a caller has put in another.
  if (!play.is_duel()) play.player(Party::second) = {};
  if (own.stage == Stage::waiting) {
    if (is_full(play)) begin_round(play);
  } else if (!is_full(play)) {
    const Party other = play.is_duel() ? Party::second : Party::grinny;
    verdict = {play.is_present(Party::first) ? Party::first : other, Cause::walked_out,
               play.tick.now};
  } else if (own.stage == Stage::verdict &&
             play.tick.now >= verdict->announced + play.tuning.match.verdict_time) {
    begin_round(play);
  }
}

void locate_bodies(const Play& play) {
  for (const Party party : parties) {
    std::size_t& cell = play.round.cells[index_of(party)];
    // Within the circle that fits in its cell, a body cannot have left it.
    if (flat_distance(play.feet(party), centre_of(cell)) >= honeycomb::apothem)
      cell = honeycomb::cell_at(play.feet(party));
  }
}

}  // namespace nightshift::maze
