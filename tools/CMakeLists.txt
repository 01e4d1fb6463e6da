nightshift_library(bots
  SOURCES bots/awareness.cpp bots/bot.cpp bots/evasion.cpp bots/floor_plan.cpp bots/rewinder.cpp
          bots/rusher.cpp bots/scripted_player.cpp bots/searcher.cpp
  PUBLIC brain
  PRIVATE nlohmann_json::nlohmann_json)

pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

nightshift_library(lab
  SOURCES lab/output_file.cpp lab/remote_play.cpp lab/replay_report.cpp lab/simulate.cpp
          lab/summary.cpp lab/trace.cpp
          lab/batch/arena.cpp lab/batch/commentary.cpp lab/batch/workers.cpp
  PUBLIC bots session
  PRIVATE link nlohmann_json::nlohmann_json PkgConfig::xxhash process)

nightshift_program(nightshift-lab
  SOURCES lab/main.cpp
          lab/commands/play.cpp
          lab/commands/replay.cpp
  LIBRARIES CLI11::CLI11 lab process)
