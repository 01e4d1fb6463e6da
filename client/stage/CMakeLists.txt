nightshift_library(stage
  SOURCES cameras.cpp cast.cpp death.cpp event_cues.cpp flash_limiter.cpp lights.cpp stage.cpp
          tape.cpp terrain.cpp walker.cpp
  PUBLIC figure model)
