// The part of Session that carries out what is chosen in a lobby, and by its host.
#include <fmt/core.h>

#include "server/session/session.hpp"
#include "shared/text/log.hpp"
#include "shared/world/lobby_kinds.hpp"

namespace nightshift::session {
namespace {

constexpr std::string_view why_kicked = "The host has kicked you from this shift.";
constexpr std::string_view why_left_behind =
    "The host has changed the mode, the site or the difficulty. Join again to go on.";

std::size_t origin_of(const Member& member) { return member.peer->usage().origin_key(); }

}  // namespace

bool Session::use_lobby(Member& member, const Interaction& asked, Instant now) {
  if (asked.kind == interaction_kind::ready) {
    member.ready = asked.option == switch_option::on;
  } else if (asked.kind == interaction_kind::voice) {
    options_.voice = asked.option == switch_option::on;
  } else if (asked.kind == interaction_kind::kick) {
    if (!remove_bot(asked.target)) kick(asked.target, now);
  } else if (asked.kind == interaction_kind::add_bot) {
    add_bot();
  } else if (asked.kind == interaction_kind::lobby) {
    start_afresh(now);
  } else if (asked.kind == interaction_kind::cells) {
    options_.choose_match({.opponent = options_.match->opponent,
                           .cells = static_cast<std::uint32_t>(std::stoul(asked.option))});
    start_afresh(now);
  } else {
    // What is left of the lobby's offers names the game that is already set up.
    return gathering_;
  }
  return true;
}

std::optional<SetupName> Session::setup_wanted(const Peer& peer, const pb::Interaction& asked) {
  const SetupName present{options_.setup->files.mode, options_.setup->files.variant};
  SetupName wanted = present;
  if (asked.kind() == interaction_kind::mode && asked.option() != present.mode)
    wanted = {asked.option()};
  if (asked.kind() == interaction_kind::site) wanted.variant.site = asked.option();
  if (asked.kind() == interaction_kind::difficulty) wanted.variant.difficulty = asked.option();
  if (wanted == present) return std::nullopt;
  check_interaction(player(peer), {asked.kind(), EntityId(asked.target()), asked.option()});
  return wanted;
}

void Session::change_setup(const Caller& host, std::shared_ptr<const Setup> setup, Instant now) {
  std::vector<Member>& members = roster().members;
  for (std::size_t index = members.size(); index-- > 0;) {
    if (!members[index].abilities.follows) dismiss(members[index], why_left_behind, now);
  }
  options_.change_setup(std::move(setup));
  roster().fit(options_.seats);
  start_afresh(now);
  for (const Member& member : members) {
    if (!member.away()) welcome(*member.peer, 0, member.token);
  }
  broadcaster_.spectators.greet_again(greeting());
  show_all(&host.peer, host.request);
  log_info(fmt::format("session '{}' changed to {}", name_, options_.setup->files.mode),
           {{"session", name_}});
}

void Session::check_ban(const Caller& caller, const pb::Join& join, Instant now) const {
  if (!is_owner(caller)) bans_.check(caller.peer.usage().origin_key(), join.name(), now);
}

std::vector<Dismissal> Session::take_dismissals() {
  for (Peer* spectator : broadcaster_.spectators.take_left_behind())
    dismissals_.push_back({spectator, why_left_behind});
  return std::exchange(dismissals_, {});
}

void Session::kick(EntityId player, Instant now) {
  const std::vector<Member>& members = roster().members;
  const Member& kicked = *std::ranges::find_if(members, [&](const Member& member) {
    return member.seat && sim::player_entity(*member.seat) == player;
  });
  // Kicking a player who is away only frees the seat, perhaps for that same player.
  if (!kicked.away()) {
    const bool is_shared = std::ranges::any_of(members, [&](const Member& other) {
      return &other != &kicked && !other.away() && origin_of(other) == origin_of(kicked);
    });
    bans_.add(origin_of(kicked), kicked.asked_name, is_shared, now);
  }
  dismiss(kicked, why_kicked, now);
}

void Session::dismiss(const Member& member, std::string_view reason, Instant now) {
  if (!member.away()) dismissals_.push_back({member.peer, reason});
  give_up(member, now);
}

}  // namespace nightshift::session
