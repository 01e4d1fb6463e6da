pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

nightshift_library(world FROM world
  PUBLIC glm::glm)

nightshift_library(shared_modes FROM modes
  PUBLIC world
  PRIVATE text)

nightshift_library(text FROM text
  PUBLIC fmt::fmt
  PRIVATE PkgConfig::utf8proc spdlog::spdlog tomlplusplus::tomlplusplus)

nightshift_library(levels FROM levels
  PUBLIC text world)

# Lists the names of some files, with no folder or extension, in a file that can be embedded.
function(list_names list)
  set(names ${ARGN})
  list(TRANSFORM names REPLACE "^.*/(.*)\\.toml$" "\\1")
  list(JOIN names " " names)
  file(CONFIGURE OUTPUT ${list} CONTENT "${names}")
endfunction()
file(GLOB pieces CONFIGURE_DEPENDS footage/pieces/*.toml)
file(GLOB sets CONFIGURE_DEPENDS ../server/content/levels/*.toml)
# This level's mirrors are made by its mode, so it is no use as a set.
list(FILTER sets EXCLUDE REGEX hall_of_mirrors)
list_names(pieces.txt ${pieces})
list_names(sets.txt ${sets})
nightshift_library(footage FROM footage
  PUBLIC levels)
nightshift_embed(footage nightshift::footage::built_in_bytes ${pieces} ${sets}
  ${CMAKE_CURRENT_BINARY_DIR}/pieces.txt ${CMAKE_CURRENT_BINARY_DIR}/sets.txt)

nightshift_library(process FROM process
  PUBLIC text)

nightshift_library(net FROM net
  PUBLIC asio::asio proto text world
  PRIVATE OpenSSL::SSL)

nightshift_library(replay FROM replay
  PUBLIC net
  PRIVATE PkgConfig::zstd)
