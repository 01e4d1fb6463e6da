// A session's roster: who has each seat, what they are called, and who is the host.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "server/bots/human_limits.hpp"
#include "server/ops/lease.hpp"
#include "server/session/input_queue.hpp"
#include "server/session/peer.hpp"
#include "server/sim/state.hpp"

namespace nightshift::session {

// The abilities that a client declared in its hello.
struct Abilities {
  bool predicts = false;  // the server waits for a late input; otherwise the last input holds
  bool resumes = false;   // it will come back for its seat after a drop
  bool stops = false;     // it wants a result and its replay if the server stops
  bool voice = false;     // it wants other players' speech
  bool chat = false;      // it wants chat and pins
  bool follows = false;   // it takes another briefing when the host changes the game
};

// What the session keeps for a player who has asked for human limits.
struct Limited {
  std::optional<bots::HumanLimits> limits;  // for the current game, once the player is in it
  std::optional<Input> wanted;              // the last input, which the body turns towards
};

// A client that has a seat.
struct Member {
  Peer* peer;                     // null while they are away
  std::optional<sim::Seat> seat;  // none for Grinny's
  InputQueue inputs;
  Abilities abilities;
  std::string name;
  std::string asked_name;     // as the join gave it
  std::string token;          // empty if the seat is not kept after a drop
  Instant kept_until;         // while they are away
  std::uint64_t arrival = 0;  // lower for those who sat down earlier
  Ticks steps_owed{0};        // what is left of a lockstep request
  std::uint32_t step_request = 0;
  bool is_guest = false;  // in Grinny's seat, and not allowed the server's saves
  bool is_owner = false;  // of a private server
  bool ready = false;     // has said so in this lobby
  bool played = false;    // took part in the current game, and did not arrive only after its end
  bool may_download = false;         // may download the replay of the last game that ended
  std::unique_ptr<Limited> limited;  // null unless the join asked for human limits
  ops::Rate chat_rate;
  ops::Rate pin_rate;

  bots::HumanLimits* limits() const {
    return limited && limited->limits ? &*limited->limits : nullptr;
  }
  bool away() const { return peer == nullptr; }
};

struct SeatedBot {
  sim::Seat seat;
  std::string name;
  ops::Lease lease;  // against the server's limit
};

class Roster {
 public:
  std::vector<Member> members;  // Grinny's seat if it is taken, and then the players' in order
  std::vector<SeatedBot> seated_bots;  // in the order that they were added

  // Gives a player a default name if they have none, and appends a number if the name is taken.
  Member& add(Member member);
  void remove(const Member& member);
  void add_bot(sim::Seat seat, ops::Lease lease);
  // Moves players to lower seats, in place of any bots, so that they use only the first `count`.
  // There must be no more players than that.
  void fit(std::size_t count);

  // Null if there is none.
  Member* find(const Peer& peer);
  Member* holder_of(std::string_view token);
  // The connected player who has been here longest. If all players are away, the longest-standing
  // of them.
  const Member* host() const;
  // The absent member whose kept seat expires first.
  const Member* longest_away() const;

  std::vector<sim::Seat> seats() const;  // the members', and so not the bots'
  std::optional<sim::Seat> free_seat() const;
  int away_count() const;
  bool has_players() const { return !members.empty() && members.back().seat; }
  bool has_grinny() const { return !members.empty() && !members.front().seat; }
  // Whether a member may restart a finished game. A latecomer must not take the game away from
  // those who played it.
  bool may_retry(const Member& member) const;
  // Whether no player is connected.
  bool deserted() const;

  // Adds to the players' entities the details that only the session knows, such as their names.
  void label(View& view, bool gathering) const;

 private:
  bool is_taken(std::string_view name) const;
  std::string distinct_name(const std::string& asked, sim::Seat seat) const;

  std::uint64_t arrivals_ = 0;
  // Of players who have left, since their scores are still shown.
  sim::BySeat<std::string> last_names_;
};

}  // namespace nightshift::session
