// Judges the visitor at the booth by their papers, their manner, their answers and the UV lamp.
#pragma once

#include <set>

#include "tools/lab/modes/night_watch/bots/glance.hpp"

namespace nightshift::lab::patrol {

// Every line that a bot has read on a screen.
using Reading = std::set<std::string, std::less<>>;

class Inspection {
 public:
  // The next button to press. `mail_read` is whether the bot has been to the office this hour,
  // where the mail would have explained an innocent fault in a pass.
  const Interaction* next_step(const View& view, const Reading& reading, bool mail_read);

 private:
  const Interaction* gather_evidence(const View& view, const Entity& visitor);

  // What the bot knows about the current visitor.
  struct Case {
    EntityId visitor = EntityId::none;
    std::string direction;
    bool questioned = false;
    bool answered = false;
    bool lit = false;
    bool exposed = false;
    int chats = 0;
  } case_;
};

}  // namespace nightshift::lab::patrol
