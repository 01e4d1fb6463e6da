// Night Watch as a campaign: when a save is due, and what follows an ending.
#pragma once

#include "server/modes/campaign_rules.hpp"

namespace nightshift::night_watch {

extern const modes::CampaignRules campaign_rules;

}  // namespace nightshift::night_watch
