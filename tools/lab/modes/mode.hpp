// LabMode: everything that the lab knows about a game mode. Each folder beside this file defines
// one LabMode, and registry.cpp lists them. The defaults describe a plain hunt through one level.
#pragma once

#include <map>
#include <span>

#include "server/sim/command.hpp"
#include "tools/lab/bots/bot_set.hpp"
#include "tools/lab/report/report_style.hpp"
#include "tools/lab/scenario/extension.hpp"
#include "tools/lab/spectate/mode_display.hpp"
#include "tools/lab/survey/marker_needs.hpp"

namespace nightshift::lab {

// A flag of `sim` and `bot` that makes one of a game's choices.
struct ChoiceFlag {
  std::string_view name;
  std::string_view value;  // as --help shows it; empty if the flag takes none
  std::string_view help;
};

// The text that was given for each such flag, by its name.
using FlagValues = std::map<std::string, std::string, std::less<>>;

// A game's choices in words, including the choices left at their defaults.
struct ChoiceWords {
  std::vector<std::pair<std::string, std::string>> settings;  // each with its label
  std::vector<std::string> arguments;  // the `sim` arguments for the same choices
};

struct ChoiceFlags {
  std::span<const ChoiceFlag> flags;
  // Throws BadInput. Null if the mode has no choices; returns none if the game needs no Begin.
  std::optional<sim::Choices> (*read)(const FlagValues&, bool from_save) = nullptr;
  ChoiceWords (*describe)(const sim::Choices&) = [](const sim::Choices&) { return ChoiceWords(); };
};

// JSON members to add to a line of a trace. Each starts with a comma.
struct TraceFields {
  std::string (*of_game)(const sim::State&) = [](const sim::State&) { return std::string(); };
  std::string (*of_player)(const sim::State&, sim::Seat) = [](const sim::State&, sim::Seat) {
    return std::string();
  };
};

// A row of `bench sim`.
struct Benchmark {
  std::string_view name;
  std::string_view opponent;
};

struct LabMode {
  std::string_view name;
  const BotSet& bots;
  ChoiceFlags choices;
  // When a game is stopped, unless --max-ticks says otherwise.
  Ticks (*tick_limit)(const sim::Choices&) = [](const sim::Choices&) {
    return Ticks(std::chrono::hours(1));
  };
  bool has_rivals = false;  // one player's win is another's loss
  TraceFields trace;
  std::span<const Benchmark> benchmarks;

  // For a mode that has a dedicated level. `check` tries a level that the mode claims, or tuning
  // with this table, in this mode alone, and tries no other file in this mode.
  bool (*claims_level)(const Level&) = nullptr;
  std::string_view tuning_table;
  survey::MarkerNeeds markers;

  const ReportStyle& report = plain_report;
  const scenarios::Extension& scenario = scenarios::no_extension;
  const spectate::ModeDisplay& display = spectate::plain_display;
};

}  // namespace nightshift::lab
