// Word that reaches the player: e-mail in the office, and the pager anywhere.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night {

void send_mail(const Shift& shift, Letter letter);
void page(const Shift& shift, std::string text);

}  // namespace nightshift::night
