#include "server/modes/night_watch/rules/messages.hpp"

namespace nightshift::night_watch {
namespace {

constexpr std::size_t mailbox_size = 60;
constexpr std::size_t pager_size = 4;

}  // namespace

void send_mail(const Context& context, Letter letter) {
  std::vector<Letter>& mail = context.mode_state.mail;
  // The open letter is identified by its index, so no letter is discarded while the computer is in
  // use.
  if (mail.size() >= mailbox_size && context.mode_state.screen.kind != ScreenKind::computer)
    mail.erase(mail.begin());
  mail.push_back(std::move(letter));
  context.report(event_kind::mail_came);
}

void page(const Context& context, std::string text, Facts facts) {
  std::vector<Page>& pager = context.mode_state.pager;
  if (pager.size() == pager_size) pager.erase(pager.begin());
  context.events.say(event_kind::paged, sim::player_entity(sim::Seat{0}), context.feet(), text, 0,
                     facts);
  pager.push_back({std::move(text), context.events.now, std::move(facts)});
}

}  // namespace nightshift::night_watch
