// Turns a signal into a request to stop, so that a program can first finish its files.
#pragma once

#include <vector>

namespace nightshift::process {

// SIGINT, SIGTERM and SIGHUP; but not the last if it is being ignored, as it is under nohup.
std::vector<int> stop_signals();

// A second SIGINT ends the program at once.
void catch_interruptions();

bool was_interrupted();

// Dies of the signal that was caught, if one was. A shell leaves a loop only when it sees that.
void end_if_interrupted();

}  // namespace nightshift::process
