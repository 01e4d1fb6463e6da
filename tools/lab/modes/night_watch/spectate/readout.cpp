#include "tools/lab/modes/night_watch/spectate/readout.hpp"

#include <fmt/core.h>

#include <map>

#include "shared/text/clock_text.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::lab::spectate {
namespace {

constexpr std::size_t max_objectives = 4;
constexpr int low_score = 25;

// In the order of Species.
constexpr std::array<std::string_view, cast_size> species{"walrus",    "cow", "owl",
                                                          "crocodile", "cat", "pig"};

Fact score(std::string label, int value) {
  return {std::move(label),
          {std::to_string(value), value < low_score ? Tone::danger : Tone::plain},
          std::clamp(static_cast<float>(value) / 100, 0.0F, 1.0F)};
}

Fact whereabouts(const Level& level, const View& view) {
  const Entity* player = find_kind(view.entities, entity_kind::player);
  std::string text;
  if (player != nullptr && !level.rooms.empty())
    text = plain_text(level.rooms[room_at(level.rooms, player->position)].name);
  if (!view.screen.empty()) append(text, as_words(view.screen) + " screen");
  return {"In", {text}};
}

Fact belongings(const View& view) {
  std::string text = fmt::format("${}", reading_of(view, gauge_kind::money));
  if (const Panel* slots = find_kind(view.panels, panel_kind::slots)) {
    for (const Line& slot : slots->lines) {
      if (slot.kind != nightshift::line_kind::empty) append(text, as_words(slot.kind));
    }
  }
  return {"Has", {text}};
}

// Lists only the cast members who are not idle in their bays.
Fact cast_of(const View& view) {
  Caption caption;
  for (const Entity& member : view.entities) {
    if (member.kind != entity_kind::cast || member.state == entity_state::idle) continue;
    append(caption.text, name_of(member) + " " + as_words(member.state));
    if (member.state == entity_state::prowling || member.state == entity_state::raging)
      caption.tone = Tone::danger;
  }
  return {"Cast", caption.text.empty() ? Caption{"all well", Tone::quiet} : caption};
}

Fact crew_of(const View& view) {
  std::map<std::string, int> counts;
  for (const Entity& person : view.entities) {
    if (person.kind == entity_kind::crew) ++counts[person.state];
  }
  std::string text;
  for (const auto& [state, count] : counts)
    append(text, fmt::format("{} {}", count, as_words(state)));
  return {"Crew", text.empty() ? Caption{"none here", Tone::quiet} : Caption{text}};
}

void add_objectives(const View& view, std::vector<Fact>& facts) {
  std::size_t open = 0;
  for (const Objective& objective : view.objectives) {
    if (objective.done >= objective.total || ++open > max_objectives) continue;
    std::string text = plain_text(objective.label);
    if (!objective.room.empty()) text += " (" + plain_text(objective.room) + ")";
    facts.push_back({open == 1 ? "To do" : "", {text}});
  }
  if (open > max_objectives)
    facts.push_back({"", {fmt::format("and {} more", open - max_objectives), Tone::quiet}});
}

}  // namespace

std::string stage_of(const View& view) {
  const int clock = reading_of(view, gauge_kind::clock);
  std::string text = fmt::format("night {}, {}, {}", reading_of(view, gauge_kind::night),
                                 time_of_day(clock), as_words(view.stage));
  if (const int left = reading_of(view, gauge_kind::time_left); view.stage == stage_kind::round)
    text += fmt::format(", {} left", duration_text(left));
  return text;
}

std::vector<Fact> night_facts(const Level& level, const View& view) {
  const bool power = reading_of(view, gauge_kind::power) != 0;
  std::vector<Fact> facts{
      score("Sanity", reading_of(view, gauge_kind::sanity)),
      score("Standing", reading_of(view, gauge_kind::standing)),
      {"Power", power ? Caption{"on", Tone::quiet} : Caption{"failed", Tone::danger}},
      whereabouts(level, view),
      belongings(view),
      cast_of(view),
      crew_of(view)};
  add_objectives(view, facts);
  return facts;
}

std::string name_of(const Entity& entity) {
  if (entity.kind == entity_kind::cast && entity.look < cast_size)
    return std::string(species.at(entity.look));
  const bool by_state = entity.kind == entity_kind::item || entity.kind == entity_kind::chore;
  return as_words(by_state ? entity.state : entity.kind);
}

bool is_fixture(const Entity& entity) {
  using namespace entity_kind;
  constexpr std::array kinds{computer, vcr, booth, hopper, generator, cabinet};
  return std::ranges::count(kinds, entity.kind) > 0;
}

}  // namespace nightshift::lab::spectate
