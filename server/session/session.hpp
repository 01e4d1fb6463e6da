// One named table: its seats, its clock, and game after game. It knows no sockets.
#pragma once

#include "server/session/archive.hpp"
#include "server/session/audience.hpp"
#include "server/session/tick_clock.hpp"

namespace nightshift {

inline constexpr Ticks snapshot_period{2};
inline constexpr Ticks max_step{600};
inline constexpr std::size_t max_queued_inputs = 30;

// What the player who starts a session chooses.
struct Terms {
  std::shared_ptr<const Setup> setup;
  bool lockstep = false;
  // How long the players of a lockstep game wait for one who has not asked for a step.
  std::chrono::milliseconds patience{0};
  std::optional<std::uint64_t> seed;
  std::optional<Ticks> max_ticks;
  Archive* archive = nullptr;  // null if its games are not recorded
  std::shared_ptr<Tally> tally = std::make_shared<Tally>();
};

// The functions that take a request throw Refused, and then have changed nothing.
class Session {
 public:
  Session(std::string name, Terms terms);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  // For the games that have yet to start.
  void settle_terms(Terms terms) { terms_ = std::move(terms); }

  // The first player starts the game.
  void add_player(Peer& peer, bool predicts, std::uint32_t request, Instant now);
  void add_grinny(Peer& peer, std::uint32_t request, Instant now);
  void add_spectator(Peer& peer, std::uint32_t request);
  // False if that ends the session: the peer had a seat, and no player is left.
  bool remove(const Peer& peer, Instant now);

  void queue_inputs(const Peer& peer, const pb::Inputs& inputs);
  void drive_grinny(const Peer& peer, const pb::Plan& plan);
  void step(const Peer& peer, const pb::Step& step, std::uint32_t request, Instant now);
  void interact(const Peer& peer, const pb::Interaction& interaction, std::uint32_t request,
                Instant now);
  std::shared_ptr<Archive::Recording> finished_recording(const Peer& peer);

  // When it next needs attention; none while only a request can move it. Then call tick(), if it
  // is in real time, or remove its stragglers, if it is in lockstep.
  std::optional<Instant> due() const;
  void tick(Instant now);
  std::vector<Peer*> stragglers() const;

  const std::string& name() const { return name_; }
  const Terms& terms() const { return terms_; }
  const Audience& audience() const { return audience_; }
  const State& state() const { return game_->state(); }
  const std::shared_ptr<Archive::Recording>& recording() const { return recording_; }

 private:
  Member& seated(const Peer& peer);
  Member& player(const Peer& peer);
  void greet(const Member& member, std::uint32_t request, Instant now);
  bool over() const;
  Showing showing() const { return {*game_, take_, over()}; }
  void start_game(Instant now);
  void stop_recording();
  void welcome(Peer& peer, std::uint32_t request) const;
  void run_tick();
  void run_steps(Instant now);
  void show_all(const Peer* asker = nullptr, std::uint32_t request = 0);

  std::string name_;
  Terms terms_;
  Audience audience_;
  std::optional<Game> game_;
  std::uint32_t take_ = 0;
  std::shared_ptr<Archive::Recording> recording_;
  Events untold_;
  TickClock clock_;
  std::optional<Instant> waiting_since_;  // for the other players of a lockstep game
};

}  // namespace nightshift
