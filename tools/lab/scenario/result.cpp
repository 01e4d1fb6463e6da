#include "tools/lab/scenario/result.hpp"

#include <fmt/core.h>
#include <tinyxml2.h>

#include <algorithm>
#include <filesystem>

namespace nightshift::lab::scenarios {
namespace {

using Verdict = ScenarioResult::Verdict;

void push_seconds(tinyxml2::XMLPrinter& xml, double seconds) {
  xml.PushAttribute("time", fmt::format("{:.3f}", seconds).c_str());
}

void open_totals(tinyxml2::XMLPrinter& xml, const char* element,
                 std::span<const ScenarioResult> results) {
  xml.OpenElement(element);
  xml.PushAttribute("name", "scenarios");
  xml.PushAttribute("tests", std::uint64_t{results.size()});
  xml.PushAttribute("failures", std::uint64_t{count_with(results, Verdict::failed)});
  xml.PushAttribute("errors", std::uint64_t{count_with(results, Verdict::bad_file) +
                                            count_with(results, Verdict::interrupted)});
  double seconds = 0;
  for (const ScenarioResult& result : results) seconds += result.seconds;
  push_seconds(xml, seconds);
}

void push_case(tinyxml2::XMLPrinter& xml, const ScenarioResult& result) {
  xml.OpenElement("testcase");
  xml.PushAttribute("name", result.name.c_str());
  // CI servers identify a case by its classname and name, and two scenarios may share a name.
  xml.PushAttribute("classname", std::filesystem::path(result.file).replace_extension().c_str());
  xml.PushAttribute("file", result.file.c_str());
  push_seconds(xml, result.seconds);
  if (result.verdict != Verdict::passed) {
    xml.OpenElement(result.verdict == Verdict::failed ? "failure" : "error");
    xml.PushAttribute("message", result.headline.c_str());
    xml.PushText(result.details.c_str());
    xml.CloseElement();
  }
  xml.CloseElement();
}

}  // namespace

std::size_t count_with(std::span<const ScenarioResult> results, Verdict verdict) {
  return static_cast<std::size_t>(std::ranges::count(results, verdict, &ScenarioResult::verdict));
}

std::string as_text(const ScenarioResult& result) {
  if (result.verdict == Verdict::interrupted) return "";
  if (result.verdict == Verdict::bad_file) return fmt::format("BAD   {}\n", result.file);
  const bool passed = result.verdict == Verdict::passed;
  const std::string share =
      result.failed_games > 0 ? fmt::format("{} of ", result.games - result.failed_games) : "";
  const std::string games =
      passed && result.games > 1 ? fmt::format(" ({}{} games)", share, result.games) : "";
  return fmt::format("{}  {}: {}{}\n{}", passed ? "pass" : "FAIL", result.file, result.name, games,
                     passed ? "" : "\n" + result.details + "\n");
}

std::string totals_of(std::span<const ScenarioResult> results) {
  const std::size_t bad = count_with(results, Verdict::bad_file);
  const std::size_t left = count_with(results, Verdict::interrupted);
  return fmt::format("{} passed, {} failed{}{}\n", count_with(results, Verdict::passed),
                     count_with(results, Verdict::failed),
                     bad > 0 ? fmt::format(", {} could not be run", bad) : "",
                     left > 0 ? fmt::format(", {} interrupted", left) : "");
}

std::string as_junit(std::span<const ScenarioResult> results) {
  tinyxml2::XMLPrinter xml;
  xml.PushDeclaration(R"(xml version="1.0" encoding="UTF-8")");
  open_totals(xml, "testsuites", results);
  open_totals(xml, "testsuite", results);
  for (const ScenarioResult& result : results) push_case(xml, result);
  xml.CloseElement();
  xml.CloseElement();
  return xml.CStr();
}

}  // namespace nightshift::lab::scenarios
