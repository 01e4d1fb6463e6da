// The state of what frightens the player: Grinny's hunt, hallucinations, scares and the finale.
#pragma once

#include "server/modes/night_watch/rules/body.hpp"
#include "server/modes/night_watch/rules/kinds.hpp"
#include "server/sim/state.hpp"

namespace nightshift::night_watch {

// The state of Grinny's hunt. All of it is reset at a hand-over.
struct Hunt {
  Encounter encounter = Encounter::none;
  Encounter wanted = Encounter::none;  // the encounter to start once Grinny is free
  Ticks ends{0};
  Ticks rested_at{0};
  Ticks stared_at{0};
  sim::Director director;
  sim::BySeat<sim::Overheard> overheard;
  sim::BySeat<sim::Warning> warnings;

  static void fields(auto& self, auto& visit) {
    visit("encounter", self.encounter);
    visit("wanted", self.wanted);
    visit("ends", self.ends);
    visit("rested_at", self.rested_at);
    visit("stared_at", self.stared_at);
    visit("hunt_began", self.director.hunt_began);
    visit("heard", self.overheard[0].tick);
    visit("warned", self.warnings[0].began);
    visit("warning_lapses", self.warnings[0].lapses);
  }
};

// A hallucination.
struct Phantom {
  std::uint32_t guise = 0;
  glm::vec3 position{0};
  float yaw = 0;
  Ticks since{0};
  Ticks until{0};
  Ticks next{0};

  static void fields(auto& self, auto& visit) {
    visit("guise", self.guise);
    visit("position", self.position);
    visit("yaw", self.yaw);
    visit("since", self.since);
    visit("until", self.until);
    visit("next", self.next);
  }
};

struct Scares {
  std::vector<std::string> shown;  // in this campaign, by name
  bool grinny_seen = false;        // tonight

  // The rest is reset at a hand-over.
  struct Round {
    bool had_one = false;
    Ticks due{0};  // by the round's clock
    std::optional<std::uint32_t> playing;
    Walker body;
    std::uint32_t look = 0;
    Ticks since{0};
    Ticks until{0};
    Ticks dark_until{0};

    static void fields(auto& self, auto& visit) {
      visit("had_one", self.had_one);
      visit("due", self.due);
      visit("playing", self.playing);
      visit("body", self.body);
      visit("look", self.look);
      visit("since", self.since);
      visit("until", self.until);
      visit("dark_until", self.dark_until);
    }
  } round;

  static void fields(auto& self, auto& visit) {
    visit("shown", self.shown);
    visit("grinny_seen", self.grinny_seen);
    visit("round", self.round);
  }
};

// The walk to the van.
struct Finale {
  std::uint32_t beats = 0;           // that have happened
  std::optional<Ticks> waits_since;  // for the player to turn round, before the next beat
  Ticks halts_until{0};
  bool unmasked = false;

  static void fields(auto& self, auto& visit) {
    visit("beats", self.beats);
    visit("waits_since", self.waits_since);
    visit("halts_until", self.halts_until);
    visit("unmasked", self.unmasked);
  }
};

}  // namespace nightshift::night_watch
