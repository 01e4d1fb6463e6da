// The player's verdicts (admit, refuse or lock down): what follows at once, and what is settled at
// nine o'clock.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night_watch {

// Except in a lockdown, the visible consequences are the same for crew and for stand-ins.
void decide(const Context& context, Visitor& visitor, Verdict verdict);

void charge_for_missing(const Context& context, int visitors);

// Adds the night's decisions to the standing and the pay.
void settle_decisions(const Context& context);

// The checkpoint's part of the shift report.
void report_decisions(const ConstContext& context, Panel& panel);

}  // namespace nightshift::night_watch
