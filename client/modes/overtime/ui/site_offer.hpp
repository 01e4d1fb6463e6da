// The sites and difficulties that Overtime's menus offer, each with a description.
#pragma once

#include "client/modes/mode.hpp"

namespace nightshift::client {

extern const SiteOffer overtime_sites;

}  // namespace nightshift::client
