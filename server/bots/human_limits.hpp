// Gives a program in a player's seat the limits of a person. It is told only what is lit and on
// screen, and roughly where sounds come from, and both only after a reaction time. Its own body and
// the HUD are as they are now. It turns no faster than a hand can.
#pragma once

#include <array>
#include <span>

#include "server/bots/noticing.hpp"
#include "server/sim/rules.hpp"

namespace nightshift::bots {

// For one seat of one game. The rules and `noticing` must outlive it. It changes nothing in the
// game, and a copy goes on as the original would.
class HumanLimits {
 public:
  HumanLimits(const sim::Rules& rules, const Noticing& noticing, sim::Seat seat,
              std::uint64_t seed);

  // Call this at the start, and after every tick with that tick's events.
  void notice(const sim::State& state, std::span<const Event> events) {
    notice(state, events, view_);
  }
  // The same, with the caller's working memory. Returns whether that now holds the seat's view,
  // which has still to be filtered.
  bool notice(const sim::State& state, std::span<const Event> events, View& view);

  // Turns the seat's current view into what the player knows.
  void filter(View& view) const;
  // Appends the events that the player has had time to react to by `now`.
  void take_events(Ticks now, sim::Events& events);

  // The controls for the next tick, on the way to those that the player wants.
  Input limit(const sim::State& state, const Input& wanted) const;

  Ticks reaction_time() const { return reaction_; }

 private:
  // What one look at the screen showed.
  struct Glance {
    std::optional<Ticks> tick;
    std::vector<Entity> entities;  // all but the player's
    DoorSet open_doors;
    bool hunted = false;
    float threat = 0;
  };

  void look(const sim::State& state, const View& view);
  void look_at_doors(const Eyes& eyes, const View& view, Glance& glance) const;
  void hear(Event event, glm::vec3 listener);
  glm::vec3 place(const Event& sound, glm::vec3 listener) const;

  const sim::Rules* rules_;
  const Noticing* noticing_;
  sim::Seat seat_;
  Random random_;
  Ticks reaction_;
  View view_;  // working memory
  // A ring that reaches back past the slowest reaction.
  std::array<Glance, slowest_reaction / glance_period + 3> glances_;
  std::size_t newest_ = 0;
  ReactionQueue<Event> events_;
};

}  // namespace nightshift::bots
