nightshift_library(maze
  SOURCES camera.cpp doors.cpp lamps.cpp layout.cpp mascot.cpp match.cpp rings.cpp routes.cpp
          showing.cpp sight.cpp sounds.cpp steps.cpp verdict.cpp
          showing/bodies.cpp showing/hall.cpp showing/objectives.cpp showing/photograph.cpp
          showing/scoreboard.cpp
  PUBLIC sim
  PRIVATE PkgConfig::xxhash)
