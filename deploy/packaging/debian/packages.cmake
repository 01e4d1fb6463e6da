# CPack's settings: one .deb file for each component, in the build's packages/ folder.

set(here ${CMAKE_CURRENT_LIST_DIR})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The NIGHT SHIFT developers <maintainers@nightshift.invalid>")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
# So that relocate.cmake sees the real prefix, and not the staging folder.
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_PRE_BUILD_SCRIPTS ${here}/polish.cmake)

# Unless it is named, CPack passes over a lone component's settings.
set(CPACK_COMPONENTS_ALL server)
if(NIGHTSHIFT_CLIENT)
  list(APPEND CPACK_COMPONENTS_ALL game)
endif()
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# Or CPack gives both packages the same first line.
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "")

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME nightshift-server)
set(CPACK_DEBIAN_SERVER_PACKAGE_SECTION net)
set(CPACK_DEBIAN_SERVER_PACKAGE_SUGGESTS "protobuf-compiler, python3, python3-protobuf")
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA
  ${here}/conffiles ${here}/postinst ${here}/prerm ${here}/postrm)
set(CPACK_DEBIAN_SERVER_DESCRIPTION [[server and bot laboratory for the horror game NIGHT SHIFT
The server runs games for players, spectators and bots. The lab plays batches
of games, tests Lua scripts for the monster, and watches or verifies replays.
Neither needs a display or a sound card.

The package has the manual, the protocol's schemas, examples to copy, and a
systemd service, which is neither enabled nor started.]])

set(CPACK_DEBIAN_GAME_PACKAGE_NAME nightshift)
set(CPACK_DEBIAN_GAME_PACKAGE_SECTION games)
# dpkg-shlibdeps finds only what is linked. OpenGL, EGL (for screenshots) and Mesa's drivers are
# loaded at run time; so is the sound system that OpenAL plays through.
set(CPACK_DEBIAN_GAME_PACKAGE_DEPENDS "nightshift-server (= ${PROJECT_VERSION}), libegl1, \
libegl-mesa0, libgl1, libglx-mesa0, libgl1-mesa-dri, libasound2 | libpulse0")
set(CPACK_DEBIAN_GAME_PACKAGE_RECOMMENDS ffmpeg)
set(CPACK_DEBIAN_GAME_DESCRIPTION [[first-person horror game on a worn VHS tape
You are the night watchman in a family fun centre that closed in 1997, and its
mascot is awake. There are four modes, for one to four players.

The game has flashing light and sudden loud sound, which its options can tame.
It needs X11 or XWayland, and OpenGL 3.3.]])

include(CPack)
