#include "tools/lab/modes/funhouse/report/round_stats.hpp"

#include <fmt/core.h>

#include "server/modes/funhouse/rules/state.hpp"

namespace nightshift::lab {
namespace {

Role role_of(std::optional<funhouse::Party> party) {
  constexpr std::array roles{Role::player, Role::rival, Role::grinny};
  return party ? roles.at(funhouse::index_of(*party)) : Role::nobody;
}

void note_flash(const funhouse::Round& now, funhouse::Party party, MazeRound& round) {
  const funhouse::Seeker& seeker = now.seekers.at(funhouse::index_of(party));
  const auto is_noted = [&](const FlashFired& flash) {
    return flash.tick == seeker.flashed && flash.by == role_of(party);
  };
  if (!seeker.photograph || std::ranges::any_of(round.flashes, is_noted)) return;
  const funhouse::Tableau& scene = seeker.photograph->scene;
  const funhouse::Pose& pose = scene.poses.at(funhouse::index_of(party));
  round.flashes.push_back({seeker.flashed, role_of(party), pose.position, pose.yaw, scene.swings,
                           seeker.photograph->subject.has_value()});
}

}  // namespace

void follow_rounds(const funhouse::MazeState& own, Ticks tick, std::vector<MazeRound>& rounds) {
  const funhouse::Round& now = own.round;
  if (rounds.size() < own.rounds)
    rounds.push_back({.began = tick, .rings = own.rings(), .doors = now.doors});
  if (rounds.empty() || !rounds.back().cause.empty()) return;
  MazeRound& round = rounds.back();
  round.ended = tick;
  round.open_rings = now.open_rings;
  if (now.met) round.first_encounter = *now.met - now.began;
  for (const funhouse::Party party : funhouse::duellists) note_flash(now, party, round);
  if (!now.verdict) return;
  round.cause = funhouse::name_of(now.verdict->cause);
  round.heard = now.verdict->braced_by.has_value();
  round.winner = role_of(now.verdict->winner);
}

std::string outcome_of(const MazeRound& round, bool duel) {
  if (round.cause.empty()) return "Unfinished";
  if (round.cause == verdict_cause::closing_time) return "Closing time came";
  if (round.heard) return "The player was caught after a noise";
  std::string_view loser = "The player was";
  if (round.winner == Role::player) loser = duel ? "The rival was" : "Grinny was";
  if (round.winner == Role::nobody) loser = "Both were";
  return fmt::format("{} {}", loser,
                     round.cause == verdict_cause::shut_in ? "shut in" : round.cause);
}

}  // namespace nightshift::lab
