nightshift_library(stage
  SOURCES belongings.cpp cameras.cpp cast.cpp close_up.cpp death.cpp displays.cpp event_cues.cpp
          flash_limiter.cpp funhouse.cpp groping.cpp hall_lights.cpp hall_things.cpp lights.cpp
          maze_cues.cpp name_tags.cpp phantoms.cpp photograph.cpp stage.cpp tape.cpp terrain.cpp
          troupe.cpp vents.cpp walker.cpp
  PUBLIC figure model)
