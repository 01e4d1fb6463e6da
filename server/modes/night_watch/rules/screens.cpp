#include "server/modes/night_watch/rules/screens.hpp"

#include <algorithm>

#include "server/modes/night_watch/rules/checkpoint/arrivals.hpp"
#include "server/modes/night_watch/rules/checkpoint/booth.hpp"
#include "server/modes/night_watch/rules/computer.hpp"
#include "server/modes/night_watch/rules/hours.hpp"
#include "server/modes/night_watch/rules/items.hpp"
#include "server/modes/night_watch/rules/report.hpp"
#include "server/modes/night_watch/rules/sandbox.hpp"
#include "server/modes/night_watch/rules/tasks.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"

namespace nightshift::night {
namespace {

constexpr float leaving_distance = 1.5F;

void describe_confirmation(const Facts& facts, View& view) {
  Panel& panel = add_panel(view, panel_kind::notice, "END THE ROUND?");
  const int undone = count_undone(facts.own);
  const int unseen = count_unseen(facts.own);
  const int cost = undone * facts.tuning.standing.undone + unseen * facts.tuning.checkpoint.missed;
  add_line(panel, line_kind::text, {},
           undone + unseen == 0
               ? "Every task is done."
               : joined({"Unfinished work will cost you ", std::to_string(cost), " standing."}));
  if (unseen > 0)
    add_line(panel, line_kind::item, {},
             joined({"Visitors still to see: ", std::to_string(unseen)}));
  for (const Task& task : facts.own.tasks) {
    if (task.status != Status::done) add_line(panel, line_kind::item, {}, title_of(facts, task));
  }
  if (const auto last = std::ranges::find_if(facts.own.agenda, sets_a_task);
      last != facts.own.agenda.end())
    add_line(panel, line_kind::item, {},
             joined({"More work is due, until ", clock_text(last->second + 59)}));
  offer(view, interaction_kind::confirm, "End the round");
  if (facts.own.choices.safe_room) offer(view, interaction_kind::shelter, "Shelter in the office");
  offer(view, interaction_kind::close, "Not yet");
}

void confirm(const Shift& shift, const Interaction& interaction) {
  if (interaction.kind == interaction_kind::confirm) return end_round(shift, RoundEnd::door);
  close_screen(shift);
  move_player_to(shift, shift.building.office);
}

void describe_clue(const Facts& facts, View& view) {
  const Clue& clue = facts.own.mystery.clues[facts.own.screen.chosen.value_or(0)];
  Panel& panel = add_panel(view, panel_kind::notice, clue.title);
  const Fixture fixture = clue.source == ClueSource::tape ? Fixture::vcr : Fixture::cabinet;
  panel.subject = clue.source == ClueSource::mark
                      ? mark_entity(*facts.own.screen.chosen)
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

void open_screen(const Shift& shift, ScreenKind kind) {
  shift.own.screen = {.kind = kind, .opened_at = shift.feet()};
  shift.own.focus = {.spent = true};
}

void close_screen(const Shift& shift) {
  if (shift.own.stage == Stage::report) return leave_computer_for_good(shift);
  open_screen(shift, ScreenKind::none);
}

void mind_screen(const Shift& shift) {
  const Screen& screen = shift.own.screen;
  if (screen.kind == ScreenKind::none || screen.kind == ScreenKind::sandbox ||
      shift.own.stage == Stage::report)
    return;
  if (glm::distance(screen.opened_at, shift.feet()) > leaving_distance) close_screen(shift);
}

void show_screen(const Facts& facts, View& view) {
  if (facts.state.paused || facts.state.phase == Phase::caught) return;
  const ScreenRules& screen = rules_of(facts.own.screen);
  view.screen = screen.name;
  screen.describe(facts, view);
  if (facts.own.choices.sandbox && facts.own.screen.kind == ScreenKind::none)
    offer(view, interaction_kind::sandbox, "Sandbox");
}

void act(const Shift& shift, const Interaction& interaction) {
  if (shift.player.fate != Fate::alive || shift.own.stage == Stage::ending) return;
  if (interaction.kind == interaction_kind::adjust) {
    if (shift.own.choices.sandbox) adjust(shift, interaction.option);
  } else {
    View view;
    show_screen(shift, view);
    if (std::ranges::none_of(view.interactions,
                             [&](const Interaction& one) { return interaction.asks_for(one); }))
      return;
    if (interaction.kind == interaction_kind::close) {
      close_screen(shift);
    } else if (interaction.kind == interaction_kind::sandbox) {
      open_screen(shift, ScreenKind::sandbox);
    } else {
      rules_of(shift.own.screen).choose(shift, interaction);
    }
  }
  // What is faced is known by its place in a list, which may just have changed.
  shift.own.focus = {.spent = shift.own.focus.spent};
}

}  // namespace nightshift::night
