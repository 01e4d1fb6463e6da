// Talking with the crew: what they tell, what they can be asked, and the transcript of both.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night {

// Starts afresh what may be told and asked. What was told before can now be asked about.
void begin_meeting(const Shift& shift, Visitor& visitor);

// Aloud, if the player is near enough to hear, and off the transcript.
void speak(const Shift& shift, Visitor& visitor, const std::string& words);

// Once in a meeting.
void greet(const Shift& shift, Visitor& visitor);

// They tell a fact unasked, unless they have told one before.
void volunteer(const Shift& shift, Visitor& visitor);

// The numbers, from 1, of the facts on which a question is offered.
std::vector<int> askable(const Facts& facts, const Visitor& visitor);

// Adds the transcript, `chat` and `ask`; and takes either of those.
void describe_talk(const Facts& facts, const Visitor& visitor, View& view);
void talk(const Shift& shift, Visitor& visitor, const Interaction& interaction);

}  // namespace nightshift::night
