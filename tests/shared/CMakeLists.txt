nightshift_test(shared_test
  SOURCES output_file_test.cpp text_test.cpp view_recorder_test.cpp wire_test.cpp world_test.cpp
  LIBRARIES content rapidcheck replay)

nightshift_test(lane_test
  SOURCES lane_test.cpp
  LIBRARIES bots lane session)

nightshift_executable(replay_bench SOURCES replay_bench.cpp LIBRARIES fmt::fmt lane replay)
