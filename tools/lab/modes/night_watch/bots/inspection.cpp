#include "tools/lab/modes/night_watch/bots/inspection.hpp"

#include <ranges>

#include "shared/modes/night_watch/face.hpp"

namespace nightshift::lab::patrol {
namespace {

constexpr int small_talk = 2;  // so that there is something to ask about next time

enum class Papers : std::uint8_t { in_order, one_fault, forged };

Papers check_papers(const Panel& pass, const Panel& list, const Entity& visitor,
                    const std::vector<Facts>& excuses) {
  const Line* listed = find_kind(list.lines, line_kind::person);
  if (listed == nullptr) return Papers::forged;
  if (pass.facts.topic == topic_kind::arriving && listed->facts.topic != topic_kind::due)
    return Papers::forged;

  const auto faults = std::ranges::count_if(pass.lines, [&](const Line& line) {
    const std::string& field = line.facts.topic;
    const bool matches = field == topic_kind::photo
                             ? line.value == visitor.look && line.value == listed->value
                             : pass_field(pass.facts, field) == pass_field(listed->facts, field);
    return !matches && std::ranges::none_of(excuses, [&](const Facts& excuse) {
      return excuse.person == listed->facts.person && excuse.date == list.facts.date &&
             excuse.detail == field;
    });
  });
  return faults == 0 ? Papers::in_order : faults == 1 ? Papers::one_fault : Papers::forged;
}

// Whether the last reply contradicts an earlier answer.
bool contradicts(const Panel& transcript) {
  const auto newest_first = transcript.lines | std::views::reverse;
  const auto reply = std::ranges::find(newest_first, line_kind::answer, &Line::kind);
  return reply != newest_first.end() && !is_consistent(*reply, transcript).value_or(true);
}

bool is_inhuman(Trace trace) { return trace == Trace::seam || trace == Trace::grip; }

}  // namespace

void Inspection::note_excuses(const Panel& panel) {
  for (const Line& line : panel.lines) {
    if (line.facts.topic == topic_kind::excuse && std::ranges::count(excuses_, line.facts) == 0)
      excuses_.push_back(line.facts);
  }
}

const Interaction* Inspection::next_step(const View& view, bool mail_read) {
  const Panel* pass = find_kind(view.panels, panel_kind::papers);
  const Panel* list = find_kind(view.panels, panel_kind::crew_list);
  const Entity* visitor = pass != nullptr ? find_entity(view, pass->subject) : nullptr;
  if (visitor == nullptr || list == nullptr || offered(view, interaction_kind::admit) == nullptr)
    return nullptr;
  if (case_.visitor != visitor->id || case_.direction != pass->facts.topic)
    case_ = {visitor->id, pass->facts.topic};

  const Papers papers = check_papers(*pass, *list, *visitor, excuses_);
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
