#include "tools/lab/remote_play.hpp"

#include <fmt/core.h>

#include <future>
#include <mutex>

#include "proto/protocol.pb.h"
#include "proto/replay.pb.h"
#include "server/content/tuning_file.hpp"
#include "server/session/resimulate.hpp"
#include "shared/link/replay_download.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/wire/briefing.hpp"
#include "shared/wire/framing.hpp"
#include "shared/wire/views.hpp"
#include "shared/world/maze_words.hpp"
#include "tools/bots/bot.hpp"
#include "tools/lab/output_file.hpp"
#include "tools/lab/trace.hpp"

namespace nightshift {
namespace {

// Longer than a lockstep game waits for a straggler.
constexpr std::chrono::seconds patience{30};

// One request of each kind is out at a time.
constexpr std::uint32_t request_id = 1;
constexpr std::uint32_t interaction_id = 2;

bool wants_replay(const GameOptions& game) { return !game.trace.empty() || !game.record.empty(); }

// In lockstep a bot needs exact snapshots, to give the hash that `sim` does.
std::vector<std::string> capabilities_for(const RemoteOptions& remote) {
  return remote.lockstep ? std::vector<std::string>()
                         : std::vector{std::string(capability::deltas)};
}

// What the bots of one batch have in common.
struct Team {
  const GameOptions& game;
  const RemoteOptions& remote;
  pb::Join join;

  std::once_flag planned;
  std::optional<FloorPlan> plan;  // one server gives them all the same level
};

class RemoteBot {
 public:
  RemoteBot(Team& team, std::size_t run)
      : team_(team),
        seed_(team.game.seed.value_or(0) + run),
        link_(team.remote.server, capabilities_for(team.remote)) {}

  Outcome play() {
    join();
    while (!result_) {
      receive();
      if (incoming_.has_snapshot()) respond();
      if (incoming_.id() == interaction_id && step_withheld_) release_step();
      if (incoming_.has_result()) result_ = incoming_.result();
      for (const pb::Event& event : incoming_.events().events())
        events_.push_back(from_proto(event));
    }
    if (wants_replay(team_.game)) save(download());
    return {static_cast<Phase>(result_->phase()), Ticks(result_->ticks()), result_->hash()};
  }

 private:
  void join() {
    pb::ClientMessage message;
    message.set_id(request_id);
    pb::Join& request = *message.mutable_join() = team_.join;
    // Those who share a session give the same terms, so whichever comes first can start it.
    if (request.has_seed()) request.set_seed(request.session().empty() ? seed_ : request.seed());
    link_.send(message);
    do receive();
    while (!incoming_.has_joined());
    std::call_once(team_.planned,
                   [this] { team_.plan.emplace(from_proto(incoming_.joined().briefing())); });
    bot_ = make_bot(team_.game.bot, *team_.plan, seed_);
  }

  void receive() {
    // A paused game is silent, but only a solo player can pause, and a bot never does.
    if (!link_.receive(incoming_, patience) && !(in_lobby() && answers_ping())) {
      throw LinkError(
          fmt::format("The server at {} does not answer.", to_string(team_.remote.server)));
    }
    // In real time, what was on offer may have gone by the time that it is asked for.
    if (incoming_.has_refusal() && incoming_.id() != interaction_id)
      throw LinkError(plain_text(incoming_.refusal().reason()));
    if (incoming_.has_left()) throw LinkError(plain_text(incoming_.left().reason()));
  }

  bool in_lobby() const { return view_.screen == screen_kind::lobby; }

  // A lobby is silent for as long as its host likes.
  bool answers_ping() {
    pb::ClientMessage ping;
    ping.mutable_ping();
    link_.send(ping);
    return link_.receive(incoming_, patience);
  }

  // If the host has left it to a bot, nobody else can start the game.
  void wait_in_lobby() {
    if (asked_to_start_ || find_kind(view_.interactions, interaction_kind::start) == nullptr)
      return;
    pb::ClientMessage start;
    start.mutable_interact()->set_kind(std::string(interaction_kind::start));
    link_.send(start);
    asked_to_start_ = true;
  }

  void respond() {
    from_proto(incoming_.snapshot(), view_);
    if (!view_.self || find_entity(view_, view_.self->entity) == nullptr) {
      throw LinkError("The server sent a view with no player in it.");
    }
    if (has_ended(view_.phase)) {
      if (!has_played_) throw LinkError("The game in that session is already over.");
    } else if (in_lobby()) {
      wait_in_lobby();
    } else if (!step_withheld_) {
      take_turn();
    }
  }

  void take_turn() {
    if (!has_played_ && team_.game.mode == funhouse_name && view_.self->entity != EntityId{1})
      fmt::print(stderr, "a bot has the duel's second seat; won and lost are the first seat's\n");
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
      to_proto(input, *inputs.add_inputs());
    }
    if (!step_withheld_) link_.send(outgoing_);
  }

  void ask_for(const Interaction& request) {
    pb::ClientMessage message;
    message.set_id(interaction_id);
    pb::Interaction& asked = *message.mutable_interact();
    asked.set_kind(request.kind);
    asked.set_target(static_cast<std::uint32_t>(request.target));
    asked.set_option(request.option);
    link_.send(message);
  }

  // It covers every tick up to the next at which the bot will look.
  void prepare_step(const Input& first) {
    outgoing_.set_id(request_id);
    pb::Step& step = *outgoing_.mutable_step();
    step.clear_inputs();
    to_proto(first, *step.add_inputs());
    while (!bot_->looks_at(++view_.tick)) to_proto(bot_->play(view_, {}), *step.add_inputs());
    step.set_ticks(static_cast<std::uint32_t>(step.inputs_size()));
  }

  void release_step() {
    step_withheld_ = false;
    if (!has_ended(view_.phase)) link_.send(outgoing_);
  }

  std::string download() {
    ReplayDownload download(link_, request_id);
    do receive();
    while (!incoming_.has_replay_part() || !download.take(incoming_.replay_part()));
    return std::move(download.bytes());
  }

  // A player is not sent every tick, nor all that a trace holds, so it is made from the replay.
  void save(std::string bytes) const {
    if (!team_.game.record.empty()) {
      OutputFile file(team_.game.record, result_->seed());
      file.write(bytes);
      file.close();
    }
    if (team_.game.trace.empty()) return;
    Replay replay("the server's replay", std::move(bytes));
    OutputFile file(team_.game.trace, result_->seed());
    if (replay.header().rules_version() != rules_version ||
        resimulate(replay, [&](const State& state) { file.write(trace_line(state)); })) {
      throw std::runtime_error(
          "cannot make a trace: the server's rules differ from this program's");
    }
    file.close();
    if (!replay.damage().empty()) throw std::runtime_error(replay.damage());
  }

  Team& team_;
  std::uint64_t seed_;
  Link link_;
  std::unique_ptr<Bot> bot_;
  pb::ServerMessage incoming_;
  pb::ClientMessage outgoing_;
  View view_;
  Events events_;
  bool asked_to_start_ = false;
  bool has_played_ = false;
  bool step_withheld_ = false;
  std::optional<pb::Result> result_;
};

pb::Join join_request(const GameOptions& game, const RemoteOptions& remote) {
  pb::Join join;
  join.set_session(remote.session);
  join.set_name(remote.name);
  join.set_password(remote.password);
  join.set_mode(game.mode);
  join.set_profile(remote.profile);
  join.set_from_save(remote.from_save);
  if (game.choices) {
    join.mutable_choices()->set_night(game.choices->night);
    join.mutable_choices()->set_campaign(game.choices->campaign);
    join.mutable_choices()->set_safe_room(game.choices->safe_room);
    join.mutable_choices()->set_opponent(game.choices->opponent);
    join.mutable_choices()->set_cells(game.choices->cells);
  }
  join.set_lockstep(remote.lockstep);
  // Another bot in a named session may want the replay.
  join.set_unrecorded(remote.lockstep && !wants_replay(game) && remote.session.empty());
  // In lockstep the defaults are those of `sim`, so that the hashes agree. In real time they are
  // the server's, which may not let a client choose.
  if (game.seed || remote.lockstep) join.set_seed(game.seed.value_or(0));
  if (game.max_ticks || remote.session.empty()) join.set_max_ticks(tick_limit(game));

  // A mistake in a file is the user's, and is reported as `sim` would report it.
  RuleFiles files = built_in_rule_files(game.mode);
  for (const std::string& path : game.content.tuning) {
    const TextFile& file = files.tuning.emplace_back(read_text_file(path));
    pb::TextFile& sent = *join.add_tuning();
    sent.set_name(file.name);
    sent.set_text(file.text);
  }
  parse_tuning(files.tuning);
  return join;
}

}  // namespace

std::vector<Outcome> play_remotely(const GameOptions& game, const RemoteOptions& remote) {
  Team team{game, remote, join_request(game, remote)};
  std::vector<std::future<Outcome>> bots(game.runs);
  for (std::size_t run = 0; run < bots.size(); ++run) {
    bots[run] =
        std::async(std::launch::async, [&team, run] { return RemoteBot(team, run).play(); });
  }
  std::vector<Outcome> outcomes(bots.size());
  std::ranges::transform(bots, outcomes.begin(),
                         [](std::future<Outcome>& bot) { return bot.get(); });
  return outcomes;
}

}  // namespace nightshift
