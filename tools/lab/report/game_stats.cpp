#include "tools/lab/report/game_stats.hpp"

#include <utility>

#include "server/session/game.hpp"
#include "server/sim/perception.hpp"
#include "shared/text/plain_text.hpp"
#include "tools/lab/modes/registry.hpp"
#include "tools/lab/reasons.hpp"

namespace nightshift::lab {
namespace {

constexpr std::size_t max_glimpses = 4096;
constexpr std::size_t max_jumps = 1000;
constexpr std::size_t max_reasons = 200;

std::string reason_for(const Thought& thought, sim::GrinnyState state) {
  if (!thought.why.empty()) return without_numbers(plain_text(thought.why));
  return state == sim::GrinnyState::stalking ? "(no reason given)" : "(in the ducts)";
}

}  // namespace

Effort& Efforts::at(const std::string& why) {
  const bool fits = efforts_.size() < max_reasons || efforts_.contains(why);
  return efforts_[fits ? why : "(too many other reasons)"];
}

void Efforts::add(const Efforts& others) {
  for (const auto& [why, effort] : others.all()) {
    Effort& total = at(why);
    total.time += effort.time;
    total.catches += effort.catches;
  }
}

const Glimpse& GameStats::at(Ticks tick) const {
  if (tick >= end_of_play()) return glimpses.back();
  return glimpses[static_cast<std::size_t>(tick / stride)];
}

std::span<const Glimpse> GameStats::during(Ticks from, Ticks to) const {
  return {std::ranges::lower_bound(glimpses, from, {}, &Glimpse::tick),
          std::ranges::upper_bound(glimpses, to, {}, &Glimpse::tick)};
}

void Narrator::watch(const session::Game& game) {
  const sim::State& state = game.state();
  stats_.seed = game.seed();
  stats_.phase = state.phase;
  if (stats_.caught || stats_.fell) {
    stats_.death_sequence = state.tick - latest_.tick;
    return;
  }
  const sim::Player& player = state.players[0];
  const sim::Grinny& grinny = state.grinny;
  const ReportStyle& style = lab_mode(game.rules().mode.name).report;
  stats_.style = &style;
  stats_.fell = style.rounds == nullptr && player.fate == sim::Fate::lost &&
                player.body.position.y <= game.rules().bottom;
  // In a game of rounds, Grinny may catch either player, and there are other ways to lose.
  const bool held =
      style.rounds != nullptr
          ? std::ranges::count(state.players, sim::Fate::caught, &sim::Player::fate) > 0
          : player.fate == sim::Fate::caught || (player.fate == sim::Fate::lost && !stats_.fell);
  const bool seized = !std::exchange(held_, held) && held;
  const bool due = state.tick % stats_.stride == Ticks(0);
  if (due || game.brain().has_replanned() || has_ended(state.phase)) read_mind(game);
  if (seized) game.spectate(view_);
  stats_.caught = held && !style.grinny_comes_and_goes;
  if (seized && stats_.captures.size() < max_jumps)
    stats_.captures.push_back({state.tick, player.body.position});
  if (effort_ != nullptr) {
    ++effort_->time;
    if (seized) ++effort_->catches;
  }
  // Time when Grinny is absent is not counted: it is most of a night, and would swamp the rest.
  if (style.grinny_comes_and_goes && !sim::is_hunting(grinny) &&
      grinny.state != sim::GrinnyState::retreating)
    effort_ = nullptr;
  if (stats_.script_error.empty() && !game.script_errors().empty()) {
    stats_.script_error = plain_text(game.script_errors().front().text());
    stats_.failed_at = state.tick;
  }

  const bool in_ducts = grinny.state == sim::GrinnyState::hiding;
  if (!in_ducts) {
    if (grinny.teleports != latest_.teleports && stats_.jumps.size() < max_jumps)
      stats_.jumps.push_back({last_footing_, grinny.body.position});
    last_footing_ = grinny.body.position;
  }
  if (grinny.state == sim::GrinnyState::stalking && style.rounds == nullptr) {
    const float distance = glm::distance(player.body.position, grinny.body.position);
    if (!stats_.closest || distance < stats_.closest->distance)
      stats_.closest = {distance, state.tick};
  }
  latest_ = {.tick = state.tick,
             .player = player.body.position,
             .grinny = grinny.body.position,
             .pressure = view_.mind->pressure,
             .teleports = grinny.teleports,
             .afoot = !in_ducts && !(held && style.survives_captures) &&
                      grinny.state != sim::GrinnyState::dormant,
             .in_ducts = in_ducts,
             .hand_overs = find_entity(view_, sim::player_entity(sim::Seat{0}))->teleports};
  style.observe(state, view_, stats_, latest_);
  if (due) keep(latest_);
}

std::shared_ptr<const GameStats> Narrator::finish() {
  if (stats_.end_of_play() != latest_.tick) stats_.glimpses.push_back(latest_);
  return std::make_shared<GameStats>(std::move(stats_));
}

void Narrator::read_mind(const session::Game& game) {
  game.spectate(view_);
  const sim::GrinnyState state = game.state().grinny.state;
  if (stats_.style->grinny_comes_and_goes && state != sim::GrinnyState::stalking &&
      state != sim::GrinnyState::retreating)
    return;
  if (state == sim::GrinnyState::dormant || state == sim::GrinnyState::attacking) return;
  // The plan is a tick behind the state, so an empty `why` on the tick of a state change is
  // ignored.
  const Thought& thought = view_.mind->thought;
  if (thought.why.empty() && game.state().grinny.since == game.state().tick) return;
  Efforts* efforts = thought.error.empty() ? &stats_.efforts : &stats_.fallback_efforts;
  if (effort_ != nullptr && !why_.empty() && thought.why == why_ && efforts == efforts_) return;
  why_ = thought.why;
  efforts_ = efforts;
  effort_ = &efforts->at(reason_for(thought, state));
}

void Narrator::keep(const Glimpse& glimpse) {
  stats_.glimpses.push_back(glimpse);
  if (stats_.glimpses.size() < max_glimpses) return;
  stats_.stride *= 2;
  std::erase_if(stats_.glimpses,
                [&](const Glimpse& kept) { return kept.tick % stats_.stride != Ticks(0); });
}

}  // namespace nightshift::lab
