nightshift_library(figure
  SOURCES figure.cpp noise.cpp tube.cpp
  PUBLIC world)
