// Talking with the crew: what they tell, what they can be asked, and the transcript of both.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night_watch {

// Starts afresh what may be told and asked. What was told before can now be asked about.
void begin_meeting(const Context& context, Visitor& visitor);

// Aloud, if the player is near enough to hear, and off the transcript.
void speak(const Context& context, Visitor& visitor, const std::string& words);

// Once in a meeting.
void greet(const Context& context, Visitor& visitor);

// They tell a fact unasked, unless they have told one before.
void volunteer(const Context& context, Visitor& visitor);

// The numbers, from 1, of the facts on which a question is offered.
std::vector<int> askable(const ConstContext& context, const Visitor& visitor);

// Adds the transcript, `chat` and `ask`; and takes either of those.
void describe_talk(const ConstContext& context, const Visitor& visitor, View& view);
void talk(const Context& context, Visitor& visitor, const Interaction& interaction);

}  // namespace nightshift::night_watch
