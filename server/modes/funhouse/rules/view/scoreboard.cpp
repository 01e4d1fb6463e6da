#include "server/modes/funhouse/rules/view/scoreboard.hpp"

#include "server/modes/funhouse/rules/rings.hpp"
#include "server/modes/funhouse/rules/view/viewer.hpp"
#include "server/sim/gauges.hpp"
#include "server/sim/views.hpp"

namespace nightshift::funhouse {

void show_match(const ConstContext& context, View& view) {
  const MazeState& mode_state = context.mode_state;
  view.stage = name_of(mode_state.stage);
  for (const Party party : duellists) {
    const bool has_played = context.is_duel() && mode_state.stage != Stage::waiting;
    if (!context.is_present(party) && !has_played) continue;
    Entity& entity =
        sim::add_entity(view, sim::contestant_entity(seat_of(party)), entity_kind::contestant, {});
    entity.look = owner(party);
    entity.score = mode_state.scores[index_of(party)];
    entity.bot = context.player(party).bot;
    if (entity.bot) entity.name = mode_state.house_bot;
  }
  sim::add_gauge(view, gauge_kind::round, mode_state.rounds);
  sim::add_gauge(view, gauge_kind::rounds_to_win, context.rounds_to_win());
  if (!context.is_duel() && context.rounds_to_win() > 1)
    sim::add_gauge(view, gauge_kind::grinny_score, mode_state.scores[index_of(Party::grinny)]);
  sim::add_gauge(view, gauge_kind::rings, mode_state.rings());
  sim::add_gauge(
      view, gauge_kind::open_rings,
      mode_state.stage == Stage::waiting ? mode_state.rings() : context.round.open_rings);
  if (mode_state.stage != Stage::seeking) return;
  sim::add_countdown(view, gauge_kind::ring_closes, ring_countdown(context));
  sim::add_countdown(view, gauge_kind::closing_time, closing_countdown(context));
}

void show_verdict(const ConstContext& context, View& view) {
  const Verdict& verdict = *context.round.verdict;
  if (!context.state.paused) view.screen = screen_kind::verdict;
  view.panels.push_back({.kind = std::string(panel_kind::verdict),
                         .subject = verdict.winner ? entity_of(*verdict.winner) : EntityId::none,
                         .lines = {{std::string(name_of(verdict.cause))}}});
  if (verdict.braced_by) view.panels.back().facts.topic = name_of(*verdict.braced_by);
  if (has_ended(context.state.phase)) return;
  sim::add_countdown(view, gauge_kind::next_round,
                     verdict.announced + context.tuning.match.verdict_time - context.state.tick);
}

}  // namespace nightshift::funhouse
