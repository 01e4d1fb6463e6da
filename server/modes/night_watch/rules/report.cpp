#include "server/modes/night_watch/rules/report.hpp"

#include <algorithm>

#include "server/modes/night_watch/rules/cast.hpp"
#include "server/modes/night_watch/rules/checkpoint/verdicts.hpp"
#include "server/modes/night_watch/rules/finale.hpp"
#include "server/modes/night_watch/rules/hours.hpp"
#include "server/modes/night_watch/rules/sanity.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"

namespace nightshift::night_watch {
namespace {

void add_figure(Panel& panel, std::string label, int count, int standing) {
  const std::string cost =
      standing == 0 ? "" : joined({"  (", signed_text(standing), " standing)"});
  add_line(panel, line_kind::field, std::move(label), std::to_string(count) + cost, standing);
}

void describe_report(const ConstContext& context, View& view) {
  const NightState& mode_state = context.mode_state;
  const Ledger& ledger = mode_state.ledger;
  const StandingTuning& standing = context.tuning.standing;
  Panel& panel =
      add_panel(view, panel_kind::notice,
                joined({"SHIFT REPORT, NIGHT ", std::to_string(mode_state.clock.night + 1), ": ",
                        context.plan().title}));
  add_line(panel, line_kind::heading, {}, "Rounds");
  add_figure(panel, "Tasks done", ledger.done, ledger.done * standing.done);
  add_figure(panel, "Tasks left", ledger.undone, -ledger.undone * standing.undone);
  add_figure(panel, "Rounds overrun", ledger.rages, 0);
  add_figure(panel, "Gaps in the tape", ledger.captures, 0);

  report_decisions(context, panel);

  add_line(panel, line_kind::heading, {}, "Cast");
  for (std::uint32_t index = 0; index < cast_size; ++index) {
    const Health health = health_of(context, mode_state.cast[index]);
    add_line(panel, line_kind::field, context.member_name(index), std::string(health.words),
             health.topic == topic_kind::steady ? 0 : -1,
             about(health.topic, {.members = {index}}));
  }
  add_figure(panel, "Lost tonight", ledger.deaths, -ledger.deaths * standing.death);

  add_line(panel, line_kind::heading, {}, "You");
  add_line(panel, line_kind::field, "Pay", joined({"$", std::to_string(ledger.pay)}));
  add_line(panel, line_kind::field, "Sanity", std::to_string(sanity_reading(mode_state)));
  add_line(panel, line_kind::field, "Standing", std::to_string(mode_state.standing),
           mode_state.standing > 0 ? 0 : -1);
  if (mode_state.standing > 0) add_paragraphs(panel, context.plan().memo);
  offer(view, interaction_kind::proceed, "Clock out");
}

void clock_out(const Context& context, const Interaction& /*interaction*/) {
  const NightState& mode_state = context.mode_state;
  if (mode_state.standing <= 0) {
    end_game(context, Ending::dismissed);
  } else if (!mode_state.choices.campaign) {
    end_game(context, Ending::morning);
  } else if (mode_state.clock.night + 1 < night_count) {
    begin_night(context, mode_state.clock.night + 1);
  } else if (mode_state.mystery.named) {
    leave_computer_for_good(context);
  } else {
    open_screen(context, ScreenKind::computer);
    context.mode_state.screen.page = ComputerPage::suspects;
  }
}

void describe_ending(const ConstContext& context, View& view) {
  const Mystery& mystery = context.mode_state.mystery;
  const Ending ending = context.mode_state.ending;
  const Passage& passage = context.tuning.endings.at(static_cast<std::size_t>(ending));
  const bool tells = ends_the_story(ending);
  const std::string_view somebody = "one of them";
  add_paragraphs(
      add_panel(view, panel_kind::notice, passage.title, about(name_in(ending_names, ending))),
      filled(passage.text,
             {{"named", mystery.named ? context.member_name(*mystery.named) : somebody},
              {"possessed", tells ? context.member_name(mystery.possessed()) : somebody}}));
}

}  // namespace

void close_night(const Context& context) {
  NightState& mode_state = context.mode_state;
  settle_decisions(context);
  mode_state.ledger.pay +=
      context.tuning.pay.wage + mode_state.ledger.done * context.tuning.pay.task;
  mode_state.ledger.pay = std::max(mode_state.ledger.pay, 0);
  mode_state.money += mode_state.ledger.pay;
  mode_state.stage = Stage::report;
  open_screen(context, ScreenKind::report);
  context.report(event_kind::night_ended, mode_state.clock.night + 1);
}

void leave_computer_for_good(const Context& context) {
  const Mystery& mystery = context.mode_state.mystery;
  if (!mystery.named) return end_game(context, Ending::no_name);
  begin_finale(context);
}

constexpr ScreenRules report_screen{screen_kind::report, describe_report, clock_out};
constexpr ScreenRules ending_screen{screen_kind::ending, describe_ending, nullptr};

}  // namespace nightshift::night_watch
