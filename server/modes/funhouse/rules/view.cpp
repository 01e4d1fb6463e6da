#include "server/modes/funhouse/rules/view.hpp"

#include "server/modes/funhouse/rules/doors.hpp"
#include "server/modes/funhouse/rules/view/bodies.hpp"
#include "server/modes/funhouse/rules/view/cells.hpp"
#include "server/modes/funhouse/rules/view/objectives.hpp"
#include "server/modes/funhouse/rules/view/photograph.hpp"
#include "server/modes/funhouse/rules/view/scoreboard.hpp"
#include "server/modes/funhouse/rules/verdict.hpp"

namespace nightshift::maze {

void show(const Facts& facts, std::optional<Party> viewer, View& view) {
  const bool over = facts.own.stage == Stage::verdict;
  view.open_doors.reset();
  view.hunted = facts.round.grinny_in && !over;
  show_bodies(facts, viewer, view);
  show_match(facts, view);
  show_hall(facts, viewer, view);
  if (over) {
    show_verdict(facts, view);
    show_photograph(facts, viewer, view);
  } else {
    show_doors(facts, viewer, view);
  }

  if (facts.own.stage == Stage::seeking)
    show_objectives(facts, viewer.value_or(Party::first), view);
  if (!viewer) {
    view.mind->pressure = threat_to(facts, Party::first);
    return;
  }
  view.phase = phase_for(facts, *viewer);
  if (const auto door = door_at_hand(facts, *viewer); door && !over && facts.is_alive(*viewer)) {
    view.self->usable = door_entity(*door);
    view.self->hold = true;
  }
}

}  // namespace nightshift::maze
