nightshift_test(stage_test
  SOURCES camera_test.cpp cue_test.cpp death_test.cpp funhouse_test.cpp light_test.cpp name_tag_test.cpp
          night_watch_test.cpp overtime_test.cpp
          maze_cue_test.cpp
  LIBRARIES stage content)
