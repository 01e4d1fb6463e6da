nightshift_library(model
  SOURCES interpolation.cpp prediction.cpp timeline.cpp
  PUBLIC world)
