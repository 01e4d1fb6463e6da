#include "tools/lab/remote_play.hpp"

#include <fmt/core.h>

#include <future>
#include <mutex>

#include "server/modes/tuning_file.hpp"
#include "server/session/choices.hpp"
#include "shared/net/wire/briefing.hpp"
#include "shared/net/wire/views.hpp"
#include "shared/process/program.hpp"
#include "tools/lab/bot_link.hpp"
#include "tools/lab/bots/bot_choice.hpp"
#include "tools/lab/modes/registry.hpp"
#include "tools/lab/remote_files.hpp"

namespace nightshift::lab {
namespace {

bool wants_replay(const GameOptions& game) { return !game.trace.empty() || !game.record.empty(); }

// What the bots of one batch have in common.
struct Team {
  const GameOptions& game;
  const RemoteOptions& remote;
  BotChoice bot{game.bot, game.mode, game.content.params};
  pb::Join join;
  bots::RuleNumbers numbers;  // a server does not tell its own tuning
  FileGuard files = FileGuard::sparing_user_data();

  std::once_flag planned;
  std::optional<FloorPlan> plan;  // one server gives them all the same level
};

struct RemoteRun {
  bool began = false;
  std::optional<Outcome> outcome;  // none unless the game was played to its end
  std::exception_ptr failure;      // the first
};

class RemoteBot {
 public:
  RemoteBot(Team& team, std::size_t run)
      : team_(team),
        seed_(team.game.seed.value_or(0) + run),
        link_(team.remote.server, team.remote.lockstep) {}

  // After a failure, this still saves whatever it can.
  RemoteRun run() {
    RemoteReplay replay{.number = seed_};
    const bool connected = attempt([&] { play_or_leave(); });
    run_.began = has_played_;
    if (connected && has_played_) {
      attempt([&] { link_.await_saves(team_.join); });
      if (wants_replay(team_.game)) attempt([&] { replay.bytes = download(); });
    }
    attempt([&] { conclude(); });
    replay.is_all = run_.outcome && !replay.bytes.empty();
    if (has_played_ && replay.bytes.empty() && !team_.game.record.empty()) {
      replay.bytes = link_.own_replay();
      process::print_notice(
          "the server's replay cannot be had, so this one has only what the bot saw");
    }
    if (!replay.bytes.empty()) attempt([&] { save_remote_game(team_.game, team_.files, replay); });
    return run_;
  }

 private:
  bool attempt(const std::function<void()>& step) {
    try {
      step();
      return true;
    } catch (const std::runtime_error&) {
      if (!run_.failure) run_.failure = std::current_exception();
      return false;
    }
  }

  void play_or_leave() {
    try {
      join();
      while (!link_.result()) {
        const pb::ServerMessage& message = link_.receive();
        if (message.has_snapshot()) respond(message.snapshot());
        if (message.id() == BotLink::interaction_id && step_withheld_) release_step();
        for (const pb::Event& event : message.events().events())
          events_.push_back(net::from_proto(event));
      }
    } catch (const Interrupted&) {
      if (has_played_) link_.leave();
    } catch (const bots::BotFailed& failure) {
      run_.failure = std::make_exception_ptr(bots::BotFailed(failure.what() + which_bot()));
      bot_failed_ = true;
      link_.leave();
    }
  }

  std::string which_bot() const {
    const bool has_own_seed = team_.join.has_seed() && team_.join.session().empty();
    return has_own_seed ? fmt::format(", with seed {}", seed_) : "";
  }

  void join() {
    pb::Join terms = team_.join;
    // Bots that share a session send the same terms, so whichever joins first can start the
    // session.
    if (terms.has_seed() && terms.session().empty()) terms.set_seed(seed_);
    const pb::Joined& joined = link_.join(terms);
    if (!joined.notice().empty()) process::print_notice(joined.notice());
    std::call_once(team_.planned, [&] { team_.plan.emplace(net::from_proto(joined.briefing())); });
    team_.bot.check(*team_.plan, team_.numbers);
    bot_ = team_.bot.make(*team_.plan, team_.numbers, seed_, [this](const std::string& line) {
      process::print_notice(line + which_bot());
    });
  }

  // A bot that leaves while others play on is given no replay, and that is not a failure.
  std::string download() {
    try {
      return link_.download();
    } catch (const net::LinkError&) {
      if (link_.result()) throw;
      return {};
    }
  }

  void conclude() {
    const std::optional<pb::Result>& result = link_.result();
    if (result && result->stopped()) throw net::LinkError("The server has shut down.");
    if (result && !bot_failed_) {
      run_.outcome = {own_phase(*result), Ticks(result->ticks()), result->hash(),
                      result->script_errors()};
    }
    if (!link_.save_problem().empty()) throw std::runtime_error(link_.save_problem());
  }

  // A duel's result describes the first seat, so each bot works out its outcome from the fates.
  Phase own_phase(const pb::Result& result) const {
    const auto phase = static_cast<Phase>(result.phase());
    if (!lab_mode(team_.game.mode).has_rivals || !has_ended(phase) || !view_.self) return phase;
    const bool won = std::ranges::any_of(result.fates(), [&](const pb::Result::Fate& fate) {
      return EntityId(fate.entity()) == view_.self->entity && fate.state() == entity_state::escaped;
    });
    return won ? Phase::won : Phase::lost;
  }

  // If the bot is offered `start`, it must start the game, because nobody else can.
  void wait_in_lobby() {
    if (asked_to_start_ || find_kind(view_.interactions, interaction_kind::start) == nullptr)
      return;
    pb::ClientMessage start;
    start.mutable_interact()->set_kind(std::string(interaction_kind::start));
    link_.send(start);
    asked_to_start_ = true;
  }

  void respond(const pb::Snapshot& snapshot) {
    net::from_proto(snapshot, view_);
    if (!view_.self || find_entity(view_, view_.self->entity) == nullptr) {
      throw net::LinkError("The server sent a view with no player in it.");
    }
    if (has_ended(view_.phase)) {
      if (!has_played_) throw net::LinkError("The game in that session is already over.");
    } else if (view_.screen == screen_kind::lobby) {
      wait_in_lobby();
    } else if (!step_withheld_) {
      take_turn();
    }
  }

  void take_turn() {
    has_played_ = true;
    const Input input = bot_->play(view_, events_);
    events_.clear();
    const std::optional<Interaction> request = bot_->take_request();
    if (request) ask_for(*request);
    if (team_.remote.lockstep) {
      prepare_step(input);
      // The interaction may end the game, and a step would then be refused.
      step_withheld_ = request.has_value();
    } else {
      pb::Inputs& inputs = *outgoing_.mutable_inputs();
      inputs.set_first(inputs.first() + 1);
      inputs.set_take(view_.take);
      inputs.clear_inputs();
      net::to_proto(input, *inputs.add_inputs());
    }
    if (!step_withheld_) link_.send(outgoing_);
  }

  void ask_for(const Interaction& request) {
    pb::ClientMessage message;
    message.set_id(BotLink::interaction_id);
    pb::Interaction& asked = *message.mutable_interact();
    asked.set_kind(request.kind);
    asked.set_target(static_cast<std::uint32_t>(request.target));
    asked.set_option(request.option);
    link_.send(message);
  }

  // The step covers every tick up to the next tick on which the bot looks at the view.
  void prepare_step(const Input& first) {
    outgoing_.set_id(BotLink::request_id);
    pb::Step& step = *outgoing_.mutable_step();
    step.clear_inputs();
    net::to_proto(first, *step.add_inputs());
    while (!bot_->looks_at(++view_.tick)) net::to_proto(bot_->play(view_, {}), *step.add_inputs());
    step.set_ticks(static_cast<std::uint32_t>(step.inputs_size()));
  }

  void release_step() {
    step_withheld_ = false;
    if (!has_ended(view_.phase)) link_.send(outgoing_);
  }

  Team& team_;
  std::uint64_t seed_;
  BotLink link_;
  std::unique_ptr<bots::Bot> bot_;
  pb::ClientMessage outgoing_;
  View view_;
  sim::Events events_;
  bool asked_to_start_ = false;
  bool has_played_ = false;
  bool step_withheld_ = false;
  bool bot_failed_ = false;
  RemoteRun run_;
};

pb::Join join_request(const GameOptions& game, const RemoteOptions& remote) {
  pb::Join join;
  join.set_session(remote.session);
  join.set_name(remote.name);
  join.set_password(remote.password);
  join.set_mode(game.mode);
  join.set_profile(remote.profile);
  join.set_from_save(remote.from_save);
  join.set_restore(remote.restore);
  join.set_replace(remote.replace);
  if (wants_replay(game))
    join.set_replay(game.trace.empty() ? pb::Join::REPLAY_TO_WATCH : pb::Join::REPLAY_WHOLE);
  if (game.choices) session::to_proto(*game.choices, *join.mutable_choices());
  join.set_lockstep(remote.lockstep);
  // Another bot in a named session may want the replay.
  join.set_unrecorded(remote.lockstep && !wants_replay(game) && remote.session.empty());
  // In lockstep the defaults are those of `sim`, so that the hashes agree. In real time they are
  // the server's, which may not let a client choose.
  if (game.seed || remote.lockstep) join.set_seed(game.seed.value_or(0));
  if (game.max_ticks || remote.session.empty()) join.set_max_ticks(tick_limit(game));
  return join;
}

// The files are checked here, so that a user's mistake is reported as `sim` would report it.
void add_tuning(Team& team) {
  modes::RuleFiles files =
      modes::built_in_rule_files(team.game.mode, modes::variant_of(team.game.choices));
  for (const std::string& path : team.game.content.tuning) {
    const TextFile& file = files.tuning.emplace_back(read_text_file(path));
    pb::TextFile& sent = *team.join.add_tuning();
    sent.set_name(file.name);
    sent.set_text(file.text);
  }
  team.numbers = modes::parse_tuning(files.tuning).numbers;
}

}  // namespace

RemoteFindings play_remotely(const GameOptions& game, const RemoteOptions& remote) {
  Team team{.game = game, .remote = remote, .join = join_request(game, remote)};
  team.join.set_human_limits(team.bot.script.has_value());
  add_tuning(team);
  guard_game_files(team.files, game);
  std::vector<ai::CompiledScript> scripts;
  if (team.bot.script) session::guard_modules(team.files, scripts.emplace_back(*team.bot.script));
  ai::check_params(game.content.params, scripts);
  std::vector<std::future<RemoteRun>> bots(game.runs);
  for (std::size_t run = 0; run < bots.size(); ++run)
    bots[run] = std::async(std::launch::async, [&team, run] { return RemoteBot(team, run).run(); });

  BatchCounter tally;
  std::size_t stopped = 0;
  std::exception_ptr failure;
  for (std::future<RemoteRun>& bot : bots) {
    const RemoteRun run = bot.get();
    if (run.outcome) tally.add(*run.outcome);
    if (run.began && !run.outcome) ++stopped;
    if (!failure) failure = run.failure;
  }
  RemoteFindings findings{tally.summary(), failure};
  findings.summary.stopped = stopped;
  return findings;
}

}  // namespace nightshift::lab
