import numpy as np
from playing import InFolder, action, make, play, random_actions


class OnAServer(InFolder):
    def test_a_game_is_the_same_as_in_this_process(self):
        server = self.enterContext(self.place.server("plain")).address
        early = self.write("early.toml", "[grinny]\ngrace = 1\n")
        for name, options in [("Classic", {"shift": 3}), ("Overtime", {"tuning": early}),
                              ("Overtime", {"tuning": early, "max_ticks": 500}), ("Funhouse", {}),
                              ("Overtime", {"difficulty": "hard", "lesson": True, "max_ticks": 60}),
                              ("Funhouse", {"cells": 19, "max_ticks": 1000})]:
            here = make(name, ticks_per_step=6, **options)
            there = make(name, ticks_per_step=6, server=server, session="test", **options)
            with self.subTest(name), there:
                for seed in (1, 2):
                    np.testing.assert_array_equal(here.reset(seed=seed)[0],
                                                  there.reset(seed=seed)[0])
                    actions = random_actions(here, 2000, seed)
                    expected, played = play(here, actions), play(there, actions)
                    self.assertEqual(played[-1], expected[-1])
                    self.assertEqual(played, expected)
                    self.assertTrue(played[-1][2] or played[-1][3])

    def test_real_time_changes_only_the_pace(self):
        server = self.enterContext(self.place.server("plain")).address
        results = []
        for options in ({}, {"server": server, "real_time": True}):
            with make("Classic", ticks_per_step=5, **options) as env:
                env.reset(seed=1)
                results.append(play(env, random_actions(env, 8)))
        self.assertEqual(*results)

    def test_a_server_that_stops_is_a_connection_error(self):
        with self.place.server("plain") as server:
            env = make("Classic", server=server.address)
            env.reset(seed=1)
            self.assertRaisesRegex(ValueError, "server", env.clone_state)
        self.assertRaises(ConnectionError, env.step, action(env))
        self.assertRaisesRegex(RuntimeError, "reset", env.step, action(env))
        env.close()
