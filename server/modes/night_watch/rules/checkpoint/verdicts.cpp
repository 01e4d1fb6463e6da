#include "server/modes/night_watch/rules/checkpoint/verdicts.hpp"

#include "server/modes/night_watch/rules/checkpoint/evidence.hpp"
#include "server/modes/night_watch/rules/checkpoint/roster.hpp"
#include "server/modes/night_watch/rules/checkpoint/talk.hpp"
#include "server/modes/night_watch/rules/checkpoint/visitors.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"

namespace nightshift::night_watch {
namespace {

constexpr std::size_t max_decisions = 256;  // in a night: only the sandbox could make more
constexpr std::size_t max_refused = 4;      // refused visitors waiting to be replaced

// By Verdict.
constexpr std::array verdict_events{event_kind::admitted, event_kind::refused,
                                    event_kind::locked_down};
constexpr auto arrival_words =
    std::to_array<std::string_view>({"Admitted", "Refused", "Locked down", "Not seen"});
constexpr auto exit_words =
    std::to_array<std::string_view>({"Let out", "Held", "Locked down", "Left unseen"});

Stakes stakes_of(const ConstContext& context, const Decision& decision) {
  if (decision.verdict == Verdict::none) return {};
  const CheckpointTuning& tuning = context.tuning.checkpoint;
  return (decision.stand_in ? tuning.stand_in_stakes : tuning.crew_stakes)
      .at(static_cast<std::size_t>(decision.verdict));
}

void let_in(const Context& context, Visitor& visitor) {
  Acquaintance& known = acquaintance(context.mode_state, visitor.name);
  if (known.presence != Presence::unlisted) known.presence = Presence::inside;
  volunteer(context, visitor);
  visitor.meeting = {};
  send(context, visitor, Purpose::working);
}

// A visitor who was turned away, or never seen, may try again tonight. Nobody else comes twice.
void turn_away(const Context& context, Visitor& visitor) {
  Checkpoint& post = context.mode_state.checkpoint;
  if (acquaintance(context.mode_state, visitor.name).presence == Presence::due &&
      person_named(context, visitor.name).attendance == Attendance::by_lot &&
      !has(post.rota, visitor.name))
    post.rota.push_back(visitor.name);
  send(context, visitor, Purpose::going);
}

void let_out(const Context& context, Visitor& visitor) {
  Acquaintance& known = acquaintance(context.mode_state, visitor.name);
  if (known.presence == Presence::inside) known.presence = Presence::left;
  send(context, visitor, Purpose::going);
}

void seal(const Context& context, Visitor& visitor) {
  if (!visitor.secret.stand_in) {
    acquaintance(context.mode_state, visitor.name).loss = Loss::tonight;
    context.mode_state.checkpoint.unasked_after = visitor.name;
  }
  speak(context, visitor, person_named(context, visitor.name).plea);
  send(context, visitor, Purpose::sealed);
}

// A visitor has a last word before they leave the window. The words depend on no secret.
void take_leave(const Context& context, Visitor& visitor, bool welcome) {
  const CheckpointTuning& tuning = context.tuning.checkpoint;
  const std::vector<std::string>& words = welcome ? tuning.thanks : tuning.protests;
  visitor.welcome = welcome;
  visitor.lingers_until = context.events.now + tuning.parting_time;
  speak(context, visitor, words[visitor.number % words.size()]);
}

std::string truth_of(const Decision& decision) {
  std::string text = decision.stand_in ? "Stand-in" : "Crew";
  for (std::size_t index = 0; index < decision.flaws.size(); ++index)
    text += joined({index == 0 ? ": " : ", ", name_in(flaw_names, decision.flaws[index])});
  return text;
}

void add_cost(Panel& panel, std::string label, int count, int each) {
  const std::string cost =
      count * each == 0 ? "" : joined({"  (", signed_text(-count * each), " standing)"});
  add_line(panel, line_kind::field, std::move(label), std::to_string(count) + cost, -count);
}

}  // namespace

void decide(const Context& context, Visitor& visitor, Verdict verdict) {
  Checkpoint& post = context.mode_state.checkpoint;
  const bool stand_in = visitor.secret.stand_in;
  if (post.decisions.size() < max_decisions)
    post.decisions.push_back({visitor.name, context.mode_state.clock.second(), visitor.leaving,
                              verdict, stand_in, flaws_of(context, visitor)});
  if (verdict == Verdict::none) {
    charge_for_missing(context, 1);
  } else {
    context.events.report(name_in(verdict_events, verdict), visitor_entity(visitor),
                          visitor.body.position);
  }
  if (verdict == Verdict::refuse && post.refused.size() < max_refused)
    post.refused.push_back(stand_in ? Guise::again : Guise::crew);

  if (verdict == Verdict::lock_down) return seal(context, visitor);
  if (verdict != Verdict::none) take_leave(context, visitor, verdict == Verdict::admit);
  if (!visitor.leaving)
    return verdict == Verdict::admit ? let_in(context, visitor) : turn_away(context, visitor);
  if (verdict == Verdict::refuse) return send(context, visitor, Purpose::held);
  let_out(context, visitor);
}

void charge_for_missing(const Context& context, int visitors) {
  context.mode_state.checkpoint.missed += visitors;
  context.mode_state.standing -= visitors * context.tuning.checkpoint.missed;
}

void settle_decisions(const Context& context) {
  for (const Decision& decision : context.mode_state.checkpoint.decisions) {
    const Stakes stakes = stakes_of(context, decision);
    context.mode_state.standing += stakes.standing;
    context.mode_state.ledger.pay += stakes.pay;
  }
}

void report_decisions(const ConstContext& context, Panel& panel) {
  const Checkpoint& post = context.mode_state.checkpoint;
  const CheckpointTuning& tuning = context.tuning.checkpoint;
  if (post.decisions.empty() && post.missed == 0) return;
  add_line(panel, line_kind::heading, {}, "Checkpoint");
  int pay = 0;
  for (const Decision& decision : post.decisions) {
    const Stakes stakes = stakes_of(context, decision);
    const bool unseen = decision.verdict == Verdict::none;
    pay += stakes.pay;
    add_line(panel, line_kind::field, joined({clock_text(decision.second), " ", decision.name}),
             joined({name_in(decision.leaving ? exit_words : arrival_words, decision.verdict), ". ",
                     truth_of(decision),
                     unseen ? "" : joined({" (", signed_text(stakes.standing), ")"})}),
             unseen ? -1 : stakes.standing,
             about(decision.stand_in ? topic_kind::stand_in : topic_kind::genuine,
                   {.person = decision.name}));
  }
  add_cost(panel, "Visitors missed", post.missed, tuning.missed);
  add_cost(panel, "Complaints", post.complaints, tuning.complaint);
  if (post.sabotages > 0) add_cost(panel, "Acts of sabotage", post.sabotages, 0);
  add_line(panel, line_kind::field, "Booth pay",
           joined({pay < 0 ? "-$" : "$", std::to_string(std::abs(pay))}), pay);
  for (const Acquaintance& known : post.crew) {
    if (known.loss == Loss::tonight) add_line(panel, line_kind::field, "Not found", known.name, -1);
  }
}

}  // namespace nightshift::night_watch
