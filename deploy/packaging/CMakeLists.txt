# What `cmake --install` puts where, as two components: `server`, with the lab, and `game`.
# The game looks for its server in its own folder, so all three programs go in one.

set(content ${PROJECT_SOURCE_DIR}/server/content)
set(data share/nightshift)

install(TARGETS nightshift-server nightshift-lab DESTINATION bin COMPONENT server)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/proto DESTINATION ${data} COMPONENT server
  FILES_MATCHING PATTERN *.proto)
install(DIRECTORY ${content}/levels ${content}/scripts ${content}/tuning
  ${PROJECT_SOURCE_DIR}/tests/scenarios
  DESTINATION ${data} COMPONENT server FILES_MATCHING PATTERN *.lua PATTERN *.toml)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/tools/examples DESTINATION ${data} COMPONENT server
  FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                   WORLD_READ WORLD_EXECUTE
  FILES_MATCHING PATTERN *.py PATTERN __pycache__ EXCLUDE)
install(FILES ../server.toml DESTINATION ${data} COMPONENT server)
install(FILES copyright changelog DESTINATION share/doc/nightshift-server COMPONENT server)

install(SCRIPT relocate.cmake COMPONENT server)
install(CODE [[
  install_relocated(packaging/man/nightshift-server.1 share/man/man1)
  install_relocated(packaging/man/nightshift-lab.1 share/man/man1)
  install_relocated(systemd/nightshift-server.service lib/systemd/system)
  install_settings(server.toml)
  install_manual(share/doc/nightshift-server)
]] COMPONENT server)

if(NIGHTSHIFT_CLIENT)
  install(TARGETS nightshift DESTINATION bin COMPONENT game)
  install(FILES nightshift.desktop DESTINATION share/applications COMPONENT game)
  install(FILES icon/nightshift.svg DESTINATION share/icons/hicolor/scalable/apps COMPONENT game)
  foreach(size 32 48 256)
    install(FILES icon/${size}.png DESTINATION share/icons/hicolor/${size}x${size}/apps
      RENAME nightshift.png COMPONENT game)
  endforeach()
  install(FILES copyright changelog DESTINATION share/doc/nightshift COMPONENT game)
  install(SCRIPT relocate.cmake COMPONENT game)
  install(CODE "install_relocated(packaging/man/nightshift.6 share/man/man6)" COMPONENT game)
endif()

include(debian/packages.cmake)
