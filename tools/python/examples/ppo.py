"""Teaches PPO to win Classic's first shift, and plays the result on a server.

    python ppo.py train watchman.zip
    python ppo.py play watchman.zip 127.0.0.1:19970
"""

import argparse
import time
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import torch
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecEnv, VecMonitor

from nightshift import NightShiftVectorEnv

Array = NDArray[Any]

GAME = "NightShift/Classic-v0"
OPTIONS: dict[str, Any] = {"ticks_per_step": 12, "max_ticks": 90 * 60}
UNSEEN_SEEDS = range(1_000_000, 1_000_500)


def running(turns: Array) -> Array:
    """The agent always runs forwards with its light on, and chooses only how to turn."""
    actions = np.zeros((*np.shape(turns), 5), np.int64)
    actions[..., 0], actions[..., 2] = 1, turns
    return actions


class Training(VecEnv):  # type: ignore[misc]
    """Gives the native batch Stable-Baselines3's interface, and rewards nearing a known goal."""

    def __init__(self, count: int) -> None:
        self.games = NightShiftVectorEnv(count, AutoresetMode.SAME_STEP, mode="classic", **OPTIONS)
        self.goals = [self.games.observation_names.index(f"{goal}.distance")
                      for goal in ("tape.0", "exit")]
        turns = len(self.games.action_names["turn"])
        super().__init__(count, self.games.single_observation_space, Discrete(turns))

    def metres_to_goal(self, observations: Array) -> Array:
        scaled: Array = observations[:, self.goals].max(axis=1)
        return np.asarray(8 * scaled / (1 - scaled))

    def reset(self) -> Array:
        observations, _ = self.games.reset(seed=self._seeds)
        self.metres = self.metres_to_goal(observations)
        return observations

    def step_async(self, actions: Array) -> None:
        self.actions = running(actions)

    def step_wait(self) -> tuple[Array, Array, Array, list[dict[str, Any]]]:
        observations, rewards, terminated, truncated, info = self.games.step(self.actions)
        done = terminated | truncated
        before, self.metres = self.metres, self.metres_to_goal(observations)
        gained = before - self.metres
        # A bigger change than one stride means that the goal is a different one.
        rewards += 0.05 * gained * (~done & (abs(gained) < 1))
        infos: list[dict[str, Any]] = [{} for _ in done]
        for index in np.flatnonzero(done):
            infos[index] = {"terminal_observation": info["final_obs"][index],
                            "TimeLimit.truncated": truncated[index],
                            "is_success": info["final_info"]["won"][index]}
        return observations, rewards, done, infos

    def close(self) -> None:
        self.games.close()

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self.games, attr_name)] * self.games.num_envs

    def env_is_wrapped(self, wrapper_class: Any, indices: Any = None) -> list[bool]:
        return [False] * self.games.num_envs

    def set_attr(self, *_: Any) -> None:
        raise AttributeError("A native batch has no separate environments.")

    env_method = set_attr


def win_rate(model: PPO) -> float:
    games = gymnasium.make_vec(GAME, len(UNSEEN_SEEDS), **OPTIONS)
    observations, _ = games.reset(seed=UNSEEN_SEEDS.start)
    playing, wins = np.ones(games.num_envs, np.bool_), 0
    while playing.any():
        turns, _ = model.predict(observations)
        observations, _, terminated, truncated, info = games.step(running(turns))
        wins += np.sum(playing & info["won"])
        playing &= ~(terminated | truncated)
    return wins / games.num_envs


def train(file: Path, steps: int, seed: int) -> None:
    if file.exists():
        raise SystemExit(f"{file} exists already.")
    with file.open("xb"):  # fails now, and not after the training, if it cannot be written
        file.unlink()
    start = time.monotonic()
    model = PPO("MlpPolicy", VecMonitor(Training(64)), n_steps=128, batch_size=1024, n_epochs=4,
                learning_rate=lambda left: 2e-3 * left, gamma=0.98, ent_coef=0.005, seed=seed,
                device="cpu", verbose=1)
    model.learn(steps, log_interval=20)
    with file.open("xb") as output:
        model.save(output)
    print(f"Trained in {time.monotonic() - start:.0f} s, with {time.process_time():.0f} CPU s.")
    print(f"Won {win_rate(model):.1%} of {len(UNSEEN_SEEDS)} unseen seeds.")


def play(file: Path, server: str, games: int) -> None:
    model = PPO.load(file, device="cpu")
    with gymnasium.make(GAME, server=server, session="ppo", real_time=True, **OPTIONS) as env:
        print(f"Watch with: nightshift-lab watch --connect {server}", flush=True)
        for _ in range(games):
            observation, info = env.reset()
            terminated = truncated = False
            while not (terminated or truncated):
                turn, _ = model.predict(observation)
                observation, _, terminated, truncated, info = env.step(running(turn))
            print(f"Seed {info['seed']}: {'won' if info['won'] else 'lost'} on tick {info['tick']}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    commands = parser.add_subparsers(dest="command", required=True)
    training, playing = commands.add_parser("train"), commands.add_parser("play")
    training.add_argument("file", type=Path)
    training.add_argument("--steps", type=int, default=1_000_000)
    training.add_argument("--seed", type=int, default=0)
    playing.add_argument("file", type=Path)
    playing.add_argument("server", metavar="HOST:PORT")
    playing.add_argument("--games", type=int, default=3)
    options = parser.parse_args()
    torch.set_num_threads(1)
    if options.command == "train":
        train(options.file, options.steps, options.seed)
    else:
        play(options.file, options.server, options.games)


if __name__ == "__main__":
    main()
