#include "tools/lab/modes/night_watch/bots/inspection.hpp"

#include <cctype>
#include <ranges>

#include "shared/modes/night_watch/face.hpp"

namespace nightshift::lab::patrol {
namespace {

constexpr int small_talk = 2;  // so that there is something to ask about next time

enum class Papers : std::uint8_t { in_order, one_fault, forged };

std::string_view field(const Panel& panel, std::string_view label) {
  const auto line = std::ranges::find(panel.lines, label, &Line::label);
  return line == panel.lines.end() ? std::string_view() : line->text;
}

// The list's details are like "4417 | Paint | 2000-03-31 | Due".
std::array<std::string_view, 4> columns(std::string_view details) {
  constexpr std::string_view rule = " | ";
  std::array<std::string_view, 4> parts;
  for (std::string_view& part : parts) {
    part = details.substr(0, details.find(rule));
    details.remove_prefix(std::min(part.size() + rule.size(), details.size()));
  }
  return parts;
}

Papers check_papers(const Panel& pass, const Panel& list, const Entity& visitor,
                    const Reading& reading) {
  const Line* listed = find_kind(list.lines, line_kind::person);
  const Line* photo = find_kind(pass.lines, line_kind::photo);
  if (listed == nullptr || photo == nullptr) return Papers::forged;
  const auto [number, department, expiry, whereabouts] = columns(listed->text);
  if (pass.title == "ARRIVING" && whereabouts != "Due") return Papers::forged;

  const std::array<std::pair<std::string_view, bool>, 5> checks{
      {{"photo", photo->value == visitor.look && photo->value == listed->value},
       {"name", field(pass, "Name") == listed->label},
       {"number", field(pass, "Number") == number},
       {"department", field(pass, "Department") == department},
       {"expiry", field(pass, "Expires") == expiry}}};
  const auto faults = std::ranges::count_if(checks, [&](const auto& check) {
    const std::string excuse = "Pass fault: " + listed->label + ", " + std::string(check.first) +
                               ", " + std::string(field(list, "Today"));
    return !check.second && !reading.contains(excuse);
  });
  return faults == 0 ? Papers::in_order : faults == 1 ? Papers::one_fault : Papers::forged;
}

// Whether the last reply contradicts an earlier answer. The bot reads a line's topic from its
// value, where a person would read it from the words.
bool contradicts(const Panel& transcript) {
  const auto newest_first = transcript.lines | std::views::reverse;
  const auto reply = std::ranges::find(newest_first, line_kind::answer, &Line::kind);
  if (reply == newest_first.end() || reply->value >= 0) return false;
  const auto told = std::ranges::find(transcript.lines, -reply->value, &Line::value);
  const auto folded = [](unsigned char letter) { return std::tolower(letter); };
  const std::string_view claim = std::string_view(reply->text).substr(0, reply->text.find('.'));
  return told != transcript.lines.end() &&
         std::ranges::search(told->text, claim, {}, folded, folded).empty();
}

bool is_inhuman(Trace trace) { return trace == Trace::seam || trace == Trace::grip; }

}  // namespace

const Interaction* Inspection::next_step(const View& view, const Reading& reading, bool mail_read) {
  const Panel* pass = find_kind(view.panels, panel_kind::papers);
  const Panel* list = find_kind(view.panels, panel_kind::crew_list);
  const Entity* visitor = pass != nullptr ? find_entity(view, pass->subject) : nullptr;
  if (visitor == nullptr || list == nullptr || offered(view, interaction_kind::admit) == nullptr)
    return nullptr;
  if (case_.visitor != visitor->id || case_.direction != pass->title)
    case_ = {visitor->id, pass->title};

  const Papers papers = check_papers(*pass, *list, *visitor, reading);
  case_.exposed |= std::ranges::count(pose_kind::quirks, visitor->pose) > 0;
  case_.exposed |= papers == Papers::forged || (papers == Papers::one_fault && mail_read);
  if (const Interaction* step = gather_evidence(view, *visitor)) return step;
  const bool exposed = std::exchange(case_, {}).exposed;
  const Interaction* lock_down = offered(view, interaction_kind::lock_down);
  if (exposed && lock_down != nullptr) return lock_down;
  return offered(view, !exposed && papers == Papers::in_order ? interaction_kind::admit
                                                              : interaction_kind::refuse);
}

const Interaction* Inspection::gather_evidence(const View& view, const Entity& visitor) {
  const Interaction* lamp = offered(view, interaction_kind::lamp);
  if (find_entity(view, view.self->entity)->ultraviolet) {
    case_.lit = true;
    case_.exposed |= std::ranges::any_of(unpack_traces(visitor.traces), is_inhuman);
    if (lamp != nullptr) return lamp;
  }
  const Panel* transcript = find_kind(view.panels, panel_kind::transcript);
  if (case_.questioned && !std::exchange(case_.answered, true) && transcript != nullptr)
    case_.exposed |= contradicts(*transcript);
  if (case_.exposed) return nullptr;
  if (!case_.lit && lamp != nullptr) return lamp;
  if (!std::exchange(case_.questioned, true)) {
    // A stand-in knows the file, so a question about the file proves nothing.
    for (const Interaction& offer : view.interactions) {
      if (offer.kind == interaction_kind::ask && offer.option != "file") return &offer;
    }
    case_.answered = true;
  }
  return case_.chats++ < small_talk ? offered(view, interaction_kind::chat) : nullptr;
}

}  // namespace nightshift::lab::patrol
