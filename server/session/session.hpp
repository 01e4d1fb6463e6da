// A session: the players, the tick clock and the current game. It has a name, plays one game after
// another, and uses no sockets.
//
// session.cpp runs the game, seating.cpp handles joining and leaving, and lobby.cpp the host's
// choices.
#pragma once

#include "server/session/bans.hpp"
#include "server/session/broadcaster.hpp"
#include "server/session/campaign.hpp"
#include "server/session/tick_clock.hpp"

namespace nightshift::session {

inline constexpr Ticks snapshot_period{2};
inline constexpr Ticks max_step{600};
// As many inputs as a predicting client sends before it stops to wait, so that a stall loses no
// input.
inline constexpr std::size_t max_queued_inputs = 60;

// A client that asks to join.
struct Caller {
  Peer& peer;
  Abilities abilities;
  std::uint32_t request;
  bool is_guest = false;
};

// A client that the session has put out, and that must be told so.
struct Dismissal {
  Peer* peer;
  std::string_view reason;
};

// The functions that take a request throw Refused, and leave the session unchanged when they do.
class Session {
 public:
  Session(std::string name, SessionOptions options);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  // The options apply to the games that have yet to start.
  void settle_options(SessionOptions options) { options_ = std::move(options); }

  // Refuses a client whom the host has kicked.
  void check_ban(const Caller& caller, const pb::Join& join, Instant now) const;
  // The first player starts the game, unless the session gathers its players in a lobby.
  void add_player(const Caller& caller, const pb::Join& join, std::optional<OpenedProfile> profile,
                  Instant now);
  // Whether add_player() would start a game, or a gathering for one.
  bool starts_anew_for_a_player() const;
  void add_grinny(const Caller& caller, Instant now);
  void add_spectator(const Caller& caller);
  void remove(const Peer& peer, Instant now);
  // Call this only in the lobby, and if may_add_bot().
  void add_bot();
  bool remove_bot(EntityId player);  // false if that player is no bot
  // Call this after each request and each tick.
  std::vector<Dismissal> take_dismissals();

  // Keeps the seat of a peer that has dropped. Returns false, and changes nothing, if the peer has
  // no seat that can be kept.
  bool keep_seat(const Peer& peer, Instant until, Instant now);
  bool knows_token(std::string_view token) { return roster().holder_of(token) != nullptr; }
  // Gives the caller the seat of `token`, which the session must know. Returns the peer that still
  // had the seat, if any.
  Peer* resume(const Caller& caller, std::string_view token, Instant now);

  bool may_rest(const Peer& peer);

  // Whether a seat has been given up and no player is left. The session must then be closed.
  bool abandoned() const { return abandoned_; }
  // Forgets Grinny's seat. After this the session only lets delayed spectators catch up.
  void close();
  // Ends a running game as it stands, because the server is stopping.
  void stop();

  void queue_inputs(const Peer& peer, const pb::Inputs& inputs);
  void speak(const Peer& peer, const pb::Speech& speech);
  void drive_grinny(const Peer& peer, const pb::Plan& plan);
  void step(const Peer& peer, const pb::Step& step, std::uint32_t request, Instant now);
  void interact(const Peer& peer, const pb::Interaction& interaction, std::uint32_t request,
                Instant now);
  // These two are in chat.cpp.
  void chat(const Peer& peer, const pb::Chat& typed, Instant now);
  void pin(const Peer& peer, Instant now);
  // If an interaction asks for another setup, load that and call change_setup(), not interact().
  std::optional<SetupName> setup_wanted(const Peer& peer, const pb::Interaction& asked);
  void change_setup(const Caller& host, std::shared_ptr<const Setup> setup, Instant now);
  std::shared_ptr<Archive::Recording> finished_recording(const Peer& peer);
  // What a player could download if they left now; null if nothing.
  std::shared_ptr<Archive::Recording> parting_recording(const Peer& peer);
  // Whether the peer has taken part in a game that has begun.
  bool has_played(const Peer& peer);

  // When the session next needs attention; none while only a request can advance it. At that time,
  // remove the stragglers (players who have kept a lockstep game waiting too long) or, if there are
  // none, call run_due().
  std::optional<Instant> due() const;
  std::vector<Peer*> stragglers(Instant now) const;
  bool run_due(Instant now);  // true if it ran a tick

  // Fills this session's entry in the session list, with no more than a spectator would know.
  void describe(pb::Sessions::Session& entry) const;

  const std::string& name() const { return name_; }
  const SessionOptions& options() const { return options_; }
  const Broadcaster& broadcaster() const { return broadcaster_; }

 private:
  Roster& roster() { return broadcaster_.roster; }
  const Roster& roster() const { return broadcaster_.roster; }
  const sim::State& state() const { return game_->state(); }
  SessionView session_view() const {
    return {*game_, options_, roster(), tally_, take_, gathering_, over()};
  }
  Greeting greeting() const {
    return {name_, id_, options_.lockstep, options_.setup, options_.spectating};
  }
  bool is_owner(const Caller& caller) const { return options_.is_private && !caller.is_guest; }
  bool over() const;
  bool running() const;
  bool coasting() const;

  // A free seat, or else a bot's.
  std::optional<sim::Seat> seat_for_a_person() const;
  // The commands that set up a new game. Bots that it has no place for lose their seats.
  std::vector<sim::Command> opening();
  void set_stage();
  void start_afresh(Instant now);
  void join_game(Member& member);
  void renew_limits(Member& member);
  void give_up(const Member& member, Instant now);
  void greet(const Member& member, std::uint32_t request, Instant now);
  void welcome(Peer& peer, std::uint32_t request, const std::string& token) const;
  void seats_changed(bool was_running, Instant now, const Member* newcomer = nullptr);

  // Returns false if the interaction is for the rules.
  bool use_lobby(Member& member, const Interaction& asked, Instant now);
  void kick(EntityId player, Instant now);
  void dismiss(const Member& member, std::string_view reason, Instant now);

  Member& seated(const Peer& peer);
  Member& player(const Peer& peer);
  void check_interaction(const Member& member, const Interaction& asked) const;
  void tell_of_save(const std::string& problem);
  void start_game(Instant now);
  void finish_game();
  void stop_recording();
  void release_recordings();
  void steer(Member& member);
  void run_tick();
  void run_steps(Instant now);
  void show_all(const Peer* asker = nullptr, std::uint32_t request = 0);

  std::string name_;
  std::uint64_t id_;
  SessionOptions options_;
  Broadcaster broadcaster_;
  std::optional<Game> game_;
  std::optional<Campaign> campaign_;  // in a mode that has one, once its player has come
  bool gathering_;
  bool abandoned_ = false;
  bool stopped_ = false;
  // The player whose pause was ended by a newcomer. It stays set until that player shows that they
  // are present.
  std::optional<sim::Seat> pause_owed_to_;
  std::uint32_t take_ = 0;
  std::shared_ptr<Archive::Recording> recording_;
  // The recording of the last game that ended, kept so that one player's retry does not cost the
  // others their replay.
  std::shared_ptr<Archive::Recording> finished_recording_;
  sim::Events pending_events_;
  Tally tally_;
  Bans bans_;
  std::vector<Dismissal> dismissals_;
  TickClock clock_;
  std::optional<Instant> waiting_since_;  // for the other players of a lockstep game
};

}  // namespace nightshift::session
