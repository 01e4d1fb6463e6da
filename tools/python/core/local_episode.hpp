// An episode that is played in this process.
#pragma once

#include "server/session/game.hpp"
#include "tools/python/core/episode.hpp"
#include "tools/python/core/overhead.hpp"

namespace nightshift::gym {

// A script's memory cannot be copied, so an episode is kept as the means to play it again.
struct History {
  std::uint64_t seed = 0;
  std::string actions;     // a byte for each choice
  std::uint64_t hash = 0;  // of the state that they lead to
};

// What scripts have had to say.
struct ScriptOutput {
  std::vector<std::string> errors;
  std::vector<std::string> printed;
};

// The agent's side of a game.
class Role {
 public:
  virtual ~Role() = default;
  virtual void take_action(Action action) = 0;
  virtual void before_tick() = 0;
  virtual void after_tick(std::span<const Event> events) = 0;
  virtual void observe(bool is_last, Features& out) = 0;
};

class LocalEpisode final : public Episode {
 public:
  // `names` is filled with the name of each number in an observation.
  LocalEpisode(const Task& task, std::uint64_t seed, session::ReplaySink sink = {},
               std::vector<std::string>* names = nullptr);

  // Plays a history again. Throws BadInput if it came from a different task.
  static std::unique_ptr<LocalEpisode> from_history(const Task& task, const History& history,
                                                    session::ReplaySink sink = {});

  void step(Action action) override;

  History history() const;
  // Writes the game so far. Throws what OutputFile throws.
  void save_replay(const std::string& path) const;
  // Throws BadInput unless the task is `drawn`.
  Picture picture() const;
  // Appends whatever is new.
  void take_script_output(ScriptOutput& output);

 private:
  void run_tick();
  void observe(std::vector<std::string>* names = nullptr);

  session::Game game_;
  std::unique_ptr<Role> role_;
  std::unique_ptr<Overhead> overhead_;
  sim::Events events_;
  std::string actions_;
  std::size_t errors_taken_ = 0;
  std::vector<std::string> bot_printed_;
};

}  // namespace nightshift::gym
