#include "server/session/tally.hpp"

#include "shared/text/clock_text.hpp"
#include "shared/world/lobby_kinds.hpp"

namespace nightshift::session {
namespace {

constexpr std::array reported_fates{modes::Tallied{event_kind::escaped, "Escaped"},
                                    modes::Tallied{event_kind::caught, "Caught"},
                                    modes::Tallied{event_kind::fell, "Fell"}};
constexpr modes::Tallied walking_out{fate_kind::walked_out, "Walked out"};
constexpr modes::Tallied staying_inside{fate_kind::left_inside, "Left inside"};

Line fate_line(const modes::Tallied& fate, Ticks when) {
  return {.kind = std::string(fate.event),
          .label = std::string(fate.label),
          .text = duration_text(std::chrono::floor<std::chrono::seconds>(when).count()),
          .value = when.count()};
}

}  // namespace

void Tally::clock_in(sim::Seat seat, std::string name) {
  if (!tallies_.empty())
    cards_[sim::index_of(seat)] = Card{std::move(name), std::vector<Count>(tallies_.size())};
}

void Tally::clock_out(sim::Seat seat, Ticks now) {
  std::optional<Card>& card = cards_[sim::index_of(seat)];
  if (!card || card->fate != nullptr) return;
  card->fate = &walking_out;
  card->fate_at = now;
}

void Tally::count(std::span<const Event> events) {
  for (const Event& event : events) {
    const auto* seat = std::ranges::find(sim::all_seats, event.entity, sim::player_entity);
    if (seat == sim::all_seats.end()) continue;
    std::optional<Card>& card = cards_[sim::index_of(*seat)];
    if (!card) continue;
    for (const modes::Tallied& fate : reported_fates) {
      if (fate.event != event.kind) continue;
      card->fate = &fate;
      card->fate_at = event.tick;
    }
    for (std::size_t row = 0; row < tallies_.size(); ++row) {
      if (tallies_[row].event == event.kind)
        card->counts[row] = {card->counts[row].times + 1, event.tick};
    }
  }
}

void Tally::add_cards(View& view) const {
  if (std::ranges::count_if(cards_, [](const auto& card) { return card.has_value(); }) < 2) return;
  for (const sim::Seat seat : sim::all_seats) {
    const std::optional<Card>& card = cards_[sim::index_of(seat)];
    if (!card) continue;
    Panel panel{.kind = std::string(panel_kind::time_card),
                .title = card->name,
                .subject = sim::player_entity(seat),
                .facts = {.person = card->name}};
    panel.lines.push_back(card->fate != nullptr ? fate_line(*card->fate, card->fate_at)
                                                : fate_line(staying_inside, view.tick));
    for (std::size_t row = 0; row < tallies_.size(); ++row) {
      const auto [times, last] = card->counts[row];
      panel.lines.push_back({.kind = std::string(tallies_[row].event),
                             .label = std::string(tallies_[row].label),
                             .text = std::to_string(times),
                             .value = last.count(),
                             .facts = {.count = times}});
    }
    view.panels.push_back(std::move(panel));
  }
}

}  // namespace nightshift::session
