// Who has each of a session's seats, what they are called, and which of them is the host.
#pragma once

#include <optional>
#include <vector>

#include "server/session/input_queue.hpp"
#include "server/session/peer.hpp"
#include "server/sim/state.hpp"

namespace nightshift::session {

// What a client said of itself in its hello.
struct Abilities {
  bool predicts = false;  // a late input is waited for; else the last one holds
  bool resumes = false;   // it will come back for its seat after a drop
  bool stops = false;     // it wants a result and its replay if the server stops
};

// Whoever has a seat.
struct Member {
  Peer* peer;                     // null while they are away
  std::optional<sim::Seat> seat;  // none for Grinny's
  InputQueue inputs;
  Abilities abilities;
  std::string name;
  std::string token;          // empty if the seat is not kept after a drop
  Instant kept_until;         // while they are away
  std::uint64_t arrival = 0;  // lower for those who sat down earlier
  Ticks steps_owed{0};        // what is left of a lockstep request
  std::uint32_t step_request = 0;
  bool is_guest = false;  // in Grinny's seat, and not allowed the server's saves
  bool played = false;    // they had a part in the present game, and did not come only to its end
  bool may_download = false;  // the replay of the last game that ended

  bool away() const { return peer == nullptr; }
};

class Roster {
 public:
  std::vector<Member> members;  // Grinny's seat if it is taken, and then the players' in order

  // Gives a player a default name if they have none, and a number if another has the same.
  Member& add(Member member);
  void remove(const Member& member);

  // Null if there is none.
  Member* find(const Peer& peer);
  Member* holder_of(std::string_view token);
  // The player who has been here longest, of those who are not away if there are any.
  const Member* host() const;
  // The one whose seat will be given up first.
  const Member* longest_away() const;

  std::vector<sim::Seat> seats() const;  // the players'
  std::optional<sim::Seat> free_seat() const;
  int away_count() const;
  bool has_players() const { return !members.empty() && members.back().seat; }
  bool has_grinny() const { return !members.empty() && !members.front().seat; }
  // Of a finished game: one who came too late must not take it away from those who played it.
  bool may_retry(const Member& member) const;
  // No player is connected.
  bool deserted() const;

  // Adds to the players' entities what the rules know nothing of.
  void label(View& view) const;

 private:
  std::string distinct_name(const std::string& asked, sim::Seat seat) const;

  std::uint64_t arrivals_ = 0;
  sim::BySeat<std::string> last_names_;  // of those who have left, since a score outlasts its owner
};

}  // namespace nightshift::session
