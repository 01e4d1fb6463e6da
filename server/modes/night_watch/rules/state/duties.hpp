// The state of the watchman's work: the cast, the tasks, and the items that the tasks need.
#pragma once

#include <optional>

#include "server/modes/night_watch/rules/body.hpp"
#include "server/modes/night_watch/rules/kinds.hpp"
#include "server/sim/state.hpp"

namespace nightshift::night_watch {

enum class Habit : std::uint8_t { home, astray, following, returning, husk };

// One of the cast.
struct Member {
  Walker body;
  Habit habit = Habit::home;
  Ticks since{0};
  int neglect = 0;

  bool lives() const { return habit != Habit::husk; }

  static void fields(auto& self, auto& visit) {
    visit("body", self.body);
    visit("habit", self.habit);
    visit("since", self.since);
    visit("neglect", self.neglect);
  }
};

enum class Status : std::uint8_t { unfound, open, done };

struct Task {
  TaskKind kind{};
  Status status = Status::open;
  std::uint32_t subject = 0;  // a member, or a kind of chore
  glm::vec3 position{0};      // set for a chore
  std::uint32_t room = 0;

  static void fields(auto& self, auto& visit) {
    visit("kind", self.kind);
    visit("status", self.status);
    visit("subject", self.subject);
    visit("position", self.position);
    visit("room", self.room);
  }
};

inline constexpr std::size_t slot_count = 2;

struct Item {
  ItemKind kind{};
  std::uint32_t number = 0;  // unique in the campaign
  int uses = 1;
  std::optional<std::uint32_t> slot;  // none while it lies in the building
  glm::vec3 position{0};
  std::uint32_t room = 0;
  bool awaited = false;  // the player knows where it is, and has yet to pick it up
  bool mislaid = false;  // only a camera tells of it

  static void fields(auto& self, auto& visit) {
    visit("kind", self.kind);
    visit("number", self.number);
    visit("uses", self.uses);
    visit("slot", self.slot);
    visit("position", self.position);
    visit("room", self.room);
    visit("awaited", self.awaited);
    visit("mislaid", self.mislaid);
  }
};

}  // namespace nightshift::night_watch
