nightshift_library(feed
  SOURCES directory.cpp live_game.cpp playback.cpp
  PUBLIC model text
  PRIVATE link replay)
