nightshift_library(duellist
  SOURCES duellist.cpp footwork.cpp wits.cpp
  PUBLIC world)
