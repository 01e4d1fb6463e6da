#include "shared/net/wire/upgrade.hpp"

// The kinds and the wording here are those of 0.1.0, so they do not follow today's headers.
namespace nightshift::net {
namespace {

// The text is like "4417 | Paint | 2000-03-31 | Due".
void upgrade_person(Line& line) {
  constexpr std::string_view rule = " | ";
  std::string_view rest = line.text;
  const auto column = [&] {
    const std::string_view part = rest.substr(0, rest.find(rule));
    rest.remove_prefix(std::min(part.size() + rule.size(), rest.size()));
    return std::string(part);
  };
  line.facts = {.person = line.label, .number = column(), .department = column(), .date = column()};
  line.facts.topic = rest == "Due" ? "due" : rest == "Inside" ? "inside" : "left";
}

// The open letter was known only by its subject.
void upgrade_mail(std::vector<Line>& lines) {
  if (std::ranges::any_of(lines, &Line::chosen)) return;
  const auto subject = std::ranges::find_if(
      lines, [](const Line& line) { return line.kind == "field" && line.label == "Subject"; });
  if (subject == lines.end()) return;
  const auto letter = std::ranges::find(lines.begin(), subject, subject->text, &Line::text);
  if (letter != subject) letter->chosen = true;
}

}  // namespace

void upgrade(Panel& panel) {
  if (panel.kind == "mail") upgrade_mail(panel.lines);
  for (Line& line : panel.lines) {
    if (line.kind == "person" && line.facts.topic.empty()) upgrade_person(line);
  }
}

void upgrade(Event& event) {
  if (event.text.empty() || event.facts != Facts()) return;
  const std::string_view kind = event.kind;
  if (kind == "item_taken" || kind == "item_dropped" || kind == "item_applied")
    event.facts.item = event.text;
  if (kind == "task_done" || kind == "encounter" || kind == "verdict")
    event.facts.topic = event.text;
}

}  // namespace nightshift::net
