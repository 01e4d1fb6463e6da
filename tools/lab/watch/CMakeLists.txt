pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
pkg_check_modules(ncurses REQUIRED IMPORTED_TARGET ncursesw)
# Its feature macros are on in C++ anyway, and setting them again rules out the precompiled headers.
set_property(TARGET PkgConfig::ncurses PROPERTY INTERFACE_COMPILE_OPTIONS)

nightshift_library(watch
  SOURCES channel.cpp footage.cpp level_map.cpp live_source.cpp replay_source.cpp sketch.cpp
          maze_readout.cpp maze_sketch.cpp night_readout.cpp readout.cpp words.cpp
          terminal/commentary.cpp terminal/dashboard.cpp terminal/grid.cpp terminal/map_pane.cpp
          terminal/monitor.cpp terminal/playhead.cpp terminal/terminal.cpp
          web/answers.cpp web/web_server.cpp
  PUBLIC link world
  PRIVATE process replay nlohmann_json::nlohmann_json PkgConfig::httplib PkgConfig::ncurses)

nightshift_embed(watch nightshift::watch::page_file
  web/page/index.html web/page/icon.svg web/page/map.css web/page/monitor.css
  web/page/api.js web/page/dom.js web/page/main.js web/page/map.js web/page/monitor.js
  web/page/panels.js web/page/playhead.js web/page/timeline.js)
