#include "tools/lab/report/report.hpp"

#include <fmt/core.h>

#include "server/sim/views.hpp"
#include "shared/text/plain_text.hpp"
#include "tools/lab/batch/wording.hpp"
#include "tools/lab/report/charts.hpp"
#include "tools/lab/report/figures.hpp"
#include "tools/lab/report/genre.hpp"
#include "tools/lab/report/maps.hpp"
#include "tools/lab/modes/funhouse/report/charts.hpp"
#include "tools/lab/modes/funhouse/report/maps.hpp"
#include "tools/lab/report/shell_commands.hpp"

namespace nightshift {
namespace {

FieldList settings(const Rules& rules, const GameOptions& game, std::size_t runs) {
  FieldList list;
  const auto add = [&](const std::string& name, const std::string& value) {
    list.emplace_back(Fields{{"name", name}, {"value", plain_text(value)}});
  };
  add("Mode", game.mode);
  for (const auto& [name, value] : words_for(genre_of(game.mode), game.choices).settings)
    add(name, value);
  add("Player", game.inputs.empty() ? game.bot : game.inputs);
  const std::uint64_t first = game.seed.value_or(0);
  if (runs == 1) add("Seed", std::to_string(first));
  if (runs > 1) add("Seeds", fmt::format("{} to {}", first, first + runs - 1));
  add("Level", rules.level.name);
  for (const std::string& tuning : game.content.tuning) add("Tuning", tuning);
  if (game.max_ticks) add("Limit", counted(*game.max_ticks, "tick"));
  return list;
}

std::string title_of(Merit merit, bool staged) {
  if (staged && merit == Merit::quickest_death) return "Quickest loss";
  constexpr std::array titles{"Script error", "The scripts disagree", "Quickest death",
                              "Quickest win", "Closest escape",       "Most captures",
                              "Most misses",  "Longest game",         "Timed out"};
  return titles.at(static_cast<std::size_t>(merit));
}

// The tick that makes a game worth watching.
Ticks moment_of(Merit merit, const Story& story) {
  if (merit == Merit::script_error) return story.failed_at;
  if (story.nights && !story.captures.empty()) return story.captures.back().tick;
  return story.phase == Phase::won && story.closest ? story.closest->tick : story.length();
}

std::string account_of(Merit merit, const Story& story) {
  if (merit == Merit::script_error) return story.script_error;
  if (!story.rounds.empty()) return match_account(story);
  const std::string end = clock_time(story.length());
  if (story.caught) return fmt::format("Caught at {}.", end);
  std::string account =
      fmt::format("{} at {}.", story.phase == Phase::won ? "Escaped" : "Still playing", end);
  if (story.nights && has_ended(story.phase))
    account = fmt::format("{} after {}, with the ending \"{}\".",
                          story.phase == Phase::won ? "Won" : "Lost", end, story.ending);
  if (!story.captures.empty()) {
    account += fmt::format(" {}, the last at {}.", counted(story.captures.size(), "capture"),
                           clock_time(story.captures.back().tick));
  } else if (const std::optional<CloseCall> closest = story.closest) {
    account += fmt::format(" Closest call: {:.2f} m, at {}.", closest->distance,
                           clock_time(closest->tick));
  }
  return account;
}

Fields card(const Rules& rules, const Atlas& atlas, Merit merit, const Story& story,
            const ShellCommands& commands) {
  Fields fields{{"seed", std::to_string(story.seed)},
                {"ending", merit == Merit::script_error ? "lost" : ending_of(story)},
                {"account", account_of(merit, story)},
                {"record", commands.record},
                {"watch", commands.watch},
                {"play", commands.play}};
  if (story.rounds.empty()) {
    const Ticks moment = moment_of(merit, story);
    fields.insert({{"map", trail_map(atlas, story, moment)},
                   {"strip", pressure_strip(story, story.length())},
                   {"moment", chart_position(moment, story.length())},
                   {"length", clock_time(story.length())}});
  } else {
    fields.insert({{"maze_map", round_map(atlas, story, briefing_of(rules).player_gaze)},
                   {"rounds", round_list(story)}});
  }
  return fields;
}

Fields level_sections(const Rules& rules, const Atlas& atlas, std::span<const Survey> surveys) {
  const bool nights = genre_of(rules.mode.name) == Genre::nights;
  return {{"nights", nights},
          {"directed", !nights && !rules.places.vents.empty()},
          {"has_tapes", !rules.places.tapes.empty()},
          {"plans", floor_plans(atlas, rules, surveys)},
          {"storeys", storey_maps(atlas, surveys, nights)},
          {"charts", time_charts(surveys)}};
}

Fields maze_sections(const Atlas& atlas, std::span<const Survey> surveys) {
  return {{"maze", true},
          {"duel", surveys.front().maze.duel},
          {"round_charts", round_charts(surveys)},
          {"cell_maps", cell_maps(atlas, surveys)}};
}

std::string render(Fields fields) {
  for (const char* part : {"style.css", "results.html", "gauge.html", "maps.html", "plans.html",
                           "charts.html", "strip.html", "card.html", "rounds.html"}) {
    // A dot would make a name a path.
    const std::string_view file = part;
    fields.emplace(std::string(file.substr(0, file.find('.'))) + "_part",
                   std::string(report_file(file)));
  }
  kainjow::mustache::mustache page{std::string(report_file("page.html"))};
  std::string html = page.render(fields);
  if (!page.is_valid()) throw std::logic_error("the report's template: " + page.error_message());
  return html;
}

}  // namespace

Report::Report(const Rules& rules, std::vector<GameOptions> lineup, std::string program)
    : rules_(rules),
      lineup_(std::move(lineup)),
      program_(std::move(program)),
      atlas_(rules.level),
      surveys_(lineup_.size(), Survey(atlas_)) {}

void Report::add(const Stories& stories) {
  for (std::size_t side = 0; side < stories.size(); ++side)
    surveys_[side].add(atlas_, stories[side]);
  picks_.add(stories);
}

std::string Report::page(const Summary& summary,
                         const std::optional<Comparison>& comparison) const {
  const Genre genre = genre_of(rules_.mode.name);
  const bool maze = genre == Genre::maze;
  const bool staged = genre != Genre::chase;
  const Atlas atlas = maze ? maze_atlas(surveys_) : atlas_;
  FieldList scripts;
  for (std::size_t side = 0; side < lineup_.size(); ++side) {
    scripts.emplace_back(
        Fields{{"letter", letter_of(side)},
               {"script", script_name(lineup_[side])},
               {"scores", scores(comparison ? comparison->summaries.at(side) : summary)},
               {"efforts", effort_table(surveys_[side].efforts)}});
  }

  FieldList cards;
  for (const auto& [merit, stories] : picks_.best()) {
    for (std::size_t side = 0; side < stories.size(); ++side) {
      Fields place{{"letter", letter_of(side)}, {"title", title_of(merit, staged)}};
      if (const auto& story = stories[side]) {
        const std::string replay =
            fmt::format("seed-{}{}.nstape", story->seed, comparison ? "-" + letter_of(side) : "");
        place.emplace("game", card(rules_, atlas, merit, *story,
                                   commands_to_see(program_, lineup_[side], story->seed, replay)));
      }
      cards.emplace_back(place);
    }
  }

  const std::string subject = script_name(lineup_.front());
  Fields fields{{"subject", comparison ? subject + " against " + comparison->names[1] : subject},
                {"runs", counted(summary.runs, "run")},
                {"interrupted", summary.runs < lineup_.front().runs},
                {"settings", settings(rules_, lineup_.front(), summary.runs)},
                {"comparing", comparison.has_value()},
                {"staged", staged},
                {"scripts", scripts},
                {"map_box", units(atlas.size().x) + " " + units(atlas.size().y)},
                {"cards", cards}};
  fields.merge(maze ? maze_sections(atlas, surveys_) : level_sections(rules_, atlas, surveys_));
  if (comparison) fields.emplace("comparison", differences(*comparison));
  return render(std::move(fields));
}

}  // namespace nightshift
