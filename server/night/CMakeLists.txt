nightshift_library(night
  SOURCES building.cpp cast.cpp clues.cpp computer.cpp doors.cpp haunting.cpp hours.cpp items.cpp
          objectives.cpp post.cpp report.cpp sandbox.cpp sanity.cpp schedule.cpp screens.cpp
          restore.cpp save.cpp save_check.cpp
          showing.cpp state.cpp tasks.cpp using.cpp walker.cpp wording.cpp
          checkpoint/arrivals.cpp checkpoint/booth.cpp checkpoint/evidence.cpp
          checkpoint/mischief.cpp checkpoint/rehearsal.cpp checkpoint/roster.cpp
          checkpoint/talk.cpp checkpoint/verdicts.cpp checkpoint/visitors.cpp
  PUBLIC sim
  PRIVATE nlohmann_json::nlohmann_json PkgConfig::xxhash)
