nightshift_test(lab_test
  SOURCES bots_test.cpp replay_test.cpp
  LIBRARIES lab)

nightshift_test(batch_test
  SOURCES batch_test.cpp maze_report_test.cpp
  LIBRARIES lab)

nightshift_test(watch_test
  SOURCES watch_maze_test.cpp watch_test.cpp
  LIBRARIES lab process program_paths watch)
add_dependencies(watch_test nightshift-server)

nightshift_test(night_bots_test
  SOURCES night_bots_test.cpp
  LIBRARIES lab process program_paths)
add_dependencies(night_bots_test nightshift-lab nightshift-server)

nightshift_test(allocation_test
  SOURCES allocation_test.cpp
  LIBRARIES bots session)

find_program(SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)
add_test(NAME arrows COMMAND ${SYSTEM_PYTHON} -B -m unittest -v arrows_test
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
