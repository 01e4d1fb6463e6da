// A Moment is what a scenario's conditions are judged on: a spectator's view, and a little history.
#pragma once

#include <deque>
#include <map>
#include <variant>

#include "server/session/game.hpp"

namespace nightshift::lab::scenarios {

// Grinny's state in a duel that Grinny has not entered.
inline constexpr std::string_view absent_state = "absent";

// A body, wherever it goes; or a fixed point.
using Place = std::variant<EntityId, glm::vec3>;

glm::vec3 position_of(const Place& place, const View& view);

class Moment {
 public:
  struct BatchCounter {
    int count = 0;
    Ticks latest{0};
    // The indices, among all the game's events, of the first and the last such event on that tick.
    std::size_t first = 0;
    std::size_t last = 0;
    std::string text;  // the last one's
  };

  // The game must outlive the moment.
  explicit Moment(const session::Game& game);

  // Moves on to the game's next tick, on which `events` happened.
  void advance(const session::Game& game, const sim::Events& events);

  const View& view() const { return view_; }
  const Mind& mind() const { return *view_.mind; }
  const View& players_view() const { return view_of(sim::Seat{0}); }
  // Available for the first seat, or in a dark mode for either seat.
  const View& view_of(sim::Seat seat) const { return players_views_[sim::index_of(seat)]; }
  const Level& level() const { return level_; }
  const DoorSet& barred_doors() const { return barred_; }  // those that no route may go through

  // Grinny, or a player who is in the game.
  const Entity& body(EntityId id) const { return *find_entity(view_, id); }
  // Over the last tick, in m/s. A jump is not a walk, so it counts as 0.
  float speed_of(EntityId id) const;
  float distance_from_start(EntityId id) const;

  // This tick's events, for every hearer.
  const sim::Events& events() const { return fresh_; }
  // These two functions count each event once, as an onlooker receives it.
  BatchCounter tally_of(const std::string& event) const;
  // The kinds of the last few events, oldest first, with consecutive repeats left out.
  const std::deque<std::string>& recent_events() const { return recent_; }

 private:
  void look(const session::Game& game);

  const Level& level_;
  std::array<View, 2> players_views_;
  View first_;
  View previous_;
  View view_;
  DoorSet barred_;
  sim::Events fresh_;
  std::map<std::string, BatchCounter> tallies_;
  std::size_t events_ = 0;
  std::deque<std::string> recent_;
};

}  // namespace nightshift::lab::scenarios
