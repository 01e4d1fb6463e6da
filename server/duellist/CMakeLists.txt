nightshift_library(duellist
  SOURCES aim.cpp duellist.cpp footwork.cpp wayfinding.cpp wits.cpp
  PUBLIC world)
