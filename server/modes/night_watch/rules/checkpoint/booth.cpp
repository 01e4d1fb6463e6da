#include "server/modes/night_watch/rules/checkpoint/booth.hpp"

#include <cmath>

#include "server/modes/night_watch/rules/checkpoint/arrivals.hpp"
#include "server/modes/night_watch/rules/checkpoint/lockdown.hpp"
#include "server/modes/night_watch/rules/checkpoint/roster.hpp"
#include "server/modes/night_watch/rules/checkpoint/talk.hpp"
#include "server/modes/night_watch/rules/checkpoint/verdicts.hpp"
#include "server/modes/night_watch/rules/checkpoint/visitors.hpp"
#include "server/modes/night_watch/rules/items.hpp"
#include "server/modes/night_watch/rules/tasks.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"
#include "server/sim/perception.hpp"

namespace nightshift::night_watch {
namespace {

constexpr float chest_height = 1.4F;
constexpr float lamp_spread = from_degrees(35);

bool is_at_work(const Visitor& visitor) {
  return visitor.purpose == Purpose::working || visitor.purpose == Purpose::held;
}

// The visitor whom the open screen is about, or null.
template <typename Own>
auto* company(Own& mode_state) {
  auto& visitors = mode_state.checkpoint.visitors;
  const auto found = std::ranges::find_if(visitors, [&](const Visitor& one) {
    if (mode_state.screen.chosen != one.number) return false;
    return mode_state.screen.kind == ScreenKind::inspection
               ? one.at_window()
               : mode_state.screen.kind == ScreenKind::conversation && is_at_work(one);
  });
  return found == visitors.end() ? nullptr : &*found;
}

bool is_under_lamp(const ConstContext& context, const Visitor& visitor) {
  if (!context.mode_state.ultraviolet) return false;
  if (company(context.mode_state) == &visitor) return true;
  const glm::vec3 feet = visitor.body.position;
  return glm::distance(feet, context.feet()) < context.tuning.checkpoint.lamp_range &&
         std::abs(wrap_angle(bearing(context.feet(), feet) - context.player.body.yaw)) <
             lamp_spread &&
         context.has_line_to(sim::above(feet, chest_height));
}

std::string_view state_of(const ConstContext& context, const Visitor& visitor) {
  const bool engaged = company(context.mode_state) == &visitor;
  if (visitor.body.walks() && !engaged && context.state.tick >= visitor.lingers_until)
    return entity_state::walking;
  if (visitor.purpose == Purpose::sealed) return entity_state::impatient;
  if (context.state.tick < visitor.speaks_until) return entity_state::talking;
  if (engaged) return entity_state::idle;
  if (is_impatient(context, visitor)) return entity_state::impatient;
  return is_at_work(visitor) ? entity_state::working : entity_state::waiting;
}

std::string_view pose_of(const ConstContext& context, const Visitor& visitor) {
  if (visitor.purpose == Purpose::sealed) return pose_in_lockdown(context, visitor);
  if (context.state.tick < visitor.lingers_until && !visitor.wants_booth())
    return visitor.welcome ? pose_kind::thanking : pose_kind::glaring;
  return visitor.quirk ? pose_kind::quirks.at(*visitor.quirk) : std::string_view();
}

void meet(const Context& context, Visitor& visitor, ScreenKind screen) {
  open_screen(context, screen);
  context.mode_state.screen.chosen = visitor.number;
  if (visitor.meeting.when.empty()) begin_meeting(context, visitor);
  if (screen == ScreenKind::inspection) greet(context, visitor);
}

Prompt judge_booth(const ConstContext& context, std::uint32_t /*index*/) {
  const NightState& mode_state = context.mode_state;
  if (mode_state.stage != Stage::round) return too_late;
  if (visitor_at_window(mode_state) != nullptr)
    return {.possible = true, .words = "Inspect the visitor", .topic = topic_kind::inspect};
  if (!mode_state.power) return {false, "The airlock has no power"};
  if (std::ranges::any_of(mode_state.checkpoint.visitors, &Visitor::wants_booth))
    return {false, "Someone is coming to the window"};
  if (count_unseen(mode_state) == 0) return {false, "Nobody else is due this round"};
  return {.possible = true, .words = "Call the next visitor", .topic = topic_kind::call};
}

void work_booth(const Context& context, std::uint32_t /*index*/) {
  Visitor* visitor = visitor_at_window(context.mode_state);
  if (visitor == nullptr) return call_next(context);
  meet(context, *visitor, ScreenKind::inspection);
}

void find_crew(const ConstContext& context, Aim& aim) {
  const std::vector<Visitor>& visitors = context.mode_state.checkpoint.visitors;
  for (std::size_t index = 0; index < visitors.size(); ++index) {
    const Visitor& visitor = visitors[index];
    if (is_at_work(visitor) && visitor.body.room == context.mode_state.room)
      aim.consider(Usable::crew, index, visitor_entity(visitor),
                   sim::above(visitor.body.position, chest_height), 0.3F);
  }
}

Prompt judge_crew(const ConstContext& context, std::uint32_t index) {
  const std::vector<Visitor>& visitors = context.mode_state.checkpoint.visitors;
  if (context.mode_state.stage != Stage::round || index >= visitors.size()) return too_late;
  return {true, "Talk to ", visitors[index].name, {}, topic_kind::talk};
}

void offer_lamp(const ConstContext& context, View& view) {
  if (has_lamp(context))
    offer(view, interaction_kind::lamp,
          context.mode_state.ultraviolet ? "UV lamp off" : "UV lamp on");
}

void offer_lockdown(const ConstContext& context, View& view) {
  const std::optional<int> most = context.plan().lockdowns;
  if (!most) return offer(view, interaction_kind::lock_down, "Lock down");
  const auto left = *most - std::ranges::count(context.mode_state.checkpoint.decisions,
                                               Verdict::lock_down, &Decision::verdict);
  if (left > 0)
    offer(view, interaction_kind::lock_down, joined({"Lock down (", std::to_string(left), ")"}), {},
          {.count = static_cast<std::int32_t>(left)});
}

void describe_papers(const Visitor& visitor, View& view) {
  const Pass& pass = visitor.pass;
  Panel& panel = add_panel(view, panel_kind::papers, visitor.leaving ? "LEAVING" : "ARRIVING",
                           about(visitor.leaving ? topic_kind::leaving : topic_kind::arriving,
                                 {.person = pass.name,
                                  .number = pass.number,
                                  .department = pass.department,
                                  .date = pass.expires}));
  panel.subject = visitor_entity(visitor);
  add_line(panel, line_kind::photo, {}, {}, pass.photo, about(topic_kind::photo));
  add_line(panel, line_kind::field, "Name", pass.name, 0, about(topic_kind::name));
  add_line(panel, line_kind::field, "Number", pass.number, 0, about(topic_kind::number));
  add_line(panel, line_kind::field, "Department", pass.department, 0,
           about(topic_kind::department));
  add_line(panel, line_kind::field, "Expires", pass.expires, 0, about(topic_kind::expiry));
}

void describe_inspection(const ConstContext& context, View& view) {
  if (const Visitor* visitor = company(context.mode_state)) {
    describe_papers(*visitor, view);
    Panel& list = add_panel(view, panel_kind::crew_list, "CREW LIST");
    describe_crew_list(context, list, visitor->name);
    if (!context.mode_state.power) add_line(list, line_kind::text, {}, "The airlock has no power.");
    describe_talk(context, *visitor, view);
    offer_lamp(context, view);
    if (context.mode_state.power) {
      offer(view, interaction_kind::admit, visitor->leaving ? "Let out" : "Admit");
      offer(view, interaction_kind::refuse, visitor->leaving ? "Hold" : "Refuse");
      offer_lockdown(context, view);
    }
  }
  offer(view, interaction_kind::close, "Step back");
}

void describe_conversation(const ConstContext& context, View& view) {
  if (const Visitor* visitor = company(context.mode_state)) {
    describe_talk(context, *visitor, view);
    offer_lamp(context, view);
  }
  offer(view, interaction_kind::close, "Leave");
}

void choose(const Context& context, const Interaction& interaction) {
  Visitor& visitor = *company(context.mode_state);
  const std::string& kind = interaction.kind;
  if (kind == interaction_kind::lamp) return switch_lamp(context);
  if (kind == interaction_kind::chat || kind == interaction_kind::ask)
    return talk(context, visitor, interaction);
  close_screen(context);
  if (kind == interaction_kind::admit) decide(context, visitor, Verdict::admit);
  if (kind == interaction_kind::refuse) decide(context, visitor, Verdict::refuse);
  if (kind == interaction_kind::lock_down) decide(context, visitor, Verdict::lock_down);
}

}  // namespace

void show_crew(const ConstContext& context, const Outlook& outlook, View& view) {
  for (const Visitor& visitor : context.mode_state.checkpoint.visitors) {
    if (!outlook[visitor.body.room]) continue;
    const std::string_view pose = pose_of(context, visitor);
    if (visitor.purpose == Purpose::sealed) {
      show_shutter(context, visitor, view);
      if (pose.empty()) continue;
    }
    Entity& entity = show_walker(view, visitor_entity(visitor), entity_kind::crew, visitor.body, 0);
    entity.state = state_of(context, visitor);
    entity.since = visitor.since;
    entity.look = visitor.look;
    entity.pose = pose;
    if (is_under_lamp(context, visitor)) entity.traces = visitor.traces;
  }
}

void disclose(const ConstContext& context, View& view) {
  const Visitor* visitor = company(context.mode_state);
  const auto list = std::ranges::find(view.panels, panel_kind::crew_list, &Panel::kind);
  if (visitor != nullptr && list != view.panels.end())
    add_line(*list, line_kind::text, {},
             visitor->secret.stand_in ? "This is a stand-in." : "This is one of the crew.");
}

void mind_company(const Context& context) {
  const ScreenKind kind = context.mode_state.screen.kind;
  if ((kind == ScreenKind::inspection || kind == ScreenKind::conversation) &&
      company(context.mode_state) == nullptr)
    close_screen(context);
}

constexpr Use booth_use{find_fixture<Usable::booth, Fixture::booth>, judge_booth, work_booth};
constexpr Use crew_use{find_crew, judge_crew, [](const Context& context, std::uint32_t index) {
                         meet(context, context.mode_state.checkpoint.visitors[index],
                              ScreenKind::conversation);
                       }};
constexpr ScreenRules inspection_screen{screen_kind::inspection, describe_inspection, choose};
constexpr ScreenRules conversation_screen{screen_kind::conversation, describe_conversation, choose};

}  // namespace nightshift::night_watch
