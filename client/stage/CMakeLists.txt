nightshift_library(stage
  SOURCES stage.cpp
  PUBLIC figure model)
