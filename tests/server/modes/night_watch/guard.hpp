// A guard who works the booth for a test, and judges from the player's view and mail alone.
#pragma once

#include <functional>
#include <set>

#include "tests/support/night_game.hpp"

namespace nightshift {

// Which kinds of evidence speak against a visitor.
struct Findings {
  bool papers = false;
  bool memory = false;
  bool uv = false;
  bool manner = false;

  bool any() const { return papers || memory || uv || manner; }
};

class Guard : public NightGame {
 public:
  using NightGame::NightGame;

  night_watch::Checkpoint& post() { return own().checkpoint; }
  night_watch::Visitor& visitor();  // at the window
  Panel panel(std::string_view kind) const;
  bool offers(std::string_view kind) const;

  // Goes to the desk and uses it.
  void attend();
  // With a sandbox operation such as "visitor uv".
  void summon(std::string operation);
  // Runs until `done` is true, for up to five minutes. Returns false if it never was.
  bool run_until(const std::function<bool()>& done);

  // Reads the papers, asks one question, uses the lamp, and watches the face.
  Findings examine();

  // Plays until the report, with only the schedule's visitors, who come at once. `judge` is called
  // while each visitor's inspection is open, and returns the verdict. A verdict that is not on
  // offer counts as a refusal.
  void work_night(const std::function<std::string_view()>& judge);

 private:
  bool faults_papers();
  bool faults_memory();
  bool faults_traces();
  bool faults_manner() const;
};

}  // namespace nightshift
