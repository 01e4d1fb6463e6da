// What there is to find on a visitor: the pass, the traces, and a stand-in's quirks and gaps of
// memory.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night_watch {

// Gives the visitor the person's real pass, with any fault that has been excused.
void issue_pass(const Context& context, Visitor& visitor);

// Adds traces of paint and solvent, which any visitor may have.
void stain(const Context& context, Visitor& visitor);

// Whether the player has been taught a kind of evidence, and has the means to find it.
bool can_expose(const ConstContext& context, const Visitor& visitor, Guise evidence);

// Makes sure that a stand-in can be exposed: by the `wanted` evidence if the player has it.
void betray(const Context& context, Visitor& visitor, std::optional<Guise> wanted);

// Gives a stand-in a flaw of one kind, whether or not the player could find the flaw.
void mar(const Context& context, Visitor& visitor, Guise evidence);

// All that the player could find against a visitor now. It is empty for honest crew.
std::vector<Flaw> flaws_of(const ConstContext& context, const Visitor& visitor);

}  // namespace nightshift::night_watch
