// Turns Ctrl-C and SIGTERM into a request to stop, so that a program can first put things away.
#pragma once

namespace nightshift {

// A second signal ends the program at once.
void catch_interruptions();

bool was_interrupted();

// Dies of the signal that was caught, if one was. A shell leaves a loop only when it sees that.
void end_if_interrupted();

}  // namespace nightshift
