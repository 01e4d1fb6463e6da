// What a person would notice in Overtime.
#pragma once

#include "server/bots/noticing.hpp"

namespace nightshift::overtime {

extern const bots::Noticing noticing;

}  // namespace nightshift::overtime
