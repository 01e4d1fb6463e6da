// Many environments of one task, which are stepped together.
#pragma once

#include "tools/python/core/local_episode.hpp"

namespace nightshift::gym {

inline constexpr std::size_t max_environments = 65'536;

// Arrays with a row for each environment.
struct Results {
  float* observations;
  double* rewards;
  bool* terminated;
  bool* truncated;
  std::int64_t* ticks;
  std::int64_t* tapes;
  bool* won;
  std::uint64_t* seeds;
};

// A bad argument throws BadInput, and changes nothing. Only one thread may use a batch at a time.
class Batch {
 public:
  Batch(TaskOptions options, std::int64_t size);

  std::size_t size() const { return slots_.size(); }
  const ActionNames& action_names() const { return task_.actions; }
  const std::vector<std::string>& observation_names() const { return task_.observation_names; }

  // With no seed, the game's seed follows from that of the environment's last game.
  void reset(std::size_t index, std::optional<std::uint64_t> seed);
  // `actions` has a row for each environment. One whose episode is over is reset instead. If a
  // bot's script or a connection fails, this throws, and that environment has to be reset.
  void step(std::span<const std::int64_t> actions);
  void restore(std::size_t index, const History& history);
  // Ends every episode, and leaves any server.
  void close();

  // Every environment must have been reset.
  void report(const Results& results) const;
  const LocalEpisode& local_episode(std::size_t index) const;
  ScriptOutput take_script_output() { return std::exchange(script_output_, {}); }

 private:
  struct Slot {
    std::unique_ptr<Episode> episode;
    std::uint64_t seed = 0;
    float reward = 0;
  };

  void check_index(std::size_t index) const;
  void read_actions(std::span<const std::int64_t> actions);

  Task task_;
  std::vector<Slot> slots_;
  std::vector<std::uint8_t> choices_;
  ScriptOutput script_output_;
};

}  // namespace nightshift::gym
