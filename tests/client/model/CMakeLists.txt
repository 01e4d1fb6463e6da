nightshift_test(model_test
  SOURCES model_test.cpp
  LIBRARIES content model)
