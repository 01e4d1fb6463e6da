// Judges the visitor at the booth by their papers, their manner, their answers and the UV lamp.
#pragma once

#include "tools/lab/modes/night_watch/bots/glance.hpp"

namespace nightshift::lab::patrol {

class Inspection {
 public:
  // The next button to press. `mail_read` is whether the bot has been to the office this hour,
  // where the mail would have explained an innocent fault in a pass.
  const Interaction* next_step(const View& view, bool mail_read);

  // Remembers the excuses that a panel lists.
  void note_excuses(const Panel& panel);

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
  std::vector<Facts> excuses_;
};

}  // namespace nightshift::lab::patrol
