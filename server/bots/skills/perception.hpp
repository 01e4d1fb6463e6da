// A bot's perception: what a person would know from a player's view. That is only what is lit and
// on screen, or heard, and only after a reaction time.
#pragma once

#include <map>
#include <optional>

#include "server/bots/floor_plan.hpp"
#include "server/bots/senses.hpp"

namespace nightshift::bots {

inline constexpr Ticks decision_period{6};

struct Sighting {
  Ticks tick{0};
  glm::vec3 position{0};  // rough, if it was only heard
  bool seen = false;
  bool leaving = false;
};

// Matches with a tolerance, because deltas round an entity's position but not an event's.
inline auto is_at(glm::vec3 place) {
  return [place](glm::vec3 point) { return glm::distance(point, place) < 0.001F; };
}

// Whether Grinny has its back turned, and is making for a vent.
inline bool is_leaving(const Entity& grinny) {
  return grinny.state == entity_state::retreating || grinny.state == entity_state::vanishing;
}

inline Eyes eyes_of(const FloorPlan& plan, const View& view, const Entity& self) {
  return {plan.solids, view.open_doors, self, plan.physique.eye_height};
}

class Perception {
 public:
  Perception(const FloorPlan& plan, Random random);

  void observe(const View& view, const Entity& self, std::span<const Event> events);

  const std::vector<glm::vec3>& tapes() const { return tapes_; }  // seen, and not yet collected
  const std::optional<glm::vec3>& exit() const { return exit_; }
  const std::optional<Sighting>& grinny() const { return grinny_; }
  // The tape player that is humming or lit, and the objective that the HUD shows with it.
  const std::optional<glm::vec3>& tape_player() const { return tape_player_; }
  std::string_view task() const { return task_; }
  // Where each teammate was last seen alive.
  const std::map<EntityId, Sighting>& teammates() const { return teammates_; }

  // Where Grinny was noticed, if that was no longer ago than `memory`.
  std::optional<Sighting> recent_grinny(Ticks now, Ticks memory) const {
    return hunted_ && grinny_ && now - grinny_->tick < memory ? grinny_ : std::nullopt;
  }

 private:
  enum class Subject : std::uint8_t { tape, exit, grinny, hunt, lull, tape_player, task, teammate };
  struct Impression {
    Subject subject;
    Sighting sighting;
    std::string_view task;
    EntityId teammate = EntityId::none;
  };

  void look(const View& view, const Entity& self);
  void read_hud(const View& view);
  void find_tape_player(const View& view, const Eyes& eyes, const Entity& active);
  void listen(const View& view, const Entity& self, std::span<const Event> events);
  void sense(const Impression& impression) {
    impressions_.push(impression.sighting.tick + reaction_, impression);
  }
  void realise(const Impression& impression);

  const FloorPlan& plan_;
  Random random_;
  Ticks reaction_;
  Ticks next_glance_{0};
  ReactionQueue<Impression> impressions_;
  std::vector<glm::vec3> noticed_;  // tapes and the exit, so that each is noticed once
  std::vector<glm::vec3> collected_;
  std::vector<glm::vec3> tapes_;
  std::optional<glm::vec3> exit_;
  std::optional<Sighting> grinny_;
  std::map<EntityId, Sighting> teammates_;
  bool hunted_ = false;  // as the music tells the player
  std::optional<glm::vec3> tape_player_;
  Ticks next_hum_{0};
  std::string_view task_;
};

}  // namespace nightshift::bots
