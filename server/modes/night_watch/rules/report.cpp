#include "server/modes/night_watch/rules/report.hpp"

#include <algorithm>

#include "server/modes/night_watch/rules/cast.hpp"
#include "server/modes/night_watch/rules/checkpoint/verdicts.hpp"
#include "server/modes/night_watch/rules/hours.hpp"
#include "server/modes/night_watch/rules/sanity.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"

namespace nightshift::night {
namespace {

void add_figure(Panel& panel, std::string label, int count, int standing) {
  const std::string cost =
      standing == 0 ? "" : joined({"  (", signed_text(standing), " standing)"});
  add_line(panel, line_kind::field, std::move(label), std::to_string(count) + cost, standing);
}

void describe_report(const Facts& facts, View& view) {
  const NightState& own = facts.own;
  const Ledger& ledger = own.ledger;
  const StandingTuning& standing = facts.tuning.standing;
  Panel& panel = add_panel(view, panel_kind::notice,
                           joined({"SHIFT REPORT, NIGHT ", std::to_string(own.clock.night + 1),
                                   ": ", facts.plan().title}));
  add_line(panel, line_kind::heading, {}, "Rounds");
  add_figure(panel, "Tasks done", ledger.done, ledger.done * standing.done);
  add_figure(panel, "Tasks left", ledger.undone, -ledger.undone * standing.undone);
  add_figure(panel, "Rounds overrun", ledger.rages, 0);
  add_figure(panel, "Gaps in the tape", ledger.captures, 0);

  report_decisions(facts, panel);

  add_line(panel, line_kind::heading, {}, "Cast");
  for (std::size_t index = 0; index < cast_size; ++index) {
    const Member& member = own.cast[index];
    add_line(panel, line_kind::field, facts.member_name(index),
             std::string(health_of(facts, member)), member.lives() && member.neglect == 0 ? 0 : -1);
  }
  add_figure(panel, "Lost tonight", ledger.deaths, -ledger.deaths * standing.death);

  add_line(panel, line_kind::heading, {}, "You");
  add_line(panel, line_kind::field, "Pay", joined({"$", std::to_string(ledger.pay)}));
  add_line(panel, line_kind::field, "Sanity", std::to_string(sanity_reading(own)));
  add_line(panel, line_kind::field, "Standing", std::to_string(own.standing),
           own.standing > 0 ? 0 : -1);
  if (own.standing > 0) add_paragraphs(panel, facts.plan().memo);
  offer(view, interaction_kind::proceed, "Clock out");
}

void clock_out(const Shift& shift, const Interaction& /*interaction*/) {
  const NightState& own = shift.own;
  if (own.standing <= 0) {
    end_game(shift, Ending::dismissed);
  } else if (!own.choices.campaign) {
    end_game(shift, Ending::morning);
  } else if (own.clock.night + 1 < night_count) {
    begin_night(shift, own.clock.night + 1);
  } else if (own.mystery.named) {
    leave_computer_for_good(shift);
  } else {
    open_screen(shift, ScreenKind::computer);
    shift.own.screen.page = ComputerPage::suspects;
  }
}

void describe_ending(const Facts& facts, View& view) {
  const Mystery& mystery = facts.own.mystery;
  const Ending ending = facts.own.ending;
  const Passage& passage = facts.tuning.endings.at(static_cast<std::size_t>(ending));
  // A night that is lost can be tried again, so only the campaign's end may tell.
  const bool tells =
      ending == Ending::right_name || ending == Ending::wrong_name || ending == Ending::no_name;
  const std::string_view somebody = "one of them";
  add_paragraphs(
      add_panel(view, panel_kind::notice, passage.title),
      filled(passage.text,
             {{"named", mystery.named ? facts.member_name(*mystery.named) : somebody},
              {"possessed", tells ? facts.member_name(mystery.possessed()) : somebody}}));
}

}  // namespace

void close_night(const Shift& shift) {
  NightState& own = shift.own;
  settle_decisions(shift);
  own.ledger.pay += shift.tuning.pay.wage + own.ledger.done * shift.tuning.pay.task;
  own.ledger.pay = std::max(own.ledger.pay, 0);
  own.money += own.ledger.pay;
  own.stage = Stage::report;
  open_screen(shift, ScreenKind::report);
  shift.report(event_kind::night_ended, own.clock.night + 1);
}

void leave_computer_for_good(const Shift& shift) {
  const Mystery& mystery = shift.own.mystery;
  if (!mystery.named) return end_game(shift, Ending::no_name);
  end_game(shift, mystery.named == mystery.possessed() ? Ending::right_name : Ending::wrong_name);
}

constexpr ScreenRules report_screen{screen_kind::report, describe_report, clock_out};
constexpr ScreenRules ending_screen{screen_kind::ending, describe_ending, nullptr};

}  // namespace nightshift::night
