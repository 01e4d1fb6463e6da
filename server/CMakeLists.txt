pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
# The C++ build of Lua raises errors as exceptions, so destructors run.
pkg_check_modules(lua REQUIRED IMPORTED_TARGET GLOBAL lua5.4-c++)
find_package(OpenSSL REQUIRED)
find_path(RECAST_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(RECAST_LIBRARY Recast REQUIRED)
find_library(DETOUR_LIBRARY Detour REQUIRED)

nightshift_library(sim
  SOURCES sim/death.cpp sim/director.cpp sim/ducts.cpp sim/escape.cpp sim/flashlight.cpp
          sim/growl.cpp sim/perception.cpp sim/rewinding.cpp sim/rules.cpp sim/senses.cpp
          sim/stalking.cpp sim/state_hash.cpp sim/step.cpp sim/vantage.cpp sim/views.cpp
          sim/walking.cpp sim/ways.cpp
  PUBLIC world
  PRIVATE PkgConfig::xxhash)

add_subdirectory(duellist)
add_subdirectory(maze)
add_subdirectory(night)

nightshift_library(modes
  SOURCES modes/classic.cpp modes/funhouse.cpp modes/night_watch.cpp modes/overtime.cpp
  PUBLIC maze night sim)

nightshift_library(content
  SOURCES content/campaign.cpp content/level_file.cpp content/level_parts.cpp content/measures.cpp
          content/crew_file.cpp content/maze_tuning.cpp content/night_tuning.cpp
          content/plan/building.cpp content/plan/fittings.cpp content/plan/layout.cpp
          content/plan/plan_file.cpp content/plan/shell.cpp content/plan/sight_lines.cpp
          content/plan/dressing.cpp content/plan/reach.cpp content/plan/signs.cpp
          content/plan/wall_space.cpp
          content/rule_files.cpp content/tuning_file.cpp
  PUBLIC modes text)
nightshift_embed(content nightshift::built_in_bytes
  content/levels/hall_of_mirrors.toml content/levels/night_watch.toml content/levels/wee_worlds.toml
  content/scripts/classic.lua content/scripts/night_watch.lua content/scripts/overtime.lua
  content/scripts/hunter.lua content/scripts/lurker.lua
  content/tuning/campaign.toml content/tuning/classic.toml content/tuning/night_watch_rules.toml
  content/tuning/crew.toml content/tuning/funhouse.toml content/tuning/overtime.toml)

nightshift_library(brain
  SOURCES brain/brain.cpp brain/lua/control.cpp brain/lua/hash_seed.cpp brain/lua/heap.cpp
          brain/lua/keys.cpp brain/lua/library.cpp brain/lua/lists.cpp brain/lua/numbers.cpp
          brain/lua/plan.cpp brain/lua/points.cpp brain/lua/sandbox.cpp brain/lua/senses.cpp
          brain/lua/text.cpp
          brain/nav_mesh.cpp brain/script.cpp
  PUBLIC sim text
  PRIVATE PkgConfig::lua ${RECAST_LIBRARY} ${DETOUR_LIBRARY})
target_include_directories(brain SYSTEM PRIVATE ${RECAST_INCLUDE_DIR})

nightshift_library(gate
  SOURCES gate/account.cpp gate/gate.cpp
  PUBLIC proto world
  PRIVATE fmt::fmt)

pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)
nightshift_library(metrics
  SOURCES metrics/endpoint.cpp metrics/exposition.cpp
  PUBLIC gate text
  PRIVATE PkgConfig::httplib PkgConfig::prometheus Threads::Threads)

nightshift_library(agones
  SOURCES agones/ledger.cpp agones/liaison.cpp agones/sidecar.cpp
  PUBLIC gate
  PRIVATE log nlohmann_json::nlohmann_json PkgConfig::httplib text Threads::Threads)

pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3)
nightshift_library(store
  SOURCES store/save_file.cpp
  PRIVATE fmt::fmt PkgConfig::sqlite PkgConfig::xxhash)

nightshift_library(session
  SOURCES session/archive.cpp session/audience.cpp session/conversation.cpp session/game.cpp
          session/lobby.cpp session/recorded_commands.cpp session/recorder.cpp
          session/resimulate.cpp session/roster.cpp session/seating.cpp session/secret.cpp
          session/session.cpp session/setup.cpp session/showing.cpp session/spectators.cpp
          session/terms.cpp session/disk_quota.cpp session/muffling.cpp session/campaign.cpp
          session/profiles.cpp session/repertoire.cpp session/worker.cpp session/house_bot.cpp
          session/download.cpp session/save_summary.cpp
  PUBLIC brain content gate replay store wire
  PRIVATE duellist log OpenSSL::Crypto Threads::Threads)

nightshift_library(net
  SOURCES net/connection.cpp net/connection_lane.cpp net/datagram_batch.cpp
          net/datagram_port.cpp net/server.cpp net/tls_offer.cpp
  PUBLIC session tls
  PRIVATE asio::asio lane log process)

nightshift_library(server_config
  SOURCES app/config.cpp app/setups.cpp
  PUBLIC agones log net)

nightshift_program(nightshift-server
  SOURCES app/file_watch.cpp app/main.cpp app/script_reload.cpp
  LIBRARIES CLI11::CLI11 log metrics net process server_config Threads::Threads)
