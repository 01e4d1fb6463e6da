#include "tools/lab/trace.hpp"

#include <fmt/core.h>

#include "server/modes/funhouse/rules/state.hpp"
#include "server/modes/night_watch/rules/state.hpp"
#include "server/sim/views.hpp"

namespace nightshift {
namespace {

std::string pose(const Body& body) {
  return fmt::format(R"("x": {}, "y": {}, "z": {}, "yaw": {})", body.position.x, body.position.y,
                     body.position.z, body.yaw);
}

const night_watch::NightState* night_of(const State& state) {
  return std::any_cast<night_watch::NightState>(&state.mode_state.value);
}

std::string battery_of(const State& state, Seat seat) {
  const night_watch::NightState* night = night_of(state);
  if (!state.overtime && night == nullptr) return "";
  const BySeat<Battery>& batteries =
      night != nullptr ? night->batteries : state.overtime->batteries;
  return fmt::format(R"(, "battery": {})", batteries[index_of(seat)].charge);
}

std::string seeker_members(const State& state, Seat seat) {
  const funhouse::MazeState* own = funhouse::maze_of(state);
  if (own == nullptr) return "";
  const funhouse::Seeker& seeker = own->round.seekers.at(index_of(seat));
  return fmt::format(R"(, "cell": {}, "lamp": {}, "bulb": {}, "score": {})",
                     own->round.cells.at(index_of(seat)), seeker.lamp.brightness, seeker.bulb,
                     own->scores.at(index_of(seat)));
}

std::string maze_members(const State& state) {
  const funhouse::MazeState* own = funhouse::maze_of(state);
  if (own == nullptr) return "";
  const funhouse::Round& round = own->round;
  const bool over = own->stage == funhouse::Stage::verdict;
  return fmt::format(R"(, "stage": "{}", "round": {}, "open_rings": {}, "met": {}, "cause": "{}")",
                     name_of(own->stage), own->rounds, round.open_rings, round.met.has_value(),
                     over ? name_of(round.verdict->cause) : "");
}

std::string night_members(const State& state) {
  const night_watch::NightState* own = night_of(state);
  if (own == nullptr) return "";
  const auto done = std::ranges::count(own->tasks, night_watch::Status::done, &night_watch::Task::status);
  return fmt::format(
      R"(, "night": {}, "clock": {}, "stage": "{}", "sanity": {}, "standing": {}, "money": {}, )"
      R"("power": {}, "tasks_done": {}, "tasks_open": {}, "cast_alive": {}, "encounter": "{}")",
      own->clock.night + 1, own->clock.second(), night_watch::name_in(night_watch::stage_names, own->stage),
      own->sanity, own->standing, own->money, own->power, done, std::ssize(own->tasks) - done,
      std::ranges::count_if(own->cast, &night_watch::Member::lives),
      night_watch::name_in(night_watch::encounter_names, own->hunt.encounter));
}

std::string overtime_members(const State& state) {
  if (!state.overtime) return "";
  constexpr std::array stages{"awaited", "hidden", "carried", "loaded", "rewinding"};
  return fmt::format(R"(, "tape_stage": "{}", "pressure": {})",
                     stages.at(static_cast<std::size_t>(state.overtime->errand.stage)),
                     state.overtime->director.pressure);
}

}  // namespace

std::string_view name_of(Phase phase) {
  constexpr std::array<std::string_view, 4> names{"playing", "caught", "won", "lost"};
  return names.at(static_cast<std::size_t>(phase));
}

std::string trace_line(const State& state) {
  std::string players;
  for (const Seat seat : all_seats) {
    const Player& player = state.players[index_of(seat)];
    if (player.fate == Fate::vacant) continue;
    players += fmt::format(R"({}{{{}, "pitch": {}, "light": {}{}}})", players.empty() ? "" : ", ",
                           pose(player.body), player.body.pitch, player.flashlight.shining,
                           battery_of(state, seat) + seeker_members(state, seat));
  }
  const Grinny& grinny = state.grinny;
  return fmt::format(
      R"({{"tick": {}, "phase": "{}", "tapes": {}, "exit_open": {}, "players": [{}], )"
      R"("grinny": {{{}, "state": "{}", "seen": {}, "teleports": {}}}{}}})"
      "\n",
      state.tick.count(), name_of(state.phase), state.progress.collected.count(),
      state.progress.exit_open, players, pose(grinny.body), name_of(grinny.state), grinny.seen,
      grinny.teleports, overtime_members(state) + night_members(state) + maze_members(state));
}

}  // namespace nightshift
