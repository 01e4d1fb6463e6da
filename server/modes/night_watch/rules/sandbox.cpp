#include "server/modes/night_watch/rules/sandbox.hpp"

#include <algorithm>

#include "server/modes/night_watch/rules/cast.hpp"
#include "server/modes/night_watch/rules/checkpoint/rehearsal.hpp"
#include "server/modes/night_watch/rules/grinny.hpp"
#include "server/modes/night_watch/rules/hours.hpp"
#include "server/modes/night_watch/rules/items.hpp"
#include "server/modes/night_watch/rules/messages.hpp"
#include "server/modes/night_watch/rules/sanity.hpp"
#include "server/modes/night_watch/rules/scares/scares.hpp"
#include "server/modes/night_watch/rules/schedule.hpp"
#include "server/modes/night_watch/rules/tasks.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"
#include "server/sim/step.hpp"
#include "server/sim/views.hpp"

namespace nightshift::night_watch {
namespace {

using Values = std::vector<std::string>;

struct Verb {
  std::string_view name;
  Values (*values)(const ConstContext&);
  void (*run)(const Context&, std::uint32_t index, const std::string& value);
};

Values numbers(std::uint32_t first, std::uint32_t last, std::uint32_t step = 1) {
  Values values;
  for (std::uint32_t number = first; number <= last; number += step)
    values.push_back(std::to_string(number));
  return values;
}

template <const auto& Names>
Values names(const ConstContext& /*facts*/) {
  return {Names.begin(), Names.end()};
}

Values scores(const ConstContext& /*facts*/) { return numbers(0, 100, 20); }
Values members(const ConstContext& context) { return context.tuning.cast.names; }

constexpr auto steps = std::to_array<std::string_view>({"round", "rage", "hand_over", "capture"});
constexpr std::array events{Deed::feed,  Deed::wind,  Deed::wander, Deed::power_cut,
                            Deed::chore, Deed::chase, Deed::ambush};

void go_on_round(const Context& context) {
  if (context.mode_state.stage != Stage::office) return;
  move_player_to(context, context.building.threshold);
  context.mode_state.doors.ajar.reset(context.building.office_door);
  start_round(context);
}

// Anything scheduled for the skipped time does not happen.
void skip_to(const Context& context, Ticks elapsed) {
  go_on_round(context);
  context.mode_state.clock.elapsed = std::max(context.mode_state.clock.elapsed, elapsed);
  std::erase_if(context.mode_state.agenda, [&](const Occasion& one) {
    return one.second < context.mode_state.clock.second();
  });
}

void take_step(const Context& context, std::uint32_t /*index*/, const std::string& step) {
  go_on_round(context);
  if (step == "rage") skip_to(context, context.tuning.round.length - Ticks(1));
  if (step == "hand_over") end_round(context, RoundEnd::door);
  if (step == "capture") {
    context.player.fate = sim::Fate::caught;
    context.player.since = context.events.now - context.rules.tuning.grinny.death_time;
  }
}

void set_hour(const Context& context, std::uint32_t /*index*/, const std::string& hour) {
  context.mode_state.tasks.clear();
  context.mode_state.agenda.clear();
  context.mode_state.clock.hour = number_in(hour) - 1;
  end_round(context, RoundEnd::door);
}

void fire(const Context& context, std::uint32_t index, const std::string& /*name*/) {
  if (events.at(index) == Deed::chase || events.at(index) == Deed::ambush) {
    context.mode_state.hunt.rested_at = Ticks(0);
    context.mode_state.scares.round = {.had_one = true};
  }
  carry_out(context, {.deed = events.at(index)});
}

// Teleport destinations, each facing something of interest: the fixtures, the bays, and the office
// door.
std::vector<std::pair<std::string, Site>> destinations(const ConstContext& context) {
  const auto before = [&](const Site& site) {
    const glm::vec2 out = heading(site.yaw) * 1.1F;
    return Site{{site.at.x + out.x, context.building.rooms[site.room].low.y, site.at.z + out.y},
                wrap_angle(site.yaw + pi),
                site.room};
  };
  const Site& threshold = context.building.threshold;
  std::vector<std::pair<std::string, Site>> all{
      {"office_door", {threshold.at, wrap_angle(threshold.yaw + pi), threshold.room}}};
  for (std::size_t index = 0; index < fixture_names.size(); ++index)
    all.emplace_back(fixture_names.at(index), before(context.building.fixtures[index]));
  for (std::size_t index = 0; index < cast_size; ++index)
    all.emplace_back(joined({"bay_", std::to_string(index + 1)}),
                     before(context.building.bays[index]));
  return all;
}

void go(const Context& context, std::uint32_t index, const std::string& /*name*/) {
  Site site = destinations(context)[index].second;
  const Physique& physique = context.rules.tuning.player;
  site.at.y = context.rules.solids.ground(site.at, physique, {});
  if (site.room != context.building.office.room) go_on_round(context);
  if (context.building.is(site.room, room_kind::archive))
    context.mode_state.doors.archive_unlocked = true;
  move_player_to(context, site);
  context.player.body.yaw = context.player.input.yaw = site.yaw;
}

using Index = std::uint32_t;
using Value = const std::string&;

constexpr auto verbs = std::to_array<Verb>({
    {"night", [](const ConstContext&) { return numbers(1, night_count); },
     [](const Context& context, Index index, Value) { begin_night(context, index); }},
    {"hour", [](const ConstContext&) { return numbers(3, last_hour); }, set_hour},
    {"minute", [](const ConstContext&) { return numbers(1, 9); },
     [](const Context& context, Index index, Value) {
       skip_to(context, std::chrono::minutes(index + 1));
     }},
    {"start", names<steps>, take_step},
    {"fire",
     [](const ConstContext&) {
       Values values;
       for (const Deed deed : events) values.emplace_back(name_in(deed_names, deed));
       return values;
     },
     fire},
    {"visitor", names<rehearsal_names>,
     [](const Context& context, Index index, Value) {
       go_on_round(context);
       rehearse_arrival(context, index);
     }},
    {"exit", names<guise_names>,
     [](const Context& context, Index index, Value) {
       go_on_round(context);
       rehearse_exit(context, guise_at(index));
     }},
    // A tape comes only with its clue.
    {"give",
     [](const ConstContext&) {
       return Values(item_names.begin(), std::ranges::find(item_names, item_kind::clue_tape));
     },
     [](const Context& context, Index index, Value) {
       if (context.mode_state.items.size() < 2 * max_items)
         give(context, static_cast<ItemKind>(index));
     }},
    {"go",
     [](const ConstContext& context) {
       Values values;
       for (const auto& [name, site] : destinations(context)) values.push_back(name);
       return values;
     },
     go},
    {"stop", members,
     [](const Context& context, Index index, Value) {
       if (context.mode_state.cast[index].lives()) stop_heart(context, index);
     }},
    {"sanity", scores,
     [](const Context& context, Index, Value value) {
       context.mode_state.sanity = static_cast<float>(number_in(value));
     }},
    {"standing", scores,
     [](const Context& context, Index, Value value) {
       context.mode_state.standing = static_cast<int>(number_in(value));
     }},
    {"money", scores,
     [](const Context& context, Index, Value value) {
       context.mode_state.money = static_cast<int>(number_in(value));
     }},
    {"scare",
     [](const ConstContext& context) {
       Values values;
       for (const Scare& scare : context.tuning.scares.all) values.push_back(scare.name);
       return values;
     },
     [](const Context& context, Index index, Value) {
       go_on_round(context);
       if (!try_scare(context, index)) page(context, "That scare has no place in view.");
     }},
});

void describe_sandbox(const ConstContext& context, View& view) {
  const NightState& mode_state = context.mode_state;
  Panel& panel = add_panel(view, panel_kind::notice, "SANDBOX");
  const auto add = [&](std::string label, std::string_view text) {
    add_line(panel, line_kind::field, std::move(label), std::string(text));
  };
  add("Stage", joined({name_in(stage_names, mode_state.stage), ", ",
                       clock_text(mode_state.clock.second())}));
  add("Room", context.room_name(mode_state.room));
  add("Possessed", context.member_name(mode_state.mystery.possessed()));
  add("Grinny", joined({sim::name_of(context.state.grinny.state), " ",
                        name_in(encounter_names, mode_state.hunt.encounter)}));
  for (std::size_t index = 0; index < cast_size; ++index)
    add(context.member_name(index),
        joined({context.room_name(mode_state.cast[index].body.room), ", neglect ",
                std::to_string(mode_state.cast[index].neglect)}));
  describe_visitors(context, panel);
  for (const Occasion& occasion : mode_state.agenda)
    add(clock_text(occasion.second), name_in(deed_names, occasion.deed));
  for (const std::string& operation : sandbox_operations(context))
    offer(view, interaction_kind::adjust, operation, operation);
  offer(view, interaction_kind::close, "Close");
}

}  // namespace

std::vector<std::string> sandbox_operations(const ConstContext& context) {
  Values operations;
  for (const Verb& verb : verbs) {
    for (const std::string& value : verb.values(context))
      operations.push_back(joined({verb.name, " ", value}));
  }
  return operations;
}

void adjust(const Context& context, std::string_view operation) {
  const std::size_t space = operation.find(' ');
  const auto* verb = std::ranges::find(verbs, operation.substr(0, space), &Verb::name);
  if (verb == verbs.end() || space == std::string_view::npos) return;
  const Stage stage = context.mode_state.stage;
  if (stage == Stage::report && verb->name != "night") return;
  if (stage == Stage::finale && verb->name != "night" && verb->name != "go") return;
  const Values values = verb->values(context);
  const auto value = std::ranges::find(values, operation.substr(space + 1));
  if (value != values.end())
    verb->run(context, static_cast<std::uint32_t>(value - values.begin()), *value);
}

constexpr ScreenRules sandbox_screen{screen_kind::sandbox, describe_sandbox, nullptr};

}  // namespace nightshift::night_watch
