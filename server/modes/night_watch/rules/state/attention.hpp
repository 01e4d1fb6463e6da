// The state of the player's attention: what they face, and the screen that is open.
#pragma once

#include <optional>

#include "server/sim/state.hpp"

namespace nightshift::night_watch {

enum class Usable : std::uint8_t {
  none,
  door,
  item,
  member,
  chore,
  mark,
  computer,
  vcr,
  hopper,
  generator,
  cabinet,
  booth,
  crew
};

// What the player is facing, and how long they have worked at it.
struct Focus {
  Usable kind = Usable::none;
  std::uint32_t index = 0;
  EntityId entity = EntityId::none;
  Ticks effort{0};
  bool spent = false;  // `use` has done its work, and counts again once it has been released

  static void fields(auto& self, auto& visit) {
    visit("kind", self.kind);
    visit("index", self.index);
    visit("entity", self.entity);
    visit("effort", self.effort);
    visit("spent", self.spent);
  }
};

enum class ScreenKind : std::uint8_t {
  none,
  computer,
  confirm,
  reading,
  report,
  ending,
  sandbox,
  inspection,
  conversation
};
enum class ComputerPage : std::uint8_t { mail, crew_list, shop, cctv, suspects };

struct Screen {
  ScreenKind kind = ScreenKind::none;
  ComputerPage page = ComputerPage::mail;
  std::optional<std::uint32_t> chosen;  // a letter, a camera, a suspect, a clue or a visitor
  glm::vec3 opened_at{0};
  // The clue whose footage plays, and since when.
  std::optional<std::uint32_t> screened;
  Ticks since{0};

  static void fields(auto& self, auto& visit) {
    visit("kind", self.kind);
    visit("page", self.page);
    visit("chosen", self.chosen);
    visit("opened_at", self.opened_at);
    visit("screened", self.screened);
    visit("since", self.since);
  }
};

}  // namespace nightshift::night_watch
