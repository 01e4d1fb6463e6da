#include "tools/lab/spectate/readout.hpp"

#include <fmt/core.h>

#include "shared/text/plain_text.hpp"
#include "tools/lab/modes/registry.hpp"

namespace nightshift::lab::spectate {
namespace {

constexpr float low_battery = 0.25F;
constexpr float high_pressure = 0.75F;

std::uint32_t number(EntityId id) { return static_cast<std::uint32_t>(id); }

Caption or_else(const std::string& list, Tone tone, std::string_view nothing) {
  return list.empty() ? Caption{std::string(nothing), Tone::quiet} : Caption{list, tone};
}

Fact gauge(std::string label, float value, Tone tone) {
  return {std::move(label), {fmt::format("{:.0f}%", 100 * value), tone}, value};
}

std::string objectives_of(const View& view) {
  std::string list;
  for (const Objective& objective : view.objectives) {
    append(list, as_words(objective.kind));
    if (objective.total > 1 || objective.kind == objective_kind::tapes)
      list += fmt::format(" {}/{}", objective.done, objective.total);
  }
  return list;
}

void add_player(const Entity& player, std::vector<Fact>& facts) {
  Caption caption{as_words(player.state)};
  if (player.state == entity_state::alive) {
    const std::string_view unlit = player.light ? "light out" : "light off";
    caption.text = player.beam ? "light on" : unlit;
    append(caption.text, as_words(player.pose));
    if (player.ultraviolet) append(caption.text, "UV lamp on");
    if (player.carrying) append(caption.text, "carrying a tape");
  } else if (player.state == entity_state::escaped) {
    caption.tone = Tone::good;
  } else if (player.state == entity_state::caught || player.state == entity_state::lost) {
    caption.tone = Tone::danger;
  }
  const std::string label = fmt::format("Player {}", number(player.id));
  if (player.away) append(caption.text, "away");
  if (!player.name.empty() && player.name != label)
    caption.text = fmt::format("{}: {}", plain_text(player.name), caption.text);
  facts.push_back({label, caption});
  if (const std::optional<float> charge = player.battery)
    facts.push_back(gauge("Battery", *charge, *charge < low_battery ? Tone::danger : Tone::plain));
}

// Grinny's senses list only the living, but it has not lost sight of a player whom it holds.
std::string victims_in(const View& view) {
  constexpr float deeper_than_reach = 5;  // a fall out of a level ends 6 m below its lowest block
  std::string list;
  const Entity* grinny = find_kind(view.entities, entity_kind::grinny);
  if (grinny == nullptr || grinny->state != entity_state::attacking) return list;
  for (const Entity& player : view.entities) {
    const bool is_dead = player.state == entity_state::caught || player.state == entity_state::lost;
    const bool fell = player.position.y < grinny->position.y - deeper_than_reach;
    if (player.kind == entity_kind::player && is_dead && !fell && player.since >= grinny->since)
      append(list, fmt::format("player {}, caught", number(player.id)));
  }
  return list;
}

}  // namespace

void add_thought(const Briefing& briefing, const View& view, Readout& readout) {
  const Mind& mind = *view.mind;
  readout.why = plain_text(mind.thought.why);
  const Senses& senses = mind.senses;
  const bool has_eyes = briefing.grinny_gaze.has_value();
  std::vector<Fact>& facts = readout.grinny;
  const auto away = [&](glm::vec3 point) { return flat_distance(senses.position, point); };
  std::string prey = victims_in(view);
  for (const Prey& player : senses.players)
    append(prey, fmt::format("player {} at {:.1f} m", number(player.id), away(player.position)));
  facts.push_back({has_eyes ? "Sees" : "Senses", or_else(prey, Tone::danger, "nobody")});

  std::string noises;
  for (const Noise& noise : senses.noises)
    append(noises, fmt::format("{} at {:.1f} m", as_words(noise.kind), away(noise.position)));
  if (has_eyes || !noises.empty())
    facts.push_back({"Notices", or_else(noises, Tone::danger, "nothing")});

  if (senses.haunts.empty()) return;
  const auto allowed = std::ranges::count(senses.haunts, true, &Haunt::allowed);
  facts.push_back({"Haunts",
                   {fmt::format("{} of {} allowed", allowed, senses.haunts.size()),
                    allowed > 0 ? Tone::plain : Tone::quiet}});
}

void add_director(const Mind& mind, std::vector<Fact>& facts) {
  if (!mind.director.empty()) {
    std::string hint;
    if (const std::optional<Hint>& given = mind.senses.hint) {
      hint = fmt::format("within {:.1f} m, {:.0f} s ago", given->radius,
                         to_seconds(mind.senses.tick - given->tick));
    }
    facts.push_back({"Hint", or_else(hint, Tone::plain, "none")});
    facts.push_back({"Director", {as_words(mind.director)}});
  }
  facts.push_back(
      gauge("Pressure", mind.pressure, mind.pressure > high_pressure ? Tone::danger : Tone::plain));
}

void add_grinny(std::string label, const View& view, std::vector<Fact>& facts) {
  const Entity* grinny = find_kind(view.entities, entity_kind::grinny);
  if (grinny == nullptr) return;
  Caption state{as_words(grinny->state), view.hunted ? Tone::danger : Tone::plain};
  if (view.mind) append(state.text, view.mind->senses.seen ? "watched" : "unwatched");
  facts.push_back({std::move(label), state});
}

void add_players(const View& view, std::vector<Fact>& facts) {
  for (const Entity& entity : view.entities) {
    if (entity.kind == entity_kind::player) add_player(entity, facts);
    if (entity.progress > 0) {
      const bool is_tape = entity.kind == entity_kind::tape_player;
      facts.push_back(
          gauge(is_tape ? "Rewound" : as_words(entity.kind), entity.progress, Tone::good));
    }
  }
}

Readout read_out_hunt(const Briefing& briefing, const View& view) {
  Readout readout{.objectives = objectives_of(view)};
  if (view.phase != Phase::playing) {
    readout.status = caption_of(view.phase);
  } else if (!view.screen.empty()) {
    readout.status.text = "game " + as_words(view.screen);
  }
  add_grinny("State", view, readout.grinny);
  if (view.mind) {
    add_thought(briefing, view, readout);
    add_director(*view.mind, readout.grinny);
  }
  add_players(view, readout.players);
  return readout;
}

Readout read_out(const Briefing& briefing, const View& view) {
  Readout readout = lab_mode(briefing.mode).display.read_out(briefing, view);
  if (view.mind && !view.mind->thought.error.empty()) {
    readout.error = plain_text(view.mind->thought.error);
    readout.why_label = "Fallback";
  }
  return readout;
}

}  // namespace nightshift::lab::spectate
