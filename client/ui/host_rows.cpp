#include "client/ui/host_rows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "client/ui/looks.hpp"
#include "client/ui/menu_keys.hpp"
#include "client/ui/mode_ui.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/world/lobby_kinds.hpp"

namespace nightshift::ui {
namespace {

constexpr float host_row_indent = 144;

struct HostRow {
  std::string_view label;
  std::string_view kind;  // of its interactions
  std::string option;     // the present one
  std::string value;      // to show, if that is not the option
  std::string_view help;
  std::vector<std::string_view> order;  // of its options, if not the order of the offers
};

// A server need not offer the present option. Those that it then offers are in rising order.
Interaction next_offer(const std::vector<Interaction>& offers, const std::string& present,
                       int direction) {
  auto place = std::ranges::find(offers, present, &Interaction::option);
  if (place == offers.end()) {
    place = std::ranges::find_if(offers, [&](const auto& offer) { return offer.option > present; });
    if (direction > 0) return place == offers.end() ? offers.front() : *place;
  }
  const auto index = static_cast<std::size_t>(place - offers.begin());
  return offers[step_round(index % offers.size(), direction, offers.size())];
}

void add_host_row(Page& page, const Style& style, const View& view, const HostRow& row, Rect area) {
  std::vector<Interaction> offers;
  std::ranges::copy_if(view.interactions, std::back_inserter(offers),
                       [&](const Interaction& offer) { return offer.kind == row.kind; });
  std::ranges::stable_sort(offers, {}, [&](const Interaction& offer) {
    return std::ranges::find(row.order, offer.option);
  });
  const bool is_choice = std::ranges::any_of(
      offers, [&](const Interaction& offer) { return offer.option != row.option; });
  Widget widget{.id = std::string(row.label),
                .look = look::choice,
                .area = area,
                .label = std::string(row.label),
                .value = shortened(capitals(row.value.empty() ? plain_text(row.option) : row.value),
                                   is_choice ? 14 : 20),
                .help = std::string(row.help),
                .indent = host_row_indent};
  if (is_choice) {
    widget.on_step = [offers, present = row.option](int direction, Turn& turn) {
      ask(next_offer(offers, present, direction))(turn);
    };
    page.widgets.push_back(std::move(widget));
    return;
  }
  look::row(page.backdrop, widget, style, false);
  const Rect box = value_area(widget);
  scene::Label value =
      row_text(widget, style, widget.value, box.middle().x, scene::Align::centre, false);
  value.colour = style.colours.pale;
  page.backdrop.labels.push_back(fitted(value, box.size.x));
}

// A row for one of `offered`, which the menus describe and list in their order.
template <typename Offer>
HostRow named_row(std::string_view label, std::string_view kind, const std::string& name,
                  std::span<const Offer> offered) {
  HostRow row{label, kind, name};
  for (const Offer& offer : offered) {
    row.order.push_back(offer.name);
    if (offer.name == name) row.help = offer.about;
  }
  return row;
}

std::vector<HostRow> rows_for_game(const Context& context) {
  const View& view = context.frame_state->view;
  const client::ClientMode& mode = mode_of(context);
  std::vector<HostRow> rows{{.label = "MODE",
                             .kind = interaction_kind::mode,
                             .option = context.mode,
                             .help = mode.match != nullptr ? mode.match->about_duel : mode.about}};
  if (mode.shifts > 1) {
    rows.push_back({"SHIFT", interaction_kind::shift, std::to_string(shift_of(view)),
                    fmt::format("{} OF {}", shift_of(view), mode.shifts),
                    "Each shift is harder than the last."});
  }
  if (const Gauge* cells = find_kind(view.gauges, gauge_kind::cells);
      cells != nullptr && mode.match != nullptr) {
    rows.push_back({"MAZE", interaction_kind::cells, std::to_string(cells->value),
                    fmt::format("{} CELLS", cells->value)});
    for (const client::OfferedSize& size : mode.match->sizes) {
      if (std::cmp_equal(size.cells, cells->value)) rows.back().help = size.about;
    }
  }
  if (const Briefing* briefing = context.briefing; briefing != nullptr && mode.sites != nullptr) {
    if (!briefing->site.empty())
      rows.push_back(named_row("SITE", interaction_kind::site, briefing->site, mode.sites->sites));
    if (!briefing->difficulty.empty()) {
      rows.push_back(named_row("DIFFICULTY", interaction_kind::difficulty, briefing->difficulty,
                               mode.sites->difficulties));
    }
  }
  return rows;
}

}  // namespace

void add_host_rows(Page& page, const Style& style, const Context& context, Rect first) {
  const View& view = context.frame_state->view;
  Rect area = first;
  for (HostRow& row : rows_for_game(context)) {
    // A server takes a moment to load a site for the first time.
    if (context.awaits_answer) row.help = "Setting it up...";
    add_host_row(page, style, view, row, area);
    area.at.y += area.size.y;
  }
  add_voice_row(page, style, view, area);
}

void add_voice_row(Page& page, const Style& style, const View& view, Rect area) {
  const bool off = is_voice_off(view);
  if (!off && find_kind(view.interactions, interaction_kind::voice) == nullptr) return;
  add_host_row(page, style, view,
               {.label = "VOICE",
                .kind = interaction_kind::voice,
                .option = std::string(off ? switch_option::off : switch_option::on),
                .help = "With voice off, nobody can be heard. Chat still works."},
               area);
}

}  // namespace nightshift::ui
