#include "client/ui/time_cards.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "client/figure/player_colour.hpp"
#include "client/ui/player_list.hpp"
#include "client/ui/speech_signs.hpp"
#include "shared/net/wire/framing.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/world/lobby_kinds.hpp"

namespace nightshift::ui {
namespace {

constexpr float card_gap = 10;
constexpr float card_padding = 8;
constexpr float card_head = 24;
constexpr float rack_height = 90;
constexpr float card_line = 18;
constexpr float card_button_height = 20;
constexpr std::size_t most_card_lines = 6;

constexpr glm::vec4 black_ink{0.07F, 0.05F, 0.04F, 1};
constexpr glm::vec4 green_ink{0.0F, 0.27F, 0.12F, 1};
constexpr glm::vec4 red_ink{0.5F, 0.02F, 0.02F, 1};
constexpr glm::vec4 blue_ink{0.08F, 0.14F, 0.46F, 1};

struct Stamp {
  std::string word;
  glm::vec4 ink = black_ink;
};

Rect slot_of(const Style& style, std::size_t place, std::size_t count, float top, float height) {
  const float pitch = std::min((style.inner_width() + card_gap) / client::player_seats, 190.0F);
  const float from_middle = static_cast<float>(place) - static_cast<float>(count) / 2;
  return {{style.centre() + from_middle * pitch + card_gap / 2, top}, {pitch - card_gap, height}};
}

scene::Label printed(std::string text, glm::vec2 at, float size, scene::Align align,
                     glm::vec4 ink = black_ink) {
  return {.text = std::move(text),
          .at = at,
          .size = size,
          .colour = ink,
          .align = align,
          .edged = false};
}

// `reserved` is the width at the right of the card's head that the name leaves free.
void add_paper(scene::Overlay& overlay, const Style& style, Rect card, EntityId player,
               std::string name, const audio::SpeechStatus& speech) {
  constexpr float sign = 16;
  const glm::vec4 paper =
      style.high_contrast ? glm::vec4(0.95F, 0.95F, 0.95F, 1) : glm::vec4(0.76F, 0.7F, 0.56F, 1);
  const float wear = style.high_contrast ? 0 : 0.35F;
  overlay.plates.push_back({card.at + 3.0F, card.size, black(0.6F)});
  overlay.plates.push_back({card.at, card.size, paper, 0, wear});
  overlay.plates.push_back(
      {card.at, {card.size.x, card_head}, figure::player_colour(player), 0, wear});
  overlay.labels.push_back(
      squeezed(printed(std::move(name), card.at + glm::vec2(card_padding, card_head / 2),
                       15 * style.menu_scale, scene::Align::left),
               card.size.x - 2 * card_padding - sign));
  add_speech_sign(overlay, speech, player, {card.end().x - sign / 2 - 5, card.at.y + card_head / 2},
                  sign, black_ink);
}

// A ruled line of the card, with its words above `y`.
void add_entry(scene::Overlay& overlay, const Style& style, Rect card, float y,
               std::string_view left, std::string_view right) {
  const float width = card.size.x - 2 * card_padding;
  const glm::vec2 start{card.at.x + card_padding, y};
  const glm::vec2 words = start - glm::vec2(0, card_line / 2 - 1);
  const float size = 12 * style.menu_scale;
  overlay.plates.push_back({start, {width, 1}, faded(blue_ink, 0.3F)});
  const scene::Label value =
      squeezed(printed(plain_text(right), words + glm::vec2(width, 0), size, scene::Align::right),
               width / 3);
  overlay.labels.push_back(squeezed(printed(plain_text(left), words, size, scene::Align::left),
                                    width - bounds(value).size.x - card_padding));
  overlay.labels.push_back(value);
}

// No two seats are stamped at the same angle.
void add_stamp(scene::Overlay& overlay, Rect card, float y, EntityId player, Stamp stamp) {
  constexpr std::array turns{0.07F, 0.12F, -0.08F, 0.15F};
  scene::Label word =
      printed(std::move(stamp.word), {card.middle().x, y}, 24, scene::Align::centre, stamp.ink);
  word.spacing = 2;
  word.turn = turns[static_cast<std::size_t>(player) % turns.size()];
  overlay.labels.push_back(squeezed(word, card.size.x - 3 * card_padding));
}

Stamp stamp_of(const Entity& player, const View& view) {
  const std::string_view fate = player.kind == entity_kind::player ? fate_of(player) : "";
  if (!fate.empty())
    return {std::string(fate), player.state == entity_state::escaped ? green_ink : red_ink};
  if (player.away) return {"AWAY", red_ink};
  if (player.host) return {"HOST", blue_ink};
  if (view.screen != screen_kind::lobby) return {"ON SHIFT", green_ink};
  return {player.ready ? "READY" : "", green_ink};
}

void card_button(scene::Overlay& overlay, const Widget& button, const Style& style, bool selected) {
  const auto [at, size] = button.area;
  overlay.plates.push_back({at, size, selected ? style.colours.amber : black(0.6F)});
  if (!selected) overlay.plates.push_back({at, size, faded(style.colours.red, 0.55F), 1.5F});
  scene::Label word = printed(button.label, button.area.middle(), 12 * style.menu_scale,
                              scene::Align::centre, selected ? black_ink : style.colours.copper);
  overlay.labels.push_back(fitted(std::move(word), size.x - card_padding));
}

void add_card_buttons(Page& page, const Context& context, Rect card, const Entity& seat) {
  const View& view = context.frame_state->view;
  if (!view.self || is_own(seat, view)) return;
  const EntityId player = player_in(seat);
  const glm::vec2 size{card.size.x / 2 - 2, card_button_height};
  const auto add = [&](std::string_view id, std::string_view label, float x) -> Widget& {
    Widget& button = add_widget(page, card_button, {{x, card.end().y + 5}, size}, label);
    button.id = fmt::format("{} {}", id, static_cast<std::uint32_t>(player));
    return button;
  };
  if (!seat.bot) {
    Widget& mute = add("MUTE", context.speech->is_muted(player) ? "UNMUTE" : "MUTE", card.at.x);
    mute.help = "You neither hear nor read a muted player. They are not told.";
    mute.on_choose = toggle_mute(player);
  }
  const Interaction kick{std::string(interaction_kind::kick), player};
  if (std::ranges::any_of(view.interactions,
                          [&](const Interaction& offer) { return kick.asks_for(offer); }))
    add("KICK", "KICK", card.end().x - size.x).on_choose = ask(kick);
}

void add_seat_card(Page& page, const Style& style, const Context& context, Rect card,
                   const Entity& seat) {
  const View& view = context.frame_state->view;
  const EntityId player = player_in(seat);
  scene::Overlay& overlay = page.backdrop;
  add_paper(overlay, style, card, player, name_of(seat, view), *context.speech);
  const std::string_view who = seat.bot ? "BOT" : "";
  const float first = card.at.y + card_head + card_line + 2;
  add_entry(overlay, style, card, first,
            fmt::format("No. {:03}", static_cast<std::uint32_t>(player)),
            is_own(seat, view) ? "YOU" : who);
  add_stamp(overlay, card, (first + card.end().y) / 2, player, stamp_of(seat, view));
  add_card_buttons(page, context, card, seat);
}

void add_empty_slot(Page& page, const Style& style, Rect slot, bool takes_bot) {
  page.backdrop.plates.push_back({slot.at, slot.size, black(0.45F)});
  page.backdrop.plates.push_back({slot.at, slot.size, faded(style.colours.red, 0.3F), 1.5F});
  page.backdrop.labels.push_back({"- vacant -", slot.middle(), 13 * style.menu_scale,
                                  style.colours.dim, scene::Align::centre});
  if (!takes_bot) return;
  add_widget(page, card_button, {{slot.at.x, slot.end().y + 5}, {slot.size.x, card_button_height}},
             "ADD A BOT", "A bot plays this seat, and gives it up if a person joins.")
      .on_choose = ask({std::string(interaction_kind::add_bot)});
}

std::vector<const Panel*> time_cards_in(const View& view) {
  std::vector<const Panel*> cards;
  for (const Panel& panel : view.panels) {
    if (panel.kind == panel_kind::time_card && !panel.lines.empty() &&
        cards.size() < client::player_seats)
      cards.push_back(&panel);
  }
  return cards;
}

}  // namespace

void add_rack(Page& page, const Style& style, const Context& context, std::size_t seats,
              float top) {
  const View& view = context.frame_state->view;
  const std::vector<const Entity*> taken = seats_of(view);
  const bool takes_bot = find_kind(view.interactions, interaction_kind::add_bot) != nullptr;
  for (std::size_t place = 0; place < seats; ++place) {
    const Rect slot = slot_of(style, place, seats, top, rack_height);
    if (place < taken.size()) {
      add_seat_card(page, style, context, slot, *taken[place]);
    } else {
      add_empty_slot(page, style, slot, takes_bot && place == taken.size());
    }
  }
}

bool has_time_cards(const View& view) { return !time_cards_in(view).empty(); }

void add_time_cards(scene::Overlay& overlay, const Style& style, const View& view, float y,
                    const audio::SpeechStatus& speech) {
  constexpr float stamp_room = 40;
  const std::vector<const Panel*> cards = time_cards_in(view);
  for (std::size_t place = 0; place < cards.size(); ++place) {
    const Panel& panel = *cards[place];
    const auto lines = std::span(panel.lines).first(std::min(panel.lines.size(), most_card_lines));
    const float height =
        card_head + stamp_room + card_line * static_cast<float>(lines.size()) + card_padding;
    const Rect card = slot_of(style, place, cards.size(), y - height / 2, height);
    add_paper(overlay, style, card, panel.subject,
              plain_text(panel.title, net::max_player_name_bytes), speech);
    const Line& fate = lines.front();
    add_stamp(
        overlay, card, card.at.y + card_head + stamp_room / 2 + 2, panel.subject,
        {capitals(plain_text(fate.label)), fate.kind == event_kind::escaped ? green_ink : red_ink});
    float rule = card.at.y + card_head + stamp_room;
    for (const Line& line : lines) {
      rule += card_line;
      add_entry(overlay, style, card, rule, &line == &fate ? "Clocked out" : line.label, line.text);
    }
  }
}

}  // namespace nightshift::ui
