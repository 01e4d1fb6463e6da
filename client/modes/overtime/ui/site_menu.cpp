#include "client/modes/overtime/ui/site_menu.hpp"

#include "client/ui/form.hpp"
#include "client/ui/sites.hpp"

namespace nightshift::ui {
namespace {

constexpr glm::vec2 site_card_size{182, 140};
constexpr float site_cards_y = 168;

// The frame and the name of a site's card, which is lit if the site is the chosen one.
void site_card_look(scene::Overlay& overlay, const Widget& card, const Style& style,
                    bool selected) {
  const glm::vec4 edge =
      selected ? style.colours.amber : faded(style.colours.red, card.lit ? 1 : 0.3F);
  overlay.plates.push_back({card.area.at, card.area.size, edge, card.lit ? 3.0F : 1.0F});
  const glm::vec4 ink = card.lit ? style.colours.amber : style.colours.dim;
  scene::Label name = centred(style, card.label, card.area.at.y + 101, 16, ink);
  name.at.x = card.area.middle().x;
  name.spacing = 2;
  name.glow = card.lit ? 0.5F : 0;
  overlay.labels.push_back(name);
  if (!selected) return;
  overlay.labels.push_back(
      {"▶", {bounds(name).at.x - 13, name.at.y}, 12, ink, scene::Align::centre});
}

// To the keys and the pad, the cards are one row of a form: only the chosen card can be selected,
// and Left and Right choose another. The mouse can click any.
void add_site_cards(Page& page, const Style& style, const Settings& settings,
                    const Progress& progress) {
  const std::span<const client::OfferedSite> sites = client::sites_mode().sites->sites;
  const float pitch = (form_width - site_card_size.x) / static_cast<float>(sites.size() - 1);
  Rect area{row_area(style, site_cards_y, site_card_size.y).at, site_card_size};
  for (const client::OfferedSite& site : sites) {
    const bool chosen = &site == &chosen_site(settings);
    page.backdrop.plates.push_back({area.at, area.size, black(0.7F)});
    add_site_picture(page.backdrop, style, site, {area.at + 11.0F, {160, 70}}, chosen ? 1 : 0.4F);

    const SiteRecord record =
        progress.record_at({std::string(site.name), settings.site.difficulty});
    const std::string best = record_text(record);
    const glm::vec4 colour = record.time ? style.colours.green : style.colours.copper;
    scene::Label line = centred(style, best.empty() ? "NO RECORD" : "BEST " + best, area.at.y + 123,
                                13, best.empty() ? style.colours.dim : colour);
    line.at.x = area.middle().x;
    page.backdrop.labels.push_back(line);

    Widget& card = add_widget(page, site_card_look, area, capitals(site.name),
                              "Left and right choose the site.");
    card.lit = chosen;
    card.has_shortcut = !chosen;
    if (chosen) {
      card.id = "SITE";
      card.on_step = step_site;
    } else {
      card.on_choose = [name = site.name](Turn& turn) { turn.settings.site.site = name; };
    }
    area.at.x += pitch;
  }
}

class SiteMenu final : public Menu {
 public:
  SiteMenu() { cursor().focus().select("CLOCK IN"); }

  Screen screen() const override { return Screen::sites; }

  Page page(const Context& context, const Settings& settings, const Style& style) override {
    const client::ClientMode& mode = client::sites_mode();
    Page page = form_page(style, mode.button, 40, 416);
    add_prose(page.backdrop, style, mode.about, 76, 14);
    if (context.own_level) {
      add_prose(page.backdrop, style, "Your own level replaces the sites.", site_cards_y + 20, 14);
    } else {
      add_site_cards(page, style, settings, *context.progress);
      const scene::Label about = centred(style, chosen_site(settings).about, 255,
                                         13 * style.menu_scale, style.colours.pale);
      page.backdrop.labels.push_back(fitted(about, form_width));
    }
    add_rule(page, style, 274);
    add_difficulty_row(page, style, settings, 297);

    const bool lesson = lesson_.value_or(!context.progress->lesson_learnt);
    add_choice(page, style, "LESSON", 331, lesson ? "ON" : "OFF",
               "Grinny stays in the ducts until you have tried the light, creeping and hiding.")
        .on_step = [this, lesson](int /*direction*/, Turn&) { lesson_ = !lesson; };

    const auto clock_in = [lesson, name = mode.name](Turn& turn) {
      order(Command::begin, name)(turn);
      turn.requests.site = {turn.settings.site.site, turn.settings.site.difficulty, lesson};
    };
    add_button(page, style, "CLOCK IN", 377, clock_in, chosen_difficulty(settings).about);
    page.on_back = closing();
    add_links(page, style, {{"BACK", page.on_back}}, 460);
    return page;
  }

 private:
  std::optional<bool> lesson_;  // none until the player chooses
};

}  // namespace

std::unique_ptr<Menu> site_menu_before(const Requests& asked, const Settings& /*settings*/,
                                       bool /*at_once*/) {
  if (asked.command != Command::begin || asked.site) return nullptr;
  return std::make_unique<SiteMenu>();
}

}  // namespace nightshift::ui
