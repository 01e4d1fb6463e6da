nightshift_library(stage
  SOURCES cameras.cpp cast.cpp death.cpp displays.cpp event_cues.cpp flash_limiter.cpp lights.cpp
          name_tags.cpp stage.cpp tape.cpp terrain.cpp vents.cpp walker.cpp
  PUBLIC figure model)
