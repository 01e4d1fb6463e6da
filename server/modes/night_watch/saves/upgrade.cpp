#include "server/modes/night_watch/saves/upgrade.hpp"

#include <cstdlib>

#include "server/modes/night_watch/rules/text_format.hpp"

namespace nightshift::night_watch {
namespace {

// The subject is like "Pass fault: Ida Marsh, photo, 1999-10-27". A name may have commas.
void recover_excuse(Letter& letter) {
  constexpr std::string_view lead = "Pass fault: ";
  constexpr std::string_view comma = ", ";
  if (!letter.subject.starts_with(lead)) return;
  std::string rest = letter.subject.substr(lead.size());
  letter.facts.topic = topic_kind::excuse;
  for (std::string* part : {&letter.facts.date, &letter.facts.detail}) {
    const std::size_t at = rest.rfind(comma);
    if (at == std::string::npos) return;
    *part = rest.substr(at + comma.size());
    rest.resize(at);
  }
  letter.facts.person = rest;
}

// A reply starts with its detail, as a sentence.
void recover_detail(Exchange& exchange, const std::vector<Told>& told) {
  const auto number = static_cast<std::size_t>(std::abs(exchange.fact));
  if (number == 0 || number > told.size()) return;
  const std::string& truth = told[number - 1].detail;
  const bool right = exchange.fact > 0 || exchange.answer.starts_with(capitalised(truth) + ".");
  exchange.facts.detail = right ? truth : exchange.answer.substr(0, exchange.answer.find('.'));
}

}  // namespace

void recover_facts(NightState& mode_state) {
  std::ranges::for_each(mode_state.mail, recover_excuse);
  for (Acquaintance& known : mode_state.checkpoint.crew) {
    for (Exchange& exchange : known.transcript) recover_detail(exchange, known.told);
  }
}

}  // namespace nightshift::night_watch
