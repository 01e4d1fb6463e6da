#include "tests/server/modes/night_watch/guard.hpp"

#include <cctype>

#include "server/modes/night_watch/rules/checkpoint/arrivals.hpp"
#include "server/modes/night_watch/rules/checkpoint/visitors.hpp"
#include "server/modes/night_watch/rules/walker.hpp"

namespace nightshift {
namespace {

using namespace night_watch;

std::string field(const Panel& panel, std::string_view label) {
  const auto line = std::ranges::find(panel.lines, label, &Line::label);
  return line == panel.lines.end() ? "" : line->text;
}

std::string lowered(std::string text) {
  for (char& letter : text) letter = static_cast<char>(std::tolower(letter));
  return text;
}

std::vector<std::string> columns(std::string text) {
  std::vector<std::string> parts;
  for (std::size_t bar = text.find(" | "); bar != std::string::npos; bar = text.find(" | ")) {
    parts.push_back(text.substr(0, bar));
    text.erase(0, bar + 3);
  }
  parts.push_back(text);
  return parts;
}

}  // namespace

Visitor& Guard::visitor() {
  Visitor* found = visitor_at_window(own());
  if (found == nullptr) throw std::logic_error("nobody is at the window");
  return *found;
}

Panel Guard::panel(std::string_view kind) const {
  const View seen = view();
  const Panel* found = find_kind(seen.panels, kind);
  return found == nullptr ? Panel() : *found;
}

bool Guard::offers(std::string_view kind) const {
  return find_kind(view().interactions, kind) != nullptr;
}

void Guard::attend() {
  if (own().room != building().fixture(Fixture::booth).room) adjust("go booth");
  use();
}

void Guard::summon(std::string operation) {
  adjust(std::move(operation));
  attend();
}

bool Guard::run_until(const std::function<bool()>& done) {
  const Ticks limit = state.tick + std::chrono::minutes(5);
  while (!done() && state.tick < limit) run(Ticks(1));
  return done();
}

bool Guard::faults_papers() {
  const Panel papers = panel(panel_kind::papers);
  const Panel list = panel(panel_kind::crew_list);
  const Line* listed = find_kind(list.lines, line_kind::person);
  if (listed == nullptr) return true;
  const auto differs = [&](const std::string& fault, bool same) {
    const std::string subject =
        "Pass fault: " + listed->label + ", " + fault + ", " + field(list, "Today");
    return !same && std::ranges::count(own().mail, subject, &Letter::subject) == 0;
  };
  const std::vector<std::string> entry = columns(listed->text);
  return differs("photo", find_kind(papers.lines, line_kind::photo)->value == listed->value) ||
         differs("name", field(papers, "Name") == listed->label) ||
         differs("number", field(papers, "Number") == entry.at(0)) ||
         differs("department", field(papers, "Department") == entry.at(1)) ||
         differs("expiry", field(papers, "Expires") >= field(list, "Today")) ||
         (papers.title == "ARRIVING" && entry.at(3) != "Due");
}

bool Guard::faults_memory() {
  ask(interaction_kind::ask, find_kind(view().interactions, interaction_kind::ask)->option);
  const std::vector<Line> lines = panel(panel_kind::transcript).lines;
  const Line& reply = lines.back();
  if (reply.value == 0) return false;
  const std::string told = std::ranges::find(lines, -reply.value, &Line::value)->text;
  return lowered(told).find(lowered(reply.text.substr(0, reply.text.find('.')))) ==
         std::string::npos;
}

bool Guard::faults_traces() {
  if (!offers(interaction_kind::lamp)) return false;
  ask(interaction_kind::lamp);
  const Traces traces =
      unpack_traces(find_entity(view(), panel(panel_kind::papers).subject)->traces);
  ask(interaction_kind::lamp);
  return std::ranges::any_of(traces, [](Trace trace) { return trace >= Trace::seam; });
}

bool Guard::faults_manner() const {
  const View seen = view();
  return std::ranges::count(pose_kind::quirks,
                            find_entity(seen, panel(panel_kind::papers).subject)->pose) > 0;
}

Findings Guard::examine() {
  return {faults_papers(), faults_memory(), faults_traces(), faults_manner()};
}

void Guard::work_night(const std::function<std::string_view()>& judge) {
  while (own().stage == Stage::office) {
    run(Ticks(1));
    std::vector<Occasion> due = std::exchange(own().agenda, {});
    std::erase_if(due, std::not_fn(brings_visitor));
    adjust("go booth");
    for (; !due.empty(); due.pop_back()) {
      const Context shift(rules, state, {state.tick, events});
      own().agenda = {due.back()};
      call_next(shift);
      const auto next = std::ranges::find_if(post().visitors, &Visitor::wants_booth);
      if (next == post().visitors.end()) continue;
      send(shift, *next, Purpose::called);
      place(next->body, building().window);
      use();
      const std::string_view verdict = judge();
      ask(offers(verdict) ? verdict : interaction_kind::refuse);
    }
    own().tasks.clear();
    adjust("start hand_over");
  }
}

}  // namespace nightshift
