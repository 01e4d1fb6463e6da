nightshift_library(model
  SOURCES interpolation.cpp prediction.cpp server_clock.cpp timeline.cpp
  PUBLIC world)
