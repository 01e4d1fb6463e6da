#include "client/ui/sites.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "client/ui/context.hpp"
#include "client/ui/form.hpp"
#include "client/ui/menu_keys.hpp"
#include "shared/text/clock_text.hpp"

namespace nightshift::ui {
namespace {

const client::SiteOffer& site_offer() { return *client::sites_mode().sites; }

// The size of `offers` if none has the name.
template <typename Offer>
std::size_t place_of(std::span<const Offer> offers, std::string_view name) {
  return static_cast<std::size_t>(std::ranges::find(offers, name, &Offer::name) - offers.begin());
}

template <typename Offer>
void step_name(std::span<const Offer> offers, std::string& name, int direction) {
  name = offers[step_round(place_of(offers, name), direction, offers.size())].name;
}

glm::vec4 colour_of_pixel(char letter, const Palette& colours) {
  switch (letter) {
    case 'r':
      return colours.red;
    case 'o':
      return colours.amber;
    case 'g':
      return colours.green;
    default:
      return faded(colours.copper, letter == '+' ? 0.3F : 0.85F);
  }
}

}  // namespace

void add_site_picture(scene::Overlay& overlay, const Style& style, const client::OfferedSite& site,
                      Rect area, float opacity) {
  const glm::vec2 pixels(site.picture.front().size(), site.picture.size());
  const float pixel = std::min(area.size.x / pixels.x, area.size.y / pixels.y);
  glm::vec2 corner = area.middle() - pixels * pixel / 2.0F;
  for (const std::string_view row : site.picture) {
    for (std::size_t start = row.find_first_not_of(' '); start < row.size();) {
      const std::size_t end = std::min(row.find_first_not_of(row[start], start), row.size());
      overlay.plates.push_back({corner + glm::vec2(start, 0) * pixel,
                                glm::vec2(end - start, 1) * pixel,
                                faded(colour_of_pixel(row[start], style.colours), opacity)});
      start = row.find_first_not_of(' ', end);
    }
    corner.y += pixel;
  }
}

const client::OfferedSite& chosen_site(const Settings& settings) {
  return site_offer().sites[place_of(site_offer().sites, settings.site.site)];
}

const client::OfferedDifficulty& chosen_difficulty(const Settings& settings) {
  return site_offer().difficulties[place_of(site_offer().difficulties, settings.site.difficulty)];
}

void step_site(int direction, Turn& turn) {
  step_name(site_offer().sites, turn.settings.site.site, direction);
}

void add_difficulty_row(Page& page, const Style& style, const Settings& settings, float y) {
  const client::OfferedDifficulty& difficulty = chosen_difficulty(settings);
  add_choice(page, style, "DIFFICULTY", y, capitals(difficulty.name), difficulty.about).on_step =
      [](int direction, Turn& turn) {
        step_name(site_offer().difficulties, turn.settings.site.difficulty, direction);
      };
}

std::optional<SiteKey> offered_site(const Briefing& briefing) {
  const client::SiteOffer& offer = site_offer();
  if (briefing.mode != client::sites_mode().name ||
      place_of(offer.sites, briefing.site) == offer.sites.size() ||
      place_of(offer.difficulties, briefing.difficulty) == offer.difficulties.size())
    return std::nullopt;
  return SiteKey(briefing.site, briefing.difficulty);
}

SiteRecord record_in(const View& view) {
  const Objective* tapes = find_kind(view.objectives, objective_kind::tapes);
  return {view.phase == Phase::won ? std::optional(view.tick) : std::nullopt,
          tapes != nullptr ? tapes->done : 0};
}

std::string record_text(const SiteRecord& record) {
  if (record.time) return stopwatch_text(to_seconds(*record.time));
  if (record.tapes == 0) return "";
  return fmt::format("{} TAPE{}", record.tapes, record.tapes > 1 ? "S" : "");
}

}  // namespace nightshift::ui
