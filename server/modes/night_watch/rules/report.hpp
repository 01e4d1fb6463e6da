// The shift report at nine o'clock, and the next night or the ending that follows the report.
#pragma once

#include "server/modes/night_watch/rules/screens.hpp"

namespace nightshift::night_watch {

void close_night(const Context& context);

// After the last report, the computer gives one more chance to name somebody. The finale follows.
void leave_computer_for_good(const Context& context);

extern const ScreenRules report_screen;
extern const ScreenRules ending_screen;

}  // namespace nightshift::night_watch
