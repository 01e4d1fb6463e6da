#include "server/modes/night_watch/rules/sandbox.hpp"

#include <algorithm>

#include "server/modes/night_watch/rules/cast.hpp"
#include "server/modes/night_watch/rules/checkpoint/rehearsal.hpp"
#include "server/modes/night_watch/rules/grinny.hpp"
#include "server/modes/night_watch/rules/hours.hpp"
#include "server/modes/night_watch/rules/items.hpp"
#include "server/modes/night_watch/rules/sanity.hpp"
#include "server/modes/night_watch/rules/schedule.hpp"
#include "server/modes/night_watch/rules/tasks.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"
#include "server/sim/step.hpp"
#include "server/sim/views.hpp"

namespace nightshift::night {
namespace {

using Values = std::vector<std::string>;

struct Verb {
  std::string_view name;
  Values (*values)(const Facts&);
  void (*run)(const Shift&, std::uint32_t index, const std::string& value);
};

Values numbers(std::uint32_t first, std::uint32_t last, std::uint32_t step = 1) {
  Values values;
  for (std::uint32_t number = first; number <= last; number += step)
    values.push_back(std::to_string(number));
  return values;
}

template <const auto& Names>
Values names(const Facts& /*facts*/) {
  return {Names.begin(), Names.end()};
}

Values scores(const Facts& /*facts*/) { return numbers(0, 100, 20); }
Values members(const Facts& facts) { return facts.tuning.cast.names; }

constexpr auto steps = std::to_array<std::string_view>({"round", "rage", "hand_over", "capture"});
constexpr std::array events{Deed::feed,  Deed::wind,  Deed::wander, Deed::power_cut,
                            Deed::chore, Deed::chase, Deed::ambush};

void go_on_round(const Shift& shift) {
  if (shift.own.stage != Stage::office) return;
  move_player_to(shift, shift.building.threshold);
  shift.own.doors.ajar.reset(shift.building.office_door);
  start_round(shift);
}

// What the schedule had for the time that is skipped does not happen.
void skip_to(const Shift& shift, Ticks elapsed) {
  go_on_round(shift);
  shift.own.clock.elapsed = std::max(shift.own.clock.elapsed, elapsed);
  std::erase_if(shift.own.agenda,
                [&](const Occasion& one) { return one.second < shift.own.clock.second(); });
}

void take_step(const Shift& shift, std::uint32_t /*index*/, const std::string& step) {
  go_on_round(shift);
  if (step == "rage") skip_to(shift, shift.tuning.round.length - Ticks(1));
  if (step == "hand_over") end_round(shift, RoundEnd::door);
  if (step == "capture") {
    shift.player.fate = Fate::caught;
    shift.player.since = shift.tick.now - shift.rules.tuning.grinny.death_time;
  }
}

void set_hour(const Shift& shift, std::uint32_t /*index*/, const std::string& hour) {
  shift.own.tasks.clear();
  shift.own.agenda.clear();
  shift.own.clock.hour = number_in(hour) - 1;
  end_round(shift, RoundEnd::door);
}

void fire(const Shift& shift, std::uint32_t index, const std::string& /*name*/) {
  if (events.at(index) == Deed::chase || events.at(index) == Deed::ambush)
    shift.own.hunt.rested_at = Ticks(0);
  carry_out(shift, {.deed = events.at(index)});
}

// Places to stand that face what is worth facing: the fixtures, the bays, and the office door.
std::vector<std::pair<std::string, Site>> destinations(const Facts& facts) {
  const auto before = [&](const Site& site) {
    const glm::vec2 out = heading(site.yaw) * 1.1F;
    return Site{{site.at.x + out.x, facts.building.rooms[site.room].low.y, site.at.z + out.y},
                wrap_angle(site.yaw + pi),
                site.room};
  };
  const Site& threshold = facts.building.threshold;
  std::vector<std::pair<std::string, Site>> all{
      {"office_door", {threshold.at, wrap_angle(threshold.yaw + pi), threshold.room}}};
  for (std::size_t index = 0; index < fixture_names.size(); ++index)
    all.emplace_back(fixture_names.at(index), before(facts.building.fixtures[index]));
  for (std::size_t index = 0; index < cast_size; ++index)
    all.emplace_back(joined({"bay_", std::to_string(index + 1)}),
                     before(facts.building.bays[index]));
  return all;
}

void go(const Shift& shift, std::uint32_t index, const std::string& /*name*/) {
  Site site = destinations(shift)[index].second;
  const Physique& physique = shift.rules.tuning.player;
  site.at.y = shift.rules.solids.ground(site.at, physique, {});
  if (site.room != shift.building.office.room) go_on_round(shift);
  if (shift.building.is(site.room, room_kind::archive)) shift.own.doors.archive_unlocked = true;
  move_player_to(shift, site);
  shift.player.body.yaw = shift.player.input.yaw = site.yaw;
}

using Index = std::uint32_t;
using Value = const std::string&;

constexpr auto verbs = std::to_array<Verb>({
    {"night", [](const Facts&) { return numbers(1, night_count); },
     [](const Shift& shift, Index index, Value) { begin_night(shift, index); }},
    {"hour", [](const Facts&) { return numbers(3, last_hour); }, set_hour},
    {"minute", [](const Facts&) { return numbers(1, 9); },
     [](const Shift& shift, Index index, Value) {
       skip_to(shift, std::chrono::minutes(index + 1));
     }},
    {"start", names<steps>, take_step},
    {"fire",
     [](const Facts&) {
       Values values;
       for (const Deed deed : events) values.emplace_back(name_in(deed_names, deed));
       return values;
     },
     fire},
    {"visitor", names<rehearsal_names>,
     [](const Shift& shift, Index index, Value) {
       go_on_round(shift);
       rehearse_arrival(shift, index);
     }},
    {"exit", names<guise_names>,
     [](const Shift& shift, Index index, Value) {
       go_on_round(shift);
       rehearse_exit(shift, static_cast<Guise>(index));
     }},
    // A tape comes only with its clue.
    {"give",
     [](const Facts&) {
       return Values(item_names.begin(), std::ranges::find(item_names, item_kind::clue_tape));
     },
     [](const Shift& shift, Index index, Value) {
       if (shift.own.items.size() < 2 * max_items) give(shift, static_cast<ItemKind>(index));
     }},
    {"go",
     [](const Facts& facts) {
       Values values;
       for (const auto& [name, site] : destinations(facts)) values.push_back(name);
       return values;
     },
     go},
    {"stop", members,
     [](const Shift& shift, Index index, Value) {
       if (shift.own.cast[index].lives()) stop_heart(shift, index);
     }},
    {"sanity", scores,
     [](const Shift& shift, Index, Value value) {
       shift.own.sanity = static_cast<float>(number_in(value));
     }},
    {"standing", scores,
     [](const Shift& shift, Index, Value value) {
       shift.own.standing = static_cast<int>(number_in(value));
     }},
    {"money", scores,
     [](const Shift& shift, Index, Value value) {
       shift.own.money = static_cast<int>(number_in(value));
     }},
});

void describe_sandbox(const Facts& facts, View& view) {
  const NightState& own = facts.own;
  Panel& panel = add_panel(view, panel_kind::notice, "SANDBOX");
  const auto add = [&](std::string label, std::string_view text) {
    add_line(panel, line_kind::field, std::move(label), std::string(text));
  };
  add("Stage", joined({name_in(stage_names, own.stage), ", ", clock_text(own.clock.second())}));
  add("Room", facts.room_name(own.room));
  add("Possessed", facts.member_name(own.mystery.possessed()));
  add("Grinny", joined({name_of(facts.state.grinny.state), " ",
                        name_in(encounter_names, own.hunt.encounter)}));
  for (std::size_t index = 0; index < cast_size; ++index)
    add(facts.member_name(index), joined({facts.room_name(own.cast[index].body.room), ", neglect ",
                                          std::to_string(own.cast[index].neglect)}));
  describe_visitors(facts, panel);
  for (const Occasion& occasion : own.agenda)
    add(clock_text(occasion.second), name_in(deed_names, occasion.deed));
  for (const std::string& operation : sandbox_operations(facts))
    offer(view, interaction_kind::adjust, operation, operation);
  offer(view, interaction_kind::close, "Close");
}

}  // namespace

std::vector<std::string> sandbox_operations(const Facts& facts) {
  Values operations;
  for (const Verb& verb : verbs) {
    for (const std::string& value : verb.values(facts))
      operations.push_back(joined({verb.name, " ", value}));
  }
  return operations;
}

void adjust(const Shift& shift, std::string_view operation) {
  const std::size_t space = operation.find(' ');
  const auto* verb = std::ranges::find(verbs, operation.substr(0, space), &Verb::name);
  if (verb == verbs.end() || space == std::string_view::npos) return;
  if (shift.own.stage == Stage::report && verb->name != "night") return;
  const Values values = verb->values(shift);
  const auto value = std::ranges::find(values, operation.substr(space + 1));
  if (value != values.end())
    verb->run(shift, static_cast<std::uint32_t>(value - values.begin()), *value);
}

constexpr ScreenRules sandbox_screen{screen_kind::sandbox, describe_sandbox, nullptr};

}  // namespace nightshift::night
