// A Glance is one look at the screen. A Wish is what the bot wants to do until the next glance.
#pragma once

#include <utility>

#include "server/bots/skills/perception.hpp"
#include "tools/lab/bots/bot.hpp"
#include "tools/lab/modes/night_watch/bots/map.hpp"

namespace nightshift::lab::patrol {

struct Glance {
  const FloorPlan& plan;
  const Map& map;
  const View& view;
  const Entity& self;
  std::size_t room;
  Ticks reaction;  // this bot's

  Ticks now() const { return view.tick; }
  glm::vec3 feet() const { return self.position; }
  bool in(std::string_view kind) const { return map.rooms[room].kind == kind; }
  bool has_power() const { return reading_of(view, gauge_kind::power) != 0; }
  bool shows(glm::vec3 point, float range) const {
    return bots::eyes_of(plan, view, self).makes_out(point, range);
  }
};

struct Wish {
  glm::vec2 direction{0};         // a unit vector on the floor plan, or zero to stand
  std::optional<glm::vec3> gaze;  // with none, it looks where it is going
  bool searching = false;         // it swings the beam from side to side
  bool light = false;             // it needs the beam, however low the battery is
  EntityId use = EntityId::none;  // it presses once the prompt is for this
  std::optional<Interaction> request;
};

inline const Interaction* offered(const View& view, std::string_view kind,
                                  std::string_view option = {}) {
  const auto found = std::ranges::find_if(view.interactions, [&](const Interaction& offer) {
    return offer.kind == kind && offer.option == option;
  });
  return found == view.interactions.end() ? nullptr : &*found;
}

inline glm::vec3 raised(glm::vec3 point, float height) { return point + glm::vec3(0, height, 0); }

}  // namespace nightshift::lab::patrol
