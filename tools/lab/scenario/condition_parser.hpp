// Reads a condition from its text:
//
//   condition = clause {("and" | "or") clause}
//   clause    = ["not"] quantity [comparison value]
//   quantity  = word ["(" argument {"," argument} ")"]
//   argument  = word | "[" number {"," number} "]"
#pragma once

#include "tools/lab/scenario/condition.hpp"

namespace nightshift::lab::scenarios {

// Throws BadInput, with the cause.
Condition parse_condition(std::string_view text, const Scope& scope);

}  // namespace nightshift::lab::scenarios
