#include "client/modes/night_watch/ui/news.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::ui {
namespace {

struct Headline {
  std::string_view event;
  std::string_view words;
  glm::vec4 Palette::* colour;
  bool locates_grinny = false;
};

constexpr std::array headlines{
    Headline{event_kind::round_began, "THE CLOCK IS RUNNING", &Palette::amber},
    Headline{event_kind::round_waning, "ONE MINUTE — HEAD FOR THE OFFICE", &Palette::red},
    Headline{event_kind::rage_began, "...they know where you are...", &Palette::red},
    Headline{event_kind::bays_locked, "THE BAYS HAVE LOCKED", &Palette::red},
    Headline{event_kind::heart_failed, "...a heart has stopped...", &Palette::red},
    Headline{event_kind::mail_came, "NEW MAIL ON THE COMPUTER", &Palette::amber},
    Headline{event_kind::power_failed, "THE GENERATOR IS DOWN", &Palette::red},
    Headline{event_kind::power_restored, "POWER RESTORED", &Palette::green},
    Headline{event_kind::task_done, "TASK DONE", &Palette::green},
    Headline{event_kind::chore_found, "FOUND IT", &Palette::amber},
    Headline{event_kind::clue_found, "CLUE FILED ON THE COMPUTER", &Palette::amber},
    Headline{event_kind::encounter, "...it’s here...", &Palette::red, true},
    Headline{event_kind::breathing, "...something is breathing...", &Palette::red, true},
    Headline{event_kind::bell, "THE BELL RINGS AT THE BOOTH", &Palette::amber},
    Headline{event_kind::admitted, "ADMITTED", &Palette::green},
    Headline{event_kind::refused, "REFUSED", &Palette::amber},
    Headline{event_kind::finale_began, "THE VAN HAS COME", &Palette::amber},
    Headline{event_kind::complained, "A COMPLAINT HAS BEEN FILED", &Palette::red},
};

}  // namespace

std::optional<Subtitle> night_news(const Event& event, const View& view, const Entity* /*player*/,
                                   const Palette& colours) {
  if (event.kind == event_kind::spoke) {
    if (find_kind(view.panels, panel_kind::transcript) != nullptr) return std::nullopt;
    const Entity* speaker = find_entity(view, event.entity);
    const bool named = speaker != nullptr && !speaker->name.empty();
    return {{named ? speaker->name + ": " + event.text : "“" + event.text + "”", colours.pale}};
  }
  if (event.kind == event_kind::announced)
    return {{(event.entity == EntityId::none ? "PA: “" : "“") + event.text + "”", colours.pale}};
  if (event.kind == event_kind::save_failed) return {{event.text, colours.red}};
  if (event.kind == event_kind::night_began) {
    return {{fmt::format("NIGHT {}", event.count), colours.amber}};
  }
  if (event.kind == event_kind::hour_changed) {
    return {{fmt::format("{:02}:00 AM", event.count), colours.amber}};
  }
  const auto* found = std::ranges::find(headlines, event.kind, &Headline::event);
  if (found == headlines.end()) return std::nullopt;
  return {{std::string(found->words), colours.*found->colour, found->locates_grinny}};
}

}  // namespace nightshift::ui
