#include "tools/python/core/batch.hpp"

#include <fmt/core.h>

#include "shared/text/bad_input.hpp"
#include "tools/python/core/remote_episode.hpp"

namespace nightshift::gym {
namespace {

// It is below 2^53, as the server's seeds are, so that a JSON reader keeps every digit.
std::uint64_t seed_after(std::uint64_t seed) { return Random{~seed}.next() >> 11U; }

template <typename Pointer>
auto& begun(const Pointer& episode) {
  if (!episode) throw std::runtime_error("the environment must be reset first");
  return *episode;
}

}  // namespace

Batch::Batch(TaskOptions options, std::int64_t size) : task_(std::move(options)) {
  const std::size_t most = task_.server ? 1 : max_environments;
  if (size < 1 || std::cmp_greater(size, most))
    throw BadInput(fmt::format("num_envs must be from 1 to {}, and not {}", most, size));
  slots_.resize(static_cast<std::size_t>(size));
}

void Batch::check_index(std::size_t index) const {
  if (index >= size()) throw std::out_of_range(fmt::format("there is no environment {}", index));
}

void Batch::reset(std::size_t index, std::optional<std::uint64_t> seed) {
  check_index(index);
  Slot& slot = slots_[index];
  slot = {.seed = seed.value_or(seed_after(slot.seed))};
  slot.episode = task_.server ? join_server(task_, slot.seed)
                              : std::make_unique<LocalEpisode>(task_, slot.seed);
}

void Batch::read_actions(std::span<const std::int64_t> actions) {
  const std::size_t width = task_.actions.size();
  if (actions.size() != size() * width)
    throw BadInput(fmt::format("each environment needs an action of {} numbers", width));
  choices_.resize(actions.size());
  for (std::size_t row = 0; row < actions.size(); row += width) {
    for (std::size_t part = 0; part < width; ++part) {
      const auto& [name, offered] = task_.actions[part];
      const std::int64_t choice = actions[row + part];
      if (choice < 0 || choice >= std::ssize(offered))
        throw BadInput(fmt::format("the action's {} must be from 0 to {}, and not {}", name,
                                   offered.size() - 1, choice));
      choices_[row + part] = static_cast<std::uint8_t>(choice);
    }
  }
}

void Batch::step(std::span<const std::int64_t> actions) {
  read_actions(actions);
  const std::size_t width = task_.actions.size();
  for (std::size_t index = 0; index < size(); ++index) {
    Episode& episode = begun(slots_[index].episode);
    if (episode.is_over()) {
      reset(index, std::nullopt);
      continue;
    }
    const float before = episode.standing().score;
    try {
      episode.step(std::span(choices_).subspan(index * width, width));
    } catch (const std::runtime_error&) {
      slots_[index].episode.reset();
      throw;
    }
    slots_[index].reward = episode.standing().score - before;
    if (!task_.server) static_cast<LocalEpisode&>(episode).take_script_output(script_output_);
  }
}

void Batch::restore(std::size_t index, const History& history) {
  check_index(index);
  if (task_.server) throw BadInput("a game on a server cannot be restored");
  slots_[index] = {LocalEpisode::from_history(task_, history), history.seed};
}

void Batch::close() {
  for (Slot& slot : slots_) slot.episode.reset();
}

void Batch::report(const Results& results) const {
  for (std::size_t index = 0; index < size(); ++index) {
    const Episode& episode = begun(slots_[index].episode);
    const Standing& standing = episode.standing();
    const std::size_t width = task_.observation_names.size();
    std::copy_n(episode.observation().data(), width, results.observations + index * width);
    results.rewards[index] = slots_[index].reward;
    results.terminated[index] = standing.ended;
    results.truncated[index] = !standing.ended && episode.is_over();
    results.ticks[index] = standing.tick.count();
    results.tapes[index] = standing.tapes;
    results.won[index] = standing.won;
    results.seeds[index] = episode.seed();
  }
}

const LocalEpisode& Batch::local_episode(std::size_t index) const {
  check_index(index);
  if (task_.server) throw BadInput("a game on a server can be watched and recorded only there");
  return static_cast<const LocalEpisode&>(begun(slots_[index].episode));
}

}  // namespace nightshift::gym
