nightshift_library(feed
  SOURCES live_game.cpp playback.cpp
  PUBLIC model text
  PRIVATE link replay)
