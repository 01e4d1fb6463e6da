nightshift_test(lab_test
  SOURCES bots_test.cpp replay_test.cpp
  LIBRARIES lab)

nightshift_test(batch_test
  SOURCES batch_test.cpp
  LIBRARIES lab)
