#include "server/modes/funhouse/rules/view/objectives.hpp"

#include "server/modes/funhouse/rules/rings.hpp"
#include "server/modes/funhouse/rules/distances.hpp"

namespace nightshift::maze {
namespace {

void show_way(const Facts& facts, Party party, std::string_view kind, const Steps& steps,
              View& view) {
  const std::optional<honeycomb::Side> side = way_on(facts.round.doors, steps, facts.cell(party));
  view.objectives.push_back({.kind = std::string(kind),
                             .total = side ? steps[facts.cell(party)] : 0U,
                             .target = side ? door_entity(side->door) : EntityId::none});
}

}  // namespace

void show_objectives(const Facts& facts, Party party, View& view) {
  const Round& round = facts.round;
  if (const std::size_t lasting = lasting_rings(facts); ring_of(facts.cell(party)) > lasting) {
    show_way(facts, party, objective_kind::move_in,
             steps_to(round.doors, 0, honeycomb::cells_within(lasting)), view);
  }
  if (round.spare_bulb) {
    show_way(facts, party, objective_kind::spare_bulb, steps_to(round.doors, *round.spare_bulb),
             view);
  } else if (facts.seeker(party).bulb) {
    view.objectives.push_back({std::string(objective_kind::photograph)});
  } else if (facts.own.opponent != Opponent::lurker) {  // from which there is no hiding
    view.objectives.push_back({std::string(objective_kind::survive)});
  }
}

}  // namespace nightshift::maze
