nightshift_library(feed
  SOURCES directory.cpp live_game.cpp playback.cpp save_lookup.cpp tape_fetcher.cpp
  PUBLIC model text
  PRIVATE link replay)
