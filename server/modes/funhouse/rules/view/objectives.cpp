#include "server/modes/funhouse/rules/view/objectives.hpp"

#include "server/modes/funhouse/rules/distances.hpp"
#include "server/modes/funhouse/rules/rings.hpp"

namespace nightshift::funhouse {
namespace {

void show_way(const ConstContext& context, Party party, std::string_view kind, const Steps& steps,
              View& view) {
  const std::optional<hex_grid::Side> side =
      way_on(context.round.doors, steps, context.cell(party));
  view.objectives.push_back({.kind = std::string(kind),
                             .total = side ? steps[context.cell(party)] : 0U,
                             .target = side ? door_entity(side->door) : EntityId::none});
}

}  // namespace

void show_objectives(const ConstContext& context, Party party, View& view) {
  const Round& round = context.round;
  if (const std::size_t lasting = lasting_rings(context); ring_of(context.cell(party)) > lasting) {
    show_way(context, party, objective_kind::move_in,
             steps_to(round.doors, 0, hex_grid::cells_within(lasting)), view);
  }
  if (round.spare_bulb) {
    show_way(context, party, objective_kind::spare_bulb, steps_to(round.doors, *round.spare_bulb),
             view);
  } else if (context.seeker(party).bulb) {
    view.objectives.push_back({std::string(objective_kind::photograph)});
  } else if (context.mode_state.opponent != Opponent::lurker) {  // nobody can hide from the lurker
    view.objectives.push_back({std::string(objective_kind::survive)});
  }
}

}  // namespace nightshift::funhouse
