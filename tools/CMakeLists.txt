find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)
find_package(tinyxml2 REQUIRED)
pkg_check_modules(ncurses REQUIRED IMPORTED_TARGET ncursesw)
# These two set feature macros that change nothing here, but rule out the precompiled headers.
set_property(TARGET tinyxml2::tinyxml2 PROPERTY INTERFACE_COMPILE_DEFINITIONS)
set_property(TARGET PkgConfig::ncurses PROPERTY INTERFACE_COMPILE_OPTIONS)

nightshift_library(lab FROM lab EXCEPT ^lab/commands/
  PUBLIC nlohmann_json::nlohmann_json process session
  PRIVATE PkgConfig::httplib PkgConfig::ncurses tinyxml2::tinyxml2)
target_include_directories(lab SYSTEM PRIVATE ${MUSTACHE_INCLUDE_DIR})
nightshift_embed(lab nightshift::lab::report_file lab/report/page/* lab/modes/*/report/page/*)
nightshift_embed(lab nightshift::lab::spectate::page_file lab/spectate/web/page/*)
find_spare_font()
nightshift_embed(lab nightshift::lab::survey::font_file ${CMAKE_CURRENT_BINARY_DIR}/spare.otf)

nightshift_program(nightshift-lab FROM lab/commands
  LIBRARIES CLI11::CLI11 lab)

add_subdirectory(python)
