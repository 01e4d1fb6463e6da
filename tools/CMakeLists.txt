nightshift_library(bots
  SOURCES bots/awareness.cpp bots/bot.cpp bots/evasion.cpp bots/lookouts.cpp bots/rewinder.cpp
          bots/rusher.cpp bots/scripted_player.cpp bots/searcher.cpp
          bots/night/alertness.cpp bots/night/controls.cpp bots/night/duties.cpp
          bots/night/finding.cpp bots/night/flight.cpp bots/night/inspection.cpp
          bots/night/map.cpp bots/night/paperwork.cpp bots/night/walk.cpp bots/night/watchman.cpp
  PUBLIC brain
  PRIVATE duellist nlohmann_json::nlohmann_json)

pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

nightshift_library(lab
  SOURCES lab/bot_link.cpp lab/game_files.cpp lab/remote_files.cpp lab/remote_play.cpp
          lab/replay_report.cpp lab/simulate.cpp lab/summary.cpp lab/trace.cpp
          lab/batch/arena.cpp lab/batch/commentary.cpp lab/batch/comparison.cpp
          lab/batch/merge.cpp lab/batch/shard.cpp
          lab/batch/statistics.cpp lab/batch/wording.cpp lab/batch/workers.cpp
          lab/report/atlas.cpp lab/report/charts.cpp lab/report/fields.cpp lab/report/figures.cpp
          lab/report/maps.cpp lab/report/picks.cpp lab/report/report.cpp
          lab/report/shell_commands.cpp lab/report/story.cpp lab/report/survey.cpp
          lab/report/maze_charts.cpp lab/report/maze_maps.cpp lab/report/maze_story.cpp
          lab/report/maze_survey.cpp lab/report/genre.cpp
  PUBLIC bots session
  PRIVATE link nlohmann_json::nlohmann_json PkgConfig::xxhash process)
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)
target_include_directories(lab SYSTEM PRIVATE ${MUSTACHE_INCLUDE_DIR})
set(report_files card.html charts.html gauge.html maps.html page.html plans.html results.html
                 rounds.html strip.html style.css)
list(TRANSFORM report_files PREPEND lab/report/page/)
nightshift_embed(lab nightshift::report_file ${report_files})

find_package(tinyxml2 REQUIRED)
# From version 10 it sets _FILE_OFFSET_BITS for its users, which rules out the precompiled headers.
set_property(TARGET tinyxml2::tinyxml2 PROPERTY INTERFACE_COMPILE_DEFINITIONS)
nightshift_library(scenarios
  SOURCES lab/scenario/file_check.cpp lab/scenario/settings_check.cpp
          lab/scenario/condition.cpp lab/scenario/condition_parser.cpp lab/scenario/expectation.cpp
          lab/scenario/expectation_table.cpp lab/scenario/moment.cpp lab/scenario/result.cpp
          lab/scenario/scenario_file.cpp lab/scenario/scene.cpp lab/scenario/suite.cpp
          lab/scenario/trial.cpp lab/scenario/vocabulary.cpp lab/scenario/night_vocabulary.cpp
          lab/scenario/actor.cpp lab/scenario/guide.cpp lab/scenario/input_table.cpp
          lab/scenario/glossary.cpp lab/scenario/match_table.cpp lab/scenario/maze_vocabulary.cpp
  PUBLIC lab
  PRIVATE process tinyxml2::tinyxml2)

nightshift_library(bench
  SOURCES lab/bench/figures.cpp lab/bench/lockstep_suite.cpp lab/bench/sim_suite.cpp
          lab/bench/crowd.cpp lab/bench/load_suite.cpp lab/bench/measured_server.cpp
  PRIVATE asio::asio lab link process)

add_subdirectory(lab/watch)

nightshift_program(nightshift-lab
  SOURCES lab/commands/main.cpp
          lab/commands/bench.cpp
          lab/commands/check.cpp
          lab/commands/merge.cpp
          lab/commands/play.cpp
          lab/commands/replay.cpp
          lab/commands/test.cpp
          lab/commands/watch.cpp
  LIBRARIES bench CLI11::CLI11 lab process scenarios watch)
