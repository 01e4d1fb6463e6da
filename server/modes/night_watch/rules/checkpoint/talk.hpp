// Talking with the crew: what they tell, what they can be asked, and the transcript of both.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night_watch {

// Resets what may be told and asked. Facts told in earlier meetings can now be asked about.
void begin_meeting(const Context& context, Visitor& visitor);

// The visitor speaks aloud, if the player is near enough to hear. The words are not added to the
// transcript.
void speak(const Context& context, Visitor& visitor, const std::string& words);

// The visitor greets the player once in each meeting.
void greet(const Context& context, Visitor& visitor);

// The visitor tells a fact unasked, unless they have told a fact before.
void volunteer(const Context& context, Visitor& visitor);

// The numbers, from 1, of the facts on which a question is offered.
std::vector<int> askable(const ConstContext& context, const Visitor& visitor);

// describe_talk() adds the transcript and the `chat` and `ask` interactions. talk() handles either
// interaction.
void describe_talk(const ConstContext& context, const Visitor& visitor, View& view);
void talk(const Context& context, Visitor& visitor, const Interaction& interaction);

}  // namespace nightshift::night_watch
