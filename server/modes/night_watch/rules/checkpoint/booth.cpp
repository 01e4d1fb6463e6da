#include "server/modes/night_watch/rules/checkpoint/booth.hpp"

#include <cmath>

#include "server/modes/night_watch/rules/checkpoint/arrivals.hpp"
#include "server/modes/night_watch/rules/checkpoint/roster.hpp"
#include "server/modes/night_watch/rules/checkpoint/talk.hpp"
#include "server/modes/night_watch/rules/checkpoint/verdicts.hpp"
#include "server/modes/night_watch/rules/checkpoint/visitors.hpp"
#include "server/modes/night_watch/rules/items.hpp"
#include "server/modes/night_watch/rules/tasks.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"
#include "server/sim/perception.hpp"

namespace nightshift::night {
namespace {

constexpr float chest_height = 1.4F;
constexpr float lamp_spread = from_degrees(35);

bool is_at_work(const Visitor& visitor) {
  return visitor.purpose == Purpose::working || visitor.purpose == Purpose::held;
}

// The visitor whom the open screen is about, or null.
template <typename Own>
auto* company(Own& own) {
  auto& visitors = own.checkpoint.visitors;
  const auto found = std::ranges::find_if(visitors, [&](const Visitor& one) {
    if (own.screen.chosen != one.number) return false;
    return own.screen.kind == ScreenKind::inspection
               ? one.at_window()
               : own.screen.kind == ScreenKind::conversation && is_at_work(one);
  });
  return found == visitors.end() ? nullptr : &*found;
}

bool is_under_lamp(const Facts& facts, const Visitor& visitor) {
  if (!facts.own.ultraviolet) return false;
  if (company(facts.own) == &visitor) return true;
  const glm::vec3 feet = visitor.body.position;
  return glm::distance(feet, facts.feet()) < facts.tuning.checkpoint.lamp_range &&
         std::abs(wrap_angle(bearing(facts.feet(), feet) - facts.player.body.yaw)) < lamp_spread &&
         facts.has_line_to(above(feet, chest_height));
}

std::string_view state_of(const Facts& facts, const Visitor& visitor) {
  const bool engaged = company(facts.own) == &visitor;
  if (visitor.body.walks() && !engaged) return entity_state::walking;
  if (visitor.purpose == Purpose::sealed) return entity_state::impatient;
  if (facts.state.tick < visitor.speaks_until) return entity_state::talking;
  if (engaged) return entity_state::idle;
  if (is_impatient(facts, visitor)) return entity_state::impatient;
  return is_at_work(visitor) ? entity_state::working : entity_state::waiting;
}

void meet(const Shift& shift, Visitor& visitor, ScreenKind screen) {
  open_screen(shift, screen);
  shift.own.screen.chosen = visitor.number;
  if (visitor.meeting.when.empty()) begin_meeting(shift, visitor);
  if (screen == ScreenKind::inspection) greet(shift, visitor);
}

Prompt judge_booth(const Facts& facts, std::uint32_t /*index*/) {
  const NightState& own = facts.own;
  if (own.stage != Stage::round) return too_late;
  if (visitor_at_window(own) != nullptr) return {true, "Inspect the visitor"};
  if (!own.power) return {false, "The airlock has no power"};
  if (std::ranges::any_of(own.checkpoint.visitors, &Visitor::wants_booth))
    return {false, "Someone is coming to the window"};
  return count_unseen(own) > 0 ? Prompt{true, "Call the next visitor"}
                               : Prompt{false, "Nobody else is due this round"};
}

void work_booth(const Shift& shift, std::uint32_t /*index*/) {
  Visitor* visitor = visitor_at_window(shift.own);
  if (visitor == nullptr) return call_next(shift);
  meet(shift, *visitor, ScreenKind::inspection);
}

void find_crew(const Facts& facts, Aim& aim) {
  const std::vector<Visitor>& visitors = facts.own.checkpoint.visitors;
  for (std::size_t index = 0; index < visitors.size(); ++index) {
    const Visitor& visitor = visitors[index];
    if (is_at_work(visitor) && visitor.body.room == facts.own.room)
      aim.consider(Usable::crew, index, visitor_entity(visitor),
                   above(visitor.body.position, chest_height), 0.3F);
  }
}

Prompt judge_crew(const Facts& facts, std::uint32_t index) {
  const std::vector<Visitor>& visitors = facts.own.checkpoint.visitors;
  if (facts.own.stage != Stage::round || index >= visitors.size()) return too_late;
  return {true, "Talk to ", visitors[index].name};
}

void offer_lamp(const Facts& facts, View& view) {
  if (has_lamp(facts))
    offer(view, interaction_kind::lamp, facts.own.ultraviolet ? "UV lamp off" : "UV lamp on");
}

void offer_lockdown(const Facts& facts, View& view) {
  const std::optional<int> most = facts.plan().lockdowns;
  if (!most) return offer(view, interaction_kind::lock_down, "Lock down");
  const auto left = *most - std::ranges::count(facts.own.checkpoint.decisions, Verdict::lock_down,
                                               &Decision::verdict);
  if (left > 0)
    offer(view, interaction_kind::lock_down, joined({"Lock down (", std::to_string(left), ")"}));
}

void describe_papers(const Visitor& visitor, View& view) {
  Panel& panel = add_panel(view, panel_kind::papers, visitor.leaving ? "LEAVING" : "ARRIVING");
  panel.subject = visitor_entity(visitor);
  const Pass& pass = visitor.pass;
  add_line(panel, line_kind::photo, {}, {}, pass.photo);
  add_line(panel, line_kind::field, "Name", pass.name);
  add_line(panel, line_kind::field, "Number", pass.number);
  add_line(panel, line_kind::field, "Department", pass.department);
  add_line(panel, line_kind::field, "Expires", pass.expires);
}

void describe_inspection(const Facts& facts, View& view) {
  if (const Visitor* visitor = company(facts.own)) {
    describe_papers(*visitor, view);
    Panel& list = add_panel(view, panel_kind::crew_list, "CREW LIST");
    describe_crew_list(facts, list, visitor->name);
    if (!facts.own.power) add_line(list, line_kind::text, {}, "The airlock has no power.");
    describe_talk(facts, *visitor, view);
    offer_lamp(facts, view);
    if (facts.own.power) {
      offer(view, interaction_kind::admit, visitor->leaving ? "Let out" : "Admit");
      offer(view, interaction_kind::refuse, visitor->leaving ? "Hold" : "Refuse");
      offer_lockdown(facts, view);
    }
  }
  offer(view, interaction_kind::close, "Step back");
}

void describe_conversation(const Facts& facts, View& view) {
  if (const Visitor* visitor = company(facts.own)) {
    describe_talk(facts, *visitor, view);
    offer_lamp(facts, view);
  }
  offer(view, interaction_kind::close, "Leave");
}

void choose(const Shift& shift, const Interaction& interaction) {
  Visitor& visitor = *company(shift.own);
  const std::string& kind = interaction.kind;
  if (kind == interaction_kind::lamp) return switch_lamp(shift);
  if (kind == interaction_kind::chat || kind == interaction_kind::ask)
    return talk(shift, visitor, interaction);
  close_screen(shift);
  if (kind == interaction_kind::admit) decide(shift, visitor, Verdict::admit);
  if (kind == interaction_kind::refuse) decide(shift, visitor, Verdict::refuse);
  if (kind == interaction_kind::lock_down) decide(shift, visitor, Verdict::lock_down);
}

}  // namespace

void show_crew(const Facts& facts, const Outlook& outlook, View& view) {
  for (const Visitor& visitor : facts.own.checkpoint.visitors) {
    if (!outlook[visitor.body.room]) continue;
    Entity& entity = show_walker(view, visitor_entity(visitor), entity_kind::crew, visitor.body, 0);
    entity.state = state_of(facts, visitor);
    entity.since = visitor.since;
    entity.look = visitor.look;
    if (is_under_lamp(facts, visitor)) entity.traces = visitor.traces;
  }
}

void disclose(const Facts& facts, View& view) {
  const Visitor* visitor = company(facts.own);
  const auto list = std::ranges::find(view.panels, panel_kind::crew_list, &Panel::kind);
  if (visitor != nullptr && list != view.panels.end())
    add_line(*list, line_kind::text, {},
             visitor->secret.stand_in ? "This is a stand-in." : "This is one of the crew.");
}

void mind_company(const Shift& shift) {
  const ScreenKind kind = shift.own.screen.kind;
  if ((kind == ScreenKind::inspection || kind == ScreenKind::conversation) &&
      company(shift.own) == nullptr)
    close_screen(shift);
}

constexpr Use booth_use{find_fixture<Usable::booth, Fixture::booth>, judge_booth, work_booth};
constexpr Use crew_use{find_crew, judge_crew, [](const Shift& shift, std::uint32_t index) {
                         meet(shift, shift.own.checkpoint.visitors[index],
                              ScreenKind::conversation);
                       }};
constexpr ScreenRules inspection_screen{screen_kind::inspection, describe_inspection, choose};
constexpr ScreenRules conversation_screen{screen_kind::conversation, describe_conversation, choose};

}  // namespace nightshift::night
