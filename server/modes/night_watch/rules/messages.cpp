#include "server/modes/night_watch/rules/messages.hpp"

namespace nightshift::night {
namespace {

constexpr std::size_t mailbox_size = 60;
constexpr std::size_t pager_size = 4;

}  // namespace

void send_mail(const Shift& shift, Letter letter) {
  std::vector<Letter>& mail = shift.own.mail;
  // The open letter is known by its place, so none is thrown out from under the reader.
  if (mail.size() >= mailbox_size && shift.own.screen.kind != ScreenKind::computer)
    mail.erase(mail.begin());
  mail.push_back(std::move(letter));
  shift.report(event_kind::mail_came);
}

void page(const Shift& shift, std::string text) {
  std::vector<Page>& pager = shift.own.pager;
  if (pager.size() == pager_size) pager.erase(pager.begin());
  shift.tick.say(event_kind::paged, player_entity(Seat{0}), shift.feet(), text);
  pager.push_back({std::move(text), shift.tick.now});
}

}  // namespace nightshift::night
