#include "server/modes/night_watch/rules/screens.hpp"

#include <algorithm>

#include "server/modes/night_watch/rules/checkpoint/arrivals.hpp"
#include "server/modes/night_watch/rules/checkpoint/booth.hpp"
#include "server/modes/night_watch/rules/clues.hpp"
#include "server/modes/night_watch/rules/computer.hpp"
#include "server/modes/night_watch/rules/hours.hpp"
#include "server/modes/night_watch/rules/items.hpp"
#include "server/modes/night_watch/rules/report.hpp"
#include "server/modes/night_watch/rules/sandbox.hpp"
#include "server/modes/night_watch/rules/tasks.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"

namespace nightshift::night_watch {
namespace {

constexpr float leaving_distance = 1.5F;

void describe_confirmation(const ConstContext& context, View& view) {
  Panel& panel = add_panel(view, panel_kind::notice, "END THE ROUND?");
  const int undone = count_undone(context.mode_state);
  const int unseen = count_unseen(context.mode_state);
  const int cost =
      undone * context.tuning.standing.undone + unseen * context.tuning.checkpoint.missed;
  add_line(panel, line_kind::text, {},
           undone + unseen == 0
               ? "Every task is done."
               : joined({"Unfinished work will cost you ", std::to_string(cost), " standing."}),
           0, undone + unseen == 0 ? Facts() : about(topic_kind::unfinished, {.count = cost}));
  if (unseen > 0)
    add_line(panel, line_kind::item, {},
             joined({"Visitors still to see: ", std::to_string(unseen)}));
  for (const Task& task : context.mode_state.tasks) {
    if (task.status != Status::done) add_line(panel, line_kind::item, {}, title_of(context, task));
  }
  if (const auto last = std::ranges::find_if(context.mode_state.agenda, sets_a_task);
      last != context.mode_state.agenda.end())
    add_line(panel, line_kind::item, {},
             joined({"More work is due, until ", clock_text(last->second + 59)}));
  offer(view, interaction_kind::confirm, "End the round");
  if (context.mode_state.choices.safe_room)
    offer(view, interaction_kind::shelter, "Shelter in the office");
  offer(view, interaction_kind::close, "Not yet");
}

void confirm(const Context& context, const Interaction& interaction) {
  if (interaction.kind == interaction_kind::confirm) return end_round(context, RoundEnd::door);
  close_screen(context);
  move_player_to(context, context.building.office);
}

void describe_clue(const ConstContext& context, View& view) {
  const Clue& clue = context.mode_state.mystery.clues[context.mode_state.screen.chosen.value_or(0)];
  Panel& panel = add_panel(view, panel_kind::notice, clue.title, facts_of(clue));
  const Fixture fixture = clue.source == ClueSource::tape ? Fixture::vcr : Fixture::cabinet;
  panel.subject = clue.source == ClueSource::mark
                      ? mark_entity(*context.mode_state.screen.chosen)
                      : fixture_entity(static_cast<std::size_t>(fixture));
  add_paragraphs(panel, clue.text);
  offer(view, interaction_kind::close, "Close");
}

constexpr ScreenRules no_screen{"", offer_slots, work_slot};
constexpr ScreenRules confirm_screen{screen_kind::confirm, describe_confirmation, confirm};
constexpr ScreenRules reading_screen{screen_kind::reading, describe_clue, nullptr};

const ScreenRules& rules_of(const Screen& screen) {
  // In the order of ScreenKind.
  constexpr std::array all{&no_screen,      &computer_screen,   &confirm_screen,
                           &reading_screen, &report_screen,     &ending_screen,
                           &sandbox_screen, &inspection_screen, &conversation_screen};
  return *all.at(static_cast<std::size_t>(screen.kind));
}

}  // namespace

void open_screen(const Context& context, ScreenKind kind) {
  context.mode_state.screen = {
      .kind = kind, .opened_at = context.feet(), .since = context.events.now};
  context.mode_state.opening_until = Ticks(0);
  context.mode_state.focus = {.spent = true};
}

void close_screen(const Context& context) {
  if (context.mode_state.stage == Stage::report) return leave_computer_for_good(context);
  open_screen(context, ScreenKind::none);
}

void mind_screen(const Context& context) {
  const Screen& screen = context.mode_state.screen;
  if (screen.kind == ScreenKind::none || screen.kind == ScreenKind::sandbox ||
      context.mode_state.stage == Stage::report)
    return;
  if (glm::distance(screen.opened_at, context.feet()) > leaving_distance) close_screen(context);
}

void show_screen(const ConstContext& context, View& view) {
  if (context.state.paused || context.state.phase == Phase::caught) return;
  const ScreenRules& screen = rules_of(context.mode_state.screen);
  view.screen = screen.name;
  screen.describe(context, view);
  if (context.mode_state.choices.sandbox && context.mode_state.screen.kind == ScreenKind::none)
    offer(view, interaction_kind::sandbox, "Sandbox");
}

void act(const Context& context, const Interaction& interaction) {
  if (context.player.fate != sim::Fate::alive || context.mode_state.stage == Stage::ending) return;
  if (interaction.kind == interaction_kind::adjust) {
    if (context.mode_state.choices.sandbox) adjust(context, interaction.option);
  } else {
    View view;
    show_screen(context, view);
    if (std::ranges::none_of(view.interactions,
                             [&](const Interaction& one) { return interaction.asks_for(one); }))
      return;
    if (interaction.kind == interaction_kind::close) {
      close_screen(context);
    } else if (interaction.kind == interaction_kind::sandbox) {
      open_screen(context, ScreenKind::sandbox);
    } else {
      rules_of(context.mode_state.screen).choose(context, interaction);
    }
  }
  // The faced object is identified by its index in a list, which may just have changed.
  context.mode_state.focus = {.spent = context.mode_state.focus.spent};
}

}  // namespace nightshift::night_watch
