#include "server/modes/funhouse/rules/view/scoreboard.hpp"

#include "server/modes/funhouse/rules/rings.hpp"
#include "server/modes/funhouse/rules/view/viewer.hpp"
#include "server/sim/gauges.hpp"
#include "server/sim/views.hpp"

namespace nightshift::maze {

void show_match(const Facts& facts, View& view) {
  const MazeState& own = facts.own;
  view.stage = name_of(own.stage);
  for (const Party party : duellists) {
    const bool has_played = facts.is_duel() && own.stage != Stage::waiting;
    if (!facts.is_present(party) && !has_played) continue;
    Entity& entity =
        add_entity(view, contestant_entity(seat_of(party)), entity_kind::contestant, {});
    entity.look = owner(party);
    entity.score = own.scores[index_of(party)];
    if (facts.player(party).house) entity.name = own.house_bot;
  }
  add_gauge(view, gauge_kind::round, own.rounds);
  add_gauge(view, gauge_kind::rounds_to_win,
            facts.is_duel() ? facts.tuning.match.rounds_to_win : 1);
  add_gauge(view, gauge_kind::rings, own.rings());
  add_gauge(view, gauge_kind::open_rings,
            own.stage == Stage::waiting ? own.rings() : facts.round.open_rings);
  if (own.stage != Stage::seeking) return;
  add_countdown(view, gauge_kind::ring_closes, ring_countdown(facts));
  add_countdown(view, gauge_kind::closing_time, closing_countdown(facts));
}

void show_verdict(const Facts& facts, View& view) {
  const Verdict& verdict = *facts.round.verdict;
  if (!facts.state.paused) view.screen = screen_kind::verdict;
  view.panels.push_back({.kind = std::string(panel_kind::verdict),
                         .subject = verdict.winner ? entity_of(*verdict.winner) : EntityId::none,
                         .lines = {{std::string(name_of(verdict.cause))}}});
  if (has_ended(facts.state.phase)) return;
  add_countdown(view, gauge_kind::next_round,
                verdict.announced + facts.tuning.match.verdict_time - facts.state.tick);
}

}  // namespace nightshift::maze
