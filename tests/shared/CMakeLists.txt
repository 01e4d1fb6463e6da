nightshift_test(shared_test
  SOURCES text_test.cpp wire_test.cpp world_test.cpp
  LIBRARIES content rapidcheck wire)
