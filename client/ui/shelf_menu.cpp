#include "client/ui/shelf_menu.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "client/modes/registry.hpp"
#include "client/ui/form.hpp"
#include "client/ui/sites.hpp"
#include "shared/footage/catalogue.hpp"
#include "shared/text/clock_text.hpp"
#include "shared/text/unicode.hpp"

namespace nightshift::ui {
namespace {

constexpr glm::vec2 cassette_size{178, 92};
constexpr glm::vec2 cassette_pitch{196, 136};
constexpr std::uint32_t cassettes_in_row = 3;
constexpr float shelf_top = 116;
constexpr std::size_t replays_on_page = 7;
constexpr float replay_height = 32;
constexpr float action_width = 104;

scene::Label on_cassette(const Style& style, Rect area, std::string_view text, float y, float size,
                         glm::vec4 colour) {
  scene::Label label = centred(style, text, area.at.y + y, size, colour);
  label.at.x = area.middle().x;
  return fitted(label, area.size.x - 22);
}

// A cassette. Its value is the second line on its sticker.
void cassette_look(scene::Overlay& overlay, const Widget& tape, const Style& style, bool selected) {
  constexpr glm::vec4 plastic{0.07F, 0.065F, 0.075F, 1};
  constexpr glm::vec4 glass{0.2F, 0.16F, 0.15F, 1};
  constexpr glm::vec4 paper{0.83F, 0.78F, 0.65F, 1};
  constexpr glm::vec4 sticker{0.1F, 0.13F, 0.36F, 1};
  const Rect area = tape.area;
  overlay.plates.push_back({area.at, area.size, plastic});
  overlay.plates.push_back(
      {area.at, area.size, selected ? style.colours.amber : glass, selected ? 3.0F : 1.0F});
  overlay.plates.push_back({area.at + glm::vec2(7, 8), {area.size.x - 14, 44}, sticker});
  overlay.plates.push_back({area.at + glm::vec2(7, 8), {area.size.x - 14, 4}, style.colours.red});
  overlay.plates.push_back({area.at + glm::vec2(26, 58), {area.size.x - 52, 26}, glass});
  for (const float x : {34.0F, area.size.x - 52}) {
    overlay.plates.push_back({area.at + glm::vec2(x, 62), {18, 18}, paper, 5});
  }
  overlay.labels.push_back(on_cassette(style, area, tape.label, 24, 13, paper));
  overlay.labels.push_back(on_cassette(style, area, tape.value, 42, 12, style.colours.amber));
  if (selected)
    overlay.labels.push_back(on_cassette(style, area, "▶", 71, 16, style.colours.amber));
}

void add_cassette(Page& page, const Style& style, const Progress& progress, std::uint32_t shift) {
  const glm::vec2 place((shift - 1) % cassettes_in_row, (shift - 1) / cassettes_in_row);
  const glm::vec2 first(style.centre() - cassette_pitch.x - cassette_size.x / 2, shelf_top);
  const Rect area{first + place * cassette_pitch, cassette_size};
  std::string record = fmt::format("SHIFT {}", shift);
  if (const std::optional<Ticks> best = progress.best_time(shift))
    record += " · BEST " + stopwatch_text(to_seconds(*best));

  const auto earned = progress.footage.find(shift);
  if (earned == progress.footage.end() ||
      std::ranges::count(footage::piece_names(), earned->second) == 0) {
    page.backdrop.plates.push_back({area.at, area.size, style.colours.dim, 1});
    page.backdrop.labels.push_back(
        on_cassette(style, area, record, area.size.y / 2, 13, style.colours.dim));
    return;
  }
  const std::string& name = earned->second;
  Widget& tape =
      add_widget(page, cassette_look, area, footage::built_in_piece(name).label, "Play this tape.");
  tape.id = "play " + name;
  tape.value = record;
  tape.on_choose = order_for(Command::play_footage, name);
  Widget& save = add_widget(page, look::link, {{area.at.x, area.end().y + 3}, {area.size.x, 26}},
                            "EXPORT", "Save this tape as a video.");
  save.id = "export " + name;
  save.on_choose = order_for(Command::export_footage, name);
}

void add_replay(Page& page, const KeptReplay& replay, Rect area) {
  area.size.x -= 2 * action_width;
  const std::string label =
      fmt::format("{} {}", local_time(replay.made, "%m-%d %H:%M"), shortened(replay.title, 20));
  Widget& entry = add_widget(page, look::row, area, label,
                             replay.recent ? "Watch it. Only your last 20 games are kept unasked."
                                           : "Watch it. It is kept until you delete it.");
  entry.id = "watch " + replay.path;
  entry.on_choose = order_for(Command::play_replay, replay.path);

  area = {{area.end().x, area.at.y}, {action_width, area.size.y}};
  for (const Link& action :
       {Link{"EXPORT", order_for(Command::export_replay, replay.path), "Save it as a video."},
        Link{"DELETE", order_for(Command::delete_replay, replay.path), "Delete its file."}}) {
    Widget& link = add_widget(page, look::link, area, action.label, action.help);
    link.id = fmt::format("{} {}", action.label, replay.path);
    link.on_choose = action.effect;
    area.at.x += action_width;
  }
}

// A table with a row for each site, and a column for each difficulty.
void add_records(scene::Overlay& overlay, const Style& style, const Progress& progress) {
  constexpr glm::vec2 cell{104, 72};
  constexpr glm::vec2 picture{128, 56};
  const client::SiteOffer& offer = *client::sites_mode().sites;
  Rect row = row_area(style, shelf_top + 30 + cell.y / 2, cell.y);
  const auto in_column = [&](std::size_t column) {
    const auto from_right = static_cast<float>(offer.difficulties.size() - column);
    return Rect{{row.end().x - from_right * cell.x, row.at.y}, cell};
  };
  const auto write = [&](Rect area, std::string_view text, float y, glm::vec4 colour) {
    overlay.labels.push_back(on_cassette(style, area, text, y, 15, colour));
  };
  for (std::size_t column = 0; column < offer.difficulties.size(); ++column)
    write(in_column(column), capitals(offer.difficulties[column].name), -16, style.colours.copper);
  for (const client::OfferedSite& site : offer.sites) {
    overlay.plates.push_back({row.at, row.size, black(0.55F)});
    overlay.plates.push_back({row.at, row.size, faded(style.colours.red, 0.4F), 1.5F});
    add_site_picture(overlay, style, site, {row.at + 8.0F, picture});
    write({{row.at.x + picture.x + 14, row.at.y}, cell}, capitals(site.name), cell.y / 2,
          style.colours.copper);
    for (std::size_t column = 0; column < offer.difficulties.size(); ++column) {
      const SiteRecord record = progress.record_at(
          {std::string(site.name), std::string(offer.difficulties[column].name)});
      const std::string text = record_text(record);
      const glm::vec4 colour = record.time ? style.colours.green : style.colours.amber;
      write(in_column(column), text.empty() ? "-" : text, cell.y / 2,
            text.empty() ? style.colours.dim : colour);
    }
    row.at.y += cell.y + 6;
  }
}

}  // namespace

Page ShelfMenu::page(const Context& context, const Settings& /*settings*/, const Style& style) {
  Page page = form_page(style, "TAPES", 44, 402);
  for (std::size_t tab = 0; tab < 3; ++tab)
    page.tabs.emplace_back([this, tab](Turn&) { tab_ = tab; });
  page.open_tab = tab_;
  add_links(page, style,
            {{"FOOTAGE", page.tabs[0], "Each shift that you escape earns a tape."},
             {"REPLAYS", page.tabs[1], "Your own games."},
             {client::sites_mode().button, page.tabs[2],
              "Your quickest escape from each site. Until you escape, your most tapes."}},
            86);
  page.id = page.first = page.widgets[page.open_tab].id;
  const Rect open = page.widgets[page.open_tab].area;
  page.backdrop.plates.push_back({{open.at.x, open.end().y}, {open.size.x, 2}, style.colours.red});
  if (tab_ == 1) {
    add_replays(page, style, context.replays);
  } else if (tab_ == 2) {
    add_records(page.backdrop, style, *context.progress);
  } else {
    for (std::uint32_t shift = 1; shift <= client::shifts_mode().shifts; ++shift)
      add_cassette(page, style, *context.progress, shift);
  }
  page.on_back = closing();
  add_links(page, style, {{"BACK", page.on_back}}, 444);
  return page;
}

void ShelfMenu::add_replays(Page& page, const Style& style, std::span<const KeptReplay> replays) {
  if (replays.empty()) {
    add_prose(page.backdrop, style, "Your last 20 games will be kept here.", 216, 14);
    return;
  }
  const std::size_t pages = (replays.size() + replays_on_page - 1) / replays_on_page;
  list_page_ = std::min(list_page_, pages - 1);
  const auto rest = replays.subspan(list_page_ * replays_on_page);
  float y = shelf_top + replay_height / 2;
  for (const KeptReplay& replay : rest.first(std::min(rest.size(), replays_on_page))) {
    add_replay(page, replay, row_area(style, y, replay_height));
    y += replay_height;
  }
  if (pages == 1) return;
  add_choice(page, style, "PAGE", shelf_top + replays_on_page * replay_height + row_height / 2,
             {list_page_, pages, fmt::format("{} / {}", list_page_ + 1, pages),
              fmt::format("There are {} replays.", replays.size())});
}

}  // namespace nightshift::ui
