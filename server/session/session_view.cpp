#include "server/session/session_view.hpp"

#include "server/session/muffling.hpp"
#include "server/session/offers.hpp"
#include "server/sim/gauges.hpp"
#include "server/sim/views.hpp"
#include "shared/world/lobby_kinds.hpp"
#include "shared/world/speech.hpp"

namespace nightshift::session {
namespace {

void fill_from_rules(const Game& game, const Member& player, View& view) {
  sim::fill_view(game.rules(), game.state(), player.seat, view);
  if (const bots::HumanLimits* limits = player.limits()) limits->filter(view);
}

}  // namespace

void SessionView::fill(const Member& member, View& view) const {
  if (!member.seat) {
    sim::fill_grinnys_view(game.rules(), game.state(), view);
    game.brain().tell(view.mind->thought);
    view.mind->senses.events = game.brain().news();
    add_standing(view);
    return;
  }
  fill_from_rules(game, member, view);
  add_standing(view);
  view.self->last_input = member.inputs.last_used();
  view.self->queued_inputs = member.inputs.size();
  add_offers(*this, member, view);
}

void SessionView::fill_for_spectators(View& view, View& scratch) const {
  if (options.spectating.players_view) {
    pool_players_views(view, scratch);
  } else {
    game.spectate(view);
  }
  add_standing(view);
}

void SessionView::muffle(sim::Events& events, View& view, View& scratch) const {
  // Lockstep games are not muffled: a lockstep bot is promised exactly the game that it would play
  // inside the lab's process.
  if (options.lockstep || std::ranges::none_of(events, betrays_its_maker)) return;
  pool_players_views(view, scratch);
  for (Event& event : events) event.position = heard_position(event, view);
}

// The pooled view is built from the players' views, so that it cannot reveal more than they do.
void SessionView::pool_players_views(View& view, View& scratch) const {
  view = {};
  bool first = true;
  for (const Member& member : roster.members) {
    if (!member.seat) continue;
    if (std::exchange(first, false)) {
      fill_from_rules(game, member, view);
      continue;
    }
    fill_from_rules(game, member, scratch);
    for (const Entity& entity : scratch.entities) {
      if (find_entity(view, entity.id) == nullptr) view.entities.push_back(entity);
    }
    view.maze_doors |= scratch.maze_doors;
  }
  view.phase = game.state().phase;
  view.self.reset();
  view.interactions.clear();
}

void SessionView::add_standing(View& view) const {
  view.take = take;
  roster.label(view, gathering);
  if (!options.voice) sim::add_gauge(view, gauge_kind::voice_off, 1);
  if (gathering) {
    view.screen = screen_kind::lobby;
    if (options.match) sim::add_gauge(view, gauge_kind::cells, options.match->cells);
  } else if (over) {
    tally.add_cards(view);
  } else if (roster.has_players() && roster.deserted()) {
    view.screen = screen_kind::paused;
  }
}

}  // namespace nightshift::session
