#include "client/modes/funhouse/ui/verdict.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "client/ui/player_list.hpp"
#include "shared/modes/funhouse/kinds.hpp"

namespace nightshift::ui {
namespace {

constexpr std::size_t name_columns = 12;
// The photograph lies between these shares of the picture's height.
constexpr float print_top = 0.14F;
constexpr float print_foot = 0.72F;

struct Side {
  EntityId player = EntityId::none;
  std::string name;
  std::uint32_t score = 0;
  bool viewer = false;

  std::string subject() const {
    return viewer ? "You" : capitals(name.substr(0, 1)) + name.substr(1);
  }
  std::string object() const {
    if (player == EntityId::none) return "the rival";
    return viewer ? "you" : name;
  }
};

// The side that the view's phase (won or lost) refers to comes first.
std::vector<Side> sides_of(const View& view) {
  std::vector<Side> sides;
  for (const Entity* seat : seats_of(view)) {
    const EntityId player = player_in(*seat);
    const bool viewer = is_own(*seat, view);
    sides.insert(viewer ? sides.begin() : sides.end(),
                 {player, shortened(name_of(*seat, view), name_columns), seat->score, viewer});
  }
  if (const Gauge* lost = find_kind(view.gauges, gauge_kind::grinny_score);
      lost != nullptr && !sides.empty())
    sides.push_back({.name = "Grinny", .score = static_cast<std::uint32_t>(lost->value)});
  return sides;
}

// `noise` is what made Grinny hide its face, if anything did.
std::string solo_cause(std::string_view cause, const Side& side, std::string_view noise = "") {
  if (noise == event_kind::footfall) return "It heard " + side.object() + " run, and hid its face.";
  if (noise == event_kind::door_shoved) return "It heard a door bang, and hid its face.";
  if (noise == event_kind::lamp_died) return "The lamp died, and it hid its face.";
  if (cause == verdict_cause::photographed) return side.subject() + " caught Grinny on film.";
  if (cause == verdict_cause::caught) return "Grinny caught " + side.object() + ".";
  if (cause == verdict_cause::shut_in) return "The ring closed on " + side.object() + ".";
  return cause == verdict_cause::closing_time ? "Closing time, and no picture." : "";
}

std::string drawn_cause(std::string_view cause) {
  if (cause == verdict_cause::photographed) return "Both flashes fired at the same instant.";
  if (cause == verdict_cause::caught) return "Grinny caught both.";
  if (cause == verdict_cause::shut_in) return "The ring closed on both.";
  return cause == verdict_cause::closing_time ? "Closing time, and no picture." : "";
}

std::string duel_cause(std::string_view cause, const Side& winner, const Side& loser) {
  if (cause == verdict_cause::photographed) {
    return fmt::format("{} photographed {}.", winner.subject(), loser.object());
  }
  if (cause == verdict_cause::walked_out) return loser.subject() + " walked out.";
  return solo_cause(cause, loser);
}

std::string wins(const Side& side, std::string_view prize) {
  if (side.viewer) return fmt::format("YOU WIN{}", prize);
  return fmt::format("{} WINS{}", capitals(side.name), prize);
}

// Adds a dark, soft-edged band, so that text is readable over static or a lit wall.
void add_band(scene::Overlay& overlay, const Style& style, float top, float foot) {
  constexpr int layers = 6;
  constexpr float feather = 2;
  for (int layer = 0; layer < layers; ++layer) {
    const float inset = feather * static_cast<float>(layer);
    const float from = top > 0 ? top + inset : top;
    const float to = foot < style.canvas.y ? foot - inset : foot;
    overlay.plates.push_back(
        {{0, from}, {style.canvas.x, to - from}, black(style.high_contrast ? 0.45F : 0.22F)});
  }
}

}  // namespace

Verdict word_verdict(const View& view, const Style& style) {
  const Panel* panel = find_kind(view.panels, panel_kind::verdict);
  if (panel == nullptr) return {};
  const std::string cause = panel->lines.empty() ? "" : panel->lines.front().kind;
  const std::vector<Side> sides = sides_of(view);
  const Side gone{.name = "The rival"};
  const Side& first = sides.empty() ? gone : sides[0];
  const Side& second = sides.size() < 2 ? gone : sides[1];
  const Palette& colours = style.colours;
  const bool duel = is_duel(view);
  if (!duel && sides.empty()) return {"NO PICTURE", "The player walked out.", colours.amber};
  const Side* winner = nullptr;
  if (panel->subject != EntityId::none) winner = panel->subject == first.player ? &first : &second;
  const bool over = has_ended(view.phase);
  if (!duel) {
    const std::string_view prize = over ? "" : " THE ROUND";
    const std::string words = solo_cause(cause, first, panel->facts.topic);
    if (over ? view.phase == Phase::won : winner == &first)
      return {wins(first, prize), words, colours.green};
    return {fmt::format("{}{}", first.viewer ? "YOU LOSE" : "GRINNY WINS", prize), words,
            colours.red};
  }

  Verdict verdict{.cause = winner == nullptr
                               ? drawn_cause(cause)
                               : duel_cause(cause, *winner, winner == &first ? second : first)};
  if (over && &second != &gone && cause != verdict_cause::walked_out) {
    winner = view.phase == Phase::won ? &first : &second;
    if (view.phase == Phase::lost && first.score == second.score) winner = nullptr;
  }
  const std::string_view prize = over ? " THE DUEL" : " THE ROUND";
  if (winner == nullptr) {
    verdict.headline = over ? "THE DUEL IS DRAWN" : "A DRAW";
    verdict.colour = colours.amber;
  } else if (first.viewer && winner != &first) {
    verdict.headline = fmt::format("YOU LOSE{}", prize);
    verdict.colour = colours.red;
  } else {
    verdict.headline = wins(*winner, prize);
    verdict.colour = colours.green;
  }
  return verdict;
}

std::string score_line(const View& view) {
  const std::vector<Side> sides = sides_of(view);
  if (sides.size() < 2) return "";
  const auto name = [](const Side& side) { return capitals(side.subject()); };
  return fmt::format("{}  {}:{}  {}", name(sides[0]), sides[0].score, sides[1].score,
                     name(sides[1]));
}

Page verdict_page(const Style& style, const View& view, const EndingOffers& offers) {
  Page page;
  scene::Overlay& overlay = page.backdrop;
  const Verdict verdict = word_verdict(view, style);
  // With no photograph, the headline takes its place.
  const bool printed = find_kind(view.entities, entity_kind::photograph) != nullptr;
  const float top = printed ? 0 : 200;
  add_band(overlay, style, 0, (printed ? print_top : 1) * style.canvas.y);
  add_heading(overlay, style, verdict.headline, top + 24, 26, verdict.colour);
  overlay.labels.push_back(
      fitted(centred(style, verdict.cause, top + 51, 14 * style.menu_scale, style.colours.pale),
             style.inner_width()));

  const float foot = print_foot * style.canvas.y;
  const std::string score = score_line(view);
  if (score.empty() && !offers.menu) return page;
  if (printed) add_band(overlay, style, foot, style.canvas.y);
  if (!score.empty()) {
    scene::Label tally =
        centred(style, score, foot + 21, 18 * style.menu_scale, style.colours.amber);
    tally.spacing = 2;
    tally.glow = 0.4F;
    overlay.labels.push_back(fitted(tally, style.inner_width()));
  }
  if (const Gauge* wait = find_kind(view.gauges, gauge_kind::next_round);
      wait != nullptr && !has_ended(view.phase)) {
    const std::string words = fmt::format("FIRST TO {} · NEXT ROUND IN {}",
                                          reading_of(view, gauge_kind::rounds_to_win), wait->value);
    overlay.labels.push_back(
        centred(style, words, foot + 43, 13 * style.menu_scale, style.colours.copper));
  }
  EndingOffers offered = offers;
  offered.photograph = printed && offers.tape;
  const char* again = view.phase == Phase::won ? "PLAY AGAIN" : "RETRY";
  add_ending_buttons(page, style, offered, is_duel(view) ? "REMATCH" : again, verdict_button_y,
                     450);
  return page;
}

}  // namespace nightshift::ui
