#include "tools/python/core/remote_episode.hpp"

#include <thread>

#include "server/session/choices.hpp"
#include "shared/net/wire/briefing.hpp"
#include "shared/net/wire/views.hpp"
#include "tools/lab/bot_link.hpp"
#include "tools/python/core/player_observer.hpp"

namespace nightshift::gym {
namespace {

// Spectators get a snapshot for each request, so in real time a step is sent in pieces this long.
constexpr Ticks watched_piece{2};

pb::Join terms_for(const Task& task, std::uint64_t seed) {
  pb::Join join;
  join.set_session(task.options.session);
  join.set_mode(task.options.mode);
  join.set_lockstep(true);
  join.set_human_limits(true);
  join.set_seed(seed);
  join.set_max_ticks(static_cast<std::uint32_t>(task.options.max_ticks));
  if (task.choices) session::to_proto(*task.choices, *join.mutable_choices());
  for (const TextFile& file :
       std::span(task.setup->files.tuning).last(task.options.tuning.size())) {
    pb::TextFile& sent = *join.add_tuning();
    sent.set_name(file.name);
    sent.set_text(file.text);
  }
  return join;
}

class RemoteEpisode final : public Episode {
 public:
  RemoteEpisode(const Task& task, std::uint64_t seed)
      : Episode(task, seed),
        link_(*task.server, true),
        briefing_(net::from_proto(link_.join(terms_for(task, seed)).briefing())),
        scenery_(briefing_.level),
        observer_(task.mode, scenery_, briefing_.player) {
    await_snapshot(std::nullopt);
    observe();
  }

  // Waiting for the server's answer frees the session's name for the next episode.
  ~RemoteEpisode() override {
    try {
      if (connected_) link_.leave();
    } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch): the seat has gone anyway
    }
  }

  void step(Action action) override {
    Steering steering(task_.mode.controls, action, find_entity(view_, view_.self->entity)->yaw);
    const Ticks whole(task_.options.ticks_per_step);
    for (Ticks left = whole;
         !link_.result() && (left > Ticks(0) || view_.phase == Phase::caught);) {
      if (left == Ticks(0)) left = whole;
      const Ticks piece = task_.options.real_time ? std::min(left, watched_piece) : left;
      play(steering, piece);
      left -= piece;
    }
    if (link_.result() && link_.result()->stopped())
      throw net::LinkError("The server has shut down.");
    observe();
  }

 private:
  void play(Steering& steering, Ticks ticks) {
    if (task_.options.real_time) {
      std::this_thread::sleep_until(due_);
      const auto length = std::chrono::duration_cast<Clock::duration>(ticks);
      due_ = std::max(due_, Clock::now() - length) + length;
    }
    pb::ClientMessage request;
    request.set_id(lab::BotLink::request_id);
    pb::Step& step = *request.mutable_step();
    step.set_ticks(static_cast<std::uint32_t>(ticks.count()));
    for (Ticks tick{0}; tick < ticks; ++tick) net::to_proto(steering.next(), *step.add_inputs());
    link_.send(request);
    await_snapshot(request.id());
  }

  void await_snapshot(std::optional<std::uint32_t> id) {
    connected_ = false;
    while (!connected_) {
      const pb::ServerMessage& message = link_.receive();
      for (const pb::Event& event : message.events().events())
        events_.push_back(net::from_proto(event));
      if (!message.has_snapshot() || (id && message.id() != *id && !link_.result())) continue;
      net::from_proto(message.snapshot(), view_);
      if (!view_.self || find_entity(view_, view_.self->entity) == nullptr)
        throw net::LinkError("The server sent a view with no player in it.");
      connected_ = true;
    }
  }

  void observe() {
    Features out(observation_);
    observer_.observe(view_, events_, out);
    events_.clear();
    const Objective* tapes = find_kind(view_.objectives, objective_kind::tapes);
    standing_ = standing_of(view_.tick, tapes != nullptr ? tapes->done : 0, view_.phase, false);
  }

  using Clock = std::chrono::steady_clock;

  lab::BotLink link_;
  Briefing briefing_;
  Scenery scenery_;
  PlayerObserver observer_;
  bool connected_ = false;
  View view_;
  sim::Events events_;
  Clock::time_point due_ = Clock::now();
};

}  // namespace

std::unique_ptr<Episode> join_server(const Task& task, std::uint64_t seed) {
  return std::make_unique<RemoteEpisode>(task, seed);
}

}  // namespace nightshift::gym
