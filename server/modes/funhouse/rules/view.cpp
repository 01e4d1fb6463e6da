#include "server/modes/funhouse/rules/view.hpp"

#include "server/modes/funhouse/rules/doors.hpp"
#include "server/modes/funhouse/rules/verdict.hpp"
#include "server/modes/funhouse/rules/view/bodies.hpp"
#include "server/modes/funhouse/rules/view/cells.hpp"
#include "server/modes/funhouse/rules/view/objectives.hpp"
#include "server/modes/funhouse/rules/view/photograph.hpp"
#include "server/modes/funhouse/rules/view/scoreboard.hpp"

namespace nightshift::funhouse {

void add_to_view(const ConstContext& context, std::optional<Party> viewer, View& view) {
  const bool over = context.mode_state.stage == Stage::verdict;
  view.open_doors.reset();
  view.hunted = context.round.grinny_in && !over;
  show_bodies(context, viewer, view);
  show_match(context, view);
  show_hall(context, viewer, view);
  if (over) {
    show_verdict(context, view);
    show_photograph(context, viewer, view);
  } else {
    show_doors(context, viewer, view);
  }

  if (context.mode_state.stage == Stage::seeking)
    show_objectives(context, viewer.value_or(Party::first), view);
  if (!viewer) {
    view.mind->pressure = threat_to(context, Party::first);
    return;
  }
  view.phase = phase_for(context, *viewer);
  if (const auto door = door_at_hand(context, *viewer);
      door && !over && context.is_alive(*viewer)) {
    view.self->usable = door_entity(*door);
    view.self->hold = true;
  }
}

}  // namespace nightshift::funhouse
