#include "server/session/offers.hpp"

#include "server/session/bot_seats.hpp"
#include "server/sim/death.hpp"
#include "shared/world/lobby_kinds.hpp"
#include "shared/world/shifts.hpp"

namespace nightshift::session {
namespace {

Interaction& add_offer(View& view, std::string_view kind, std::string_view option = "") {
  return view.interactions.emplace_back(
      Interaction{.kind = std::string(kind), .option = std::string(option)});
}

void offer_switch(View& view, std::string_view kind, bool is_on) {
  add_offer(view, kind, is_on ? switch_option::off : switch_option::on);
}

void offer_next_game(const SessionView& session, View& view) {
  add_offer(view, session.gathering ? interaction_kind::start : interaction_kind::retry);
  const std::uint32_t present = session.options.shift;
  for (std::uint32_t shift = 1; shift <= session.options.setup->mode().shifts; ++shift) {
    const bool is_next = view.phase == Phase::won && shift == present + 1;
    if (session.gathering ? shift != present : is_next)
      add_offer(view, interaction_kind::shift, std::to_string(shift));
  }
}

void offer_other_games(const SessionView& session, View& view) {
  const auto left_behind = std::ranges::count_if(session.roster.members, [](const Member& member) {
    return member.seat && !member.abilities.follows;
  });
  const auto offer_setup = [&](std::string_view kind, std::string_view name) {
    add_offer(view, kind, name).facts.count = static_cast<std::int32_t>(left_behind);
  };
  const Setup& setup = *session.options.setup;
  const std::size_t players = session.roster.seats().size();
  for (const std::string& name : session.options.modes) {
    const modes::Mode& mode = modes::find_mode(name);
    if (mode.campaign == nullptr && mode.rules.seats >= players)
      offer_setup(interaction_kind::mode, name);
  }
  const modes::Mode& mode = setup.mode();
  // The server's own level stands for every site.
  if (!setup.files.variant.site.empty()) {
    for (const modes::Site& site : mode.sites) offer_setup(interaction_kind::site, site.name);
  }
  for (const modes::Difficulty& difficulty : mode.difficulties)
    offer_setup(interaction_kind::difficulty, difficulty.name);
  if (mode.matches == nullptr) return;
  for (const std::uint32_t cells : mode.matches->sizes)
    add_offer(view, interaction_kind::cells, std::to_string(cells));
}

void offer_hosts_powers(const SessionView& session, const Member& host, View& view) {
  // A campaign is for one player, and is bound to that player's save.
  if (session.options.setup->mode().campaign != nullptr) return;
  if (session.gathering) {
    offer_other_games(session, view);
    if (may_add_bot(session.roster, session.options)) add_offer(view, interaction_kind::add_bot);
  } else if (session.over) {
    add_offer(view, interaction_kind::lobby);
  }
  if (session.options.voice_allowed)
    offer_switch(view, interaction_kind::voice, session.options.voice);
  for (const Member& other : session.roster.members) {
    if (other.seat && &other != &host && !other.is_owner)
      add_offer(view, interaction_kind::kick).target = sim::player_entity(*other.seat);
  }
  for (const SeatedBot& bot : session.roster.seated_bots)
    add_offer(view, interaction_kind::kick).target = sim::player_entity(bot.seat);
}

}  // namespace

void add_offers(const SessionView& session, const Member& player, View& view) {
  const bool gather = session.options.gather;
  const bool is_host = gather && &player == session.roster.host();
  if (session.gathering || session.over) {
    view.interactions.clear();
    if ((is_host || !gather) && (session.gathering || session.roster.may_retry(player)))
      offer_next_game(session, view);
  } else if (is_host && sim::can_give_up(session.game.state().players)) {
    add_offer(view, interaction_kind::give_up);
  }
  // Any other client is offered what it has always been, and a change would leave it behind.
  if (!player.abilities.follows) return;
  if (is_host) {
    offer_hosts_powers(session, player, view);
  } else if (session.gathering) {
    offer_switch(view, interaction_kind::ready, player.ready);
  }
}

}  // namespace nightshift::session
