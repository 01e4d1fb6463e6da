#include "server/session/session.hpp"

#include <fmt/core.h>

#include <random>

#include "shared/net/wire/checked.hpp"
#include "shared/net/wire/mind.hpp"
#include "shared/net/wire/views.hpp"
#include "shared/text/log.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/world/shifts.hpp"

namespace nightshift::session {
namespace {

// The number is below 2^53, so that a JSON reader that uses doubles keeps every digit.
std::uint64_t secret_number() {
  std::random_device source;
  return std::uniform_int_distribution<std::uint64_t>(0, (std::uint64_t{1} << 53U) - 1)(source);
}

bool owes_steps(const Member& member) { return member.steps_owed > Ticks(0); }

Plan checked_plan(const pb::Plan& asked) {
  try {
    Plan plan = net::from_proto(asked);
    plan.why = plain_text(plan.why, max_why_bytes);
    for (Mark& mark : plan.marks) mark.text = plain_text(mark.text, max_why_bytes);
    return plan;
  } catch (const net::BadMessage&) {
    throw ops::Refused(pb::Refusal::BAD_VALUE,
                       "A plan has a pace from 0 to 1, places within a million metres, a known "
                       "sound and up to 64 marks.");
  }
}

}  // namespace

Session::Session(std::string name, SessionOptions options)
    : name_(std::move(name)),
      id_(secret_number()),
      options_(std::move(options)),
      broadcaster_(greeting(), options_.buffers),
      gathering_(options_.gather) {
  if (gathering_) set_stage();
}

Session::~Session() { release_recordings(); }

void Session::queue_inputs(const Peer& peer, const pb::Inputs& inputs) {
  Member& member = player(peer);
  if (options_.lockstep) {
    throw ops::Refused(pb::Refusal::WRONG_STATE,
                       "This game is in lockstep: send inputs with a step.");
  }
  if (inputs.first() == 0)
    throw ops::Refused(pb::Refusal::BAD_VALUE, "Inputs are numbered from 1.");
  if (inputs.take() != take_ || gathering_) return;
  std::uint32_t number = inputs.first();
  for (const pb::Input& input : inputs.inputs()) {
    member.inputs.push(number++, net::from_proto(input));
    if (member.seat == pause_owed_to_ && (input.forward() != 0 || input.strafe() != 0))
      pause_owed_to_.reset();
  }
}

void Session::drive_grinny(const Peer& peer, const pb::Plan& plan) {
  if (seated(peer).seat)
    throw ops::Refused(pb::Refusal::WRONG_STATE, "Only Grinny's seat makes plans.");
  if (options_.lockstep)
    throw ops::Refused(pb::Refusal::WRONG_STATE,
                       "This game is in lockstep: send a plan with a step.");
  game_->brain().obey(checked_plan(plan));
}

void Session::step(const Peer& peer, const pb::Step& step, std::uint32_t request, Instant now) {
  Member& member = seated(peer);
  const Ticks ticks(std::max(step.ticks(), 1U));
  if (!options_.lockstep)
    throw ops::Refused(pb::Refusal::WRONG_STATE, "This game runs in real time.");
  if (gathering_)
    throw ops::Refused(pb::Refusal::WRONG_STATE, "The host has not started this game.");
  if (over()) throw ops::Refused(pb::Refusal::WRONG_STATE, "This game is over.");
  if (state().paused) throw ops::Refused(pb::Refusal::WRONG_STATE, "This game is paused.");
  if (owes_steps(member))
    throw ops::Refused(pb::Refusal::WRONG_STATE, "The last step has not finished.");
  if (ticks > max_step || step.inputs_size() > ticks.count()) {
    throw ops::Refused(pb::Refusal::BAD_VALUE,
                       fmt::format("A step is up to {} ticks, with at most one input for each.",
                                   max_step.count()));
  }
  if (member.seat ? step.has_plan() : step.inputs_size() > 0) {
    throw ops::Refused(pb::Refusal::BAD_VALUE,
                       "A player's step has inputs, and Grinny's has a plan.");
  }
  if (step.has_plan()) game_->brain().obey(checked_plan(step.plan()));
  for (const pb::Input& input : step.inputs()) member.inputs.push_next(net::from_proto(input));
  if (member.seat == pause_owed_to_) pause_owed_to_.reset();
  member.steps_owed = ticks;
  member.step_request = request;
  run_steps(now);
}

void Session::interact(const Peer& peer, const pb::Interaction& interaction, std::uint32_t request,
                       Instant now) {
  Member& member = player(peer);
  const std::string& kind = interaction.kind();
  const Interaction asked{kind, EntityId(interaction.target()), interaction.option()};
  check_interaction(member, asked);
  if (kind == interaction_kind::retry) {
    if (campaign_) campaign_->check_opening();
    ++take_;
    start_game(now);
  } else if (kind == interaction_kind::shift) {
    options_.shift = static_cast<std::uint32_t>(std::stoul(asked.option));
    ++take_;
    gathering_ ? set_stage() : start_game(now);
  } else if (kind == interaction_kind::start) {
    start_game(now);
  } else if (kind == interaction_kind::pause || kind == interaction_kind::resume) {
    game_->apply(sim::command::Pause{kind == interaction_kind::pause});
    if (!state().paused) clock_.restart(now);
  } else if (!use_lobby(member, asked, now)) {
    game_->apply(sim::command::Act{*member.seat, asked});
    if (campaign_) campaign_->follow(state());
  }
  show_all(&peer, request);
}

void Session::check_interaction(const Member& member, const Interaction& asked) const {
  // A program need not open the sandbox's panel first.
  if (asked.kind == interaction_kind::adjust && campaign_) {
    campaign_->check_adjustment(game_->rules(), state(), asked.option);
    if (!gathering_ && !over() && !state().paused && state().phase == Phase::playing) return;
  }
  View view;
  session_view().fill(member, view);
  if (std::ranges::none_of(view.interactions,
                           [&](const Interaction& offer) { return asked.asks_for(offer); })) {
    throw ops::Refused(pb::Refusal::WRONG_STATE,
                       fmt::format("'{}' is not on offer now.", plain_text(asked.kind, 64)));
  }
}

void Session::tell_of_save(const std::string& problem) {
  const std::string_view kind = problem.empty() ? event_kind::saved : event_kind::save_failed;
  broadcaster_.tell_players({.tick = state().tick, .kind = std::string(kind), .text = problem});
}

std::shared_ptr<Archive::Recording> Session::finished_recording(const Peer& peer) {
  const Member& member = seated(peer);
  if (options_.archive == nullptr)
    throw ops::Refused(pb::Refusal::UNAVAILABLE, "This game is not being recorded.");
  if (member.may_download) return finished_recording_;
  if (over())
    throw ops::Refused(pb::Refusal::NOT_ALLOWED, "A replay is for those who played the game.");
  throw ops::Refused(pb::Refusal::WRONG_STATE, "A replay can be had once the game is over.");
}

std::shared_ptr<Archive::Recording> Session::parting_recording(const Peer& peer) {
  const Member* member = roster().find(peer);
  if (gathering_ && member != nullptr && member->may_download) return finished_recording_;
  // While others play on, the replay would tell the player who left where Grinny is.
  return has_played(peer) && (over() || roster().seats().size() == 1) ? recording_ : nullptr;
}

bool Session::has_played(const Peer& peer) {
  const Member* member = roster().find(peer);
  return member != nullptr && member->seat && member->played && !gathering_;
}

void Session::stop() {
  if (gathering_ || !roster().has_players() || over()) return;
  stopped_ = true;
  waiting_since_.reset();
  for (Member& member : roster().members) member.steps_owed = Ticks(0);
  finish_game();
}

std::optional<Instant> Session::due() const {
  if (waiting_since_) return *waiting_since_ + options_.patience;
  std::optional<Instant> due;
  if (running() || coasting()) due = clock_.due();
  if (const Member* away = roster().longest_away())
    due = std::min(due.value_or(Instant::max()), away->kept_until);
  return due;
}

std::vector<Peer*> Session::stragglers(Instant now) const {
  std::vector<Peer*> peers;
  if (!waiting_since_ || now < *waiting_since_ + options_.patience) return peers;
  for (const Member& member : roster().members) {
    if (!owes_steps(member)) peers.push_back(member.peer);
  }
  return peers;
}

bool Session::run_due(Instant now) {
  if (const Member* away = roster().longest_away(); away != nullptr && away->kept_until <= now) {
    give_up(*away, now);
    return false;
  }
  clock_.ticked(now);
  if (coasting()) {
    broadcaster_.spectators.advance();
    return false;
  }
  run_tick();
  if (over() || state().tick % snapshot_period == Ticks(0)) show_all();
  return true;
}

Member& Session::seated(const Peer& peer) {
  Member* member = roster().find(peer);
  if (member == nullptr)
    throw ops::Refused(pb::Refusal::WRONG_STATE, "A spectator cannot do that.");
  if (!roster().has_players())
    throw ops::Refused(pb::Refusal::WRONG_STATE, "The game starts when a player joins.");
  return *member;
}

Member& Session::player(const Peer& peer) {
  Member& member = seated(peer);
  if (!member.seat) throw ops::Refused(pb::Refusal::WRONG_STATE, "Only a player can do that.");
  return member;
}

bool Session::over() const {
  return stopped_ || has_ended(state().phase) ||
         (options_.max_ticks && state().tick >= *options_.max_ticks);
}

// Whether the game is advancing in real time, as opposed to by lockstep requests.
bool Session::running() const {
  return !options_.lockstep && !gathering_ && !roster().deserted() && !over() && !state().paused;
}

// Whether the clock is running only to bring delayed spectators to the end, when there is no game
// left to spoil.
bool Session::coasting() const {
  return (abandoned_ || over() || gathering_) && broadcaster_.spectators.behind();
}

void Session::start_game(Instant now) {
  stop_recording();
  gathering_ = false;
  ReplaySink sink;
  if (Archive* archive = options_.archive) {
    recording_ = Archive::begin();
    sink = [this, archive](ReplayPiece piece) { archive->append(recording_, std::move(piece)); };
  }
  pause_owed_to_.reset();
  tally_ = Tally(options_.setup->mode().tallies);
  for (Member& member : roster().members) {
    member.inputs.clear();
    member.played = true;
    member.ready = false;
    if (member.seat) tally_.clock_in(*member.seat, member.name);
  }
  std::vector<sim::Command> scene = opening();
  for (const SeatedBot& bot : roster().seated_bots) tally_.clock_in(bot.seat, bot.name);
  options_.lesson = false;
  if (campaign_) scene.emplace_back(campaign_->opening());
  const bool sealed = campaign_ && campaign_->next_secrecy() == Secrecy::from_all;
  game_.emplace(options_.setup, options_.seed ? *options_.seed : secret_number(), roster().seats(),
                std::move(sink), scene, sealed ? ReplayKind::sealed : ReplayKind::whole);
  for (Member& member : roster().members) renew_limits(member);
  if (campaign_) campaign_->game_began(state());
  if (roster().has_grinny()) game_->brain().obey({});
  clock_.restart(now);
}

void Session::finish_game() {
  game_->stop_recording();
  const Secrecy secrecy = campaign_ ? campaign_->secrecy() : Secrecy::none;
  if (recording_) options_.archive->release(std::exchange(finished_recording_, recording_));
  for (Member& member : roster().members)
    member.may_download = member.played && (member.seat || secrecy != Secrecy::from_onlookers);
  broadcaster_.tell_events(pending_events_, session_view());
  broadcaster_.tell_result(*game_, secrecy, stopped_);
}

void Session::release_recordings() {
  stop_recording();
  if (finished_recording_) options_.archive->release(std::move(finished_recording_));
}

void Session::stop_recording() {
  if (!recording_) return;
  game_->stop_recording();
  options_.archive->release(std::move(recording_));
}

void Session::steer(Member& member) {
  if (options_.match && !options_.lockstep) {
    member.inputs.hasten_flash((state().tick + Ticks(1) - options_.flash_rewind).count());
  }
  if (member.away()) {
    // Grinny can still catch a dropped player. Otherwise disconnecting would be a way to escape.
    const Body& body = state().players[sim::index_of(*member.seat)].body;
    game_->apply(
        sim::command::Steer{*member.seat, {.yaw = body.yaw, .pitch = body.pitch, .light = false}});
    if (member.limited) member.limited->wanted.reset();
    return;
  }
  std::optional<Input> input = member.inputs.pop();
  if (!input && member.seat && member.abilities.predicts && !options_.lockstep)
    return game_->apply(sim::command::Wait{*member.seat});
  if (member.limited) {
    std::optional<Input>& wanted = member.limited->wanted;
    if (input) wanted = input;
    if (wanted) input = member.limits()->limit(state(), *wanted);
  }
  if (input) game_->apply(sim::command::Steer{*member.seat, *input});
}

void Session::run_tick() {
  broadcaster_.spectators.advance();
  for (Member& member : roster().members) steer(member);
  const std::size_t old_errors = game_->script_errors().size();
  const std::size_t old_events = pending_events_.size();
  game_->advance(pending_events_);
  tally_.count(std::span(pending_events_).subspan(old_events));
  for (const Member& member : roster().members) {
    if (bots::HumanLimits* limits = member.limits())
      limits->notice(state(), std::span(pending_events_).subspan(old_events));
  }
  if (campaign_) campaign_->follow(state());
  ++options_.stats->ticks;
  options_.stats->script_errors += game_->script_errors().size() - old_errors;
  for (const std::string& line : game_->brain().take_printed())
    log_info(fmt::format("session '{}': {}", name_, line), {{"session", name_}});
  for (const ai::ScriptFailure& error : std::span(game_->script_errors()).subspan(old_errors)) {
    log_warning(fmt::format("session '{}': {}", name_, error.text()), {{"session", name_}});
  }
  for (const std::string& failure : game_->take_bot_failures()) {
    ++options_.stats->script_errors;
    log_warning(fmt::format("session '{}': {}", name_, failure), {{"session", name_}});
  }
  if (over()) finish_game();
}

void Session::run_steps(Instant now) {
  std::vector<Member>& members = roster().members;
  const Ticks before = state().tick;
  while (std::ranges::all_of(members, owes_steps)) {
    run_tick();
    for (Member& member : members) {
      member.steps_owed = over() ? Ticks(0) : member.steps_owed - Ticks(1);
    }
  }
  if (state().tick != before) {
    waiting_since_.reset();
    broadcaster_.tell_events(pending_events_, session_view());
    for (const Member& member : members) {
      if (!owes_steps(member))
        broadcaster_.show_member(member, session_view(), member.step_request);
    }
    broadcaster_.show_spectators(session_view());
  }
  if (std::ranges::none_of(members, owes_steps)) {
    waiting_since_.reset();
  } else if (!waiting_since_) {
    waiting_since_ = now;
  }
}

void Session::show_all(const Peer* asker, std::uint32_t request) {
  broadcaster_.tell_events(pending_events_, session_view());
  for (const Member& member : roster().members) {
    broadcaster_.show_member(member, session_view(), member.peer == asker ? request : 0);
  }
  broadcaster_.show_spectators(session_view());
}

}  // namespace nightshift::session
