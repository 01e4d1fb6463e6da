import sys
import threading
import unittest

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from playing import NAMES, make_vec, random_actions

import nightshift


def comparable(results):
    """SyncVectorEnv keeps seeds as signed numbers."""
    def signed(infos):
        return {name: signed(value) if isinstance(value, dict)
                else value.astype(np.int64) if name == "seed" else value
                for name, value in infos.items()}
    return (*results[:-1], signed(results[-1]))


class Vector(unittest.TestCase):
    def assert_same(self, one, other):
        self.assertTrue(data_equivalence(comparable(one), comparable(other), exact=True),
                        f"{one}\n{other}")

    def test_it_matches_a_sync_vector_env_in_each_autoreset_mode(self):
        for name in NAMES:
            for mode in AutoresetMode:
                with self.subTest(name, mode=mode):
                    self.compare(name, mode, ticks_per_step=50, max_ticks=2500)

    def compare(self, name, mode, **options):
        native = make_vec(name, 3, autoreset_mode=mode, **options)
        plain = make_vec(name, 3, "sync", {"autoreset_mode": mode}, **options)
        self.assertIsInstance(native, nightshift.NightShiftVectorEnv)
        self.assertEqual(native.metadata["autoreset_mode"], mode)
        self.assert_same(native.reset(seed=11), plain.reset(seed=11))
        endings = 0
        for actions in random_actions(native, 110):
            results = native.step(actions)
            self.assert_same(results, plain.step(actions))
            over = results[2] | results[3]
            endings += over.sum()
            if mode is AutoresetMode.DISABLED and over.any():
                self.assertRaises(ResetNeeded, native.step, actions)
                self.assert_same(*(envs.reset(options={"reset_mask": over})
                                   for envs in (native, plain)))
        self.assertGreaterEqual(endings, 6)

    def test_a_step_leaves_earlier_arrays_alone(self):
        envs = make_vec("Classic", 2)
        first, _ = envs.reset(seed=[4, None])
        kept = first.copy()
        self.assertFalse(np.array_equal(envs.step(np.ones((2, 5), np.int8))[0], kept))
        np.testing.assert_array_equal(first, kept)

    def test_one_game_can_be_copied_to_another(self):
        envs = make_vec("Overtime", 3)
        envs.reset(seed=1)
        for actions in random_actions(envs, 20):
            before = envs.step(actions)[0]
        after, info = envs.restore_state(2, envs.clone_state(0))
        np.testing.assert_array_equal(after, before[[0, 1, 0]])
        self.assertEqual(info["_tick"].tolist(), [False, False, True])
        self.assertRaises(IndexError, envs.clone_state, 3)

    def test_one_bad_action_stops_the_whole_step(self):
        envs = make_vec("Classic", 2)
        envs.reset(seed=1)
        self.assertRaisesRegex(ValueError, "turn", envs.step, [[1] * 5, [0, 0, 9, 0, 0]])
        self.assertEqual(envs.clone_state(0).actions, b"")

    def test_the_size_is_limited(self):
        for count in (0, -1, 10**6, 2.0):
            self.assertRaisesRegex(ValueError, "num_envs", make_vec, "Classic", count)

    def test_a_bad_reset_is_refused(self):
        envs = make_vec("Classic", 2)
        self.assertRaisesRegex(ValueError, "no option 'shift'", envs.reset, options={"shift": 6})
        for seed in (1.5, [1, 1.5], -1):
            self.assertRaisesRegex(ValueError, "seed must be", envs.reset, seed=seed)

    def test_another_thread_runs_during_a_native_step(self):
        """With so long a switch interval, a thread keeps the GIL until it gives it up."""
        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(1000)
        envs = make_vec("Overtime", 64, ticks_per_step=60)
        envs.reset(seed=1)
        batch, actions = envs._games.batch, np.zeros(envs.action_space.shape, np.int64)
        wake, ran = threading.Event(), []
        thread = threading.Thread(target=lambda: ran.append(wake.wait()))
        thread.start()
        wake.set()
        for _ in range(1000):
            if not ran:
                batch.step(actions)
        self.assertTrue(ran)
        thread.join()

    def test_threads_can_share_a_batch(self):
        envs = make_vec("Overtime", 8)
        envs.reset(seed=1)

        def work():
            for _ in range(100):
                envs.step(np.zeros(envs.action_space.shape, np.int64))
        threads = [threading.Thread(target=work) for _ in range(3)]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        self.assertEqual(len(envs.clone_state(7).actions), 300 * len(envs.action_names))
