#include "server/modes/funhouse/rules/view/photograph.hpp"

#include "server/modes/funhouse/rules/view/bodies.hpp"
#include "server/modes/funhouse/rules/view/cells.hpp"
#include "server/sim/views.hpp"

namespace nightshift::funhouse {

void show_photograph(const ConstContext& context, Viewer viewer, View& view) {
  const Verdict& verdict = *context.round.verdict;
  const bool decisive = verdict.cause == Cause::photographed;
  const Party by = (decisive && verdict.winner ? verdict.winner : viewer).value_or(Party::first);
  const std::optional<Photograph>& photograph = context.seeker(by).photograph;
  if (!photograph) return;
  const Tableau& scene = photograph->scene;
  const auto pose = [&](Entity& entity, Party party) {
    entity.position = scene.poses[index_of(party)].position;
    entity.yaw = scene.poses[index_of(party)].yaw;
    entity.pitch = scene.poses[index_of(party)].pitch;
  };
  for (const Party party : parties) {
    const bool spoiler = party == Party::grinny && photograph->spoiled;
    if ((party != by && party != photograph->subject && !spoiler) || !context.is_present(party))
      continue;
    const auto listed = std::ranges::find(view.entities, entity_of(party), &Entity::id);
    Entity& body = listed != view.entities.end() ? *listed : show_body(context, party, false, view);
    pose(body, party);
    if (party == Party::grinny) body.state = entity_state::startled;
    if (spoiler) body.pose = pose_kind::hiding_face;
  }
  Entity& camera = sim::add_entity(view, photograph_entity, entity_kind::photograph, {});
  pose(camera, by);
  camera.position.y += context.rules.tuning.player.eye_height;
  camera.state = photograph->subject ? entity_state::hit : entity_state::missed;
  camera.since = verdict.announced;
  camera.look = owner(by);
  for (std::size_t door = 0; door < scene.swings.size(); ++door) {
    if (scene.swings[door] != 0) show_door(door, scene.swings[door], view);
  }
}

}  // namespace nightshift::funhouse
