nightshift_library(maze
  SOURCES camera.cpp doors.cpp lamps.cpp layout.cpp mascot.cpp match.cpp rings.cpp showing.cpp
          sight.cpp sounds.cpp verdict.cpp
  PUBLIC sim
  PRIVATE PkgConfig::xxhash)
