# The C++ build of Lua raises errors as exceptions, so destructors run.
pkg_check_modules(lua REQUIRED IMPORTED_TARGET GLOBAL lua5.4-c++)
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)
pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3)
find_path(RECAST_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(RECAST_LIBRARY Recast REQUIRED)
find_library(DETOUR_LIBRARY Detour REQUIRED)

nightshift_library(sim FROM sim
  PUBLIC PkgConfig::xxhash world)

nightshift_library(ai FROM ai
  PUBLIC sim text
  PRIVATE PkgConfig::lua ${RECAST_LIBRARY} ${DETOUR_LIBRARY})
target_include_directories(ai SYSTEM PRIVATE ${RECAST_INCLUDE_DIR})

nightshift_library(bots FROM bots
  PUBLIC ai
  PRIVATE PkgConfig::lua)
set(bots ${CMAKE_CURRENT_SOURCE_DIR}/content/scripts/bots)
nightshift_embed(bots nightshift::bots::bot_file ${bots}/*/*.lua ${bots}/*/*/*.lua UNDER ${bots})

nightshift_library(server_modes FROM modes
  PUBLIC bots footage levels shared_modes sim
  PRIVATE nlohmann_json::nlohmann_json)
nightshift_embed(server_modes nightshift::modes::built_in_bytes content/*/*.toml content/scripts/*.lua)

nightshift_library(store FROM store
  PRIVATE fmt::fmt PkgConfig::sqlite PkgConfig::xxhash)

nightshift_library(ops FROM ops
  PUBLIC proto text world
  PRIVATE nlohmann_json::nlohmann_json PkgConfig::httplib PkgConfig::prometheus Threads::Threads)

nightshift_library(session FROM session
  PUBLIC ai ops replay server_modes store
  PRIVATE OpenSSL::Crypto Threads::Threads)

nightshift_library(server_net FROM net
  PUBLIC process session)

nightshift_library(server_app FROM app EXCEPT main.cpp
  PUBLIC server_net)

nightshift_program(nightshift-server FROM app/main.cpp
  LIBRARIES CLI11::CLI11 server_app)
