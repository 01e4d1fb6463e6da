#include "server/session/roster.hpp"

#include <fmt/core.h>

#include "server/session/secret.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/unicode.hpp"

namespace nightshift::session {
namespace {

// Names from the building's crew. There is one for each seat, so one is always free.
constexpr sim::BySeat<std::string_view> crew_names{"Walt", "Ida", "Desmond", "Noreen"};

}  // namespace

Member& Roster::add(Member member) {
  if (member.seat)
    member.name = distinct_name(
        plain_text(composed(trimmed(member.name)), net::max_player_name_bytes), *member.seat);
  member.arrival = ++arrivals_;
  const auto place = std::ranges::upper_bound(members, member.seat, {}, &Member::seat);
  return *members.insert(place, std::move(member));
}

void Roster::remove(const Member& member) {
  if (member.seat) last_names_.at(sim::index_of(*member.seat)) = member.name;
  members.erase(std::ranges::find(members, member.seat, &Member::seat));
}

void Roster::add_bot(sim::Seat seat, ops::Lease lease) {
  const auto* name =
      std::ranges::find_if_not(crew_names, [&](std::string_view each) { return is_taken(each); });
  seated_bots.push_back({seat, std::string(*name), std::move(lease)});
}

void Roster::fit(std::size_t count) {
  while (has_players() && sim::index_of(*members.back().seat) >= count) {
    const sim::Seat seat = *std::ranges::mismatch(sim::all_seats, seats()).in1;
    std::erase_if(seated_bots, [&](const SeatedBot& bot) { return bot.seat == seat; });
    members.back().seat = seat;
    std::ranges::sort(members, {}, &Member::seat);
  }
}

Member* Roster::find(const Peer& peer) {
  const auto found = std::ranges::find(members, &peer, &Member::peer);
  return found == members.end() ? nullptr : &*found;
}

Member* Roster::holder_of(std::string_view token) {
  const auto found = std::ranges::find_if(members, [&](const Member& member) {
    return !member.token.empty() && is_secret(token, member.token);
  });
  return found == members.end() ? nullptr : &*found;
}

const Member* Roster::host() const {
  const auto rank = [](const Member& member) {
    return std::tuple(!member.seat, member.away(), member.arrival);
  };
  return has_players() ? &*std::ranges::min_element(members, {}, rank) : nullptr;
}

const Member* Roster::longest_away() const {
  const Member* found = nullptr;
  for (const Member& member : members) {
    if (member.away() && (found == nullptr || member.kept_until < found->kept_until))
      found = &member;
  }
  return found;
}

std::vector<sim::Seat> Roster::seats() const {
  std::vector<sim::Seat> taken;
  for (const Member& member : members) {
    if (member.seat) taken.push_back(*member.seat);
  }
  return taken;
}

std::optional<sim::Seat> Roster::free_seat() const {
  const auto* seat = std::ranges::find_if(sim::all_seats, [&](sim::Seat each) {
    return std::ranges::count(members, each, &Member::seat) == 0 &&
           std::ranges::count(seated_bots, each, &SeatedBot::seat) == 0;
  });
  return seat == sim::all_seats.end() ? std::nullopt : std::optional(*seat);
}

int Roster::away_count() const {
  return static_cast<int>(std::ranges::count_if(members, &Member::away));
}

bool Roster::may_retry(const Member& member) const {
  return member.played || std::ranges::none_of(members, [](const Member& other) {
           return other.seat && other.played;
         });
}

bool Roster::deserted() const {
  return std::ranges::none_of(members,
                              [](const Member& member) { return member.seat && !member.away(); });
}

void Roster::label(View& view, bool gathering) const {
  for (Entity& entity : view.entities) {
    for (const sim::Seat seat : sim::all_seats) {
      if (entity.id == sim::contestant_entity(seat) && entity.name.empty())
        entity.name = last_names_.at(sim::index_of(seat));
    }
  }
  for (const SeatedBot& bot : seated_bots) {
    const auto entity = std::ranges::find(view.entities, sim::player_entity(bot.seat), &Entity::id);
    if (entity == view.entities.end()) continue;
    entity->name = bot.name;
    entity->bot = true;
    entity->ready = true;
  }
  const Member* const first = host();
  for (const Member& member : members) {
    if (!member.seat) continue;
    for (Entity& entity : view.entities) {
      if (entity.id != sim::player_entity(*member.seat) &&
          entity.id != sim::contestant_entity(*member.seat))
        continue;
      entity.name = member.name;
      entity.host = &member == first;
      entity.away = member.away();
      // A client that cannot say that it is ready holds nobody up.
      entity.ready = gathering && (member.ready || !member.abilities.follows);
    }
  }
}

// edit_distance() ignores case, so names that look alike on a screen in capitals count as the same.
bool Roster::is_taken(std::string_view name) const {
  const auto has_it = [&](const auto& other) { return edit_distance(other.name, name) == 0; };
  return std::ranges::any_of(members, has_it) || std::ranges::any_of(seated_bots, has_it);
}

std::string Roster::distinct_name(const std::string& asked, sim::Seat seat) const {
  const std::string stem =
      asked.empty() ? fmt::format("Player {}", sim::index_of(seat) + 1) : asked;
  std::string name = stem;
  for (int number = 2; is_taken(name); ++number) {
    const std::string suffix = fmt::format(" {}", number);
    name = plain_text(stem, net::max_player_name_bytes - suffix.size()) + suffix;
  }
  return name;
}

}  // namespace nightshift::session
