nightshift_test(shared_test
  SOURCES text_test.cpp wire_test.cpp world_test.cpp
  LIBRARIES content rapidcheck wire)

nightshift_test(lane_test
  SOURCES lane_test.cpp
  LIBRARIES bots lane session)

nightshift_executable(replay_bench SOURCES replay_bench.cpp LIBRARIES fmt::fmt lane replay)
