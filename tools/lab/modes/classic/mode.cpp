#include "tools/lab/modes/classic/mode.hpp"

#include <fmt/core.h>
#include "server/modes/classic/bot/searcher.hpp"
#include "server/modes/classic/bot/watcher.hpp"
#include "shared/modes/classic/kinds.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/toml_reader.hpp"
#include "tools/lab/modes/classic/bots/rusher.hpp"

namespace nightshift::lab {
namespace {

std::unique_ptr<bots::Bot> make_searcher(const std::string& name, const FloorPlan& plan,
                                         std::uint64_t seed) {
  const bots::Temper temper = temper_of(name);
  if (temper == bots::Temper::rusher) return std::make_unique<Rusher>(plan, seed);
  if (temper == bots::Temper::careful) return std::make_unique<classic::CarefulPlayer>(plan, seed);
  return std::make_unique<classic::Searcher>(plan, temper, seed);
}

constexpr BotSet bots{hunt_bot_names, study_floors, make_searcher};
constexpr std::array benchmarks{Benchmark{"classic"}};

constexpr std::array flags{ChoiceFlag{"--shift", "N", "Of Classic: 1 to 6 [1]"}};

std::optional<sim::Choices> read_choices(const FlagValues& values, bool /*from_save*/) {
  const auto given = values.find("--shift");
  if (given == values.end() || given->second == "1") return std::nullopt;
  for (std::uint32_t shift = 2; shift <= classic_shifts; ++shift) {
    if (given->second == std::to_string(shift)) return sim::Choices{.shift = shift};
  }
  throw BadInput(fmt::format("--shift must be from 1 to {}, and not {}", classic_shifts,
                             plain_text(given->second)));
}

ChoiceWords describe_choices(const sim::Choices& choices) {
  if (choices.shift < 2) return {};
  const std::string shift = std::to_string(choices.shift);
  return {{{"Shift", shift}}, {"--shift", shift}};
}

constexpr std::array<std::string_view, 1> top_keys{"shift"};

void read_top(TomlTable& top, scenarios::Scope& /*scope*/, sim::Choices& choices) {
  if (int shift = 1; top.get("shift", shift, 1, classic_shifts))
    choices = {.shift = static_cast<std::uint32_t>(shift)};
}

scenarios::Words event_kinds() {
  scenarios::Words kinds = scenarios::hunt_event_kinds();
  kinds.emplace_back(event_kind::lamp_blew);
  return kinds;
}

constexpr scenarios::Extension extension{
    .event_kinds = event_kinds, .top_keys = top_keys, .read_top = read_top};

}  // namespace

constexpr LabMode classic_mode{.name = "classic",
                               .bots = bots,
                               .choices = {flags, read_choices, describe_choices},
                               .benchmarks = benchmarks,
                               .scenario = extension};

}  // namespace nightshift::lab
