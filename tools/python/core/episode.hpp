// An episode: one game, as the agent steps through it.
#pragma once

#include "tools/python/core/task.hpp"

namespace nightshift::gym {

// How far a game has got, for the agent.
struct Standing {
  Ticks tick{0};
  std::uint32_t tapes = 0;
  bool ended = false;
  bool won = false;
  float score = 0;  // the sum of the rewards so far
};

// A player scores 1 for each tape and for a win, and -1 for a loss. Grinny scores the opposite.
inline Standing standing_of(Ticks tick, std::uint32_t tapes, Phase phase, bool is_grinny) {
  const int result = phase == Phase::won ? 1 : phase == Phase::lost ? -1 : 0;
  const int sign = is_grinny ? -1 : 1;
  return {tick, tapes, has_ended(phase), result == sign,
          static_cast<float>(sign * (static_cast<int>(tapes) + result))};
}

// The task must outlive its episodes.
class Episode {
 public:
  Episode(const Task& task, std::uint64_t seed)
      : task_(task), seed_(seed), observation_(task.observation_names.size()) {}
  Episode(const Episode&) = delete;
  Episode& operator=(const Episode&) = delete;
  virtual ~Episode() = default;

  // The action must be valid, and the episode must not be over.
  virtual void step(Action action) = 0;

  std::uint64_t seed() const { return seed_; }
  const std::vector<float>& observation() const { return observation_; }
  const Standing& standing() const { return standing_; }
  bool is_over() const {
    return standing_.ended || standing_.tick.count() >= task_.options.max_ticks;
  }

 protected:
  const Task& task_;
  std::uint64_t seed_;
  std::vector<float> observation_;
  Standing standing_;
};

}  // namespace nightshift::gym
