// Turns Ctrl-C and SIGTERM into a request to quit, so that the tape and the options are saved.
#pragma once

#include <csignal>

namespace nightshift {

// A second signal ends the program at once.
void catch_interruptions();

bool was_interrupted();

// A child that is started while this lives is deaf to Ctrl-C, which a terminal sends to every
// process of a job. The local server has to outlast it, to hand over the tape.
class ChildrenShielded {
 public:
  ChildrenShielded();
  ChildrenShielded(const ChildrenShielded&) = delete;
  ChildrenShielded& operator=(const ChildrenShielded&) = delete;
  ~ChildrenShielded();

 private:
  sigset_t previous_{};
};

}  // namespace nightshift
