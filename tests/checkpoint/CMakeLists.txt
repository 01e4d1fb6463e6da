nightshift_test(checkpoint_test
  SOURCES booth_test.cpp crew_file_test.cpp fairness_test.cpp guard.cpp talk_test.cpp
  LIBRARIES content)
