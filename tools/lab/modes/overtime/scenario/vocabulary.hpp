// The words that Overtime adds to a scenario's conditions.
#pragma once

#include "tools/lab/scenario/extension.hpp"

namespace nightshift::lab::scenarios {

Words overtime_event_kinds();
void add_overtime_words(Glossary& glossary, const Scope& scope);

}  // namespace nightshift::lab::scenarios
