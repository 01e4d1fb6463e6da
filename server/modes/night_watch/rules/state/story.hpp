// The state of what the player can read: clues, mail and the pager.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/modes/night_watch/rules/kinds.hpp"
#include "server/sim/state.hpp"

namespace nightshift::night_watch {

struct Clue {
  ClueSource source{};
  std::uint32_t place = 0;   // a tape's item number, a mark's bay, or a camera
  std::uint32_t clears = 0;  // a bit for each member whom it rules out
  std::string title;
  std::string text;
  bool found = false;

  static void fields(auto& self, auto& visit) {
    visit("source", self.source);
    visit("place", self.place);
    visit("clears", self.clears);
    visit("title", self.title);
    visit("text", self.text);
    visit("found", self.found);
  }
};

struct Mystery {
  // The order in which the cast are cleared; the last is possessed.
  std::vector<std::uint32_t> order;
  std::vector<Clue> clues;
  std::optional<std::uint32_t> named;
  std::uint32_t looked = 0;  // a bit for each member whose heart has been looked into tonight
  Ticks unmasked_until{0};

  bool has_looked_into(std::uint32_t member) const { return (looked >> member & 1U) != 0; }
  std::uint32_t possessed() const { return order.back(); }

  static void fields(auto& self, auto& visit) {
    visit("order", self.order);
    visit("clues", self.clues);
    visit("named", self.named);
    visit("looked", self.looked);
    visit("unmasked_until", self.unmasked_until);
  }
};

struct Letter {
  std::string from;
  std::string subject;
  std::string text;
  bool read = false;
  Facts facts;  // of its subject

  static void fields(auto& self, auto& visit) {
    visit("from", self.from);
    visit("subject", self.subject);
    visit("text", self.text);
    visit("read", self.read);
    visit("facts", self.facts);
  }
};

struct Page {
  std::string text;
  Ticks tick{0};
  Facts facts;

  static void fields(auto& self, auto& visit) {
    visit("text", self.text);
    visit("tick", self.tick);
    visit("facts", self.facts);
  }
};

}  // namespace nightshift::night_watch
