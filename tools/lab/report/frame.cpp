#include "tools/lab/report/frame.hpp"

#include <fmt/core.h>

#include "tools/lab/batch/text_format.hpp"
#include "tools/lab/modes/registry.hpp"

namespace nightshift::lab {
namespace {

FieldList settings(const sim::Rules& rules, const GameOptions& game, std::size_t runs,
                   bool of_bots) {
  FieldList list;
  const auto add = [&](const std::string& name, const std::string& value) {
    list.emplace_back(Fields{{"name", name}, {"value", plain_text(value)}});
  };
  add("Mode", game.mode);
  const ChoiceWords choices =
      lab_mode(game.mode).choices.describe(game.choices.value_or(sim::Choices()));
  for (const auto& [name, value] : choices.settings) add(name, value);
  if (of_bots) add("Script", script_name(game));
  if (!of_bots) add("Player", game.inputs.empty() ? game.bot : game.inputs);
  if (game.tell) add("Told", "where Grinny is");
  const std::uint64_t first = game.seed.value_or(0);
  if (runs == 1) add("Seed", std::to_string(first));
  if (runs > 1) add("Seeds", fmt::format("{} to {}", first, first + runs - 1));
  add("Level", rules.level.name);
  for (const std::string& tuning : game.content.tuning) add("Tuning", tuning);
  for (const auto& [name, value] : game.content.params)
    add("Param", fmt::format("{} = {}", name, value));
  if (game.max_ticks) add("Limit", counted(*game.max_ticks, "tick"));
  return list;
}

}  // namespace

Fields heading_fields(const sim::Rules& rules, const GameOptions& game, std::size_t runs,
                      bool of_bots) {
  return {{"runs", counted(runs, "run")},
          {"interrupted", runs < game.runs},
          {"settings", settings(rules, game, runs, of_bots)}};
}

std::string render_page(std::string_view name, Fields fields) {
  for (const char* part : {"style.css", "results.html", "gauge.html", "maps.html", "plans.html",
                           "charts.html", "strip.html", "card.html", "effort.html"}) {
    // Mustache reads a dot in a name as a path, so the file's extension is dropped.
    const std::string_view file = part;
    fields.emplace(std::string(file.substr(0, file.find('.'))) + "_part",
                   std::string(report_file(file)));
  }
  kainjow::mustache::mustache page{std::string(report_file(name))};
  std::string html = page.render(fields);
  if (!page.is_valid()) throw std::logic_error("the report's template: " + page.error_message());
  return html;
}

}  // namespace nightshift::lab
