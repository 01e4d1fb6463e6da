// Turns a signal into a request to stop, so that a program can first finish its files.
#pragma once

#include <vector>

namespace nightshift::process {

// SIGINT, SIGTERM and SIGHUP. SIGHUP is left out if it is being ignored, as under nohup.
std::vector<int> stop_signals();

// A second SIGINT ends the program at once.
void catch_interruptions();

bool was_interrupted();

// Ends the program with the signal that was caught, if any. A shell breaks out of a loop only when
// the program dies of the signal.
void end_if_interrupted();

}  // namespace nightshift::process
