#include "tools/lab/modes/overtime/scenario/vocabulary.hpp"

#include "shared/modes/overtime/kinds.hpp"
#include "shared/world/furnishings.hpp"
#include "tools/lab/scenario/glossary.hpp"

namespace nightshift::lab::scenarios {
namespace {

Word giveaway_of(EntityId player) {
  using namespace giveaway_cause;
  return {
      [player](const Moment& now) {
        for (const Panel& panel : now.view().panels) {
          if (panel.kind == panel_kind::giveaway && panel.subject == player)
            return panel.facts.topic;
        }
        return std::string(none);
      },
      words({too_near, light, steps, ball_pit, rewind, door, wreckage, thrown_balls, circling,
             staring, flat_battery, seen_hiding, breath, same_hideout, lingering, voice, none})};
}

std::string grinnys_pose(const Moment& now) {
  const std::string& pose = now.body(sim::grinny_entity).pose;
  return pose.empty() ? std::string(none) : pose;
}

double fallen_furniture(const Moment& now) {
  std::size_t door = 0;
  double fallen = 0;
  for (const Block& block : now.level().blocks) {
    if (block.door && now.view().open_doors[door++] && can_fall(block)) ++fallen;
  }
  return fallen;
}

Quantity doors_in_state(const Call& call) {
  using namespace entity_state;
  return Number(
      [state = call.one_of("state", words({locked, latched, broken}))](const Moment& now) {
        return static_cast<double>(std::ranges::count(now.view().entities, state, &Entity::state));
      });
}

}  // namespace

Words overtime_event_kinds() {
  using namespace event_kind;
  Words kinds = hunt_event_kinds();
  for (const std::string_view kind :
       {hideout_entered, hideout_left, hideout_rattled, hideout_opened, gasp, ball_thrown,
        ball_landed, balls_taken, furniture_creaked, furniture_fell, wreckage_step, door_slammed,
        door_unlatched, door_tried, door_battered, door_broken, lesson_learnt})
    kinds.emplace_back(kind);
  return kinds;
}

void add_overtime_words(Glossary& glossary, const Scope& scope) {
  auto& all = glossary.quantities;
  for (const sim::Seat seat : std::span(sim::all_seats).first(scope.players)) {
    const EntityId id = sim::player_entity(seat);
    all[player_name(seat) + ".hidden"] =
        Flag([id](const Moment& now) { return now.body(id).pose == pose_kind::hidden; });
    all[player_name(seat) + ".giveaway"] = giveaway_of(id);
  }
  all["grinny.pose"] = Word{
      grinnys_pose, words({pose_kind::searching, pose_kind::toppling, pose_kind::forcing, none})};
  all["fallen_furniture"] = Number(fallen_furniture);
  glossary.functions["doors"] = doors_in_state;
  add_gauges(glossary, {gauge_kind::balls, gauge_kind::breath});
}

}  // namespace nightshift::lab::scenarios
