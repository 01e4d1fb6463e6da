"""Compares the steps per CPU-second of 64 environments with those of Gymnasium's CartPole.

Both take random actions, which are drawn beforehand. They take turns, and the median turn counts.
"""

import argparse
import statistics
import time
from typing import Any

import gymnasium
from gymnasium.vector import VectorEnv

import nightshift

gymnasium.register_envs(nightshift)


class Workload:
    def __init__(self, envs: VectorEnv[Any, Any, Any], steps: int) -> None:
        self.envs = envs
        envs.reset(seed=0)
        envs.action_space.seed(0)
        self.actions = [envs.action_space.sample() for _ in range(steps)]
        self.run()  # so that the games are no longer all at their start

    def run(self) -> float:
        start = time.process_time()
        for action in self.actions:
            self.envs.step(action)
        return len(self.actions) * self.envs.num_envs / (time.process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=["Overtime"], help="such as Classic or Grinny")
    parser.add_argument("--steps", type=int, default=1500, help="in a turn")
    parser.add_argument("--turns", type=int, default=9)
    options = parser.parse_args()
    baseline = Workload(gymnasium.make_vec("CartPole-v1", 64, "sync"), options.steps)
    for name in options.names:
        game = Workload(gymnasium.make_vec(f"NightShift/{name}-v0", 64), options.steps)
        turns = [(game.run(), baseline.run()) for _ in range(options.turns)]
        ours, theirs = (statistics.median(rates) for rates in zip(*turns))
        ratios = [one / other for one, other in turns]
        print(f"{name}: {ours:,.0f} steps per CPU-second; CartPole-v1: {theirs:,.0f}; ratio "
              f"{statistics.median(ratios):.2f}, from {min(ratios):.2f} to {max(ratios):.2f}")


if __name__ == "__main__":
    main()
