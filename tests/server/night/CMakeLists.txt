nightshift_test(night_test WHOLE
  SOURCES haunting_test.cpp hours_test.cpp work_test.cpp
  LIBRARIES content)
