// E-mail and pager messages. The player reads e-mail in the office, and the pager anywhere.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night_watch {

void send_mail(const Context& context, Letter letter);
void page(const Context& context, std::string text, Facts facts = {});

}  // namespace nightshift::night_watch
