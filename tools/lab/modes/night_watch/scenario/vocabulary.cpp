#include "tools/lab/modes/night_watch/scenario/vocabulary.hpp"

#include <fmt/core.h>

#include <cmath>

#include "server/modes/night_watch/rules/building.hpp"
#include "server/modes/night_watch/rules/state.hpp"
#include "shared/modes/night_watch/face.hpp"
#include "shared/text/bad_input.hpp"

namespace nightshift::lab::scenarios {
namespace {

Words cast_states() {
  using namespace entity_state;
  return words(
      {idle, run_down, hungry, astray, walking, following, tended, raging, husk, prowling});
}

Words crew_states() {
  using namespace entity_state;
  return words({idle, walking, waiting, impatient, working, talking});
}

// Empty for a kind that has no states.
Words states_of(std::string_view kind) {
  using namespace entity_state;
  if (kind == entity_kind::cast) return cast_states();
  if (kind == entity_kind::crew) return crew_states();
  if (kind == entity_kind::item) return words_in(night_watch::item_names);
  if (kind == entity_kind::chore) return words_in(night_watch::chore_names);
  return kind == entity_kind::phantom ? words({figure, murmur, footsteps, knocking}) : Words();
}

Words panel_kinds() {
  using namespace panel_kind;
  return words({notice, slots, pager, mail, crew_list, shop, cctv, suspects, papers, transcript});
}

Words objective_kinds() {
  using namespace objective_kind;
  return words({feed, wind, lead, repair, chore, visitor, fetch, clue, read_mail, leave_office,
                keep_watch, examine, return_to_office});
}

Words topics() {
  using namespace topic_kind;
  Words all = words({arriving,  leaving,   photo,        name,       number,           department,
                     expiry,    excuse,    due,          inside,     topic_kind::left, steady,
                     irregular, failing,   no_heartbeat, named,      clockwork,        grinning,
                     genuine,   stand_in,  unfinished,   wandered,   lost_you,         delivered,
                     mislaid,   door_shut, sabotage,     impatient,  gave_up,          call,
                     inspect,   talk,      hands_full,   needs_item, too_late,         unavailable,
                     chase,     ambush,    infiltration});
  for (const Words& more : {objective_kinds(), words_in(night_watch::ending_names)})
    all.insert(all.end(), more.begin(), more.end());
  return all;
}

std::string cast_name(std::size_t member) { return fmt::format("cast{}", member + 1); }

Word room_of(EntityId id) {
  return {[id](const Moment& now) {
    const std::vector<Room>& rooms = now.level().rooms;
    const Entity& body = now.body(id);
    return body.state == entity_state::hiding ? "" : rooms[room_at(rooms, body.position)].name;
  }};
}

void add_readings(Glossary& glossary) {
  auto& all = glossary.quantities;
  using namespace gauge_kind;
  add_gauges(glossary, {gauge_kind::night, time_left, sanity, standing, money});
  const auto minutes = [](const Moment& now) {
    return reading_of(now.view(), gauge_kind::clock) / 60;
  };
  all["hour"] = Number([minutes](const Moment& now) { return std::floor(minutes(now) / 60.0); });
  all["minute"] = Number([minutes](const Moment& now) { return minutes(now) % 60; });
  all["power"] = Flag([](const Moment& now) { return reading_of(now.view(), power) == 1; });
}

void add_screen(Glossary& glossary) {
  using namespace screen_kind;
  auto& all = glossary.quantities;
  all["screen"] = Word{
      [](const Moment& now) {
        const std::string& screen = now.players_view().screen;
        return screen.empty() ? std::string(none) : screen;
      },
      words({none, computer, confirm, reading, inspection, conversation, report, ending, sandbox})};
  all["prompt"] = Word{[](const Moment& now) { return now.players_view().self->prompt; }};
  all["objectives"] = Word{[](const Moment& now) {
    std::string text;
    for (const Objective& objective : now.players_view().objectives) {
      if (objective.done < objective.total) text += (text.empty() ? "" : " | ") + objective.label;
    }
    return text;
  }};
}

// Whoever is being inspected or spoken to; or null.
const Entity* subject_of(const View& view) {
  for (const Panel& panel : view.panels) {
    const Entity* subject = find_entity(view, panel.subject);
    if (subject != nullptr && subject->kind == entity_kind::crew) return subject;
  }
  return nullptr;
}

const Line* line_in(const View& view, std::string_view panel, std::string_view kind) {
  const Panel* found = find_kind(view.panels, panel);
  return found == nullptr ? nullptr : find_kind(found->lines, kind);
}

bool photo_matches(const Moment& now) {
  const Entity* visitor = subject_of(now.players_view());
  const Line* photo = line_in(now.players_view(), panel_kind::papers, line_kind::photo);
  return visitor != nullptr && photo != nullptr && photo->value == visitor->look;
}

// An answer's value is the number of the fact that it tells; a reply's is that number, negated.
std::string last_reply(const Moment& now) {
  const Panel* transcript = find_kind(now.players_view().panels, panel_kind::transcript);
  if (transcript == nullptr) return std::string(none);
  const std::vector<Line>& lines = transcript->lines;
  const auto reply =
      std::find_if(lines.rbegin(), lines.rend(), [](const Line& line) { return line.value < 0; });
  const auto right = reply == lines.rend() ? std::nullopt : is_consistent(*reply, *transcript);
  if (!right) return std::string(none);
  return *right ? "right" : "wrong";
}

// The field that a scenario names by its topic or its label; or null.
const Line* field_of(const View& view, const std::string& name) {
  for (const Panel& panel : view.panels) {
    for (const Line& line : panel.lines) {
      if (line.kind == line_kind::field && (line.facts.topic == name || line.label == name))
        return &line;
    }
  }
  return nullptr;
}

Quantity field(const Call& call) {
  return Word{[label = call.any_text("topic or label", "expiry")](const Moment& now) {
    const Line* line = field_of(now.players_view(), label);
    return line == nullptr ? "" : line->text;
  }};
}

Quantity listed(const Call& call) {
  return Flag([label = call.any_text("topic or label", "expiry")](const Moment& now) {
    const View& view = now.players_view();
    const Line* line = field_of(view, label);
    const Panel* pass = find_kind(view.panels, panel_kind::papers);
    const Line* person = line_in(view, panel_kind::crew_list, line_kind::person);
    if (line == nullptr || pass == nullptr || person == nullptr) return false;
    const std::string_view given = pass_field(pass->facts, line->facts.topic);
    return !given.empty() && given == pass_field(person->facts, line->facts.topic);
  });
}

Quantity panel(const Call& call) {
  return Word{[kind = call.one_of("panel", panel_kinds())](const Moment& now) {
    const Panel* found = find_kind(now.players_view().panels, kind);
    if (found == nullptr) return std::string();
    std::string text = found->title;
    for (const Line& line : found->lines) {
      const bool both = !line.label.empty() && !line.text.empty();
      text += (text.empty() ? "" : " | ") + line.label + (both ? ": " : "") + line.text;
    }
    return text;
  }};
}

Quantity is_about(const Call& call) {
  if (call.arguments.size() != 2)
    throw BadInput("about takes a panel or the prompt, and a topic, as in about(papers, leaving)");
  Words places = panel_kinds();
  places.emplace_back("prompt");
  const std::string place = call.word(0, "panel", places);
  return Flag([place, topic = call.word(1, "topic", topics())](const Moment& now) {
    if (place == "prompt") return now.players_view().self->facts.topic == topic;
    const auto has_topic = [&](const auto& part) { return part.facts.topic == topic; };
    const Panel* found = find_kind(now.players_view().panels, place);
    return found != nullptr && (has_topic(*found) || std::ranges::any_of(found->lines, has_topic));
  });
}

Quantity trace(const Call& call) {
  // In the order of Trace.
  const Words names = words({none, "spatter", "drips", "smudge", "seam", "grip"});
  const auto wanted = std::ranges::find(names, call.one_of("trace", names)) - names.begin();
  return Number([wanted = static_cast<Trace>(wanted)](const Moment& now) {
    const Entity* visitor = subject_of(now.players_view());
    return std::ranges::count(unpack_traces(visitor == nullptr ? 0 : visitor->traces), wanted);
  });
}

Quantity offered(const Call& call) {
  return Flag([kind = call.one_of("interaction", interaction_kinds())](const Moment& now) {
    return find_kind(now.players_view().interactions, kind) != nullptr;
  });
}

Quantity objective(const Call& call) {
  return Number([kind = call.one_of("objective", objective_kinds())](const Moment& now) {
    return std::ranges::count_if(now.players_view().objectives, [&](const Objective& one) {
      return one.kind == kind && one.done < one.total;
    });
  });
}

Quantity holding(const Call& call) {
  return Flag([kind = call.one_of("item", words_in(night_watch::item_names))](const Moment& now) {
    return line_in(now.players_view(), panel_kind::slots, kind) != nullptr;
  });
}

Quantity open_doors(const Call& call) {
  using namespace door_kind;
  const Words kinds = words({plain, powered, bay, office, archive, airlock, dock});
  return Number([kind = call.one_of("door", kinds)](const Moment& now) {
    std::size_t door = 0;
    int count = 0;
    for (const Block& block : now.level().blocks) {
      if (block.door && now.view().open_doors[door++] && block.kind == kind) ++count;
    }
    return count;
  });
}

template <const View& (Moment::*Viewer)() const>
Quantity census(const Call& call) {
  if (call.arguments.empty() || call.arguments.size() > 2) {
    throw BadInput(fmt::format("{0} takes a kind, or a kind and a state, as in {0}(cast, husk)",
                               call.function));
  }
  using namespace entity_kind;
  const std::string kind =
      call.word(0, "entity", words({cast, crew, item, chore, mark, phantom, grinny}));
  const bool any = call.arguments.size() == 1;
  if (!any && states_of(kind).empty()) throw BadInput(kind + " takes no state here");
  return Number(
      [kind, state = any ? "" : call.word(1, "state", states_of(kind))](const Moment& now) {
        return std::ranges::count_if((now.*Viewer)().entities, [&](const Entity& entity) {
          return entity.kind == kind && (state.empty() || entity.state == state);
        });
      });
}

}  // namespace

void add_night_words(Glossary& glossary, const Scope& /*scope*/) {
  auto& all = glossary.quantities;
  all["stage"] =
      Word{[](const Moment& now) { return now.view().stage; }, words_in(night_watch::stage_names)};
  add_readings(glossary);
  add_screen(glossary);
  all["reply"] = Word{last_reply, words({none, "right", "wrong"})};
  all["photo_matches"] = Flag(photo_matches);
  static constexpr EntityId player = sim::player_entity(sim::Seat{0});
  all["player.ultraviolet"] = Flag([](const Moment& now) { return now.body(player).ultraviolet; });
  all["player.room"] = room_of(player);
  all["grinny.room"] = room_of(sim::grinny_entity);
  for (std::size_t member = 0; member < cast_size; ++member) {
    add_body(glossary, cast_name(member), night_watch::member_entity(member), cast_states());
    all[cast_name(member) + ".room"] = room_of(night_watch::member_entity(member));
  }
  glossary.functions.insert({{"about", is_about},
                             {"entities", census<&Moment::view>},
                             {"field", field},
                             {"holding", holding},
                             {"listed", listed},
                             {"objective", objective},
                             {"offered", offered},
                             {"open", open_doors},
                             {"panel", panel},
                             {"sent", census<&Moment::players_view>},
                             {"trace", trace}});
}

Words night_event_kinds() {
  using namespace event_kind;
  Words kinds = hunt_event_kinds();
  const Words own = words(
      {round_began,  round_waning,   rage_began,  bays_locked,  sanity_settled, hour_changed,
       heart_rolled, heart_failed,   night_began, night_ended,  paged,          mail_came,
       power_failed, power_restored, door_moved,  door_rattled, item_taken,     item_dropped,
       item_applied, bought,         task_done,   chore_found,  clue_found,     encounter,
       breathing,    bell,           spoke,       admitted,     refused,        locked_down,
       complained,   shutter_moved,  unravelled,  pleaded,      scare,          vanished,
       noise,        announced,      unmasked,    heart_opened, spotted,        finale_began});
  kinds.insert(kinds.end(), own.begin(), own.end());
  return kinds;
}

Bodies night_bodies() {
  Bodies bodies;
  for (std::size_t member = 0; member < cast_size; ++member)
    bodies[cast_name(member)] = night_watch::member_entity(member);
  for (std::size_t index = 0; index < night_watch::fixture_names.size(); ++index)
    bodies[std::string(night_watch::fixture_names.at(index))] = night_watch::fixture_entity(index);
  return bodies;
}

Words interaction_kinds() {
  using namespace interaction_kind;
  return words({confirm, interaction_kind::close, drop, interaction_kind::apply, page,
                interaction_kind::read, buy, camera, accuse, shelter, proceed, chat, ask, lamp,
                admit, refuse, lock_down, sandbox, adjust});
}

}  // namespace nightshift::lab::scenarios
